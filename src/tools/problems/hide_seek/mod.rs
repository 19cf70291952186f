//! 12851: the oracle, and the generated and full-size cases.

mod line;
pub mod mistakes;

use super::problem::{Build, Built, Problem, Recipe, OUT_OF_RANGE, WRONG_LENGTH};
use super::rng::Rng;
use super::text::{layout, numbers};
use line::{after_moves, forward, MAX_POSITION, MOVES};
use mistakes::{COUNTED_TWICE, GIVES_UP, NARROW_TIME, NOT_SUMMED, NO_TOP, SHARED_MARK};

pub const PROBLEM: Problem = Problem {
    number: "12851",
    binary: "hide_seek_12851",
    time_limit_seconds: 2.0,
    memory_limit_mb: 512,
    lay_out,
    oracle,
    witness,
    generate,
    official: mistakes::OFFICIAL,
    traps: mistakes::traps,
    usual: &mistakes::USUAL,
    full_size: &[
        Recipe {
            name: "bottom_to_top",
            special: "N = 0 and K = 100,000, the two ends of the range",
            causes: &[NO_TOP, NOT_SUMMED, COUNTED_TWICE],
            build: Build::Scaled(|_, scale| solved(0, MAX_POSITION * scale)),
        },
        Recipe {
            name: "top_to_bottom",
            special: "the walk down takes 100,000 seconds, the longest for any input",
            causes: &[NARROW_TIME, GIVES_UP],
            build: Build::Scaled(|_, scale| solved(MAX_POSITION * scale, 0)),
        },
        // From any lower N, walking down to K / 2 and doubling is at least as fast.
        Recipe {
            name: "longest_walk_up",
            special: "the shortest way is a walk of 25,000 steps up",
            causes: &[GIVES_UP, COUNTED_TWICE],
            build: Build::Scaled(|_, scale| solved(75_000 * scale, MAX_POSITION * scale)),
        },
        Recipe {
            name: "long_walk_then_double",
            special: "the shortest way walks down to 50,000 and doubles",
            causes: &[GIVES_UP, COUNTED_TWICE],
            build: Build::Fixed(|_| solved(74_998, MAX_POSITION)),
        },
        Recipe {
            name: "most_ways_from_one",
            special: "many ways are equally fast",
            causes: &[NOT_SUMMED, COUNTED_TWICE],
            build: Build::Fixed(|_| solved(1, 91_750)),
        },
        // It is last, so that a program with another mistake does not get this rare cause.
        Recipe {
            name: "zero_through_the_top",
            special: "N = 0, and every shortest way passes through 100,000",
            causes: &[SHARED_MARK],
            build: Build::Fixed(|_| solved(0, MAX_POSITION - 1)),
        },
    ],
};

fn lay_out(numbers: &[usize]) -> Result<String, &'static str> {
    match *numbers {
        [start, goal] if start.max(goal) > MAX_POSITION => Err(OUT_OF_RANGE),
        [start, goal] => Ok(layout([[start, goal]])),
        _ => Err(WRONG_LENGTH),
    }
}

fn search(input: &str) -> (Vec<(u32, u32)>, usize) {
    let numbers = numbers(input);
    (forward(numbers[0], numbers[0].max(numbers[1])), numbers[1])
}

fn oracle(input: &str) -> String {
    let (best, goal) = search(input);
    format!("{}\n{}\n", best[goal].0, best[goal].1)
}

/// One line for each way, found by stepping back from the goal a second at a time.
fn witness(input: &str) -> Vec<String> {
    let (best, goal) = search(input);
    // Each way's first position so far, and its moves, last first, with where they lead.
    let mut ways = vec![(goal, Vec::new())];
    for time in (0..best[goal].0).rev() {
        for (position, moves) in std::mem::take(&mut ways) {
            let mut earlier = Vec::new();
            for (kind, before) in
                [position + 1, position.wrapping_sub(1), position / 2].into_iter().enumerate()
            {
                let on_time = best.get(before).is_some_and(|known| known.0 == time);
                if on_time && after_moves(before)[kind] == position {
                    earlier.push((before, MOVES[kind]));
                }
            }
            // `vec!` copies the moves only where a way forks.
            for (mut moves, (before, name)) in vec![moves; earlier.len()].into_iter().zip(earlier) {
                moves.push((name, position));
                ways.push((before, moves));
            }
        }
    }
    ways.iter().map(|(start, moves)| describe(*start, moves)).collect()
}

/// A run of one move is written once, since a walk may take 100,000 steps.
fn describe(start: usize, mut moves: &[(&str, usize)]) -> String {
    let mut text = if moves.is_empty() { format!("{start} (no move)") } else { start.to_string() };
    while let Some(&(name, _)) = moves.last() {
        let times = moves.iter().rev().take_while(|(other, _)| *other == name).count();
        let (rest, run) = moves.split_at(moves.len() - times);
        let repeat = if times == 1 { String::new() } else { format!(", {times} times") };
        text += &format!(" ({name}{repeat}) {}", run[0].1);
        moves = rest;
    }
    text
}

/// Mostly N well below K, where doubling matters.
fn generate(rng: &mut Rng, size: f64) -> String {
    let largest = 10 + (size.powi(6) * (MAX_POSITION - 10) as f64) as usize;
    let goal = rng.within(0..=largest);
    let highest_start = rng.pick(&[largest, goal, goal / 2, goal / 4, goal / 16]);
    layout([[rng.within(0..=highest_start), goal]])
}

fn solved(start: usize, goal: usize) -> Built {
    let input = layout([[start, goal]]);
    let answer = oracle(&input);
    (input, answer)
}
