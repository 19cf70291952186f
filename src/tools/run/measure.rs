//! Runs a program that may do anything, under the supervisor, and keeps a bounded part of its output.

use std::io::{self, ErrorKind, Read};
use std::process::{ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{fs, thread};

use super::supervisor::{self, Caps, Report, INPUT_FILE, REPORT_FILE};
use super::{command, os, program::Program, scratch::Scratch, MB};

/// Far more than any answer, so more than this counts as endless.
pub const STDOUT_BYTES: usize = 256 * 1024;
/// How much is kept of each end of stderr: enough for all of a Java stack trace.
const STDERR_END_BYTES: usize = 128 * 1024;
const POLL: Duration = Duration::from_millis(20);

pub struct Run {
    pub stdout: String,
    /// Without its middle, if it was long.
    pub stderr: String,
    /// Whether stdout passed `STDOUT_BYTES`.
    pub flooded: bool,
    pub report: Report,
}

impl Run {
    pub fn stderr_has(&self, any_of: &[&str]) -> bool {
        any_of.iter().any(|words| self.stderr.contains(words))
    }
}

/// The `main` of a tool that measures programs. An error from `tool` means exit status 2.
pub fn tool_main(tool: fn() -> Result<ExitCode, String>) -> ExitCode {
    supervisor::serve_if_asked();
    os::catch_interrupts();
    let outcome = tool();
    os::end_if_interrupted();
    outcome.unwrap_or_else(|message| {
        let _ = io::Write::write_all(&mut io::stderr(), format!("error: {message}\n").as_bytes());
        ExitCode::from(2)
    })
}

/// An input on disk. As a file it can be mapped or reopened, and a program need not read it.
pub struct InputFile(Scratch);

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl InputFile {
    pub fn new(input: &str) -> Result<InputFile, String> {
        Scratch::with_file(INPUT_FILE, input).map(InputFile)
    }

    /// Only for a process whose `main` is `tool_main`.
    pub fn run(&self, program: &Program, caps: Caps) -> Result<Run, String> {
        let supervised = self.supervise(program, caps);
        if os::interrupted() {
            return Err("interrupted".into());
        }
        let (stdout, stderr, report) =
            supervised.map_err(|error| format!("cannot supervise the program: {error}"))?;
        let report = Report::decode(&report)
            .ok_or_else(|| command::cannot_start(&program.words(0)[0], &report))?;
        Ok(Run {
            flooded: stdout.len() > STDOUT_BYTES,
            stdout: String::from_utf8_lossy(&stdout).into_owned(),
            stderr: program.tidy(&String::from_utf8_lossy(&stderr)),
            report,
        })
    }

    /// The program's stdout, both ends of its stderr, and the text of the report.
    fn supervise(&self, program: &Program, caps: Caps) -> io::Result<(Vec<u8>, Vec<u8>, String)> {
        let mut helper = supervisor::command(&self.0.path, caps, &program.words(caps.memory / MB))?;
        let _empty_folder = program.place(&mut helper)?;
        let mut helper =
            helper.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, pieces) = mpsc::sync_channel(4);
        forward(helper.stdout.take().expect("it is piped"), Piece::Stdout, sender.clone());
        forward(helper.stderr.take().expect("it is piped"), Piece::Stderr, sender);

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        // A process that left the group can keep the pipes open, so the wait after the helper's
        // end is bounded: by more rounds than a full pipe takes to drain.
        let mut rounds_left = 100;
        while rounds_left > 0 {
            match pieces.recv_timeout(POLL) {
                Ok(Piece::Stdout(bytes)) if stdout.len() <= STDOUT_BYTES => stdout.extend(bytes),
                Ok(Piece::Stderr(bytes)) => {
                    stderr.extend(bytes);
                    if stderr.len() > 2 * STDERR_END_BYTES {
                        let middle = STDERR_END_BYTES..stderr.len() - STDERR_END_BYTES;
                        stderr.splice(middle, *b"\n...\n");
                    }
                }
                Ok(Piece::Stdout(_)) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if stdout.len() > STDOUT_BYTES || os::interrupted() {
                drop(helper.stdin.take());
            }
            if helper.try_wait()?.is_some() {
                rounds_left -= 1;
            }
        }
        if !helper.wait()?.success() {
            return Err(io::Error::new(ErrorKind::Other, "the helper process failed"));
        }
        Ok((stdout, stderr, fs::read_to_string(self.0.path.join(REPORT_FILE))?))
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Piece,
    to: SyncSender<Piece>,
) {
    thread::spawn(move || {
        let mut block = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut block) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(count) if count > 0 && to.send(wrap(block[..count].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    });
}
