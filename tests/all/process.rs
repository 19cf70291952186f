//! Finds and runs our own programs.

use std::env::{self, consts::EXE_EXTENSION};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Far longer than any run needs. It turns an endless loop into a failure that shows its input.
const PATIENCE: Duration = Duration::from_secs(180);
const KEPT_BYTES: u64 = 1 << 20;

#[derive(Debug, PartialEq)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

/// Cargo's build of a file in src/bin/. A path from `env!` would go stale when the checkout moves.
/// Before Rust 1.94 Cargo gives none at run time, and a test lies in deps/ beside the binaries.
pub fn binary(name: &str) -> PathBuf {
    let test = env::current_exe().expect("the test has a path");
    let beside = test.with_file_name("..").join(name).with_extension(EXE_EXTENSION);
    env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or(beside, PathBuf::from)
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"))
}

pub fn finish(child: Child) -> Reply {
    finish_within(child, PATIENCE)
}

/// A program that outlasts `patience` is killed, and its reply has no status.
pub fn finish_within(mut child: Child, patience: Duration) -> Reply {
    drop(child.stdin.take());
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let (reading, all_read) = mpsc::channel();
    let also_reading = reading.clone();
    thread::scope(|scope| {
        let stdout = scope.spawn(move || read_all(stdout, reading));
        let stderr = scope.spawn(move || read_all(stderr, also_reading));
        let stuck = all_read.recv_timeout(patience) == Err(RecvTimeoutError::Timeout);
        if stuck {
            child.kill().expect("the child can be killed");
        }
        let status = child.wait().expect("the child can be waited for").code().filter(|_| !stuck);
        let [stdout, stderr] = [stdout, stderr].map(|text| text.join().expect("the pipe is read"));
        Reply { stdout, stderr, status }
    })
}

/// Dropping `_reading` tells the receiver that this pipe has closed.
fn read_all(pipe: Option<impl Read>, _reading: Sender<()>) -> String {
    let mut bytes = Vec::new();
    if let Some(mut pipe) = pipe {
        pipe.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes).expect("the pipe is readable");
        io::copy(&mut pipe, &mut io::sink()).expect("the pipe is readable");
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// For a program whose stdin is a file or a terminal.
pub fn run_on(command: &mut Command, stdin: impl Into<Stdio>) -> Reply {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(command.spawn().expect("the program starts"))
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Reply {
    feed_within(command, input, PATIENCE)
}

pub fn feed_within(command: &mut Command, input: impl AsRef<[u8]>, patience: Duration) -> Reply {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let input = input.as_ref();
    thread::scope(|scope| {
        // A refusal closes the pipe early, so a failed write is no fault.
        scope.spawn(move || stdin.write_all(input).ok());
        finish_within(child, patience)
    })
}
