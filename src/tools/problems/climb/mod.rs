//! 2412: the oracle, and the generated and full-size cases.

pub mod mistakes;

use std::collections::{BTreeSet, HashSet};
use std::iter::successors;

use super::problem::{Build, Built, Problem, Recipe, OUT_OF_RANGE, WRONG_LENGTH};
use super::rng::Rng;
use super::symptom::Cause::{self, Crashes, Gives, TakesTooLong};
use super::symptom::{Symptom::*, AS_OBJECTS};
use super::text::{count_or_minus_one, layout, numbers};
use mistakes::{moves, NARROW_KEY};

const HOLDS: usize = 50_000;
const MAX_X: usize = 1_000_000;
const MAX_Y: usize = 200_000;
const START: Hold = [0, 0];

const NARROW_COUNT: Cause = Gives(&[Shorter], "a count kept in 16 bits");
const FEW_HOLDS: Cause = Gives(&[RouteMissed], "room for fewer than 50,000 holds and the start");
const FEW_EDGES: &str = "too little room for the edges: 50,000 holds may have 24 each";
const WEAK_HASH: &str = "a weak hash like x ^ y or x + y, which is the same for many holds. \
    Java's Map.entry(x, y) has the hash x ^ y. Try x * 1009 + y, but only as the hash: it is too \
    narrow as a key, since two points can share it";

pub const PROBLEM: Problem = Problem {
    number: "2412",
    binary: "climb_2412",
    time_limit_seconds: 2.0,
    memory_limit_mb: 128,
    lay_out,
    oracle,
    witness,
    generate,
    official: mistakes::OFFICIAL,
    traps: mistakes::traps,
    usual: &mistakes::USUAL,
    full_size: &[
        Recipe {
            name: "one_row",
            special: "the route takes 50,000 holds, all but the last in one row",
            causes: &[NARROW_COUNT, FEW_HOLDS],
            build: Build::Scaled(one_row),
        },
        Recipe {
            name: "one_column",
            special: "the route takes 50,000 holds in one column",
            causes: &[AS_OBJECTS, NARROW_COUNT, FEW_HOLDS],
            build: Build::Scaled(one_column),
        },
        Recipe {
            name: "dense_block",
            special: "the holds fill a square, so most have 24 neighbours",
            causes: &[
                Gives(&[Longer], "a search that does not go in order of move count"),
                Gives(&[RouteMissed], FEW_EDGES),
                Crashes(FEW_EDGES),
            ],
            build: Build::Scaled(dense_block),
        },
        Recipe {
            name: "serpentine",
            special: "the route keeps turning down and left",
            causes: &[Gives(&[RouteMissed], "a fixed number of passes over the holds")],
            build: Build::Fixed(serpentine),
        },
        Recipe {
            name: "far_decoys",
            special: "the column x = 0 has a gap, and the other holds are far from it",
            causes: &[Gives(&[RouteInvented], NARROW_KEY)],
            build: Build::Fixed(far_decoys),
        },
        Recipe {
            name: "route_among_decoys",
            special: "the route is the column x = 0, and the other holds are far from it",
            causes: &[Gives(&[RouteMissed, Longer, Shorter], NARROW_KEY)],
            build: Build::Fixed(route_among_decoys),
        },
        Recipe {
            name: "largest_coordinates",
            special: "the holds are spread over the whole wall, corners included",
            causes: &[Gives(&[RouteInvented], NARROW_KEY)],
            build: Build::Fixed(largest_coordinates),
        },
        Recipe {
            name: "long_skip",
            special: "one move joins two holds that are over 20,000 places apart in sorted order",
            causes: &[Gives(&[RouteMissed], "a scan of a fixed number of holds in sorted order")],
            build: Build::Fixed(long_skip),
        },
        Recipe {
            name: "top_above_column",
            special: "the column x = 0 ends at y = 99,998, and the only other hold is (0,200000)",
            causes: &[Gives(
                &[RouteInvented],
                "keys like x * 100001 + y or x << 17 | y, which have no room for y = 200,000",
            )],
            build: Build::Fixed(top_above_column),
        },
        Recipe {
            name: "crowded_rows",
            special: "the rows y = 8 to 12 each start with 4,600 holds that are out of reach",
            causes: &[TakesTooLong(
                "a row walked from its left end for each hold: find x - 2 by binary search",
            )],
            build: Build::Fixed(|rng| crowded_lines(rng, |hold| hold)),
        },
        Recipe {
            name: "crowded_columns",
            special: "the columns x = 8 to 12 each start with 4,600 holds that are out of reach",
            causes: &[TakesTooLong(
                "a column walked from its low end for each hold: find y - 2 by binary search",
            )],
            build: Build::Fixed(|rng| crowded_lines(rng, |[x, y]| [y, x])),
        },
        Recipe {
            name: "two_diagonals",
            special: "the route takes 25,000 holds with x = y, then 25,000 with x + y = 100,000",
            causes: &[TakesTooLong(WEAK_HASH)],
            build: Build::Fixed(two_diagonals),
        },
    ],
};

