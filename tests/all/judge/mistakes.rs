//! Each mistake in tests/wrong/ gets its verdict, and a report that is true of it.

use std::collections::HashMap;

use crate::problems::{climb, climb::mistakes::moves, text::numbers, transfer};
use crate::run::os::IS_UNIX;
use crate::user::{assert_lacks, assert_verdict, example, User};

const LONGER: &str = "is longer than the shortest";
const SHORTER: &str = "is shorter than possible";
const MISSED: &str = "It printed -1, though a route exists.";
const INVENTED: &str = ", though no route exists.";
const FEW_WAYS: &str = "the right time, but too few ways";
const MANY_WAYS: &str = "the right time, but too many ways";
const GENTLER: &str = "Baekjoon's tests may be gentler";
const GENERAL: &str = "\nGeneral causes of that in ";

/// Each row is a mistake, its verdict, and the symptom and the cause that the report must give.
fn assert_caught(problem: &str, table: &[(&str, &str, &str, &str)]) {
    let user = User::new();
    for &(mistake, verdict, symptom, cause) in table.iter().filter(|row| IS_UNIX || row.1 != "MLE")
    {
        println!("{problem} {mistake}");
        // A low limit keeps the test quick, and the mistakes that need memory have no end of it.
        let limit: &[&str] = if verdict == "MLE" { &["--memory-limit=64"] } else { &[] };
        let reply = user.wrong_with(limit, problem, mistake);
        assert_verdict(&reply, verdict, &[symptom, "(this list is only a guess):\n  - "]);
        let mut causes = reply.stdout.lines().filter(|line| line.starts_with("  - "));
        assert!(causes.any(|line| line.contains(cause)), "no {cause:?} in:\n{}", reply.stdout);
    }
}

#[test]
fn without_a_mistake_each_program_is_accepted() {
    for problem in ["5214", "2412", "12851"] {
        assert_verdict(&User::new().wrong(problem, "none"), "AC", &[]);
    }
}

#[test]
fn a_key_with_room_for_every_y_is_accepted() {
    assert_verdict(&User::new().wrong("2412", "key_of_height_200001"), "AC", &[]);
}

#[test]
fn a_binary_search_in_the_right_order_is_accepted() {
    assert_verdict(&User::new().wrong("2412", "sorted_by_x_then_y"), "AC", &[]);
}

#[test]
fn mistakes_in_5214() {
    assert_caught(
        "5214",
        &[
            ("no_case_for_one_station", "WA", MISSED, "no check for N = 1"),
            ("tube_marked_at_first_station", "WA", LONGER, "at only one of its stations"),
            ("row_is_one_way", "WA", LONGER, "one-way"),
            ("only_neighbours_joined", "WA", "on sample_1", "only neighbours in a row"),
            ("relaxed_in_number_order", "WA", MISSED, "in number order"),
            ("k_and_m_swapped", "WA", MISSED, "K and M swapped: the first line"),
            ("k_lines_read", "WA", "on sample_1", "K and M swapped: the first line"),
            ("m_stations_in_a_line", "RE", "on sample_1", "K and M swapped: the first line"),
            ("one_list_for_all_nodes", "WA", "Its answer, 1,", "every row is the same list"),
            ("one_list_for_all_stations", "WA", "Its answer, 2,", "every row is the same list"),
            ("sample_left_in", "WA", "on sample_2", "the sample's numbers left in the source"),
            ("sorted_and_only_upward", "WA", MISSED, "ridden only upward"),
            ("adds_to_minus_one", "WA", INVENTED, "after adding to it"),
            ("depth_first", "WA", LONGER, "depth-first"),
            ("compared_as_objects", "WA", "on last_station_first_tube", "compared as objects"),
            ("16_bit_stations", "WA", MISSED, "16 bits"),
            ("first_tube_numbered_n", "WA", SHORTER, "same node number"),
            ("first_tube_numbered_100000", "WA", SHORTER, "same node number"),
            ("first_tube_numbered_1001", "WA", SHORTER, "same node number"),
            ("8_bit_distance", "WA", SHORTER, "too few bits"),
            ("infinity_of_1001", "WA", MISSED, "infinity"),
            ("room_for_255_tubes", "WA", MISSED, "too little room"),
            ("array_one_short", "RE", "index out of bounds", "an array too short"),
            ("edge_for_each_pair", "MLE", "It reached", "an edge for each pair of stations"),
            ("edge_for_each_pair_of_tubes", "MLE", GENTLER, "each pair of tubes at each station"),
        ],
    );
}

