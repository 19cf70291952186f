//! 12851 as a plain forward BFS.

use std::collections::VecDeque;

pub fn solve(numbers: &[i64], mistake: &str) -> String {
    let (start, goal) = (numbers[0], numbers[1]);
    if mistake == "k_read_first" {
        return solve(&[goal, start], "none");
    }
    if mistake == "n_and_k_swapped" && start > goal {
        return solve(&[goal, start], mistake);
    }
    if matches!(mistake, "goal_tested_after_a_move" | "no_mark") {
        return one_entry_for_each_way(start, goal, mistake);
    }
    let line = match mistake {
        "nothing_past_k" => 0..=start.max(goal),
        "nothing_below_n" => start.min(goal)..=100_000,
        "bound_of_k_plus_1" => 0..=(goal + 1).min(100_000),
        "bound_of_2k" => 0..=(2 * goal).min(100_000),
        "never_at_0" => 1..=100_000,
        "never_at_100000" => 0..=99_999,
        // It tests for the goal before it looks at the mark.
        "0_also_marks_100000" if start == 0 => 0..=goal.max(99_999),
        _ => 0..=100_000,
    };
    let room = match mistake {
        "array_one_short" => 100_000,
        "huge_array" => 20_000_000,
        _ => 100_001,
    };
    let (mut time, mut ways) = (vec![-1; room], vec![0; room]);
    time[start as usize] = 0;
    ways[start as usize] = i64::from(mistake != "no_ways_when_there");

    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front().filter(|&at| at != goal) {
        let moves = match mistake {
            "ways_by_positions" if at + 1 == at * 2 => vec![at - 1, at + 1],
            "no_doubling" => vec![at - 1, at + 1],
            "no_step_back" => vec![at + 1, at * 2],
            "never_leaves_0" if at == 0 => vec![],
            "time_0_means_not_visited" => vec![at * 2, at - 1, at + 1],
            _ => vec![at - 1, at + 1, at * 2],
        };
        for next in moves.into_iter().filter(|to| line.contains(to)) {
            let (from, to) = (at as usize, next as usize);
            let arriving =
                if at == start || mistake == "every_arrival_adds_1" { 1 } else { ways[from] };
            if time[to] < 0 || time[to] == 0 && mistake == "time_0_means_not_visited" {
                time[to] = time[from] + 1;
                ways[to] = if mistake == "first_arrival_sets_1" { 1 } else { arriving };
                queue.push_back(next);
            } else if time[to] == time[from] + 1 && mistake != "closed_at_first_arrival"
                || mistake == "later_arrivals_counted"
                || mistake == "late_on_1_4" && start == 1
            {
                ways[to] += if mistake == "later_arrival_adds_1" { 1 } else { arriving };
            }
        }
    }
    let (time, ways): (i64, i64) = (time[goal as usize], ways[goal as usize]);
    match mistake {
        "16_bit_time" => format!("{}\n{ways}", time as u16),
        "swapped_when_there" if start == goal => format!("{ways}\n{time}"),
        // It ends before the caller can print.
        "not_flushed_when_there" if start == goal => std::process::exit(0),
        "ways_start_at_1" => format!("{time}\n{}", ways + 1),
        "one_line" => format!("{time} {ways}"),
        _ => format!("{time}\n{ways}"),
    }
}

/// Lists where each way is, a second at a time.
fn one_entry_for_each_way(start: i64, goal: i64, mistake: &str) -> String {
    if start == goal && mistake != "goal_tested_after_a_move" {
        return "0\n1".into();
    }
    let (mut now, mut seen, mut time) = (vec![start], vec![false; 100_001], 0);
    loop {
        now.iter().for_each(|&at| seen[at as usize] = mistake != "no_mark");
        now = now.iter().flat_map(|at| [at - 1, at + 1, at * 2]).collect();
        time += 1;
        if let ways @ 1.. = now.iter().filter(|&&at| at == goal).count() {
            return format!("{time}\n{ways}");
        }
        now.retain(|&at| (0..=100_000).contains(&at) && !seen[at as usize]);
    }
}
