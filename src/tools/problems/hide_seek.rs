//! 12851: the oracle and the cases.

use super::problem::{Build, Built, Case, Problem, Recipe};
use super::rng::Rng;
use super::text::{layout, numbers};

pub const MAX_POSITION: usize = 100_000;

const ONE_SHORT: &str = "an array or a bound that is one short at 0 or 100,000";
const NARROW_TIME: &str = "a time kept in too few bits, or a search that gives up early";

pub const PROBLEM: Problem = Problem {
    number: "12851",
    binary: "hide_seek_12851",
    time_limit_seconds: 2.0,
    memory_limit_mb: 512,
    is_legal,
    oracle,
    witness,
    generate,
    sample_notes: &[
        (
            "step_and_double_coincide",
            "ways counted by positions (from 1, +1 and *2 are two), or a position closed too early",
        ),
        ("already_there", "N = K reported as 0 ways, or as 2 seconds"),
        ("overshoot", "a search that allows no position past K, or none below N"),
        ("most_ways", "a position closed at its first arrival, so that equal routes are lost"),
        ("only_backwards", ONE_SHORT),
        ("whole_range", ONE_SHORT),
    ],
    traps,
    full_size: &[
        Recipe {
            name: "bottom_to_top",
            exposes: ONE_SHORT,
            build: Build::Scaled(|_, scale| solved(0, MAX_POSITION * scale)),
        },
        Recipe {
            name: "top_to_bottom",
            exposes: "an array one short, or an \"infinity\" of 100,000 or less",
            build: Build::Scaled(|_, scale| solved(MAX_POSITION * scale, 0)),
        },
        // From any lower N, walking down to K / 2 and doubling is at least as fast.
        Recipe {
            name: "longest_walk_up",
            exposes: NARROW_TIME,
            build: Build::Scaled(|_, scale| solved(75_000 * scale, MAX_POSITION * scale)),
        },
        Recipe {
            name: "long_walk_then_double",
            exposes: NARROW_TIME,
            build: Build::Fixed(|_| solved(74_998, MAX_POSITION)),
        },
        Recipe {
            name: "most_ways_from_one",
            exposes: "ways that are not summed, or a position queued once for each way",
            build: Build::Fixed(|_| solved(1, 91_750)),
        },
    ],
};

const MOVES: [&str; 3] = ["-1", "+1", "*2"];

/// Where each of `MOVES` leads. A step below 0 wraps far past any ceiling.
fn after_moves(position: usize) -> [usize; 3] {
    [position.wrapping_sub(1), position + 1, position * 2]
}

fn is_legal(rows: &[Vec<usize>]) -> bool {
    matches!(rows, [row] if row.len() == 2 && row.iter().all(|&position| position <= MAX_POSITION))
}

/// The time and the ways from `start` to each position up to twice `farthest`: a forward search
/// with no early stop and no special case.
pub fn forward(start: usize, farthest: usize) -> Vec<(u32, u32)> {
    let mut best = vec![(u32::MAX, 0); 2 * farthest + 3];
    best[start] = (0, 1);
    let mut order = vec![start];
    let mut done = 0;
    while let Some(&position) = order.get(done) {
        let (time, ways) = best[position];
        for next in after_moves(position) {
            let Some(known) = best.get_mut(next) else { continue };
            if time + 1 < known.0 {
                *known = (time + 1, ways);
                order.push(next);
            } else if time + 1 == known.0 {
                known.1 += ways;
            }
        }
        done += 1;
    }
    best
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

fn traps() -> Vec<Case> {
    [
        ("one_up_from_zero", "0 1\n", "the move from 0 to 2 * 0 counted as progress"),
        ("one_down_to_zero", "1 0\n", ONE_SHORT),
        ("two_ways_in_one_second", "1 2\n", "+1 and *2 from 1 counted as one way"),
        ("already_there_above_zero", "7 7\n", "N = K reported as 0 ways, or as 2 seconds"),
        ("back_before_doubling", "5 8\n", "a search that never goes below N"),
        ("double_past_the_goal", "4 7\n", "a search that allows no position past K"),
        ("already_at_the_top", "100000 100000\n", ONE_SHORT),
        ("step_to_the_top", "99999 100000\n", ONE_SHORT),
        ("step_from_the_top", "100000 99999\n", ONE_SHORT),
        ("double_to_the_top", "50000 100000\n", ONE_SHORT),
        ("through_the_top", "50000 99999\n", ONE_SHORT),
    ]
    .map(|(name, input, exposes)| PROBLEM.trap(name, input, exposes))
    .into()
}

fn solved(start: usize, goal: usize) -> Built {
    let input = layout([[start, goal]]);
    let answer = oracle(&input);
    (input, answer)
}
