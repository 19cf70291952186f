//! The helper process that starts one program, holds it to its limits and reports what it used.
//!
//! A child's peak memory starts from its parent's size, and a tool that holds full-size inputs is
//! large. So the tool runs a fresh copy of itself as the program's parent. That copy also ends the
//! program as soon as its own stdin closes, which happens however the tool dies.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use super::os::{self, Exit, Group, Usage};
use super::MB;

const FLAG: &str = "--internal-supervisor";
pub const INPUT_FILE: &str = "input";
pub const REPORT_FILE: &str = "report";
const POLL: Duration = Duration::from_millis(20);
/// Deep recursion is legal, and the usual 8 MB would crash a correct program that uses it.
/// Node is told that it has 64 MB, and needs some more to report an overflow.
const STACK_BYTES: u64 = 80 * MB;

/// Where a program is stopped.
#[derive(Clone, Copy)]
pub struct Caps {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
}

pub struct Report {
    /// `None` if the program was stopped.
    pub exit: Option<Exit>,
    pub wall: Duration,
    pub usage: Usage,
}

impl Report {
    fn encode(&self) -> String {
        let (ending, code) = match self.exit {
            Some(Exit::Status(status)) => ("status", status),
            Some(Exit::Signal(signal)) => ("signal", signal),
            None => ("stopped", 0),
        };
        let memory = self.usage.memory.map_or("unknown".into(), |bytes| bytes.to_string());
        format!("{ending} {code} {} {} {memory}", self.wall.as_nanos(), self.usage.cpu.as_nanos())
    }

    /// `None` if the text is instead the reason why the program did not start.
    pub fn decode(text: &str) -> Option<Report> {
        let [ending, code, wall, cpu, memory] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let exit = match ending {
            "status" => Some(Exit::Status(code.parse().ok()?)),
            "signal" => Some(Exit::Signal(code.parse().ok()?)),
            "stopped" => None,
            _ => return None,
        };
        let time = |nanos: &str| nanos.parse().ok().map(Duration::from_nanos);
        let usage = Usage { cpu: time(cpu)?, memory: memory.parse().ok() };
        Some(Report { exit, wall: time(wall)?, usage })
    }
}

/// The helper that runs `program` on the input file in `folder`, and writes the report there.
pub fn command(folder: &Path, caps: Caps, program: &[OsString]) -> io::Result<Command> {
    let caps = [caps.cpu.as_micros(), caps.wall.as_micros(), caps.memory.into()];
    let mut helper = Command::new(env::current_exe()?);
    helper.arg(FLAG).arg(folder).args(caps.map(|cap| cap.to_string())).args(program);
    Ok(helper)
}

/// Does the helper's work and exits, if this process was started by `command`.
pub fn serve_if_asked() {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, folder, cpu, wall, memory, program, arguments @ ..] = &words[..] else { return };
    if flag != FLAG {
        return;
    }
    let [cpu, wall, memory] =
        [cpu, wall, memory].map(|cap| cap.to_string_lossy().parse().expect("a cap is a number"));
    let caps = Caps { cpu: Duration::from_micros(cpu), wall: Duration::from_micros(wall), memory };
    let folder = Path::new(folder);
    let report = File::open(folder.join(INPUT_FILE))
        .and_then(|input| supervise(Command::new(program).args(arguments).stdin(input), caps));
    let text = report.map_or_else(|error| error.to_string(), |report| report.encode());
    process::exit(fs::write(folder.join(REPORT_FILE), text).is_err().into());
}

/// To half the memory at most, so that endless recursion shows as a crash.
pub fn raise_stack(memory: u64) {
    os::prepare_for_children(STACK_BYTES.min(memory / 2));
}

enum Event {
    ProgramEnded,
    StdinClosed,
}

fn supervise(program: &mut Command, caps: Caps) -> io::Result<Report> {
    os::leave_terminal();
    raise_stack(caps.memory);
    let (ended, events) = mpsc::channel();
    let closed = ended.clone();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        closed.send(Event::StdinClosed)
    });

    let started = Instant::now();
    let group = &Group::start(program)?;
    thread::scope(|scope| {
        let watcher = scope.spawn(move || watch(group, caps, started, events));
        let waited = group.wait();
        let wall = started.elapsed();
        let _ = ended.send(Event::ProgramEnded);
        let (stopped, polled) = watcher.join().expect("the watcher does not panic");
        let (exit, usage) = waited?;
        Ok(Report { exit: (!stopped).then_some(exit), wall, usage: larger(usage, polled) })
    })
}

/// Polls the group, then ends what is left of it. Gives whether the program was cut short, and the
/// highest usage seen: `wait` misses children that nobody waited for.
fn watch(group: &Group, caps: Caps, started: Instant, events: Receiver<Event>) -> (bool, Usage) {
    let mut seen = Usage::default();
    let stopped = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::ProgramEnded) => break false,
            Ok(Event::StdinClosed) | Err(RecvTimeoutError::Disconnected) => break true,
            Err(RecvTimeoutError::Timeout) => seen = larger(seen, group.usage()),
        }
        if seen.cpu > caps.cpu || seen.memory > Some(caps.memory) || started.elapsed() > caps.wall {
            break true;
        }
    };
    group.kill();
    (stopped, seen)
}

fn larger(a: Usage, b: Usage) -> Usage {
    Usage { cpu: a.cpu.max(b.cpu), memory: a.memory.max(b.memory) }
}