/// `[x, y]`
type Hold = [usize; 2];
/// `[dx, dy]`
pub type Move = [isize; 2];

fn lay_out(numbers: &[usize]) -> Result<String, &'static str> {
    let &[count, top, ref holds @ ..] = numbers else { return Err(WRONG_LENGTH) };
    if !(1..=HOLDS).contains(&count) || !(1..=MAX_Y).contains(&top) {
        Err(OUT_OF_RANGE)
    } else if holds.len() != 2 * count {
        Err(WRONG_LENGTH)
    } else if holds.chunks(2).any(|xy| xy[0] > MAX_X || xy[1] > top) {
        Err(OUT_OF_RANGE)
    } else if holds.chunks(2).any(|xy| xy == START) {
        Err("it lists the start (0,0), which the statement does not allow")
    } else if BTreeSet::from_iter(holds.chunks(2)).len() < count {
        Err("it lists a hold twice, and cargo judge assumes that this is not allowed")
    } else {
        Ok(layout(numbers.chunks(2)))
    }
}

/// A shortest route, the start included, or else the holds that can be reached. It is a BFS that
/// looks up each of the 24 moves in a set.
fn shortest_route(input: &str) -> Result<Vec<Hold>, Vec<Hold>> {
    let numbers = numbers(input);
    let (count, top) = (numbers[0], numbers[1]);
    let mut waiting: HashSet<Hold> =
        numbers[2..].chunks(2).take(count).map(|xy| [xy[0], xy[1]]).collect();
    // Each hold, with the index of the one that it was reached from.
    let mut reached = vec![(START, 0)];
    let mut current = 0;
    while reached[current].0[1] != top {
        let [x, y] = reached[current].0;
        for [dx, dy] in moves() {
            let to = [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)];
            reached.extend(waiting.take(&to).map(|hold| (hold, current)));
        }
        current += 1;
        if current == reached.len() {
            return Err(reached.into_iter().map(|(hold, _)| hold).collect());
        }
    }
    let mut route = vec![reached[current].0];
    while current != 0 {
        current = reached[current].1;
        route.push(reached[current].0);
    }
    route.reverse();
    Ok(route)
}

fn oracle(input: &str) -> String {
    count_or_minus_one(shortest_route(input).ok().map(|route| route.len() - 1))
}

fn witness(input: &str) -> Vec<String> {
    let written =
        |holds: &[Hold]| holds.iter().map(|[x, y]| format!("({x},{y})")).collect::<Vec<_>>();
    match shortest_route(input) {
        Ok(route) => vec![written(&route).join(" -> ")],
        Err(reached) => {
            let highest = reached.iter().map(|hold| hold[1]).max().unwrap_or(0);
            vec![
                format!("Only these points can be reached: {}", written(&reached).join(" ")),
                format!("The highest has y = {highest}, and T = {}.", numbers(input)[1]),
            ]
        }
    }
}

fn in_order(top: usize, holds: Vec<Hold>) -> String {
    layout([[holds.len(), top]].into_iter().chain(holds))
}

/// Leaves out the start and copies of a hold.
fn shuffled(rng: &mut Rng, top: usize, mut holds: Vec<Hold>) -> String {
    holds.sort_unstable();
    holds.dedup();
    holds.retain(|&hold| hold != START);
    rng.shuffle(&mut holds);
    in_order(top, holds)
}

/// The holds of a walk from the start through `waypoints`, in the longest steps.
fn trail(waypoints: &[Hold]) -> Vec<Hold> {
    let (mut holds, mut at) = (Vec::new(), START);
    for &to in waypoints {
        while at != to {
            at = [0, 1].map(|axis| to[axis].clamp(at[axis].saturating_sub(2), at[axis] + 2));
            holds.push(at);
        }
    }
    holds
}

