//! Runs a learner's own `#[test]`s in src/bin/, which `test = false` in Cargo.toml leaves out.

use std::{fs, process::Command};

use crate::built;
use crate::problems::{climb, hide_seek, problem::Problem, transfer};
use crate::process::{feed, say};
use crate::user::built_by_cargo;

/// The profile of this run, unless it is the default. Cargo names the binaries' folder after it.
fn profile(binary: &str) -> Option<String> {
    let program = built::path(binary).canonicalize().ok()?;
    let folder = program.parent()?.file_name()?.to_str()?;
    (folder != "debug").then(|| folder.into())
}

fn run_if_any(problem: &Problem) {
    let (name, source) = (problem.binary, fs::read_to_string(problem.source()).unwrap_or_default());
    let code = source.lines().filter_map(|line| line.split("//").next()).collect::<String>();
    if !code.contains("#[test]") {
        return;
    }
    if code.contains("#![no_main]") {
        return say(&format!(
            "The tests in src/bin/{name}.rs cannot run, because of `#![no_main]`. To run them, \
             write `#![cfg_attr(not(test), no_main)]`, and `#[cfg(not(test))]` above your main."
        ));
    }
    // If Cargo started the tests, the limits on time and memory would stop only Cargo.
    let (profile, mut words) = (profile(name), vec!["test", "--bin", name]);
    words.extend(profile.iter().flat_map(|profile| ["--profile", profile]));
    let program = &built_by_cargo(&[&words[..], &["--no-run"]].concat())[0];
    built::check(program.as_ref(), &problem.source()).unwrap_or_else(|stale| panic!("{stale}"));
    let reply = feed(&mut Command::new(program), "");
    let report = format!("{}{}", reply.stdout, reply.stderr);
    if let Some(fault) = reply.fault() {
        panic!("`cargo {}` fails: {fault}\n{report}", words.join(" "));
    }
    say(&format!("Your tests in src/bin/{name}.rs:{}", report.trim_end()));
}

#[test]
fn in_transfer_5214() {
    run_if_any(&transfer::PROBLEM);
}

#[test]
fn in_climb_2412() {
    run_if_any(&climb::PROBLEM);
}

#[test]
fn in_hide_seek_12851() {
    run_if_any(&hide_seek::PROBLEM);
}
