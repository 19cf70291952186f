//! 12851: the usual mistakes, and the small cases that show them.

use super::PROBLEM;
use crate::problems::problem::{Case, Trap, UsualCauses};
use crate::problems::symptom::Cause::{self, Gives, Needs, Prints};
use crate::problems::symptom::{Quirk, Symptom::*};

const NO_MARK: &str = "no mark on visited positions, so that the queue grows every second";

pub const USUAL: UsualCauses = UsualCauses {
    too_slow: &[
        NO_MARK,
        "visited positions looked up in a list, or a queue that shifts all its items at each pop",
    ],
    too_large: &[
        NO_MARK,
        "no bound on positions, so that doubling or stepping back goes on forever",
        "an array that is far too large: 100,001 positions are enough",
        "recursion that never ends",
    ],
    crash: &[
        "a position used as an index before it is checked: -1, or 2X past the end",
        "an array or a bound that leaves out 0 or 100,000, or ends at K when N is larger",
        "too little room for the queue",
    ],
    wrong_number: &[
        Gives(&[RouteMissed, Longer, TooFewWays], "a missing move: X - 1, X + 1 or 2X"),
        Gives(&[RouteMissed, Longer, TooFewWays], "a bound on positions that is too tight"),
        Gives(&[Longer], "a stack in place of a queue, or a depth-first search"),
        Gives(&[Shorter], "a move that takes no time, or one that the statement does not have"),
        Gives(&[Longer, Shorter], "a time that is overwritten, or read from the wrong position"),
        NOT_SUMMED,
        COUNTED_TWICE,
    ],
};

const NO_ZERO: Cause =
    Gives(&[NoOutput, RouteMissed, Longer, Shorter], "a bound that leaves out 0");
const UNMARKED_START: Cause = Gives(
    &[Longer],
    "an unmarked start that 2 * 0 visits again, as when a time of 0 means \"not visited\"",
);
pub const NO_TOP: Cause =
    Gives(&[NoOutput, RouteMissed, Longer, Shorter], "a bound that leaves out 100,000");
pub const SHARED_MARK: Cause = Gives(
    &[NoOutput, RouteMissed, Longer],
    "a start at 0 that also marks 100,000 as visited, as with `% 100000` or an index of -1",
);
pub const NARROW_TIME: Cause = Gives(&[Shorter], "a time kept in too few bits");
pub const GIVES_UP: Cause = Gives(
    &[NoOutput, RouteMissed, Shorter],
    "an \"infinity\" or a limit on time that is too small",
);
pub const NOT_SUMMED: Cause = Gives(
    &[TooFewWays],
    "an equally fast arrival that adds 1, or nothing, in place of its own ways",
);
const FIRST_SETS_1: Cause = Gives(
    &[TooFewWays],
    "a first arrival that sets the ways to 1, in place of the ways of the position before",
);
pub const COUNTED_TWICE: Cause = Gives(
    &[TooManyWays],
    "a position that passes on its ways more than once, or later arrivals counted",
);
const CLOSED_EARLY: Cause = Gives(
    &[TooFewWays],
    "a position closed at its first arrival, so that equally fast arrivals are lost",
);
const BY_POSITIONS: Cause =
    Gives(&[TooFewWays], "ways counted by positions, which makes +1 and *2 from 1 the same way");