#[test]
fn mistakes_in_2412() {
    assert_caught(
        "2412",
        &[
            ("goal_is_highest_hold", "WA", INVENTED, "the highest hold"),
            ("always_up", "WA", MISSED, "every move must go up"),
            ("never_down", "WA", MISSED, "never moves down"),
            ("never_left", "WA", MISSED, "never moves left"),
            ("x_bounded_by_t", "WA", "on sample_1", "x bounded by T"),
            ("no_key_is_equal", "WA", "on sample_1", "a look-up that never finds a hold"),
            ("never_at_x_0", "WA", "on one_move", "a bound that leaves out x = 0"),
            ("n_means_no_route", "WA", "on one_move", "n used to mean \"no route\""),
            ("edges_dropped", "WA", "on dense_block", "too little room for the edges"),
            ("edges_past_the_array", "RE", "on dense_block", "too little room for the edges"),
            ("stack", "WA", "on seed_1_case", "a stack in place of a queue"),
            ("last_goal_wins", "WA", LONGER, "several holds with y = T"),
            ("only_leftmost_goal", "WA", LONGER, "several holds with y = T"),
            ("not_sorted", "WA", MISSED, "not sorted as the scan expects: no sort"),
            ("sorted_by_x_alone", "WA", MISSED, "a sort on one axis alone"),
            ("sorted_as_text", "WA", MISSED, "JavaScript's default sort as text"),
            ("compared_as_objects", "WA", "on one_column", "compared as objects"),
            ("reach_of_3", "WA", SHORTER, "a move of more than 2"),
            ("16_bit_x", "WA", INVENTED, "too few bits"),
            ("16_bit_count", "WA", SHORTER, "a count kept in 16 bits"),
            ("key_of_height_1009", "WA", "on one_column", "points with the same key"),
            ("key_of_height_t", "WA", INVENTED, "x * T + y"),
            ("text_key_x_then_y", "WA", "(11,2) is a hold", "join x and y as text"),
            ("text_key_y_then_x", "WA", "(12,1) is a hold", "join x and y as text"),
            ("key_of_width_1000000", "WA", INVENTED, "y * 1000000 + x"),
            ("key_of_height_100001", "WA", "on top_above_column", "no room for y = 200,000"),
            ("key_with_17_bits_for_y", "WA", "on top_above_column", "no room for y = 200,000"),
            ("32_bit_key_by_column", "WA", INVENTED, "too few bits"),
            ("32_bit_key_by_row", "WA", INVENTED, "one key that overflows"),
            ("window_of_20000", "WA", MISSED, "a fixed number of holds"),
            ("window_of_20000_by_x", "WA", MISSED, "a fixed number of holds"),
            ("grid_of_all_coordinates", "MLE", "It reached", "a grid over all coordinates"),
            ("grid_too_small", "RE", "index out of bounds", "an array too short"),
        ],
    );
}

