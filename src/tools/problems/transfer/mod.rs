//! 5214: the oracle, and the generated and full-size cases.

pub mod mistakes;

use std::collections::{BTreeSet, VecDeque};

use super::problem::{Build, Built, Problem, Recipe, OUT_OF_RANGE, WRONG_LENGTH};
use super::rng::Rng;
use super::symptom::{Cause::Gives, Symptom::*};
use super::text::{count_or_minus_one, layout, numbers};
use mistakes::{SHARED_NUMBER, SHORT_ROW};

const STATIONS: usize = 100_000;
const TUBE_SIZE: usize = 1_000;
const TUBES: usize = 1_000;

pub const PROBLEM: Problem = Problem {
    number: "5214",
    binary: "transfer_5214",
    time_limit_seconds: 2.0,
    memory_limit_mb: 256,
    lay_out,
    oracle,
    witness,
    generate,
    official: mistakes::OFFICIAL,
    traps: mistakes::traps,
    usual: &mistakes::USUAL,
    full_size: &[
        Recipe {
            name: "chain",
            special: "the shortest trip takes all 1,000 tubes",
            causes: &[
                Gives(&[Shorter], "a count kept in too few bits"),
                Gives(
                    &[RouteMissed, Shorter],
                    "an \"infinity\" or a number of rounds that is too small",
                ),
                SHARED_NUMBER,
            ],
            build: Build::Scaled(chain),
        },
        Recipe {
            name: "largest_numbers",
            special: "N, K and M are the largest, and the trip uses the last tubes and stations",
            causes: &[
                Gives(&[RouteMissed], "an array or a loop that is too short by one"),
                SHARED_NUMBER,
            ],
            build: Build::Fixed(largest_numbers),
        },
        Recipe {
            name: "hub",
            special: "station 2 is on all 1,000 tubes",
            causes: &[Gives(&[RouteMissed], SHORT_ROW)],
            build: Build::Fixed(hub),
        },
        Recipe {
            name: "next_to_a_hub",
            special: "station 2 is on 998 tubes, and the only trip goes through station 3",
            causes: &[Gives(&[RouteMissed, Longer, Shorter], SHORT_ROW)],
            build: Build::Fixed(next_to_a_hub),
        },
        Recipe {
            name: "identical_tubes",
            special: "all 1,000 tubes have the same 1,000 stations",
            causes: &[],
            build: Build::Scaled(identical_tubes),
        },
        Recipe {
            name: "goal_on_no_tube",
            special: "station N is on none of the 1,000 tubes, so a search cannot stop early",
            causes: &[SHARED_NUMBER],
            build: Build::Fixed(goal_on_no_tube),
        },
        Recipe {
            name: "overlapping_chain",
            special: "1,000 full tubes overlap along one line",
            causes: &[Gives(&[Longer], "a search that takes the nodes in the wrong order")],
            build: Build::Scaled(overlapping_chain),
        },
    ],
};

type Tube = Vec<usize>;

fn lay_out(numbers: &[usize]) -> Result<String, &'static str> {
    let &[stations, size, count, ref stops @ ..] = numbers else { return Err(WRONG_LENGTH) };
    let limits = [(stations, STATIONS), (size, TUBE_SIZE), (count, TUBES)].into_iter();
    if !limits
        .chain(stops.iter().map(|&stop| (stop, stations)))
        .all(|(n, most)| (1..=most).contains(&n))
    {
        Err(OUT_OF_RANGE)
    } else if stops.len() != size * count {
        Err(WRONG_LENGTH)
    } else if stops.chunks(size).any(|tube| BTreeSet::from_iter(tube).len() < size) {
        Err("a tube names a station twice, and cargo judge assumes that this is not allowed")
    } else {
        Ok(layout([&numbers[..3]].into_iter().chain(stops.chunks(size))))
    }
}

