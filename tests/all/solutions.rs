//! The real binaries against the oracles and the constructed cases, and checks on those cases.

use std::time::Duration;

use crate::problems::problem::{Case, Problem, DEFAULT_SEED};
use crate::problems::{climb, hide_seek, samples::source, transfer, PROBLEMS};
use crate::{answer, ours, process::SHORT_PATIENCE, run::scratch::Scratch};

const GENERATED: usize = 2_000;
const LARGE_INPUT_BYTES: usize = 10_000;
/// This is no time limit: the build is a debug one, and `cargo judge` checks speed.
const LARGE_INPUT_PATIENCE: Duration = Duration::from_secs(60);

/// Gives the output, if it is right. `advice` ends a failure that the judge's build would have too.
fn check(problem: &Problem, case: &Case, advice: &str) -> String {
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
        answer::why_the_judge_may_differ(&reply).unwrap_or(advice)
    );
}

/// For a case that the judge runs too.
fn ask_the_judge(problem: &Problem) -> String {
    format!("For the usual causes, run: cargo judge {} {}", problem.number, source(problem.binary))
}

fn check_legal(problem: &Problem, case: &Case, advice: &str) {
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
    let advice = format!(
        "The judge has other random cases. To give it this one, save the input as NAME.in and the \
         expected output as NAME.out in tests/samples/{}/.",
        problem.binary
    );
    let (mut trivial, mut size) = (0, 0);
    for case in problem.generated(seed, GENERATED) {
        check_legal(problem, &case, &advice);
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
            check_legal(problem, &case, &ask_the_judge(problem));
        }
    }
}

#[test]
fn full_size_cases() {
    for problem in PROBLEMS {
        for case in problem.full_size.iter().map(|recipe| recipe.case()) {
            assert_eq!((problem.oracle)(&case.input), case.answer, "the oracle on {}", case.name);
            check_legal(problem, &case, &ask_the_judge(problem));
        }
    }
}

#[test]
fn ten_times_the_size() {
    const ADVICE: &str = "This input is ten times the size that the statement allows.";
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