#[test]
fn mistakes_in_12851() {
    assert_caught(
        "12851",
        &[
            ("ways_by_positions", "WA", FEW_WAYS, "counted by positions"),
            ("closed_at_first_arrival", "WA", FEW_WAYS, "closed at its first arrival"),
            ("every_arrival_adds_1", "WA", "on step_and_double_coincide", "arrival that adds 1"),
            ("first_arrival_sets_1", "WA", "on step_and_double_coincide", "sets the ways to 1"),
            ("later_arrivals_counted", "WA", MANY_WAYS, "later arrivals counted"),
            ("late_on_1_4", "WA", "Input:\n  1 4\n", "later arrivals counted"),
            ("no_step_back", "WA", "Actual output:\n  5\n  1\n", "a missing move"),
            ("ways_start_at_1", "WA", MANY_WAYS, "starts at 1"),
            ("n_and_k_swapped", "WA", SHORTER, "N and K swapped"),
            ("k_read_first", "WA", "on sample_1", "N and K read in the wrong order"),
            ("no_ways_when_there", "WA", FEW_WAYS, "starts at 0"),
            ("swapped_when_there", "WA", LONGER, "the ways before the time"),
            ("not_flushed_when_there", "WA", "It printed no answer.", "flushed"),
            ("goal_tested_after_a_move", "WA", LONGER, "only after a move"),
            ("nothing_past_k", "WA", FEW_WAYS, "no position past K"),
            ("nothing_below_n", "WA", FEW_WAYS, "no position below N"),
            ("never_at_0", "WA", MISSED, "leaves out 0"),
            ("never_at_100000", "WA", MISSED, "leaves out 100,000"),
            ("16_bit_time", "WA", SHORTER, "too few bits"),
            ("array_one_short", "RE", "index out of bounds", "leaves out 0 or 100,000"),
            ("no_mark", "MLE", "It reached", "no mark on visited"),
            ("huge_array", "MLE", "It reached", "far too large"),
        ],
    );
}

#[test]
fn an_arrival_that_adds_1_fails_first_on_a_case_that_can_be_followed_by_hand() {
    let reply = User::new().wrong("12851", "later_arrival_adds_1");
    let case = "Input:\n  1 7\nExpected output:\n  4\n  4\nActual output:\n  4\n  3\n";
    assert_verdict(&reply, "WA", &[case, "  - an equally fast arrival that adds 1"]);
}

#[test]
fn a_bound_that_leaves_out_n_is_the_first_cause_whatever_stands_for_not_reached() {
    let user = User::new();
    for mistake in ["bound_of_k_plus_1", "bound_of_2k"] {
        for time in ["-1", "0", "100001"] {
            let reply = user.judge(&["12851", example("wrong"), "12851", mistake, time]);
            let output = format!("Actual output:\n  {time}\n  0\n");
            let first = "a guess):\n  - a bound like K + 1 or 2K";
            assert_verdict(&reply, "WA", &["on only_backwards", &output, first]);
        }
    }
}

#[test]
fn a_mark_that_0_shares_with_100000_is_caught_and_not_taken_for_a_tight_bound() {
    const SHARED: &str = "  - a start at 0 that also marks 100,000";
    let user = User::new();
    let case = "Input:\n  0 99999\nExpected output:\n  23\n  8\nActual output:\n  24\n";
    assert_verdict(&user.wrong("12851", "0_also_marks_100000"), "WA", &[case, SHARED]);
    assert_lacks(&user.wrong("12851", "never_at_100000"), &[SHARED]);
}

#[test]
fn an_unmarked_start_is_named_on_0_1_and_a_bound_that_leaves_out_0_keeps_its_cause() {
    const UNMARKED: &str = "  - an unmarked start that 2 * 0 visits again";
    let user = User::new();
    let case = "Input:\n  0 1\nExpected output:\n  1\n  1\nActual output:\n  2\n  2\n";
    assert_verdict(&user.wrong("12851", "time_0_means_not_visited"), "WA", &[case, UNMARKED]);

    let reply = user.wrong("12851", "never_leaves_0");
    assert_verdict(&reply, "WA", &["Input:\n  0 1\n", "  - a bound that leaves out 0"]);
    assert_lacks(&reply, &[UNMARKED]);
}

#[test]
fn the_wrong_goal_is_named_when_it_is_out_of_reach() {
    let user = User::new();
    user.write("tests/samples/climb_2412/two_goals.in", "4 4\n2 0\n4 2\n4 4\n0 4\n");
    user.write("tests/samples/climb_2412/two_goals.out", "3\n");
    let reply = user.wrong("2412", "only_leftmost_goal");
    assert_verdict(&reply, "WA", &["on two_goals", MISSED, "  - several holds with y = T"]);
}

