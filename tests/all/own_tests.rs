//! Runs a learner's own `#[test]`s in src/bin/, which `test = false` in Cargo.toml leaves out.

use std::process::Command;

use crate::problems::{climb, hide_seek, problem::Problem, samples::source, transfer};
use crate::process::{feed, say};
use crate::{built, run::scratch::Scratch};

fn run_if_any(problem: &Problem) {
    let (name, file, text) = (problem.binary, source(problem.binary), built::text(problem.binary));
    let code = text.lines().filter_map(|line| line.split("//").next()).collect::<String>();
    if !code.contains("#[test]") {
        return;
    }
    if code.contains("#![no_main]") {
        return say(&format!(
            "The tests in {file} cannot run, because of `#![no_main]`. To run them, write \
             `#![cfg_attr(not(test), no_main)]`, and `#[cfg(not(test))]` above your main."
        ));
    }
    // In an empty folder, Cargo has no earlier build to trust.
    let (folder, (_, profile)) = (Scratch::new().unwrap(), built::folder_and_profile(name));
    let mut words = vec!["test", "--bin", name];
    words.extend(["--profile", &profile].into_iter().filter(|_| profile != "test"));
    // If Cargo started the tests, the limits on time and memory would stop only Cargo.
    let programs = built::by_cargo(&[&words[..], &["--no-run"]].concat(), Some(&folder.path));
    let reply = feed(&mut Command::new(&programs.unwrap_or_else(|why| panic!("{why}"))[0]), "");
    let report = format!("{}{}", reply.stdout, reply.stderr);
    if let Some(fault) = reply.fault() {
        panic!("`cargo {}` fails: {fault}\n{report}", words.join(" "));
    }
    say(&format!("Your tests in {file}:{}", report.trim_end()));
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
