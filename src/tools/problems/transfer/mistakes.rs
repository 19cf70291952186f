//! 5214: the usual mistakes, and the small cases that show them.

use super::PROBLEM;
use crate::problems::problem::{Case, Trap, UsualCauses};
use crate::problems::symptom::Cause::{self, Crashes, Gives, Prints};
use crate::problems::symptom::{Symptom::*, AS_OBJECTS};

const EDGE_FOR_EACH_PAIR: &str =
    "an edge for each pair of stations on a tube, which makes K * K edges for each tube";
const QUEUED_AGAIN: &str = "a node queued again and again, because it is marked late or never";
const ONLY_NEIGHBOURS: &str = "only neighbours in a row joined to each other";
const RIDES: &str = "rides counted in place of stations, so that one end is left out";
const SWAPPED: &str = "K and M swapped: the first line is N K M";
const ONE_LIST: &str =
    "every row is the same list, as with [[]] * n in Python or fill([]) in JavaScript";
pub const SHORT_ROW: &str = "too little room for one station's tubes";

pub const USUAL: UsualCauses = UsualCauses {
    too_slow: &[
        "a tube scanned again from each of its stations, because only stations are marked",
        EDGE_FOR_EACH_PAIR,
        "a station's list of tubes scanned again from each of those tubes",
        "all tubes searched for each station",
        QUEUED_AGAIN,
        "a million numbers of input taken from the front of a list, with shift() or pop(0)",
    ],
    too_large: &[
        EDGE_FOR_EACH_PAIR,
        "an edge for each pair of tubes at each station, up to M * M edges for one station",
        "a table of N * N or N * M cells",
        QUEUED_AGAIN,
        "recursion that never ends",
    ],
    crash: &[
        "an array too short for 100,000 stations and 1,000 tubes, or sized by the wrong count",
        "a look-up that assumes that every station is on a tube",
        "too little room for one station's tubes, or for the queue",
        "a table of N * N cells, which is too large to allocate",
    ],
    wrong_number: &[
        DEPTH_FIRST,
        ONE_WAY,
        Gives(&[RouteMissed, Longer], "a station or a tube left out"),
        Gives(&[RouteMissed, Longer], "a station and a tube that share one visited mark"),
        Gives(&[Longer], "steps counted in place of stations"),
        Gives(&[Shorter], RIDES),
        SHARED_NUMBER,
    ],
};

pub const SHARED_NUMBER: Cause =
    Gives(&[Shorter, RouteInvented], "a tube that is given the same node number as a station");
const DEPTH_FIRST: Cause =
    Gives(&[Longer], "a depth-first search, which keeps the first trip that it finds");
const ONE_WAY: Cause = Gives(&[RouteMissed, Longer], "a row read as one-way");
const MARKED_AT_ONE_STATION: Cause =
    Gives(&[Longer], "a tube marked at only one of its stations, and ridden again from another");
const NO_CASE_FOR_ONE: Cause = Gives(
    &[NoOutput, RouteMissed, Longer, Shorter],
    "a search that looks for the goal only after a ride, with no check for N = 1",
);
const NO_MINUS_ONE: Cause = Gives(
    &[NoOutput, NotNumbers, RouteInvented],
    "-1 never printed, or printed after adding to it or dividing it by 2",
);

pub const OFFICIAL: &[Trap] = &[
    Trap {
        name: "sample_1",
        input: "9 3 5\n1 2 3\n1 4 5\n3 6 7\n5 6 7\n6 8 9\n",
        special: "the shortest trip has 3 rides, and so 4 stations",
        causes: &[
            Prints("3", RIDES),
            Prints("7", "tubes counted as well as stations"),
            Prints("6", "getting on and getting off counted as one step each"),
            Prints("6", ONLY_NEIGHBOURS),
            DEPTH_FIRST,
            MARKED_AT_ONE_STATION,
            SHARED_NUMBER,
            Prints("1", ONE_LIST),
            Prints("2", ONE_LIST),
            Gives(&[RouteMissed], SWAPPED),
            Crashes(SWAPPED),
        ],
    },
    Trap {
        name: "sample_2",
        input: "15 8 4\n11 12 8 14 13 6 10 7\n1 5 8 12 13 6 2 4\n10 15 4 5 9 8 14 12\n\
                11 12 14 3 5 6 1 13\n",
        special: "the tubes share many stations, and the shortest trip has 2 rides",
        causes: &[
            DEPTH_FIRST,
            MARKED_AT_ONE_STATION,
            ONE_WAY,
            Gives(&[Longer], ONLY_NEIGHBOURS),
            Prints("4", "the sample's numbers left in the source: 4 is the answer to sample_1"),
        ],
    },
];

