//! The real binaries against the oracles and the constructed cases, and checks on those cases.

use std::time::Duration;

use crate::problems::problem::{Case, Problem, DEFAULT_SEED};
use crate::problems::{climb, hide_seek, samples::source, text, transfer, PROBLEMS};
use crate::run::{program::Program, scratch::Scratch};
use crate::{answer, ours, process::SHORT_PATIENCE};

const GENERATED: usize = 2_000;
const LARGE_INPUT_BYTES: usize = 10_000;
/// This is no time limit: the build is a debug one, and `cargo judge` checks speed.
const LARGE_INPUT_PATIENCE: Duration = Duration::from_secs(60);

/// Ends a failure that the judge's build would have too.
type Advice = fn(&Problem) -> String;

/// Gives the output, if it is right.
fn check(problem: &Problem, case: &Case, advice: Advice) -> String {
    let is_large = case.input.len() > LARGE_INPUT_BYTES;
    let patience = if is_large { LARGE_INPUT_PATIENCE } else { SHORT_PATIENCE };
    let folder = Scratch::with_file("input", &case.input).unwrap();
    let reply = answer::run(problem.binary, &folder.path.join("input"), patience);
    let Some(fault) = answer::fault(&reply, &case.answer) else {
        return reply.stdout;
    };
    let (shown, cut) = if is_large { (500, " (only its start)") } else { (case.input.len(), "") };
    panic!(
        "{} fails {}: {fault}\ninput{cut}:\n{:.shown$}\nexpected:\n{}actual:\n{:.500}\n{:.1000}\n{}",
        problem.binary,
        case.name,
        case.input,
        case.answer,
        reply.stdout,
        reply.stderr,
        answer::why_the_judge_may_differ(&reply).map_or_else(|| advice(problem), String::from)
    );
}

/// For a case that the judge runs too.
fn ask_the_judge(problem: &Problem) -> String {
    let file = source(problem.binary);
    match Program::prepare(&[problem.source().into()], text::decode) {
        Ok(Ok(_)) => format!("For the usual causes, run: cargo judge {} {file}", problem.number),
        // It may need a module in another file, or a crate.
        Ok(Err(_)) => format!("Baekjoon takes one file, and {file} does not compile alone."),
        Err(reason) => format!("The judge cannot build {file}: {reason}"),
    }
}

fn save_as_a_sample(problem: &Problem) -> String {
    format!(
        "The judge has other random cases. To give it this one, save the input as NAME.in and the \
         expected output as NAME.out in tests/samples/{}/.",
        problem.binary
    )
}

fn check_legal(problem: &Problem, case: &Case, advice: Advice) {
    let restated = problem.restate(&case.input);
    assert!(
        restated.as_ref() == Ok(&case.input),
        "{} is not legal: {:?}",
        case.name,
        restated.err()
    );
    let output = check(problem, case, advice);
    ours::only(problem, || assert_eq!(output, case.answer, "the exact layout, on {}", case.name));
}

/// `one_move` is the first line of an answer that takes a single move.
fn check_generated(problem: &Problem, one_move: i64) {
    let seed = std::env::var_os("SEED").map_or(DEFAULT_SEED, |text| {
        let seed = text.to_string_lossy().trim().parse();
        seed.unwrap_or_else(|_| panic!("SEED must be in 0..={}, found {text:?}", u64::MAX))
    });
    let (mut trivial, mut size) = (0, 0);
    for case in problem.generated(seed, GENERATED) {
        check_legal(problem, &case, save_as_a_sample);
        assert!(case.input.len() >= size, "{} is smaller than the one before", case.name);
        size = case.input.len();
        let first_line: i64 = case.answer.lines().next().unwrap().parse().unwrap();
        trivial += usize::from(first_line <= one_move);
    }
    assert!(trivial < GENERATED / 3, "{trivial} cases are unreachable or take one move at most");
}

#[test]
fn generated_networks_agree_with_the_oracle_and_are_not_trivial() {
    check_generated(&transfer::PROBLEM, 2);
}

#[test]
fn generated_walls_agree_with_the_oracle_and_are_not_trivial() {
    check_generated(&climb::PROBLEM, 1);
}

#[test]
fn generated_chases_agree_with_the_oracle_and_are_not_trivial() {
    check_generated(&hide_seek::PROBLEM, 1);
}

#[test]
fn traps() {
    for problem in PROBLEMS {
        for case in problem.small_cases() {
            check_legal(problem, &case, ask_the_judge);
        }
    }
}

#[test]
fn full_size_cases() {
    for problem in PROBLEMS {
        for case in problem.full_size.iter().map(|recipe| recipe.case()) {
            assert_eq!((problem.oracle)(&case.input), case.answer, "the oracle on {}", case.name);
            check_legal(problem, &case, ask_the_judge);
        }
    }
}

#[test]
fn ten_times_the_size() {
    const ADVICE: Advice = |_| "This input is ten times the size that the statement allows.".into();
    ours::each(|problem| {
        let cases = problem.full_size.iter().filter_map(|recipe| recipe.tenfold());
        let checked = cases.map(|case| assert_eq!(check(problem, &case, ADVICE), case.answer));
        assert!(checked.count() > 0);
    });
}

#[test]
fn a_seed_fixes_the_cases() {
    for problem in PROBLEMS {
        let inputs = |seed| problem.generated(seed, 20).map(|case| case.input).collect::<Vec<_>>();
        assert_eq!(inputs(7), inputs(7));
        assert_ne!(inputs(7), inputs(8));
    }
}

#[test]
fn inputs_that_break_the_statement_are_not_restated() {
    let illegal: [&[&str]; PROBLEMS.len()] = [
        &["2 2 1\n1 1\n", "2 2 1\n1 3\n", "2 2 2\n1 2\n", "2 0 1\n", "100001 1 1\n1\n"],
        &["1 1\n0 0\n", "2 1\n1 1\n1 1\n", "1 1\n1 2\n", "1 1\n1000001 1\n", "1 200001\n1 1\n"],
        &["", "5", "5 17 1", "-5 17", "+5 17", "5 1.7", "5 100001", "5 99999999999999999999"],
    ];
    for (problem, inputs) in PROBLEMS.iter().zip(illegal) {
        inputs.iter().for_each(|input| assert!(problem.restate(input).is_err(), "{input:?}"));
    }
}
