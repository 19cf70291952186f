//! 12851 as a plain forward BFS.

use std::collections::VecDeque;

pub fn solve(numbers: &[i64], mistake: &str) -> String {
    let (start, goal) = (numbers[0], numbers[1]);
    let line = match mistake {
        "nothing_past_k" => 0..=start.max(goal),
        "nothing_below_n" => start.min(goal)..=100_000,
        "never_at_0" => 1..=100_000,
        "never_at_100000" => 0..=99_999,
        _ => 0..=100_000,
    };
    let room = if mistake == "array_one_short" { 100_000 } else { 100_001 };
    let (mut time, mut ways) = (vec![-1; room], vec![0; room]);
    (time[start as usize], ways[start as usize]) = (0, 1);

    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front().filter(|&at| at != goal) {
        let kinds = if mistake == "ways_by_positions" && at == 1 { 2 } else { 3 };
        for next in
            [at - 1, at + 1, at * 2].into_iter().take(kinds).filter(|next| line.contains(next))
        {
            let (from, to) = (at as usize, next as usize);
            if time[to] < 0 {
                (time[to], ways[to]) = (time[from] + 1, ways[from]);
                queue.push_back(next);
            } else if time[to] == time[from] + 1 && mistake != "closed_at_first_arrival" {
                ways[to] += ways[from];
            }
        }
    }
    let (time, ways): (i64, i64) = (time[goal as usize], ways[goal as usize]);
    match mistake {
        "no_ways_when_there" if time == 0 => "0\n0".into(),
        "two_seconds_when_there" if time == 0 => "2\n2".into(),
        "16_bit_time" => format!("{}\n{ways}", time as u16),
        "one_line" => format!("{time} {ways}"),
        _ => format!("{time}\n{ways}"),
    }
}
