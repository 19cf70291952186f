//! Runs a learner's own `#[test]`s in src/bin/, which `test = false` in Cargo.toml leaves out.

use std::process::Command;

use crate::problems::{climb, hide_seek, problem::Problem, samples::source, transfer};
use crate::process::{feed, say};
use crate::{built, features};

/// If Cargo started the tests, the limits on time and memory would stop only Cargo.
fn build(name: &str, profile: &str, feature_flag: Option<&str>) -> String {
    // `cargo rustc` builds a file's tests only under the profile names `test` and `bench`.
    let parent = format!("--config=profile.bench.inherits={profile:?}");
    let mut options = match profile {
        "test" => vec!["--profile=test"],
        _ => vec!["--profile=bench", &parent],
    };
    options.extend(feature_flag);
    built::from_its_text(name, &options).unwrap_or_else(|error| panic!("{error}"))
}

fn run_if_any(problem: &Problem) {
    let (name, file) = (problem.binary, source(problem.binary));
    let files = built::files(name);
    let lines = files.iter().flat_map(|(_, text)| text.lines());
    let code: String = lines.filter_map(|line| line.split("//").next()).collect();
    if !code.contains("#[test]") {
        return;
    }
    if code.contains("#![no_main]") {
        return say(&format!(
            "The tests in {file} cannot run, because of `#![no_main]`. To run them, write \
             `#![cfg_attr(not(test), no_main)]`, and `#[cfg(not(test))]` above your main."
        ));
    }
    let (_, profile) = built::folder_and_profile(name);
    let feature_flag = features::flag_required_by(name);
    // The same run, as a learner would type it.
    let mut words = vec!["cargo", "test", "--bin", name];
    if profile != "test" {
        words.extend(["--profile", &profile]);
    }
    words.extend(feature_flag.as_deref());
    let command = words.join(" ");
    if features::exist() {
        say(&format!(
            "The tests in {file} ignore your flags for features. They run as in `{command}`."
        ));
    }

    let reply = feed(&mut Command::new(build(name, &profile, feature_flag.as_deref())), "");
    let report = format!("{}{}", reply.stdout, reply.stderr);
    if let Some(fault) = reply.fault() {
        panic!("`{command}` fails: {fault}\n{report}");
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
