//! 2412: the oracle and the cases.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::problem::{Build, Built, Case, Problem, Recipe};
use super::rng::Rng;
use super::text::{count_or_minus_one, layout, numbers};

const HOLDS: usize = 50_000;
const MAX_X: usize = 1_000_000;
const MAX_Y: usize = 200_000;
const START: Hold = [0, 0];

pub const PROBLEM: Problem = Problem {
    number: "2412",
    binary: "climb_2412",
    time_limit_seconds: 2.0,
    memory_limit_mb: 128,
    is_legal,
    oracle,
    witness,
    generate,
    sample_notes: &[
        ("no_hold_at_top", "a goal taken to be the highest hold instead of y = T"),
        ("must_descend", "a search that never moves down"),
        ("must_move_left", "a search that never moves left"),
        ("first_move_sideways", "a search in which every move must go up"),
    ],
    traps,
    full_size: &[
        Recipe {
            name: "one_row",
            exposes: "a scan that stops on y alone, which is quadratic, or a 16-bit count",
            build: Build::Scaled(one_row),
        },
        Recipe {
            name: "one_column",
            exposes: "a scan that stops on x alone, which is quadratic, or a 16-bit count",
            build: Build::Scaled(one_column),
        },
        Recipe {
            name: "dense_block",
            exposes: "a hold marked when it leaves the queue, and so queued many times",
            build: Build::Scaled(dense_block),
        },
        Recipe {
            name: "serpentine",
            exposes: "a fixed number of sweeps, on a route that keeps turning down and left",
            build: Build::Fixed(serpentine),
        },
        Recipe {
            name: "far_decoys",
            exposes: "coordinates packed into too few bits, so that a far hold looks adjacent",
            build: Build::Fixed(far_decoys),
        },
        Recipe {
            name: "route_among_decoys",
            exposes: "coordinates packed into too few bits, so that a far hold replaces a near one",
            build: Build::Fixed(route_among_decoys),
        },
        Recipe {
            name: "largest_coordinates",
            exposes: "a grid over all coordinates, or an array one short",
            build: Build::Fixed(largest_coordinates),
        },
        Recipe {
            name: "long_skip",
            exposes: "a window of a fixed number of holds in the sorted order",
            build: Build::Fixed(long_skip),
        },
    ],
};

/// `[x, y]`
type Hold = [usize; 2];
/// `[dx, dy]`
pub type Move = [isize; 2];

fn is_legal(rows: &[Vec<usize>]) -> bool {
    let Some((header, holds)) = rows.split_first() else { return false };
    let &[count, top] = &header[..] else { return false };
    let is_hold =
        |row: &Vec<usize>| matches!(row[..], [x, y] if x <= MAX_X && y <= top && [x, y] != START);
    (1..=HOLDS).contains(&count)
        && (1..=MAX_Y).contains(&top)
        && holds.len() == count
        && holds.iter().collect::<BTreeSet<_>>().len() == count
        && holds.iter().all(is_hold)
}

/// A shortest route that does without the `forbidden` move, the start included. Each hold that is
/// reached is compared with every hold that is not.
pub fn shortest_route(input: &str, forbidden: Option<Move>) -> Option<Vec<Hold>> {
    let numbers = numbers(input);
    let (count, top) = (numbers[0], numbers[1]);
    let mut waiting: Vec<Hold> =
        numbers[2..].chunks(2).take(count).map(|xy| [xy[0], xy[1]]).collect();
    // Each hold, with the index of the one that it was reached from.
    let mut reached = vec![(START, 0)];
    let mut current = 0;
    while reached.get(current)?.0[1] != top {
        let from = reached[current].0;
        waiting.retain(|&to| {
            let step = [0, 1].map(|axis| to[axis] as isize - from[axis] as isize);
            let can_move = step[0].abs() <= 2 && step[1].abs() <= 2 && Some(step) != forbidden;
            if can_move {
                reached.push((to, current));
            }
            !can_move
        });
        current += 1;
    }
    let mut route = vec![reached[current].0];
    while current != 0 {
        current = reached[current].1;
        route.push(reached[current].0);
    }
    route.reverse();
    Some(route)
}

fn oracle(input: &str) -> String {
    count_or_minus_one(shortest_route(input, None).map(|route| route.len() - 1))
}

fn witness(input: &str) -> Vec<String> {
    vec![match shortest_route(input, None) {
        None => {
            format!("No series of moves leads from (0,0) to a hold with y = {}.", numbers(input)[1])
        }
        Some(route) => {
            route.iter().map(|[x, y]| format!("({x},{y})")).collect::<Vec<_>>().join(" -> ")
        }
    }]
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

pub fn moves() -> impl Iterator<Item = Move> {
    (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| [dx, dy])).filter(|&step| step != [0, 0])
}