/// Stray holds, and usually a wandering trail to the top, sometimes with a hold missing.
fn generate(rng: &mut Rng, size: f64) -> String {
    let extent = 4 + (size * size * 40.0) as usize;
    let (width, top) = (rng.within(1..=extent), rng.within(extent / 2..=extent));
    let anywhere = |rng: &mut Rng, top: usize| [rng.within(0..=width), rng.within(0..=top)];
    let mut waypoints: Vec<Hold> = (0..rng.within(0..=4)).map(|_| anywhere(rng, top - 1)).collect();
    waypoints.push([rng.within(0..=width), top]);
    let (mut holds, strays_in_100) = if rng.one_in(4) {
        (vec![waypoints[waypoints.len() - 1]], rng.within(25..=50))
    } else {
        (trail(&waypoints), rng.within(0..=15))
    };
    if holds.len() > 1 && rng.one_in(4) {
        holds.remove(rng.within(0..=holds.len() - 2));
    }
    holds.extend((0..(width + 1) * top * strays_in_100 / 100).map(|_| anywhere(rng, top)));
    shuffled(rng, top, holds)
}

fn one_row(rng: &mut Rng, scale: usize) -> Built {
    let count = HOLDS * scale;
    let holds = trail(&[[2 * count - 2, 0], [2 * count, 2]]);
    (shuffled(rng, 2, holds), count_or_minus_one(Some(count)))
}

fn one_column(rng: &mut Rng, scale: usize) -> Built {
    let count = HOLDS * scale;
    (shuffled(rng, 2 * count, trail(&[[0, 2 * count]])), count_or_minus_one(Some(count)))
}

/// A full square, climbed two rows a move.
fn dense_block(rng: &mut Rng, scale: usize) -> Built {
    let side = ((HOLDS * scale) as f64).sqrt() as usize;
    let holds = (0..side * side).map(|cell| [cell % side, cell / side]).collect();
    (shuffled(rng, side - 1, holds), count_or_minus_one(Some(side / 2)))
}

/// Columns 4 apart, walked up and down in turn: rightward on a lower tier, then leftward on an
/// upper one. The route takes every hold but the two corners of each crossing.
fn serpentine(rng: &mut Rng) -> Built {
    const COLUMNS: usize = 245;
    const HEIGHT: usize = 200;
    const TOP: usize = 2 * HEIGHT + 8;
    let mut waypoints = Vec::new();
    for base in [0, HEIGHT + 4] {
        for column in 0..COLUMNS {
            let x = 4 * if base == 0 { column } else { COLUMNS - 1 - column };
            let (low, high) = ([x, base], [x, base + HEIGHT]);
            waypoints.extend(if column % 2 == 0 { [low, high] } else { [high, low] });
        }
    }
    waypoints.push([0, TOP]);
    let holds = trail(&waypoints);
    let moves = holds.len() - 2 * 2 * (COLUMNS - 1);
    (shuffled(rng, TOP, holds), count_or_minus_one(Some(moves)))
}

const DECOY_TOP: usize = 36_000;
/// Every 32-bit key repeats within 2^32 / `MAX_X` = 4,295 rows, so these have room on both sides.
const IMITATED_ROWS: [usize; 2] = [4_400, 30_000];

/// What people type in a key `a * width + b`: a shift or a round number, and perhaps a spare.
fn widths() -> impl Iterator<Item = i64> {
    let round = (4..=7).flat_map(|zeros| (1..=100).map(move |head| head * 10_i64.pow(zeros)));
    let spares = || (-1..=11).chain([20, 50, 100, 500, 1_000, 10_000]);
    let bases = (8..=31).map(|bits| 1 << bits).chain(round);
    let others = [200_200, 202_020, 205_000, 999_983, 1_000_033, 1_010_101, 1_050_000, 1_111_111];
    let others = others.into_iter().chain([1_234_567, 123_456_789, 987_654_321, 998_244_353]);
    bases.flat_map(move |base| spares().map(move |spare| base + spare)).chain(others)
}

/// Steps `[a, b]` that add a multiple of 2^32 to the key `a * width + b`, and so leave its 32 bits
/// as they are. In Euclid's algorithm, `a` grows as `b` shrinks.
fn steps_to_the_same_key(width: i64) -> impl Iterator<Item = [i64; 2]> {
    let next = |&([a, b], [c, d]): &([i64; 2], [i64; 2])| {
        b.checked_div(-d).map(|times| ([c, d], [a + times * c, b + times * d]))
    };
    let steps = successors(Some(([0, 1 << 32], [1, -width])), next).map(|(_, step)| step);
    steps.flat_map(|[a, b]| [1, -1, 3, -3].map(|times| [times * a, times * b]))
}