/// A shortest trip, as the tube (from 1) and the arrival station of each ride, or else the stations
/// that can be reached. It is a BFS over stations that rides each tube once.
fn shortest_trip(input: &str) -> Result<Vec<(usize, usize)>, Vec<usize>> {
    let numbers = numbers(input);
    let (goal, size, count) = (numbers[0], numbers[1], numbers[2]);
    let mut unridden: Vec<&[usize]> = numbers[3..].chunks(size).take(count).collect();
    let mut tubes_at = vec![Vec::new(); goal + 1];
    for (tube, stations) in unridden.iter().enumerate() {
        stations.iter().for_each(|&station| tubes_at[station].push(tube));
    }
    let (mut came_by, mut queue) = (vec![None; goal + 1], VecDeque::from([1]));
    came_by[1] = Some((0, 0));
    while let Some(from) = queue.pop_front() {
        for &tube in &tubes_at[from] {
            for &station in std::mem::take(&mut unridden[tube]) {
                if came_by[station].is_none() {
                    came_by[station] = Some((tube + 1, from));
                    queue.push_back(station);
                }
            }
        }
    }
    if came_by[goal].is_none() {
        return Err((1..=goal).filter(|&station| came_by[station].is_some()).collect());
    }
    let (mut rides, mut station) = (Vec::new(), goal);
    while let Some((tube @ 1.., from)) = came_by[station] {
        rides.insert(0, (tube, station));
        station = from;
    }
    Ok(rides)
}

fn oracle(input: &str) -> String {
    count_or_minus_one(shortest_trip(input).ok().map(|rides| rides.len() + 1))
}

fn witness(input: &str) -> Vec<String> {
    vec![match shortest_trip(input) {
        Err(reached) => {
            format!("Only these stations can be reached: {}", layout([reached]).trim_end())
        }
        Ok(rides) if rides.is_empty() => "Station 1 is the goal: a trip of one station.".into(),
        Ok(rides) => rides
            .iter()
            .fold("1".into(), |trip, (tube, station)| format!("{trip} -(tube {tube})-> {station}")),
    }]
}

fn in_order(stations: usize, tubes: Vec<Tube>) -> String {
    layout([vec![stations, tubes[0].len(), tubes.len()]].into_iter().chain(tubes))
}

fn shuffled(rng: &mut Rng, stations: usize, mut tubes: Vec<Tube>) -> String {
    rng.shuffle(&mut tubes);
    tubes.iter_mut().for_each(|tube| rng.shuffle(tube));
    in_order(stations, tubes)
}

/// `length` stations in a random order, from 1 to `goal`.
fn line(rng: &mut Rng, length: usize, goal: usize) -> Vec<usize> {
    let mut between: Vec<usize> = (2..goal).collect();
    [&[1], rng.draw(&mut between, length - 2), &[goal]].concat()
}

fn drawn(rng: &mut Rng, mut pool: Vec<usize>, size: usize, count: usize) -> Vec<Tube> {
    (0..count).map(|_| rng.draw(&mut pool, size).to_vec()).collect()
}

/// Tubes that overlap along a hidden line, sometimes with one missing, and stray tubes that may be
/// shortcuts.
fn generate(rng: &mut Rng, size: f64) -> String {
    let stations = 3 + (size * size * 100.0) as usize + rng.within(0..=3);
    let tube_size = rng.within(2..=(stations / 3).clamp(2, 9));
    let line = line(rng, stations, stations);
    let mut tubes = vec![line[stations - tube_size..].to_vec()];
    let mut start = 0;
    while start + tube_size < stations {
        tubes.push(line[start..][..tube_size].to_vec());
        start += rng.within(tube_size / 2..=tube_size - 1);
    }
    if rng.one_in(3) {
        tubes.swap_remove(rng.within(0..=tubes.len() - 1));
    }
    for _ in 0..rng.within(0..=tubes.len()) {
        let stretch = rng.pick(&[stations, stations / 2, 2 * tube_size]).clamp(tube_size, stations);
        let start = rng.within(0..=stations - stretch);
        tubes.extend(drawn(rng, line[start..][..stretch].to_vec(), tube_size, 1));
    }
    shuffled(rng, stations, tubes)
}

