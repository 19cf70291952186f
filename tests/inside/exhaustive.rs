//! 12851's own search against the forward oracle, on every legal input.
//! tests/all/inside.rs builds this file as a module of the solution.
//!
//! The solution's search runs to its end for each K, and a plain forward BFS over 0 to 200,002 for
//! each N. For each K, a 64-bit checksum of the time and the ways from every N is compared. The
//! binary stops its search early at N: that path is sampled on two inputs for each N. Reading and
//! printing are left to the other tests.

#[allow(dead_code)]
#[path = "../../src/tools/problems/hide_seek/line.rs"]
mod line;
#[allow(dead_code)]
#[path = "../../src/tools/problems/rng.rs"]
mod rng;

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Routes;
use line::{forward, MAX_POSITION};
use rng::{mix, Rng};

/// Does `work` for each position up to `last` on all cores, and adds up the checksums that it keeps.
fn checksums(title: &str, last: usize, work: impl Fn(usize, &mut [u64]) + Sync) -> Vec<u64> {
    let next = AtomicUsize::new(0);
    let totals: Vec<AtomicU64> = (0..=last).map(|_| AtomicU64::new(0)).collect();
    let worker = || {
        let mut sums = vec![0; last + 1];
        let positions = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for position in positions.take_while(|&position| position <= last) {
            work(position, &mut sums);
            if position > 0 && position % 5_000 == 0 {
                // The test harness would hold back `eprintln!` until the end.
                io::stderr()
                    .write_all(format!("{title}: {position} of {last}\n").as_bytes())
                    .unwrap();
            }
        }
        for (total, sum) in totals.iter().zip(sums) {
            total.fetch_add(sum, Relaxed);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(worker);
        }
    });
    totals.into_iter().map(AtomicU64::into_inner).collect()
}

/// Sums of these do not depend on the order, so one side may go by N and the other by K.
fn add(sum: &mut u64, start: usize, (seconds, ways): (u32, u32)) {
    let answer = u64::from(seconds) << 32 | u64::from(ways);
    *sum = sum.wrapping_add(mix(mix(start as u64) ^ answer));
}

fn check_every_pair_up_to(last: usize, early_stops_for_each_start: usize) {
    let actual = checksums("the solution, by K", last, |goal, sums| {
        let routes = Routes::search(goal, None);
        (0..=last).for_each(|start| add(&mut sums[goal], start, routes.starting_at(start)));
    });
    let expected = checksums("the oracle, by N", last, |start, sums| {
        let best = forward(start, last);
        sums.iter_mut().zip(&best).for_each(|(sum, &answer)| add(sum, start, answer));

        let mut rng = Rng::new(start as u64);
        for _ in 0..early_stops_for_each_start {
            let goal = rng.within(start..=last);
            let early = Routes::search(goal, Some(start)).starting_at(start);
            assert_eq!(early, best[goal], "with the early stop, on the input {start} {goal}");
        }
    });
    if let Some(goal) = (0..=last).find(|&goal| actual[goal] != expected[goal]) {
        let routes = Routes::search(goal, None);
        let start =
            (0..=last).find(|&start| routes.starting_at(start) != forward(start, last)[goal]);
        panic!("the checksums differ for K = {goal}, first at N = {start:?}");
    }
}

#[test]
fn every_input_up_to_1_000() {
    check_every_pair_up_to(1_000, 20);
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored"]
fn all_10_000_200_001_inputs() {
    check_every_pair_up_to(MAX_POSITION, 2);
}