/// A wall whose two halves only this move joins. The route comes to it and leaves it in the
/// move's own direction, so no other pair of holds is close enough.
pub fn only_way_on([dx, dy]: Move) -> Case {
    const TOP: usize = 10;
    let from: Hold = [6, 6];
    let [x, y] = [from[0].wrapping_add_signed(dx), from[1].wrapping_add_signed(dy)];
    let waypoints = match dx.cmp(&0) {
        Ordering::Greater => vec![[4, 6], from, [x, y], [x + 2, y], [x + 2, TOP]],
        Ordering::Less => vec![[8, 0], [8, 6], from, [x, y], [x - 2, y], [x - 2, TOP]],
        Ordering::Equal if dy > 0 => vec![from, [x, y], [x, TOP]],
        Ordering::Equal => {
            vec![[0, 6], [4, 8], [6, 8], from, [x, y], [8, y - 2], [12, 4], [12, TOP]]
        }
    };

    let along = |distance: isize, back: &str, forth: &str| match distance.cmp(&0) {
        Ordering::Less => format!("_{back}_{}", -distance),
        Ordering::Equal => String::new(),
        Ordering::Greater => format!("_{forth}_{distance}"),
    };
    let name = format!("move{}{}", along(dx, "left", "right"), along(dy, "down", "up"));
    PROBLEM.trap(&name, &in_order(TOP, trail(&waypoints)), "a direction missing from the 24 moves")
}

fn traps() -> Vec<Case> {
    const TOO_FAR: &str = "a reach of more than 2";
    const NARROW: &str = "a coordinate or a squared distance in too few bits, or a grid too small";
    let literal = [
        ("one_move", "1 1\n0 1\n", "a count that is off by one, or a start that is left out"),
        ("three_up", "1 3\n0 3\n", TOO_FAR),
        ("three_right", "1 1\n3 1\n", TOO_FAR),
        ("three_left", "3 4\n2 0\n3 2\n0 4\n", TOO_FAR),
        ("three_down", "8 7\n0 2\n0 4\n2 4\n4 1\n6 1\n6 3\n6 5\n6 7\n", TOO_FAR),
        ("top_out_of_reach", "2 5\n0 2\n0 5\n", "-1 printed only when no hold has y = T"),
        ("x_equal_in_16_bits", "1 2\n65536 2\n", NARROW),
        ("y_equal_in_16_bits", "1 65538\n0 65538\n", NARROW),
        (
            "far_corner",
            "1 200000\n1000000 200000\n",
            "a grid over all coordinates, or an array one short",
        ),
        (
            "right_edge",
            "3 4\n1000000 1\n999999 1\n0 4\n",
            "keys like y * 1000000 + x, where one row's end touches the next row's start",
        ),
        (
            "top_edge",
            "1 200000\n0 200000\n",
            "keys like x * 200000 + y, where one column's end touches the next column's start",
        ),
    ];
    let literal = literal.map(|(name, input, exposes)| PROBLEM.trap(name, input, exposes));
    literal.into_iter().chain(moves().map(only_way_on)).collect()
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

const DECOY_TOP: usize = 99_000;

/// Holds far from the column x = 0 that a narrow type, or a 32-bit key `a * width + b`, mistakes
/// for (0, `y`).
fn decoys(y: usize) -> Vec<Hold> {
    let powers = (8..=21).map(|bits| 1 << bits);
    let round = [1_000, 10_000, 100_000, 200_000, 1_000_000].into_iter();
    let widths =
        powers.clone().chain(round.flat_map(|width| [0, 1, 3, 5].map(|spare| width + spare)));
    let mut holds: Vec<Hold> = powers.filter(|&x| x <= MAX_X).map(|x| [x, y]).collect();
    for width in widths {
        let minor =
            |key: usize, major: usize| key.wrapping_sub(major.wrapping_mul(width)) as u32 as usize;
        let by_row = (0..=DECOY_TOP).map(|row| [minor(y.wrapping_mul(width), row), row]);
        let by_column = (0..=MAX_X).map(|column| [column, minor(y, column)]);
        let is_far = |&[x, y]: &Hold| (5..=MAX_X).contains(&x) && y <= DECOY_TOP;
        holds.extend(by_row.rev().find(is_far));
        holds.extend(by_column.rev().find(is_far));
    }
    holds
}

/// A column with a gap that only a decoy seems to fill.
fn far_decoys(rng: &mut Rng) -> Built {
    const GAP: usize = 1_000;
    let mut holds = trail(&[[0, DECOY_TOP]]);
    holds.retain(|&hold| hold != [0, GAP]);
    holds.extend(decoys(GAP));
    (shuffled(rng, DECOY_TOP, holds), count_or_minus_one(None))
}

/// A whole column. Decoys are listed before one of its holds and after another, since a map may
/// keep either the first or the last of two equal keys.
fn route_among_decoys(_: &mut Rng) -> Built {
    let mut holds = [decoys(1_000), trail(&[[0, DECOY_TOP]]), decoys(2_000)].concat();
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
