//! `--once`: one run on the caller's own stdin and stdout, for the `Rerun:` line of a source file.

use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{io, thread};

use crate::run::{command, os, program::Program, supervisor, Limits, MB};

const POLL: Duration = Duration::from_millis(5);

pub fn run(program: &Program, limits: Limits) -> Result<ExitCode, String> {
    let words = program.words(limits.mb);
    let cannot_start = |error: io::Error| command::cannot_start(&words[0], &error.to_string());
    supervisor::raise_stack(limits.mb * MB);
    let mut command = Command::new(&words[0]);
    let _empty_folder = program.place(command.args(&words[1..])).map_err(cannot_start)?;
    let mut child = command.spawn().map_err(cannot_start)?;
    loop {
        match child.try_wait().map_err(|error| format!("cannot wait for the program: {error}"))? {
            Some(status) if status.success() => return Ok(ExitCode::SUCCESS),
            Some(status) => {
                eprintln!("The program ended with {status}");
                return Ok(ExitCode::FAILURE);
            }
            None if os::interrupted() => drop(child.kill()),
            None => {}
        }
        thread::sleep(POLL);
    }
}
