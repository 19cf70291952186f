//! 2412: the usual mistakes, and the small cases that show them.

use std::cmp::Ordering;

use super::{in_order, trail, Hold, Move, PROBLEM};
use crate::problems::problem::{Case, Trap, UsualCauses};
use crate::problems::symptom::Cause::{self, Gives, Prints};
use crate::problems::symptom::Symptom::*;

const QUEUED_AGAIN: &str = "a hold queued again and again, because it is marked late or never";

pub const USUAL: UsualCauses = UsualCauses {
    too_slow: &[
        "each hold compared with every other, or looked up in a list and not in a set",
        "a scan that stops on x alone or y alone, which is n * n steps on one long row or column",
        QUEUED_AGAIN,
    ],
    too_large: &[
        "a grid over all coordinates, which has 1,000,001 * 200,001 cells",
        "a set for every x up to 1,000,000, or a table of n * n cells",
        QUEUED_AGAIN,
        "recursion that never ends",
    ],
    crash: &[
        "an array too short for x = 1,000,000, y = 200,000, or 50,000 holds and the start",
        "a neighbour used as an index before it is checked, below 0 or above T",
        "a grid over all coordinates, which is too large to allocate",
    ],
    wrong_number: &[
        Gives(&[Longer], DEPTH_FIRST),
        Gives(&[Longer], "a count that grows for each hold taken from the queue, not each move"),
        Gives(&[RouteMissed, Longer], NOT_SORTED),
        MISSING_MOVE,
        Gives(&[RouteMissed, Longer], "a scan of the sorted holds that stops too early"),
        Gives(
            &[RouteMissed, Longer],
            "several holds with y = T, and the answer not taken from the first one that is reached",
        ),
        TOO_FAR,
        Gives(&[Shorter, RouteInvented, RouteMissed], "two different points with the same key"),
    ],
};

pub const NARROW_KEY: &str =
    "coordinates kept in too few bits, or packed into one key that overflows";
const DEPTH_FIRST: &str = "a stack in place of a queue, or a depth-first search";
const MORE_THAN_2: &str = "a move of more than 2 allowed, or only one axis checked";
const NOT_SORTED: &str = "holds that are not sorted as the scan expects: no sort, a sort on one \
    axis alone, or JavaScript's default sort as text";
const KEY_WITH_T: &str = "keys like x * T + y, where (x, T) and (x + 1, 0) get the same key";
const NEVER_FOUND: &str =
    "a look-up that never finds a hold, as with a Java key class that lacks equals and hashCode";
const JOINED: Cause =
    Gives(&[RouteInvented], "keys that join x and y as text with nothing between");
const NARROW: Cause = Prints("1", "a coordinate or a squared distance kept in too few bits");
const MISSING_MOVE: Cause = Gives(&[RouteMissed, Longer], "a direction missing from the 24 moves");
const NEVER_DOWN: Cause = Gives(&[RouteMissed], "a search that never moves down");
const ALWAYS_UP: Cause = Gives(&[RouteMissed], "a search in which every move must go up");
const TOO_FAR: Cause = Gives(&[Shorter, RouteInvented], MORE_THAN_2);
const NO_MINUS_ONE: Cause = Gives(&[NoOutput, NotNumbers, RouteInvented], "-1 never printed");

pub const OFFICIAL: &[Trap] = &[Trap {
    name: "sample_1",
    input: "5 3\n1 2\n6 3\n4 1\n3 2\n0 2\n",
    special: "the route has to go sideways, then down, then 2 along both axes at once",
    causes: &[
        NEVER_DOWN,
        ALWAYS_UP,
        MISSING_MOVE,
        Gives(&[RouteMissed], "a limit of 2 on the total distance, in place of 2 on each axis"),
        Gives(&[RouteMissed], "x bounded by T, though T is a bound only for y"),
        Gives(&[RouteMissed], NEVER_FOUND),
        Prints("5", "moves counted from 1 instead of 0"),
        Prints("5", DEPTH_FIRST),
        Prints("3", "the first or the last move left out of the count"),
        TOO_FAR,
    ],
}];