const TRAPS: &[Trap] = &[
    Trap {
        name: "one_station",
        input: "1 1 1\n1\n",
        special: "N = 1, so the trip starts at the goal",
        causes: &[NO_CASE_FOR_ONE],
    },
    Trap {
        name: "one_station_many_tubes",
        input: "1 1 3\n1\n1\n1\n",
        special: "N = 1, so the trip starts at the goal",
        causes: &[NO_CASE_FOR_ONE],
    },
    Trap {
        name: "unreachable",
        input: "3 2 1\n1 2\n",
        special: "station N is on no tube",
        causes: &[NO_MINUS_ONE, SHARED_NUMBER],
    },
    Trap {
        name: "goal_listed_before_start",
        input: "3 3 1\n3 2 1\n",
        special: "the only tube lists station N first and station 1 last",
        causes: &[
            ONE_WAY,
            Gives(&[RouteMissed], SWAPPED),
            MARKED_AT_ONE_STATION,
            Prints("3", ONLY_NEIGHBOURS),
        ],
    },
    Trap {
        name: "route_through_lower_station",
        input: "4 2 3\n1 3\n3 2\n2 4\n",
        special: "the trip has to go from station 3 to the lower station 2",
        causes: &[
            Gives(&[RouteMissed], "each station handled once, in number order, in place of a BFS"),
            Gives(&[RouteMissed], "a tube's stations sorted, and the tube ridden only upward"),
            SHARED_NUMBER,
        ],
    },
    Trap {
        name: "tubes_of_one_station",
        input: "2 1 2\n1\n2\n",
        special: "K = 1, so no tube joins two stations",
        causes: &[Prints("2", "two rows read as one tube, or K and M swapped"), NO_MINUS_ONE],
    },
    Trap {
        name: "start_on_no_tube",
        input: "3 2 1\n2 3\n",
        special: "station 1 is on no tube",
        causes: &[
            Gives(&[RouteInvented], "a search that assumes a tube at station 1"),
            NO_MINUS_ONE,
        ],
    },
    Trap {
        name: "long_way_first",
        input: "5 2 5\n1 2\n2 3\n3 4\n4 5\n1 4\n",
        special: "the tubes of a longer trip are listed before the shortcut",
        causes: &[DEPTH_FIRST],
    },
    Trap {
        name: "more_tubes_than_stations",
        input: "4 2 6\n1 2\n2 1\n1 2\n2 1\n2 3\n3 4\n",
        special: "there are more tubes than stations",
        causes: &[SHARED_NUMBER, Gives(&[RouteMissed], "a loop over the tubes that stops at N")],
    },
    Trap {
        name: "last_station_first_tube",
        input: "100000 2 3\n1 99998\n99998 99999\n99999 100000\n",
        special: "N = 100,000, the largest, and the trip takes the three largest stations",
        causes: &[
            SHARED_NUMBER,
            AS_OBJECTS,
            Gives(&[RouteMissed], "an array or a loop that ends before 100,000"),
            Gives(&[RouteMissed], "station numbers kept in 16 bits"),
        ],
    },
    Trap {
        name: "stations_equal_in_16_bits",
        input: "100000 2 2\n1 2\n65538 100000\n",
        special: "the two tubes share no station, but 2 and 65,538 are equal in 16 bits",
        causes: &[Prints("3", "station numbers kept in 16 bits")],
    },
];

pub fn traps() -> Vec<Case> {
    TRAPS.iter().map(|trap| PROBLEM.trap(trap)).collect()
}
