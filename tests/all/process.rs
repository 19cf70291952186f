//! Runs a program, within limits on time and memory.

use std::env;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Far longer than any run needs, a build included.
pub const PATIENCE: Duration = Duration::from_secs(180);
/// For a solution on a small input.
pub const SHORT_PATIENCE: Duration = Duration::from_secs(7);
const POLL: Duration = Duration::from_micros(100);
/// A search with no visited mark would take all of the machine's memory. This limits resident
/// memory and not addresses, since a right program may ask for a 2 GB stack that it never fills.
const MAX_RESIDENT_KB: u64 = 1 << 20;
/// How often `ps` is asked. It is slow, and most runs end before the first time.
const MEMORY_POLL: Duration = Duration::from_millis(200);
const KEPT_BYTES: u64 = 1 << 20;

#[derive(Debug, PartialEq)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
    /// Why there is no status: the program crashed, or was stopped.
    pub mishap: Option<String>,
}

impl Reply {
    /// How the run ended, unless that was with status 0.
    pub fn fault(&self) -> Option<String> {
        let failed = self.status.filter(|&status| status != 0);
        failed.map(|status| format!("exit status {status}")).or(self.mishap.clone())
    }
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"))
}

pub fn finish(child: Child) -> Reply {
    finish_within(child, PATIENCE)
}

/// If the program has to be stopped, its reply has no status.
pub fn finish_within(mut child: Child, patience: Duration) -> Reply {
    drop(child.stdin.take());
    let pipes = [read_all(child.stdout.take()), read_all(child.stderr.take())];
    let end =
        watch(&mut child, patience, |child| child.try_wait().expect("the child can be asked"));
    let (status, mishap) = match end {
        Ok(end) if end.code().is_some() => (end.code(), None),
        Ok(signal) => (None, Some(format!("crashed with {signal}"))),
        Err(reason) => (None, Some(reason)),
    };
    // A process that the program started may keep a pipe open.
    let [stdout, stderr] = pipes.map(|pipe| {
        pipe.recv_timeout(SHORT_PATIENCE).unwrap_or_else(|_| "(the pipe was never closed)".into())
    });
    Reply { stdout, stderr, status, mishap }
}

/// Waits until `ask` gives a value. If `child` takes too much time or memory, kills it and says why.
fn watch<T>(
    child: &mut Child,
    patience: Duration,
    ask: impl Fn(&mut Child) -> Option<T>,
) -> Result<T, String> {
    let (started, mut measured) = (Instant::now(), Instant::now());
    let reason = loop {
        if let Some(value) = ask(child) {
            return Ok(value);
        }
        if started.elapsed() >= patience {
            break format!("did not end within {patience:?}");
        }
        if measured.elapsed() >= MEMORY_POLL {
            measured = Instant::now();
            if resident_kb(child) > Some(MAX_RESIDENT_KB) {
                break "was stopped at 1 GB of memory".into();
            }
        }
        // Most runs take a millisecond, and a long one needs no close watch.
        thread::sleep(started.elapsed().min(MEMORY_POLL) / 20 + POLL);
    };
    child.kill().and_then(|()| child.wait()).expect("the child can be killed");
    Err(reason)
}

/// `None` where there is no `ps`.
fn resident_kb(child: &Child) -> Option<u64> {
    let ps =
        Command::new("ps").args(["-o", "rss=", "-p", &child.id().to_string()]).output().ok()?;
    String::from_utf8_lossy(&ps.stdout).trim().parse().ok()
}

fn read_all(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    in_background(|| {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes).expect("the pipe is readable");
            io::copy(&mut pipe, &mut io::sink()).expect("the pipe is readable");
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

/// Nobody has to wait for this thread, so `work` may block for ever.
fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result
}

/// Does `work` that waits for `child`. If the child has to be stopped, the test fails.
#[track_caller]
pub fn talk_to<T: Send + 'static>(
    child: &mut Child,
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let worker = thread::spawn(work);
    watch(child, patience, |_| worker.is_finished().then_some(()))
        .expect("the program plays its part");
    worker.join().expect("the work does not panic")
}

/// For a program whose stdin is a file or a terminal.
pub fn run_on(command: &mut Command, stdin: impl Into<Stdio>, patience: Duration) -> Reply {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    finish_within(child, patience)
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Reply {
    feed_within(command, input, PATIENCE)
}

pub fn feed_within(command: &mut Command, input: impl AsRef<[u8]>, patience: Duration) -> Reply {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let input = input.as_ref().to_vec();
    // A refusal closes the pipe early, so a failed write is no fault.
    in_background(move || stdin.write_all(&input).ok());
    finish_within(child, patience)
}

/// One line for the user. The test harness would hide `eprintln!`.
pub fn say(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).expect("stderr is writable");
}
