//! What the tests and the tools share.

pub mod process;
pub mod samples;
pub mod scratch;
pub mod text;

use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub static PROBLEMS: [&Problem; 3] = [
    &Problem { binary: "transfer_5214", built: option_env!("CARGO_BIN_EXE_transfer_5214") },
    &Problem { binary: "climb_2412", built: option_env!("CARGO_BIN_EXE_climb_2412") },
    &Problem { binary: "hide_seek_12851", built: option_env!("CARGO_BIN_EXE_hide_seek_12851") },
];

pub struct Problem {
    pub binary: &'static str,
    /// Cargo's build of the solution. An example gets none.
    pub built: Option<&'static str>,
}

impl Problem {
    pub fn source(&self) -> PathBuf {
        Path::new(ROOT).join("src").join("bin").join(self.binary).with_extension("rs")
    }

    pub fn solution(&self) -> Command {
        Command::new(self.built.expect("Cargo builds the binaries for a test"))
    }
}
