//! Each file in src/bin/ is a whole submission.

use std::fs;
use std::process::Command;

use crate::problems::{samples, text, PROBLEMS};
use crate::run::process::{compile, feed, rustc};
use crate::run::scratch::Scratch;

fn each_file_compiles_alone_and_answers(edition: &str) {
    let scratch = Scratch::new().unwrap();
    for problem in PROBLEMS {
        let program = compile(&problem.source(), edition, &scratch.path.join(problem.binary));
        for sample in samples::of(problem.binary).unwrap() {
            let reply = feed(&mut Command::new(&program), &sample.input);
            let right = text::same_answer(&sample.answer, &reply.stdout);
            assert!(right && reply.status == Some(0), "{:?}: {reply:?}", sample.path);
        }
    }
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
        return eprintln!("skipped: edition 2024 needs Rust 1.85, and this is {version}");
    }
    each_file_compiles_alone_and_answers("2024");
}

#[test]
fn the_three_readers_are_equal() {
    let readers = PROBLEMS.map(|problem| {
        let source = fs::read_to_string(problem.source()).unwrap();
        source.split_once("\nmod input {").expect("the file has a reader").1.to_string()
    });
    for (problem, reader) in PROBLEMS.iter().zip(&readers) {
        let difference = readers[0].lines().zip(reader.lines()).find(|(a, b)| a != b);
        assert!(
            *reader == readers[0],
            "`mod input` differs in {}: {difference:#?}",
            problem.binary
        );
    }
}