const LEFT_AS_TEXT: Cause = Needs(
    Quirk::AddsToText,
    &Prints("2 1", r#"input left as text in JavaScript, where "1" + 1 is "11""#),
);
/// It prints the answer to `0 1000`.
const SWAPPED: Cause =
    Prints("13 4", "N and K swapped when N > K, though no move halves a position");
const PAST_K: &str = "a search that allows no position past K";
const ENDS_BELOW_N: &str = "a bound like K + 1 or 2K, which leaves out N when N > K";
const BELOW_N: &str = "a search that allows no position below N";

const ALREADY_THERE: &[Cause] = &[
    Prints("0 0", "a count of ways that starts at 0 and grows only after a move"),
    Prints("1 0", "code for N = K that prints the ways before the time"),
    Gives(&[NoOutput, RouteMissed, Longer], "a search that looks for K only after a move"),
    Gives(&[NoOutput], "code for N = K that exits before its output is flushed"),
    Gives(&[WrongCount], "code for N = K that prints only the time, or prints and then goes on"),
    Gives(&[TooManyWays], "the start counted twice, or a later return to it counted"),
];

pub const OFFICIAL: &[Trap] = &[Trap {
    name: "sample_1",
    input: "5 17\n",
    special: "one of the two ways passes K, and the other goes below N",
    causes: &[
        CLOSED_EARLY,
        Prints("4 1", "a search that ends at the first arrival at K"),
        Prints("4 1", PAST_K),
        Prints("4 1", BELOW_N),
        Prints("4 3", "a count of ways that starts at 1, before any way has reached K"),
        Prints("5 2", "time counted from 1 instead of 0"),
        Prints("3 2", "the last move left out of the time"),
        Prints("2 4", "the ways printed before the time"),
        Prints("12 1", "N and K read in the wrong order: the input is N K"),
        COUNTED_TWICE,
    ],
}];

const TRAPS: &[Trap] = &[
    Trap { name: "already_there", input: "0 0\n", special: "N = K", causes: ALREADY_THERE },
    Trap {
        name: "already_there_above_zero",
        input: "7 7\n",
        special: "N = K",
        causes: ALREADY_THERE,
    },
    Trap {
        name: "step_and_double_coincide",
        input: "1 4\n",
        special: "+1 and *2 both lead from 1 to 2, and count as two ways",
        causes: &[BY_POSITIONS, CLOSED_EARLY, FIRST_SETS_1, LEFT_AS_TEXT],
    },
    Trap {
        name: "two_ways_in_one_second",
        input: "1 2\n",
        special: "+1 and *2 both lead from N to K, and count as two ways",
        causes: &[BY_POSITIONS],
    },
    Trap {
        name: "one_up_from_zero",
        input: "0 1\n",
        special: "N = 0, where doubling stays at 0",
        causes: &[
            Gives(&[TooManyWays], "the move from 0 to 2 * 0 counted as a way"),
            UNMARKED_START,
            NO_ZERO,
        ],
    },
    Trap {
        name: "one_down_to_zero",
        input: "1 0\n",
        special: "K = 0, one step below N",
        causes: &[NO_ZERO, Prints("1 0", "code for N > K that leaves the ways at 0")],
    },
    Trap {
        name: "back_before_doubling",
        input: "5 8\n",
        special: "the only shortest way steps below N before it doubles",
        causes: &[Gives(&[Longer], BELOW_N), COUNTED_TWICE],
    },
    Trap {
        name: "double_past_the_goal",
        input: "4 7\n",
        special: "the only shortest way doubles past K and steps back",
        causes: &[Gives(&[Longer], PAST_K), COUNTED_TWICE],
    },
    Trap {
        name: "only_backwards",
        input: "1000 0\n",
        special: "N > K, so the only shortest way is to walk down",
        causes: &[
            Gives(&[NoOutput, RouteMissed, Longer], ENDS_BELOW_N),
            Prints("0 0", ENDS_BELOW_N),
            SWAPPED,
            NARROW_TIME,
            GIVES_UP,
            COUNTED_TWICE,
        ],
    },
    Trap {
        name: "two_ways_from_each_side",
        input: "1 7\n",
        special: "two ways reach K from 6, and two more reach it from 8 in the same second",
        // A search backward from K shows the second mistake here, and not on `1 4`.
        causes: &[NOT_SUMMED, FIRST_SETS_1, COUNTED_TWICE],
    },
    Trap {
        name: "most_ways",
        input: "0 27853\n",
        special: "68 ways are equally fast, the most for any input",
        causes: &[NOT_SUMMED, COUNTED_TWICE],
    },
    Trap {
        name: "step_to_the_top",
        input: "99999 100000\n",
        special: "K = 100,000, the largest position",
        causes: &[NO_TOP],
    },
    Trap {
        name: "double_to_the_top",
        input: "50000 100000\n",
        special: "doubling reaches K = 100,000, the largest position",
        causes: &[NO_TOP],
    },
    Trap {
        name: "through_the_top",
        input: "50000 99999\n",
        special: "the only shortest way passes through 100,000, the largest position",
        causes: &[Gives(&[Longer], "a bound that leaves out 100,000")],
    },
    Trap {
        name: "step_from_the_top",
        input: "100000 99999\n",
        special: "N = 100,000, the largest position",
        causes: &[NO_TOP],
    },
    Trap {
        name: "already_at_the_top",
        input: "100000 100000\n",
        special: "N = K = 100,000, the largest position",
        causes: &[NO_TOP],
    },
];

pub fn traps() -> Vec<Case> {
    TRAPS.iter().map(|trap| PROBLEM.trap(trap)).collect()
}