const TRAPS: &[Trap] = &[
    Trap {
        name: "one_move",
        input: "1 1\n0 1\n",
        special: "the only hold is the goal, one step straight up from the start",
        causes: &[
            MISSING_MOVE,
            Gives(&[RouteMissed], "a bound that leaves out x = 0"),
            Gives(&[RouteMissed], "the first holds never tested for y = T"),
            Gives(&[RouteMissed], "n used to mean \"no route\", though a route may take n moves"),
        ],
    },
    Trap {
        name: "no_hold_at_top",
        input: "1 5\n1 1\n",
        special: "no hold has y = T",
        causes: &[
            Prints("1", "a goal taken to be the highest hold in place of y = T"),
            NO_MINUS_ONE,
        ],
    },
    Trap {
        name: "same_key_with_t",
        input: "1 2\n1 0\n",
        special: "the only hold is (1,0), and there is none at (0,2)",
        causes: &[Prints("1", KEY_WITH_T)],
    },
    Trap {
        name: "top_out_of_reach",
        input: "2 5\n0 2\n0 5\n",
        special: "a hold has y = T, but it is three above the nearest one",
        causes: &[
            Prints("2", MORE_THAN_2),
            Prints("1", KEY_WITH_T),
            Gives(&[NoOutput, NotNumbers, RouteInvented], "-1 printed only when no hold has y = T"),
        ],
    },
    Trap {
        name: "first_move_sideways",
        input: "2 2\n2 0\n4 2\n",
        special: "the first move has to go sideways, along y = 0",
        causes: &[Gives(
            &[RouteMissed],
            "holds with y = 0 left out, or a first move that must go up",
        )],
    },
    Trap {
        name: "must_move_left",
        input: "2 4\n1 2\n0 4\n",
        special: "the route has to go left",
        causes: &[Gives(&[RouteMissed], "a search that never moves left"), MISSING_MOVE],
    },
    Trap {
        name: "must_descend",
        input: "6 4\n2 2\n4 1\n6 0\n8 0\n10 2\n10 4\n",
        special: "the route has to go back down to y = 0",
        causes: &[Gives(&[RouteMissed], "a bound that leaves out y = 0"), MISSING_MOVE],
    },
    Trap {
        name: "three_up",
        input: "1 3\n0 3\n",
        special: "the only hold is three up from the start",
        causes: &[TOO_FAR],
    },
    Trap {
        name: "three_right",
        input: "1 1\n3 1\n",
        special: "the only hold is three to the right of the start",
        causes: &[TOO_FAR],
    },
    Trap {
        name: "three_left",
        input: "3 4\n2 0\n3 2\n0 4\n",
        special: "the goal is three to the left of the nearest hold",
        causes: &[TOO_FAR],
    },
    Trap {
        name: "three_down",
        input: "8 7\n0 2\n0 4\n2 4\n4 1\n6 1\n6 3\n6 5\n6 7\n",
        special: "going on from (2,4) would take a move of three down",
        causes: &[TOO_FAR],
    },
    Trap {
        name: "same_text_x_then_y",
        input: "6 12\n0 2\n0 4\n0 6\n0 8\n0 10\n11 2\n",
        special: "(11,2) is a hold and (1,12) is not, but x and then y reads 112 for both",
        causes: &[JOINED],
    },
    Trap {
        name: "same_text_y_then_x",
        input: "6 11\n0 2\n0 4\n0 6\n0 8\n0 10\n12 1\n",
        special: "(12,1) is a hold and (2,11) is not, but y and then x reads 112 for both",
        causes: &[JOINED],
    },
    Trap {
        name: "x_equal_in_16_bits",
        input: "1 2\n65536 2\n",
        special: "the only hold has x = 65,536, which is 0 in 16 bits",
        causes: &[NARROW],
    },
    Trap {
        name: "y_equal_in_16_bits",
        input: "1 65538\n0 65538\n",
        special: "the only hold has y = 65,538, which is 2 in 16 bits",
        causes: &[NARROW],
    },
    Trap {
        name: "far_corner",
        input: "1 200000\n1000000 200000\n",
        special: "the only hold has the largest x and the largest y",
        causes: &[NARROW],
    },
    Trap {
        name: "right_edge",
        input: "3 4\n1000000 1\n999999 1\n0 4\n",
        special: "two holds are at the far right edge, out of reach",
        causes: &[Gives(
            &[RouteInvented],
            "keys like y * 1000000 + x, where one row's end touches the next row's start",
        )],
    },
    Trap {
        name: "top_edge",
        input: "1 200000\n0 200000\n",
        special: "the only hold has the largest y, and is out of reach",
        causes: &[Gives(
            &[RouteInvented],
            "keys like x * 200000 + y, where one column's end touches the next column's start",
        )],
    },
];

pub fn traps() -> Vec<Case> {
    TRAPS.iter().map(|trap| PROBLEM.trap(trap)).chain(moves().map(only_way_on)).collect()
}

pub fn moves() -> impl Iterator<Item = Move> {
    (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| [dx, dy])).filter(|&step| step != [0, 0])
}

/// A wall whose two halves only this move joins. The route comes to it and leaves it in the
/// move's own direction, so no other pair of holds is close enough.
fn only_way_on([dx, dy]: Move) -> Case {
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

    let parts =
        [(dx, ["left", "right"]), (dy, ["down", "up"])].into_iter().filter(|part| part.0 != 0);
    let (mut name, mut words) = (String::from("move"), Vec::new());
    for (distance, sides) in parts {
        let side = sides[usize::from(distance > 0)];
        name += &format!("_{side}_{}", distance.abs());
        words.push(format!("{} {side}", if distance.abs() == 1 { "one" } else { "two" }));
    }
    let special = Some(format!("the only way forward is {}, to ({x},{y})", words.join(" and ")));
    Case {
        special,
        causes: &[MISSING_MOVE],
        ..PROBLEM.solved(name, in_order(TOP, trail(&waypoints)))
    }
}