/// Holds far from the column x = 0 that a narrow type, or a 32-bit key, mistakes for (0, `y`).
fn decoys(y: usize) -> Vec<Hold> {
    let mut holds: Vec<Hold> = (8..=MAX_X.ilog2()).map(|bits| [1 << bits, y]).collect();
    let is_far =
        |[x, y]: &[i64; 2]| (3..=MAX_X as i64).contains(x) && (0..=DECOY_TOP as i64).contains(y);
    // `first` is the axis that is multiplied by the width.
    for (width, first) in widths().flat_map(|width| [(width, 0), (width, 1)]) {
        let take = |step: [i64; 2]| [step[first], y as i64 + step[1 - first]];
        let decoy = steps_to_the_same_key(width).map(take).find(is_far);
        holds.extend(decoy.map(|[x, y]| [x as usize, y as usize]));
    }
    holds
}

/// A column with a gap that only a decoy seems to fill. It is as tall as the decoys leave room for,
/// since for a width up to 2^16 its own holds seem to fill the gap too.
fn far_decoys(rng: &mut Rng) -> Built {
    const TOP: usize = 70_000;
    let mut holds = trail(&[[0, TOP]]);
    holds.retain(|&hold| hold != [0, IMITATED_ROWS[0]]);
    holds.extend(decoys(IMITATED_ROWS[0]));
    (shuffled(rng, TOP, holds), count_or_minus_one(None))
}

/// A whole column. Decoys are listed before one of its holds and after another, since a map may
/// keep either the first or the last of two equal keys.
fn route_among_decoys(_: &mut Rng) -> Built {
    let [before, after] = IMITATED_ROWS.map(decoys);
    let mut holds = [before, trail(&[[0, DECOY_TOP]]), after].concat();
    let mut listed = BTreeSet::new();
    holds.retain(|&hold| listed.insert(hold));
    (in_order(DECOY_TOP, holds), count_or_minus_one(Some(DECOY_TOP / 2)))
}

/// The top is more than 2n away, so no route reaches it.
fn largest_coordinates(rng: &mut Rng) -> Built {
    let mut holds = trail(&[[200, 200]]);
    holds.extend([[MAX_X, MAX_Y], [MAX_X, 0], [0, MAX_Y]]);
    holds.resize_with(HOLDS, || [rng.within(0..=MAX_X), rng.within(0..=MAX_Y)]);
    (shuffled(rng, MAX_Y, holds), count_or_minus_one(None))
}

/// The route needs the move from (2, 2) to (4, 4). Some 22,000 holds out of reach sort between
/// those two by (y, x), and as many by (x, y).
fn long_skip(rng: &mut Rng) -> Built {
    const TOP: usize = 11_000;
    let mut holds = trail(&[[6, 6], [6, TOP]]);
    holds.extend((9..=TOP).flat_map(|far| [[far, 2], [far, 3], [2, far], [3, far]]));
    (shuffled(rng, TOP, holds), count_or_minus_one(Some(TOP / 2)))
}

/// A key `x * width + y` with a width from 100,000 to 200,000 takes the top hold for a point beside
/// the column. The top is 100,002 above the column, so no route reaches it.
fn top_above_column(rng: &mut Rng) -> Built {
    let mut holds = trail(&[[0, 2 * (HOLDS - 1)]]);
    holds.push([0, MAX_Y]);
    (shuffled(rng, MAX_Y, holds), count_or_minus_one(None))
}

/// The route passes under a block of five rows, rises to the middle row, and follows it to the
/// right. The block is never reached, so removing visited holds does not make a row shorter. Each
/// move can go two to the right, and none can go farther. `turn` may exchange x and y.
fn crowded_lines(rng: &mut Rng, turn: fn(Hold) -> Hold) -> Built {
    const BLOCK_WIDTH: usize = 4_600;
    const ROW_START: Hold = [BLOCK_WIDTH + 10, 10];
    /// This far to the right, the wall has 50,000 holds.
    const GOAL: Hold = [29_306, 12];
    let mut holds = trail(&[[BLOCK_WIDTH, 0], ROW_START]);
    holds.extend((ROW_START[0] + 1..=GOAL[0] - 2).map(|x| [x, ROW_START[1]]));
    holds.push(GOAL);
    holds.extend((8..=12).flat_map(|y| (0..BLOCK_WIDTH).map(move |x| [x, y])));
    let [_, top] = turn(GOAL);
    let holds = holds.into_iter().map(turn).collect();
    (shuffled(rng, top, holds), count_or_minus_one(Some(GOAL[0] / 2)))
}

/// The hash `x ^ y` is the same all along the first diagonal, and `x + y` all along the second.
/// Each move goes two up, and none can go farther.
fn two_diagonals(rng: &mut Rng) -> Built {
    const TOP: usize = 2 * HOLDS;
    let holds = trail(&[[TOP / 2, TOP / 2], [0, TOP]]);
    (shuffled(rng, TOP, holds), count_or_minus_one(Some(TOP / 2)))
}