#[test]
fn any_one_missing_move_is_caught() {
    let user = User::new();
    for [dx, dy] in moves() {
        let reply = user.wrong("2412", &format!("no_move_{dx}_{dy}"));
        assert_verdict(&reply, "WA", &["a direction missing from the 24 moves"]);
    }
    let reply = user.wrong("2412", "no_move_0_-2");
    assert_verdict(&reply, "WA", &["the only way forward is two down"]);
}

#[test]
fn each_usual_32_bit_key_takes_a_decoy_for_a_hold_of_the_column() {
    let [gapped, whole] = ["far_decoys", "route_among_decoys"].map(|name| {
        let recipe = climb::PROBLEM.full_size.iter().find(|recipe| recipe.name == name).unwrap();
        Vec::from_iter(numbers(&recipe.case().input)[2..].chunks(2).map(|xy| [xy[0], xy[1]]))
    });
    let gap = (1..).map(|moves| [0, 2 * moves]).find(|hold| !gapped.contains(hold)).unwrap();
    let bases = [1 << 18, 1 << 30, 200_000, 250_000, 1_100_000, 5_000_000, 1_000_000_000];
    let widths = bases.into_iter().flat_map(|base| [0, 1, 2, 7, 10, 100].map(|spare| base + spare));
    for width in widths.chain([1_000_005]) {
        for [a, b] in [[width, 1], [1, width]] {
            let key = |&[x, y]: &[usize; 2]| (a * x as u64 + b * y as u64) as u32;
            assert!(gapped.iter().any(|hold| key(hold) == key(&gap)), "{a} * x + {b} * y");
            // A map may keep the last or the first of two equal keys.
            let pairs = whole.iter().map(|hold| (key(hold), hold));
            for map in [HashMap::<_, _>::from_iter(pairs.clone()), pairs.rev().collect()] {
                let is_lost = |hold| map[&key(hold)] != hold;
                assert!(whole.iter().filter(|hold| hold[0] == 0).any(is_lost), "{a} * x + {b} * y");
            }
        }
    }
}

#[test]
fn a_start_value_in_place_of_the_answer_gets_the_causes_of_a_missed_route() {
    const START_VALUE: &str = "  - a search that misses the goal";
    let user = User::new();
    let printing =
        |problem, mistake, word| user.judge(&[problem, example("wrong"), problem, mistake, word]);
    for (problem, mistake, cause) in [
        ("5214", "no_case_for_one_station", "no check for N = 1"),
        ("2412", "no_move_0_1", "never tested for y = T"),
        ("12851", "never_at_0", "leaves out 0"),
    ] {
        let numbers = ["inf", "Infinity", "nan", "-1.0", "1000000000.0", "2147483647"];
        for word in numbers.into_iter().chain(["undefined", "null", "None"]) {
            assert_verdict(&printing(problem, mistake, word), "WA", &[START_VALUE, cause]);
        }
    }
    assert_verdict(&printing("12851", "never_at_0", "inf"), "WA", &[GENERAL, "too tight"]);
    assert_verdict(&printing("2412", "never_down", "inf"), "WA", &["on sample_1", START_VALUE]);
    assert_lacks(&printing("2412", "no_move_0_1", "1.0"), &[START_VALUE, "never tested"]);

    let no_route = printing("2412", "none", "inf");
    assert_verdict(&no_route, "WA", &["-1 never printed"]);
    assert_lacks(&no_route, &[START_VALUE]);
}

#[test]
fn a_mistake_is_named_only_with_its_own_symptom() {
    let user = User::new();
    for (problem, mistake, named, not_named) in [
        ("12851", "goal_tested_after_a_move", "Here N = K.", &["starts at 0"][..]),
        ("12851", "no_ways_when_there", "starts at 0", &["looks for K"]),
        ("2412", "reach_of_3", "a move of more", &["never moves down", "direction missing"]),
        ("12851", "nothing_past_k", "on this case", &["a stack", "later arrivals counted"]),
        ("2412", "only_on 2 4 1 2 0 4", "of that in 2412", &["never moves left", "a stack"]),
        ("2412", "reach_of_3", "on sample_1", &["x bounded by T", "never finds a hold"]),
        ("2412", "only_on 1 1 0 1", "on one_move", &["n used to mean", "leaves out x = 0"]),
        ("12851", "n_and_k_swapped", "on only_backwards", &["a bound like K + 1"]),
        ("12851", "no_step_back", "on sample_1", &["in the wrong order"]),
        ("5214", "first_tube_numbered_n", "on sample_1", &["K and M swapped"]),
        ("5214", "only_neighbours_joined", "on sample_1", &["the same list"]),
    ] {
        let reply = user.wrong(problem, mistake);
        assert_verdict(&reply, "WA", &[named]);
        assert_lacks(&reply, not_named);
    }
}