/// Each tube shares one station with the next, so the trip takes them all. That leaves room for
/// 100 stations in each tube.
fn chain(rng: &mut Rng, scale: usize) -> Built {
    let (stations, count) = (STATIONS * scale, TUBES * scale);
    let tubes =
        line(rng, 99 * count + 1, stations).windows(100).step_by(99).map(Vec::from).collect();
    (shuffled(rng, stations, tubes), count_or_minus_one(Some(count + 1)))
}

/// Full tubes that start 99 places apart on a line. Riding as far as possible each time is best.
fn overlapping_chain(rng: &mut Rng, scale: usize) -> Built {
    let (stations, last_start) = (STATIONS * scale, 99 * (TUBES * scale - 1));
    let line = line(rng, last_start + TUBE_SIZE, stations);
    let (mut place, mut visited) = (0, 1);
    while place < line.len() - 1 {
        place = last_start.min(place / 99 * 99) + TUBE_SIZE - 1;
        visited += 1;
    }
    let tubes = line.windows(TUBE_SIZE).step_by(99).map(Vec::from).collect();
    (shuffled(rng, stations, tubes), count_or_minus_one(Some(visited)))
}

fn identical_tubes(rng: &mut Rng, scale: usize) -> Built {
    let tubes = vec![(1..=TUBE_SIZE).collect(); TUBES * scale];
    (shuffled(rng, STATIONS * scale, tubes), count_or_minus_one(None))
}

fn goal_on_no_tube(rng: &mut Rng) -> Built {
    let mut tubes = drawn(rng, (2..STATIONS).collect(), TUBE_SIZE, TUBES);
    tubes[0][0] = 1;
    (shuffled(rng, STATIONS, tubes), count_or_minus_one(None))
}

/// A tube from `first` to `last`, whose other stations, from `own` up, are on no other tube.
fn private_tube(first: usize, own: usize, last: usize) -> Tube {
    [first].into_iter().chain(own..own + TUBE_SIZE - 2).chain([last]).collect()
}

/// The start's tube comes first and the goal's last, and only the hub joins them.
fn hub(rng: &mut Rng) -> Built {
    const HUB: usize = 2;
    let mut tubes = drawn(rng, (3..90_000).collect(), TUBE_SIZE, TUBES);
    tubes.iter_mut().for_each(|tube| tube[rng.within(0..=TUBE_SIZE - 1)] = HUB);
    tubes[0] = private_tube(1, 90_000, HUB);
    tubes[TUBES - 1] = private_tube(HUB, 91_000, STATIONS);
    (in_order(STATIONS, tubes), count_or_minus_one(Some(3)))
}

/// In a 2D array, a row that is too short for station 2 runs over the row of station 3. The trip's
/// tubes come early, so that they are the ones overwritten.
fn next_to_a_hub(_: &mut Rng) -> Built {
    const GOAL: usize = TUBES + 2;
    let mut tubes = vec![vec![2, 4], vec![2, 5], vec![1, 3], vec![3, GOAL]];
    tubes.extend((6..GOAL).map(|station| vec![2, station]));
    (in_order(GOAL, tubes), count_or_minus_one(Some(3)))
}

/// The only trip takes the first tube and the last two, through the three largest stations.
fn largest_numbers(rng: &mut Rng) -> Built {
    let mut tubes = drawn(rng, (2..90_000).collect(), TUBE_SIZE, TUBES);
    tubes[0] = private_tube(1, 90_000, STATIONS - 2);
    tubes[TUBES - 2] = private_tube(STATIONS - 2, 91_000, STATIONS - 1);
    tubes[TUBES - 1] = private_tube(STATIONS - 1, 92_000, STATIONS);
    (in_order(STATIONS, tubes), count_or_minus_one(Some(4)))
}
