//! 5214 as a plain BFS over stations and tubes, where a ride is two steps.

use std::collections::VecDeque;

const SAMPLE: [i64; 18] = [9, 3, 5, 1, 2, 3, 1, 4, 5, 3, 6, 7, 5, 6, 7, 6, 8, 9];
/// Java shares one `Integer` for each number up to this. A larger number gets a new object.
const LARGEST_SHARED: usize = 127;

pub fn solve(numbers: &[i64], mistake: &str) -> i64 {
    let goal = numbers[0] as usize;
    let size = numbers[if mistake == "k_and_m_swapped" { 2 } else { 1 }] as usize;
    match mistake {
        "sample_left_in" => return solve(&SAMPLE, "none"),
        // With K and M swapped, a program that reads by lines takes only K of them.
        "k_lines_read" => return solve(&numbers[..3 + size * size], "none"),
        "m_stations_in_a_line" => assert!(numbers[2] <= numbers[1], "the line is too short"),
        _ => {}
    }
    let kept_bits = if mistake == "16_bit_stations" { 0xffff } else { u32::MAX };
    let stops: Vec<u32> = numbers[3..].iter().map(|&station| station as u32 & kept_bits).collect();
    match mistake {
        "tube_marked_at_first_station" => return marking_first_stations(goal, size, &stops),
        "row_is_one_way" | "relaxed_in_number_order" => {
            return by_sweeps(goal, size, &stops, mistake)
        }
        "sorted_and_only_upward" => {
            let mut sorted = stops;
            sorted.chunks_mut(size).for_each(<[u32]>::sort);
            return by_sweeps(goal, size, &sorted, "row_is_one_way");
        }
        "only_neighbours_joined" => {
            let pairs = stops.chunks(size).flat_map(|row| row.windows(2)).flatten();
            return by_sweeps(goal, 2, &Vec::from_iter(pairs.copied()), mistake);
        }
        _ => {}
    }

    let first_tube = match mistake {
        "first_tube_numbered_n" => goal,
        "first_tube_numbered_100000" => 100_000,
        "first_tube_numbered_1001" => 1_001,
        _ => goal + 1,
    };
    let room = if mistake == "array_one_short" { 101_000 } else { 101_001 };
    let mut edges = vec![Vec::new(); room.min(first_tube.max(goal) + 1_001)];
    // Memory runs out while these are listed, so the search has no need to use them.
    let mut changes = Vec::new();
    for (tube, row) in (first_tube..).zip(stops.chunks(size)) {
        for &station in row {
            let at_station = &mut edges[station as usize];
            if mistake == "edge_for_each_pair" {
                at_station.extend(row);
            } else if mistake != "room_for_255_tubes" || at_station.len() < 255 {
                at_station.push(tube as u32);
            }
            edges[tube].push(station);
            if mistake == "edge_for_each_pair_of_tubes" {
                changes.extend(edges[station as usize].iter().map(|&other| (other, tube)));
            }
        }
    }
    std::hint::black_box(changes);
    let shared_rows = match mistake {
        "one_list_for_all_nodes" => edges.len(),
        "one_list_for_all_stations" => first_tube,
        _ => 0,
    };
    let one_list = edges[..shared_rows].concat();
    edges[..shared_rows].fill(one_list);

    if goal == 1 && mistake != "no_case_for_one_station" {
        return 1;
    }
    let steps_a_ride = if mistake == "edge_for_each_pair" { 1 } else { 2 };
    let infinity = if mistake == "infinity_of_1001" { 1_001 } else { i64::MAX };
    let mut steps = vec![infinity; edges.len()];
    let (mut queue, mut found) = (VecDeque::from([1]), -1);
    steps[1] = 0;
    let take = if mistake == "depth_first" { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some(node) = take(&mut queue).filter(|_| found < 0) {
        let count = steps[node] + 1;
        for next in edges[node].iter().map(|&next| next as usize) {
            if steps[next] == infinity && count < infinity {
                steps[next] = if mistake == "8_bit_distance" { count as u8 as i64 } else { count };
                if next == goal && (mistake != "compared_as_objects" || goal <= LARGEST_SHARED) {
                    found = steps[next];
                }
                queue.push_back(next);
            }
        }
    }
    if found < 0 && mistake != "adds_to_minus_one" {
        return -1;
    }
    found / steps_a_ride + i64::from(mistake != "rides_counted")
}

/// Relaxes each station's rides, in number order.
fn by_sweeps(goal: usize, size: usize, stops: &[u32], mistake: &str) -> i64 {
    const FAR: i64 = 1 << 40;
    let mut cost = vec![FAR; goal + 1];
    cost[1] = 1;
    let sweeps = if mistake == "relaxed_in_number_order" { 1 } else { goal };
    for station in (0..sweeps).flat_map(|_| 1..=goal) {
        for row in stops.chunks(size) {
            let Some(place) = row.iter().position(|&stop| stop as usize == station) else {
                continue;
            };
            for &next in if mistake == "row_is_one_way" { &row[place..] } else { row } {
                cost[next as usize] = cost[next as usize].min(cost[station] + 1);
            }
        }
    }
    if cost[goal] < FAR {
        cost[goal]
    } else {
        -1
    }
}

/// Only a tube's first station marks it, so the stations that come up earlier ride it again, and
/// overwrite a cheaper cost.
fn marking_first_stations(goal: usize, size: usize, stops: &[u32]) -> i64 {
    let (mut cost, mut done) = (vec![-1; goal + 1], vec![false; goal + 1]);
    let mut marked = vec![false; stops.len() / size];
    let mut queue = VecDeque::from([1]);
    cost[1] = 1;
    while let Some(station) = queue.pop_front() {
        done[station as usize] = true;
        for (row, marked) in stops.chunks(size).zip(&mut marked) {
            if !*marked && row.contains(&station) {
                *marked = row[0] == station;
                for &next in row.iter().rev().filter(|&&next| !done[next as usize]) {
                    cost[next as usize] = cost[station as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    cost[goal]
}
