//! 2412 as a plain BFS that looks each of the 24 moves up in a map.

use std::collections::{HashMap, HashSet, VecDeque};

const ROOM_FOR_EDGES: usize = 1_000_000;
/// Java shares one `Integer` for each number up to this. A larger number gets a new object.
const LARGEST_SHARED: i64 = 127;

pub fn solve(numbers: &[i64], mistake: &str) -> i64 {
    let mut holds: Vec<(i64, i64)> = numbers[2..].chunks(2).map(|xy| (xy[0], xy[1])).collect();
    match mistake {
        "grid_of_all_coordinates" => return on_a_grid(&holds, numbers[1], [1_000_001, 200_001]),
        "grid_too_small" => return on_a_grid(&holds, numbers[1], [100, 100]),
        "rows_walked" | "rows_bisected" | "columns_walked" | "columns_bisected" => {
            return by_lines(&holds, numbers[1], mistake)
        }
        "not_sorted" | "sorted_by_x_alone" | "sorted_as_text" | "sorted_by_x_then_y" => {
            return by_binary_search(holds, numbers[1], mistake)
        }
        "hash_x_xor_y" => return by_hash(&holds, numbers[1], |(x, y)| x ^ y),
        "hash_x_plus_y" => return by_hash(&holds, numbers[1], |(x, y)| x + y),
        "hash_as_advised" => return by_hash(&holds, numbers[1], |(x, y)| x * 1009 + y),
        "x_bounded_by_t" => holds.retain(|&(x, _)| x <= numbers[1]),
        "edges_past_the_array" => assert!(edges(&holds) <= ROOM_FOR_EDGES, "index out of bounds"),
        "edges_dropped" if edges(&holds) > ROOM_FOR_EDGES => return -1,
        _ => {}
    }
    let highest = holds.iter().map(|&(_, y)| y).max().unwrap();
    let top = if mistake == "goal_is_highest_hold" { highest } else { numbers[1] };
    holds.push((0, 0));

    // The 1 keeps a leading zero.
    let joined = |first: i64, second: i64| format!("1{first}{second}").parse().unwrap();
    let key = |(x, y): (i64, i64)| match mistake {
        "16_bit_x" => y << 16 | x & 0xffff,
        "key_of_height_t" => x * top + y,
        "text_key_x_then_y" => joined(x, y),
        "text_key_y_then_x" => joined(y, x),
        "key_of_width_1000000" => y * 1_000_000 + x,
        "32_bit_key_by_row" => (y * 1_100_007 + x) as i32 as i64,
        "32_bit_key_by_column" => (x * 10_000_000 + y) as i32 as i64,
        "key_of_height_1009" => x * 1009 + y,
        "key_of_height_10000" => x * 10_000 + y,
        "key_of_height_100001" => x * 100_001 + y,
        "key_with_17_bits_for_y" => x << 17 | y,
        "key_of_height_200001" => x * 200_001 + y,
        _ => (y << 32) + x,
    };
    // Each hold's place in the sorted order, for a window that counts holds.
    holds.sort_by_key(|&(x, y)| if mistake.ends_with("_by_x") { (x, y) } else { (y, x) });
    let window = if mistake.starts_with("window_of_20000") { 20_000 } else { usize::MAX };
    let mut unseen: HashMap<i64, usize> = holds.iter().map(|&hold| key(hold)).zip(0..).collect();

    if mistake == "no_key_is_equal" {
        unseen.clear();
    }

    let least_x = if mistake == "never_at_x_0" { 1 } else { 0 };
    let reach = if mistake == "reach_of_3" { 3 } else { 2 };
    let allowed = |&(dx, dy): &(i64, i64)| match mistake {
        "never_down" => dy >= 0,
        "never_left" => dx >= 0,
        "always_up" => dy > 0,
        _ => mistake != format!("no_move_{dx}_{dy}"),
    };
    let moves: Vec<(i64, i64)> = (-reach..=reach)
        .flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy)))
        .filter(allowed)
        .collect();

    let follows_the_map = matches!(
        mistake,
        "key_of_height_100001" | "key_with_17_bits_for_y" | "key_of_height_200001"
    );
    let mut queue = VecDeque::from([((0, 0), 0_usize, 0)]);
    let take = if mistake == "stack" { VecDeque::pop_back } else { VecDeque::pop_front };
    let leftmost_goal = holds.iter().filter(|&&(_, y)| y == top).min().copied();
    let mut answer = -1;
    while let Some(((x, y), place, count)) = take(&mut queue) {
        let is_goal = y == top && (mistake != "compared_as_objects" || top <= LARGEST_SHARED);
        if is_goal && mistake == "last_goal_wins" {
            answer = count;
        } else if is_goal && (mistake != "only_leftmost_goal" || Some((x, y)) == leftmost_goal) {
            return match mistake {
                "16_bit_count" => count as i16 as i64,
                "n_means_no_route" if count == numbers[0] => -1,
                _ => count,
            };
        }
        let is_on_the_wall = |&(x, y): &(i64, i64)| x >= least_x && (0..=numbers[1]).contains(&y);
        for next in moves.iter().map(|(dx, dy)| (x + dx, y + dy)).filter(is_on_the_wall) {
            let near = unseen.get(&key(next)).filter(|other| other.abs_diff(place) <= window);
            if let Some(&other) = near {
                unseen.remove(&key(next));
                // With a narrow key, the hold that the map gives may be far from `next`.
                let hold = if follows_the_map { holds[other] } else { next };
                queue.push_back((hold, other, count + 1));
            }
        }
    }
    answer
}

