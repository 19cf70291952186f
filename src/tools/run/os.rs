//! The only file with `unsafe`: the system calls that std lacks on Unix, and a plain fallback.

use std::time::Duration;

pub use platform::*;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes, where the platform can tell.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
}

#[cfg(unix)]
mod platform {
    use std::ffi::{c_char, c_int, c_long, c_ulong, CStr};
    use std::fs::{self, File};
    use std::io::{self, ErrorKind};
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::Path;
    use std::process::{Command, ExitStatus};
    use std::sync::atomic::{AtomicI32, Ordering};
    use std::sync::Mutex;
    use std::time::Duration;

    use super::{Exit, Usage};

    pub const IS_UNIX: bool = true;
    pub const SIGHUP: c_int = 1;
    pub const SIGINT: c_int = 2;
    const SIGQUIT: c_int = 3;
    pub const SIGKILL: c_int = 9;
    const SIGTERM: c_int = 15;
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    const O_NOCTTY: c_int = if cfg!(target_os = "linux") { 0x100 } else { 0x20000 };
    const RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
    /// The unit of the times in /proc.
    const TICK: Duration = Duration::from_millis(10);

    #[repr(C)]
    #[derive(Default)]
    struct Rusage {
        /// User and system time, each as seconds and microseconds.
        times: [[c_long; 2]; 2],
        max_rss: c_long,
        unused: [c_long; 13],
    }

    extern "C" {
        fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
        fn kill(pid: c_int, signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
        fn setsid() -> c_int;
        fn getpagesize() -> c_int;
        fn getrlimit(resource: c_int, soft_and_hard: *mut [c_ulong; 2]) -> c_int;
        fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
        fn grantpt(fd: c_int) -> c_int;
        fn unlockpt(fd: c_int) -> c_int;
        fn ptsname(fd: c_int) -> *const c_char;
    }

    /// A program and its children, as one process group.
    pub struct Group(c_int);

    impl Group {
        pub fn start(command: &mut Command) -> io::Result<Group> {
            Ok(Group(command.process_group(0).spawn()?.id() as c_int))
        }

        /// Waits for the program. The usage includes the children that it waited for.
        pub fn wait(&self) -> io::Result<(Exit, Usage)> {
            let (mut status, mut usage) = (0, Rusage::default());
            // SAFETY: both pointers are to live values with the layouts that wait4 writes.
            while unsafe { wait4(self.0, &mut status, 0, &mut usage) } < 0 {
                let error = io::Error::last_os_error();
                if error.kind() != ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            let status = ExitStatus::from_raw(status);
            let exit =
                status.code().map_or(Exit::Signal(status.signal().unwrap_or(0)), Exit::Status);
            // On macOS only the low half of the microseconds is set.
            let time = |[s, us]: [c_long; 2]| Duration::new(s as u64, us as u32 * 1000);
            let cpu = usage.times.map(time).iter().sum();
            Ok((exit, Usage { cpu, memory: Some(usage.max_rss as u64 * RSS_UNIT) }))
        }

        pub fn kill(&self) {
            send_signal(-self.0, SIGKILL);
        }

        /// What the group's living processes use now, added up.
        pub fn usage(&self) -> Usage {
            let usage = if cfg!(target_os = "linux") { self.ask_proc() } else { self.ask_ps() };
            usage.unwrap_or_default()
        }

        fn ask_proc(&self) -> Option<Usage> {
            let (mut ticks, mut pages) = (0, 0);
            for entry in fs::read_dir("/proc").ok()?.flatten() {
                if !entry.file_name().to_string_lossy().starts_with(|c: char| c.is_ascii_digit()) {
                    continue;
                }
                let stat = fs::read(entry.path().join("stat")).unwrap_or_default();
                let stat = String::from_utf8_lossy(&stat);
                // Field 2 is the name in parentheses, and may hold anything.
                let Some((_, rest)) = stat.rsplit_once(") ") else { continue };
                let field = |number: usize| rest.split(' ').nth(number - 3)?.parse::<u64>().ok();
                if field(5) == Some(self.0 as u64) {
                    ticks += (14..=17).filter_map(field).sum::<u64>();
                    pages += field(24).unwrap_or(0);
                }
            }
            // SAFETY: it takes no arguments and cannot fail.
            let page = unsafe { getpagesize() } as u64;
            Some(Usage { cpu: TICK * ticks as u32, memory: Some(pages * page) })
        }

        /// Memory only: the cap on wall time stops a slow program.
        fn ask_ps(&self) -> Option<Usage> {
            let table =
                Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output().ok()?;
            let kib = |row: &str| {
                let (group, size) = row.trim().split_once(' ')?;
                size.trim().parse::<u64>().ok().filter(|_| group.parse() == Ok(self.0))
            };
            let total: u64 = String::from_utf8_lossy(&table.stdout).lines().filter_map(kib).sum();
            Some(Usage { cpu: Duration::ZERO, memory: Some(total * 1024) })
        }
    }

    pub fn is_executable(path: &Path) -> bool {
        fs::metadata(path)
            .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    }

    /// Leaves this process and its children no terminal to write to.
    pub fn leave_terminal() {
        // SAFETY: it takes no arguments.
        unsafe { setsid() };
    }

    /// Sets up this process for its children to inherit: no core files, and at least `stack_bytes`
    /// of stack where the system allows it.
    pub fn prepare_for_children(stack_bytes: u64) {
        let mut stack = [0; 2];
        // SAFETY: each pointer is to a live pair with the layout of `struct rlimit`.
        unsafe {
            setrlimit(RLIMIT_CORE, &[0, 0]);
            if getrlimit(RLIMIT_STACK, &mut stack) == 0 {
                let [soft, hard] = stack;
                setrlimit(RLIMIT_STACK, &[soft.max(stack_bytes as c_ulong).min(hard), hard]);
            }
        }
    }

    pub fn send_signal(pid: i32, signal: i32) {
        // SAFETY: it takes no pointers.
        unsafe { kill(pid, signal) };
    }

    static CAUGHT: AtomicI32 = AtomicI32::new(0);

    /// Makes Ctrl-C, a closed terminal and their like set `interrupted`, not end this process.
    pub fn catch_interrupts() {
        extern "C" fn note(signal: c_int) {
            CAUGHT.store(signal, Ordering::Relaxed);
        }
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            // SAFETY: the handler only stores to an atomic, and ignoring is valid for SIGHUP.
            unsafe {
                let before = signal(number, note as extern "C" fn(c_int) as usize);
                // Keeps `nohup` working.
                if (number, before) == (SIGHUP, SIG_IGN) {
                    signal(number, SIG_IGN);
                }
            }
        }
    }

    pub fn interrupted() -> bool {
        CAUGHT.load(Ordering::Relaxed) != 0
    }

    /// Dies of the caught signal, if any, so that a calling shell loop stops too.
    pub fn end_if_interrupted() {
        let number = CAUGHT.load(Ordering::Relaxed);
        if number != 0 {
            // SAFETY: the default action is valid for any signal.
            unsafe { signal(number, SIG_DFL) };
            send_signal(std::process::id() as i32, number);
        }
    }

    /// A new pseudo-terminal: the user's side, then the program's.
    pub fn terminal() -> Option<(File, File)> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let open = |path: &str| {
            File::options().read(true).write(true).custom_flags(O_NOCTTY).open(path).ok()
        };
        let user = open("/dev/ptmx")?;
        let fd = user.as_raw_fd();
        // SAFETY: the descriptor is open, and a name that is not null is a C string that lasts
        // until the next call, which the lock holds off.
        let name = unsafe {
            let ready = grantpt(fd) == 0 && unlockpt(fd) == 0;
            CStr::from_ptr(Some(ptsname(fd)).filter(|name| ready && !name.is_null())?)
        };
        Some((user, open(name.to_str().ok()?)?))
    }
}

