//! The real binaries against the oracles and the constructed cases, and checks on those cases.

use std::time::Duration;

use crate::ours;
use crate::problems::problem::{Case, Problem, DEFAULT_SEED};
use crate::problems::{climb, hide_seek, samples, text, transfer, PROBLEMS};
use crate::process::{feed_within, SHORT_PATIENCE};

const GENERATED: usize = 2_000;
const LARGE_INPUT_BYTES: usize = 10_000;
/// This is no time limit: the build is a debug one, and `cargo judge` checks speed.
const LARGE_INPUT_PATIENCE: Duration = Duration::from_secs(60);

fn check(problem: &Problem, case: &Case) {
    let is_large = case.input.len() > LARGE_INPUT_BYTES;
    let patience = if is_large { LARGE_INPUT_PATIENCE } else { SHORT_PATIENCE };
    let reply = feed_within(&mut crate::solution(problem), &case.input, patience);
    let is_right = if ours::include(problem) {
        reply.stdout == case.answer
    } else {
        text::acceptable(&case.answer, &reply.stdout)
    };
    let fault = match reply.status {
        Some(0) if is_right => return,
        Some(0) => "wrong answer".into(),
        Some(status) => format!("exit status {status}"),
        None => format!("crashed, or did not end within {patience:?}"),
    };
    let (shown, cut) = if is_large { (500, " (only its start)") } else { (case.input.len(), "") };
    panic!(
        "{} fails {}: {fault}\ninput{cut}:\n{:.shown$}\nexpected:\n{}actual:\n{:.500}\n{:.1000}\n\
         For the usual causes, run: cargo judge {} src/bin/{0}.rs",
        problem.binary,
        case.name,
        case.input,
        case.answer,
        reply.stdout,
        reply.stderr,
        problem.number
    );
}

fn check_legal(problem: &Problem, case: &Case) {
    let restated = problem.restate(&case.input);
    assert!(
        restated.as_ref() == Ok(&case.input),
        "{} is not legal: {:?}",
        case.name,
        restated.err()
    );
    check(problem, case);
}

/// `one_move` is the first line of an answer that takes a single move.
fn check_generated(problem: &Problem, one_move: i64) {
    let seed = std::env::var_os("SEED").map_or(DEFAULT_SEED, |text| {
        let seed = text.to_string_lossy().trim().parse();
        seed.unwrap_or_else(|_| panic!("SEED must be in 0..={}, found {text:?}", u64::MAX))
    });
    let (mut trivial, mut size) = (0, 0);
    for case in problem.generated(seed, GENERATED) {
        check_legal(problem, &case);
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
        problem.small_cases().iter().for_each(|case| check_legal(problem, case));
    }
}

#[test]
fn full_size_cases() {
    for problem in PROBLEMS {
        for case in problem.full_size.iter().map(|recipe| recipe.case()) {
            assert_eq!((problem.oracle)(&case.input), case.answer, "the oracle on {}", case.name);
            check_legal(problem, &case);
        }
    }
}

#[test]
fn ten_times_the_size() {
    for problem in ours::problems() {
        let cases = problem.full_size.iter().filter_map(|recipe| recipe.tenfold());
        assert!(cases.map(|case| check(problem, &case)).count() > 0);
    }
}

#[test]
fn the_oracles_reproduce_every_sample() {
    for problem in PROBLEMS {
        for sample in samples::of(problem.binary).unwrap() {
            let found = (problem.oracle)(&text::decode(&sample.input));
            assert!(text::acceptable(&sample.answer, &found), "{:?}: {found}", sample.path);
        }
    }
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
fn each_of_the_24_moves_has_a_wall_that_needs_it() {
    assert_eq!(climb::mistakes::moves().count(), 24);
    for step in climb::mistakes::moves() {
        let wall = climb::mistakes::only_way_on(step).input;
        assert!(climb::shortest_route(&wall, None).is_ok(), "{step:?}");
        assert!(climb::shortest_route(&wall, Some(step)).is_err(), "{step:?}");
    }
}

#[test]
fn the_long_skip_passes_20_000_holds_in_either_order() {
    let recipe = climb::PROBLEM.full_size.iter().find(|recipe| recipe.name == "long_skip").unwrap();
    let wall = recipe.case().input;
    let holds = &text::numbers(&wall)[2..];
    for (major, minor) in [(0, 1), (1, 0)] {
        let between =
            holds.chunks(2).filter(|hold| ((2, 2)..(4, 4)).contains(&(hold[major], hold[minor])));
        assert!(between.count() > 20_001);
    }
    let cut = wall.replace("\n4 4\n", "\n9 9\n");
    assert!(climb::shortest_route(&cut, None).is_err());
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