#[test]
fn a_report_with_no_fitting_cause_has_no_title_for_a_list() {
    let reply = User::new().wrong("12851", "only_on 1 4");
    assert_verdict(&reply, "WA", &["It printed 1 number, and the answer has 2.\nSaved as "]);
    assert_lacks(&reply, &["Usual causes"]);
}

#[test]
fn a_crash_gets_only_the_causes_of_its_own_case() {
    let user = User::new();
    for (problem, mistake, not_named) in [
        ("2412", "grid_too_small", "room for the edges"),
        ("5214", "array_one_short", "K and M swapped"),
    ] {
        let reply = user.wrong(problem, mistake);
        assert_verdict(&reply, "RE", &[]);
        assert_lacks(&reply, &[not_named]);
    }
}

#[test]
fn the_general_causes_follow_the_cases_own_under_their_own_title() {
    let user = User::new();
    for (problem, mistake, own, general) in [
        // It prints the same as a program that reads K first.
        ("12851", "no_doubling", "N and K read in the wrong order", "a missing move"),
        ("12851", "nothing_past_k", "no position past K", "a missing move"),
        ("12851", "first_arrival_sets_1", "sets the ways to 1", "arrival that adds 1"),
        ("12851", "bound_of_2k", "a limit on time", "a bound on positions that is too tight"),
        ("5214", "k_lines_read", "K and M swapped", "a station or a tube left out"),
        ("2412", "edges_dropped", "room for the edges", "a scan of the sorted holds that stops"),
        ("2412", "key_of_height_10000", "room for fewer than", "points with the same key"),
    ] {
        let reply = user.wrong(problem, mistake);
        let title = format!("{GENERAL}{problem}, not specific to this case:\n  - ");
        assert_verdict(&reply, "WA", &["Usual causes of that on this case", &title]);
        let (first, second) = reply.stdout.split_once(&title).unwrap();
        assert!(first.contains(own) && !first.contains(general), "{reply:?}");
        assert!(second.contains(general) && !second.contains(own), "{reply:?}");
    }
}

#[test]
fn a_cause_that_is_both_general_and_the_cases_own_is_listed_once() {
    let user = User::new();
    for (problem, mistake, cause) in [
        ("12851", "later_arrivals_counted", "later arrivals counted"),
        ("5214", "row_is_one_way", "a row read as one-way"),
        ("5214", "rides_counted", "in place of stations"),
        ("2412", "no_move_0_1", "a direction missing"),
        ("2412", "reach_of_3", "a move of more than 2"),
    ] {
        let reply = user.wrong(problem, mistake);
        assert_eq!(reply.stdout.matches(cause).count(), 1, "{reply:?}");
    }
}

#[test]
fn the_title_of_the_general_causes_stands_only_between_two_lists() {
    let user = User::new();
    for (mistake, only_title) in [
        ("later_arrivals_counted", "Usual causes of that on this case"),
        ("no_step_back", "Usual causes of that in 12851"),
    ] {
        let reply = user.wrong("12851", mistake);
        assert_verdict(&reply, "WA", &[only_title]);
        assert_lacks(&reply, &[GENERAL]);
    }
}

#[test]
fn the_first_sample_is_suspected_only_if_its_answer_is_printed_again() {
    let second = transfer::PROBLEM.official[1].input;
    let reply = User::new().wrong("5214", &format!("only_on {second}"));
    assert_verdict(&reply, "WA", &["on sample_2"]);
    assert_lacks(&reply, &["left in the source"]);
}