/// Wall time stands in for CPU time, memory is unknown, and only the program itself is stopped.
#[cfg(not(unix))]
mod platform {
    use std::fs::File;
    use std::path::Path;
    use std::process::{Child, Command};
    use std::sync::Mutex;
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use super::{Exit, Usage};

    pub const IS_UNIX: bool = false;
    pub const SIGHUP: i32 = 1;
    pub const SIGINT: i32 = 2;
    pub const SIGKILL: i32 = 9;

    pub struct Group(Mutex<Child>, Instant);

    impl Group {
        pub fn start(command: &mut Command) -> io::Result<Group> {
            Ok(Group(Mutex::new(command.spawn()?), Instant::now()))
        }

        pub fn wait(&self) -> io::Result<(Exit, Usage)> {
            loop {
                if let Some(status) = self.0.lock().expect("no holder panics").try_wait()? {
                    return Ok((Exit::Status(status.code().unwrap_or(-1)), self.usage()));
                }
                thread::sleep(Duration::from_micros(200));
            }
        }

        pub fn kill(&self) {
            let _ = self.0.lock().expect("no holder panics").kill();
        }

        pub fn usage(&self) -> Usage {
            Usage { cpu: self.1.elapsed(), memory: None }
        }
    }

    pub fn is_executable(path: &Path) -> bool {
        path.is_file() && path.extension().is_some_and(|end| end == "exe")
    }

    pub fn leave_terminal() {}

    pub fn prepare_for_children(_stack_bytes: u64) {}

    pub fn send_signal(_pid: i32, _signal: i32) {}

    pub fn catch_interrupts() {}

    pub fn interrupted() -> bool {
        false
    }

    pub fn end_if_interrupted() {}

    pub fn terminal() -> Option<(File, File)> {
        None
    }
}
