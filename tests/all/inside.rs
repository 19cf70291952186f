//! Builds and runs a file of tests/inside/, whose tests use a solution's private parts.
//!
//! The file becomes a module of a temporary copy of the solution. So a submission names no other
//! file, and an edit to it cannot stop the other tests from compiling.

// Never compiled here. These lines let `cargo fmt` find the files, and .ci/run lints them.
#[cfg(any())]
#[path = "../inside/exhaustive.rs"]
mod exhaustive;
#[cfg(any())]
#[path = "../inside/reader.rs"]
mod reader;

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::ours;
use crate::problems::{problem::Problem, samples::root};
use crate::process::{feed, finish_within, rustc};
use crate::run::scratch::Scratch;

/// The same as the profile that Cargo built this test with.
const PROFILE: &[&str] = if cfg!(debug_assertions) {
    &["-Copt-level=1", "-Cdebug-assertions", "-Clto=off"]
} else {
    &["-Copt-level=3"]
};

/// Runs the tests of tests/inside/`file`. The `arguments` go to their harness.
pub fn run(problem: &Problem, file: &str, arguments: &[&str], patience: Duration) {
    ours::only(problem, || {
        let solution = fs::read_to_string(problem.source()).unwrap();
        let tests = root().join("tests").join("inside").join(file);
        let copy = format!("{solution}\n#[path = {tests:?}] mod inside;\n");
        let name = format!("{}.rs", problem.binary);
        let folder = Scratch::with_file(&name, &copy).unwrap();
        let program = folder.path.join("tests").with_extension(EXE_EXTENSION);

        let mut build = rustc();
        build.args(["--test", "--edition=2021", &name]).args(PROFILE).arg("-o").arg(&program);
        let built = feed(build.current_dir(&folder.path), "");
        assert!(built.status == Some(0), "{file} does not build with {name}:\n{}", built.stderr);

        // The filter leaves out a learner's own tests.
        let mut run = Command::new(program);
        run.arg("inside::").args(arguments);
        // Stderr is not captured, so that a long test shows its progress.
        let child = run.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let reply = finish_within(child.unwrap(), patience);
        if let Some(fault) = reply.fault() {
            panic!("{file} fails with {name}: {fault}\n{}", reply.stdout);
        }
        let has_run = reply.stdout.lines().any(|line| line.ends_with(" ... ok"));
        assert!(has_run, "no test of {file} ran:\n{}", reply.stdout);
    });
}
