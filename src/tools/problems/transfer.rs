//! 5214: the oracle and the cases.

use std::collections::BTreeSet;

use super::problem::{Build, Built, Case, Problem, Recipe};
use super::rng::Rng;
use super::text::{count_or_minus_one, layout, numbers};

const STATIONS: usize = 100_000;
const TUBE_SIZE: usize = 1_000;
const TUBES: usize = 1_000;

pub const PROBLEM: Problem = Problem {
    number: "5214",
    binary: "transfer_5214",
    time_limit_seconds: 2.0,
    memory_limit_mb: 256,
    is_legal,
    oracle,
    witness,
    generate,
    sample_notes: &[
        ("one_station", "a missing case for N = 1, where the answer is 1"),
        (
            "goal_listed_before_start",
            "a tube marked as seen at one seat, then reached more cheaply",
        ),
        (
            "route_through_lower_station",
            "a row read as one-way, or stations relaxed in number order",
        ),
        ("unreachable", "-1 never printed, or printed after adding to it"),
    ],
    traps,
    full_size: &[
        Recipe {
            name: "chain",
            exposes:
                "K * K edges a tube, or a type, \"infinity\" or round count too small for 1,001",
            build: Build::Scaled(chain),
        },
        Recipe {
            name: "largest_numbers",
            exposes: "K * K edges a tube, an array one short, or a tube numbered like a station",
            build: Build::Fixed(largest_numbers),
        },
        Recipe {
            name: "hub",
            exposes: "too little room for one station's 1,000 tubes",
            build: Build::Fixed(hub),
        },
        Recipe {
            name: "identical_tubes",
            exposes: "a tube, or a station's list of tubes, scanned once for each seat",
            build: Build::Scaled(identical_tubes),
        },
        Recipe {
            name: "goal_on_no_tube",
            exposes: "a search that is fast only when it can stop at the goal",
            build: Build::Fixed(goal_on_no_tube),
        },
        Recipe {
            name: "overlapping_chain",
            exposes: "a node queued again each time that it is seen",
            build: Build::Scaled(overlapping_chain),
        },
    ],
};

type Tube = Vec<usize>;

fn is_legal(rows: &[Vec<usize>]) -> bool {
    let Some((header, tubes)) = rows.split_first() else { return false };
    let &[stations, size, count] = &header[..] else { return false };
    let is_tube = |tube: &Tube| {
        tube.len() == size
            && tube.iter().collect::<BTreeSet<_>>().len() == size
            && tube.iter().all(|station| (1..=stations).contains(station))
    };
    (1..=STATIONS).contains(&stations)
        && (1..=TUBE_SIZE).contains(&size)
        && (1..=TUBES).contains(&count)
        && tubes.len() == count
        && tubes.iter().all(is_tube)
}

/// A shortest trip, as the tube (from 1) and the arrival station of each ride. Every round tries
/// every tube against the stations that earlier rounds reached.
fn shortest_trip(input: &str) -> Option<Vec<(usize, usize)>> {
    let numbers = numbers(input);
    let (goal, size, count) = (numbers[0], numbers[1], numbers[2]);
    let mut came_by = vec![None; goal + 1];
    came_by[1] = Some((0, 0));
    while came_by[goal].is_none() {
        let before = came_by.clone();
        for (tube, stations) in (1..=count).zip(numbers[3..].chunks(size)) {
            if let Some(&from) = stations.iter().find(|&&station| before[station].is_some()) {
                for &station in stations {
                    came_by[station].get_or_insert((tube, from));
                }
            }
        }
        if came_by == before {
            return None;
        }
    }
    let (mut rides, mut station) = (Vec::new(), goal);
    while station != 1 {
        let (tube, from) = came_by[station]?;
        rides.insert(0, (tube, station));
        station = from;
    }
    Some(rides)
}

fn oracle(input: &str) -> String {
    count_or_minus_one(shortest_trip(input).map(|rides| rides.len() + 1))
}

fn witness(input: &str) -> Vec<String> {
    vec![match shortest_trip(input) {
        None => format!("No series of tubes joins station 1 to station {}.", numbers(input)[0]),
        Some(rides) if rides.is_empty() => "Station 1 is the goal: a trip of one station.".into(),
        Some(rides) => rides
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

fn traps() -> Vec<Case> {
    [
        ("one_station_many_tubes", "1 1 3\n1\n1\n1\n", "a missing case for N = 1"),
        ("one_seat_tubes", "2 1 2\n1\n2\n", "rows that run together when K = 1"),
        ("start_on_no_tube", "3 2 1\n2 3\n", "a search that assumes a tube at station 1"),
        (
            "long_way_first",
            "5 2 5\n1 2\n2 3\n3 4\n4 5\n1 4\n",
            "a depth-first search, which keeps the first trip that it finds",
        ),
        (
            "more_tubes_than_stations",
            "4 2 6\n1 2\n2 1\n1 2\n2 1\n2 3\n3 4\n",
            "tubes numbered like stations, or an array of tubes sized by N",
        ),
        (
            "last_station_first_tube",
            "100000 2 3\n1 99998\n99998 99999\n99999 100000\n",
            "an array one short, or a tube that shares the number 100,000 with the goal",
        ),
        (
            "stations_equal_in_16_bits",
            "100000 2 2\n1 2\n65538 100000\n",
            "station numbers kept in 16 bits, where 65,538 is 2",
        ),
    ]
    .map(|(name, input, exposes)| PROBLEM.trap(name, input, exposes))
    .into()
}

/// Each tube shares one station with the next, so the trip takes them all. That leaves room for
/// 100 stations a tube.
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

/// The only trip takes the first tube and the last two, through the three largest stations.
fn largest_numbers(rng: &mut Rng) -> Built {
    let mut tubes = drawn(rng, (2..90_000).collect(), TUBE_SIZE, TUBES);
    tubes[0] = private_tube(1, 90_000, STATIONS - 2);
    tubes[TUBES - 2] = private_tube(STATIONS - 2, 91_000, STATIONS - 1);
    tubes[TUBES - 1] = private_tube(STATIONS - 1, 92_000, STATIONS);
    (in_order(STATIONS, tubes), count_or_minus_one(Some(4)))
}
