//! Compiles and runs programs that we trust to end.

use std::env::{self, consts::EXE_EXTENSION};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::{fs, thread};

#[derive(Debug, PartialEq)]
pub struct Reply {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

impl From<Output> for Reply {
    fn from(output: Output) -> Reply {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Reply {
            stdout: text(output.stdout),
            stderr: text(output.stderr),
            status: output.status.code(),
        }
    }
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"))
}

pub fn finish(child: Child) -> Reply {
    child.wait_with_output().expect("the child can be waited for").into()
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Reply {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let input = input.as_ref();
    thread::scope(|scope| {
        // A refusal closes the pipe early, so a failed write is no fault.
        scope.spawn(move || stdin.write_all(input).ok());
        finish(child)
    })
}

/// Builds `source` alone in a new `folder` with the judge's command. Any warning is a failure.
pub fn compile(source: &Path, edition: &str, folder: &Path) -> PathBuf {
    fs::create_dir(folder).expect("the folder is new");
    fs::copy(source, folder.join("Main.rs")).expect("the source can be copied");
    let program = folder.join("Main").with_extension(EXE_EXTENSION);
    let mut command = rustc();
    command.args(["--edition", edition, "-O", "-o"]).arg(&program).arg("Main.rs");
    let reply = feed(command.current_dir(folder), "");
    assert!(
        reply.status == Some(0) && reply.stderr.is_empty(),
        "{} on edition {edition}:\n{}",
        source.display(),
        reply.stderr
    );
    program
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}
