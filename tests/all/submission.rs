//! Each of our files in src/bin/ is a whole submission.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::problems::problem::Problem;
use crate::process::{feed, feed_within, rustc, say, SHORT_PATIENCE};
use crate::run::scratch::Scratch;
use crate::{answer, ours};

/// Builds `source` alone in a new `folder` with the judge's command. Any warning is a failure.
fn compile(source: &Path, edition: &str, folder: &Path) -> PathBuf {
    fs::create_dir(folder).expect("the folder is new");
    fs::copy(source, folder.join("Main.rs")).expect("the source can be copied");
    let program = folder.join("Main").with_extension(EXE_EXTENSION);
    let mut command = rustc();
    // Optimising takes most of the time, and does not depend on the edition.
    command.args((edition == "2021").then_some("-O"));
    command.args(["--edition", edition, "-o"]).arg(&program).arg("Main.rs");
    let reply = feed(command.current_dir(folder), "");
    assert!(
        reply.status == Some(0) && reply.stderr.is_empty(),
        "{} on edition {edition}:\n{}",
        source.display(),
        reply.stderr
    );
    program
}

fn each_file_compiles_alone_and_answers(edition: &str) {
    let scratch = Scratch::new().unwrap();
    ours::each(|problem| {
        let program = compile(&problem.source(), edition, &scratch.path.join(problem.binary));
        for case in problem.small_cases() {
            let reply = feed_within(&mut Command::new(&program), &case.input, SHORT_PATIENCE);
            assert_eq!(answer::fault(&reply, &case.answer), None, "{}: {reply:?}", case.name);
        }
    });
}

#[test]
fn edition_2015() {
    each_file_compiles_alone_and_answers("2015");
}

#[test]
fn edition_2018() {
    each_file_compiles_alone_and_answers("2018");
}

#[test]
fn edition_2021() {
    each_file_compiles_alone_and_answers("2021");
}

#[test]
fn edition_2024() {
    let version = feed(rustc().arg("--version"), "").stdout;
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    if minor < 85 {
        return say("Edition 2024 is not checked: it needs Rust 1.85.");
    }
    each_file_compiles_alone_and_answers("2024");
}

/// Even behind `#[cfg(test)]`, another file's name would make rustfmt fail on a copy.
#[test]
fn no_file_names_another_file() {
    ours::each(|problem| {
        let source = fs::read_to_string(problem.source()).unwrap();
        let is_outer_module = |line: &str| line.starts_with("mod ") && line.ends_with(';');
        let found = source.lines().find(|line| line.contains(".rs\"") || is_outer_module(line));
        assert_eq!(found, None, "in {}", problem.binary);
    });
}

#[test]
fn the_three_readers_are_equal() {
    let reader = |problem: &Problem| {
        let source = fs::read_to_string(problem.source()).unwrap();
        let lines = source.lines().skip_while(|&line| line != "mod input {");
        lines.take_while(|&line| line != "}").map(String::from).collect::<Vec<_>>()
    };
    // Only a copy that equals no other fails, so that the advice names the file that was changed.
    ours::each(|problem| {
        let copy = reader(problem);
        assert!(!copy.is_empty(), "{} has no `mod input`", problem.binary);
        let others = ours::problems().iter().filter(|other| other.binary != problem.binary);
        let others: Vec<_> = others.map(|other| reader(other)).collect();
        assert!(
            others.is_empty() || others.contains(&copy),
            "`mod input` of {} differs from the other copies: {:#?}",
            problem.binary,
            copy.iter().zip(&others[0]).find(|(a, b)| a != b)
        );
    });
}