/// The 25 points within one move of a hold.
fn square((x, y): (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    (x - 2..=x + 2).flat_map(move |a| (y - 2..=y + 2).map(move |b| (a, b)))
}

/// How many moves there are from one hold to another.
fn edges(holds: &[(i64, i64)]) -> usize {
    let all: HashSet<&(i64, i64)> = holds.iter().collect();
    holds.iter().copied().flat_map(square).filter(|point| all.contains(point)).count() - holds.len()
}

/// Keeps a cell for every point of the wall, with the moves to it.
fn on_a_grid(holds: &[(i64, i64)], top: i64, [width, height]: [usize; 2]) -> i64 {
    const NO_HOLD: i64 = -2;
    const UNSEEN: i64 = -1;
    let mut grid = vec![vec![NO_HOLD; width]; height];
    holds.iter().for_each(|&(x, y)| grid[y as usize][x as usize] = UNSEEN);
    grid[0][0] = 0;
    let around = |at: usize| at.saturating_sub(2)..=at + 2;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((x, y)) = queue.pop_front() {
        if y as i64 == top {
            return grid[y][x];
        }
        for (a, b) in around(x).flat_map(|a| around(y).map(move |b| (a, b))) {
            if a < width && b < height && grid[b][a] == UNSEEN {
                grid[b][a] = grid[y][x] + 1;
                queue.push_back((a, b));
            }
        }
    }
    -1
}

/// Keeps a sorted list for each row or each column, and removes the holds that it visits.
fn by_lines(holds: &[(i64, i64)], top: i64, mistake: &str) -> i64 {
    const MOST_STEPS: usize = 100_000_000;
    // From (x, y) to (line, place in the line), and back.
    let turn = |(x, y): (i64, i64)| if mistake.starts_with("rows") { (y, x) } else { (x, y) };
    let mut lines: HashMap<i64, Vec<i64>> = HashMap::new();
    for &hold in holds {
        let (line, place) = turn(hold);
        lines.entry(line).or_default().push(place);
    }
    lines.values_mut().for_each(|places| places.sort());

    let (mut queue, mut steps) = (VecDeque::from([((0, 0), 0)]), 0);
    while let Some((hold, count)) = queue.pop_front() {
        if hold.1 == top {
            return count;
        }
        let (line, place) = turn(hold);
        for near in line - 2..=line + 2 {
            let Some(places) = lines.get_mut(&near) else { continue };
            let first = places.partition_point(|&other| other < place - 2);
            let end = places.partition_point(|&other| other <= place + 2);
            queue.extend(places.drain(first..end).map(|other| (turn((near, other)), count + 1)));
            // A walk from the low end takes a step for each hold before `end`.
            steps += if mistake.ends_with("walked") { end } else { end - first };
        }
        if steps > MOST_STEPS {
            never_end();
        }
    }
    -1
}

/// Looks for each point by binary search, which expects the order of (x, y).
fn by_binary_search(mut holds: Vec<(i64, i64)>, top: i64, mistake: &str) -> i64 {
    match mistake {
        "not_sorted" => {}
        "sorted_by_x_alone" => holds.sort_by_key(|&(x, _)| x),
        "sorted_as_text" => holds.sort_by_key(|(x, y)| format!("{x},{y}")),
        _ => holds.sort(),
    }
    let mut seen = vec![false; holds.len()];
    let mut queue = VecDeque::from([((0, 0), 0)]);
    while let Some((hold, count)) = queue.pop_front() {
        if hold.1 == top {
            return count;
        }
        for place in square(hold).filter_map(|point| holds.binary_search(&point).ok()) {
            if !std::mem::replace(&mut seen[place], true) {
                queue.push_back((holds[place], count + 1));
            }
        }
    }
    -1
}

/// Keeps a bucket for each value of `hash`, and removes the holds that it visits.
fn by_hash(holds: &[(i64, i64)], top: i64, hash: fn((i64, i64)) -> i64) -> i64 {
    const MOST_STEPS: usize = 500_000_000;
    let mut buckets: HashMap<i64, HashSet<(i64, i64)>> = HashMap::new();
    for &hold in holds {
        buckets.entry(hash(hold)).or_default().insert(hold);
    }

    let (mut queue, mut steps) = (VecDeque::from([((0, 0), 0)]), 0);
    while let Some((hold, count)) = queue.pop_front() {
        if hold.1 == top {
            return count;
        }
        for next in square(hold) {
            let Some(bucket) = buckets.get_mut(&hash(next)) else { continue };
            // A real bucket is a list, and a look-up takes up to a step for each hold in it.
            steps += bucket.len();
            queue.extend(bucket.take(&next).map(|hold| (hold, count + 1)));
        }
        if steps > MOST_STEPS {
            never_end();
        }
    }
    -1
}

/// A slow program counts its steps and then comes here, so its verdict is the same on any machine.
fn never_end() -> ! {
    loop {
        std::hint::spin_loop();
    }
}
