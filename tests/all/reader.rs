//! Properties of the reader: in the real binaries, and from the inside.

use crate::mangle::{any_encoding, damage};
use crate::problems::{rng::Rng, transfer};
use crate::process::{feed_within, PATIENCE, SHORT_PATIENCE};
use crate::{inside, ours};

#[test]
fn the_properties_in_tests_inside_hold() {
    inside::run(&transfer::PROBLEM, "reader.rs", &[], PATIENCE);
}

#[test]
fn damaged_input_gets_an_answer_or_one_error_line() {
    ours::each(|problem| {
        for seed in 0..300 {
            let rng = &mut Rng::new(seed);
            let text = (problem.generate)(rng, 0.2);
            let mut bytes = any_encoding(rng, &text);
            (0..rng.within(1..=3)).for_each(|_| damage(rng, &mut bytes));
            let reply = feed_within(&mut crate::solution(problem), &bytes, SHORT_PATIENCE);
            let one_line =
                |start| reply.stderr.starts_with(start) && reply.stderr.lines().count() == 1;
            let as_promised = match reply.status {
                Some(0) => {
                    !reply.stdout.is_empty() && (reply.stderr.is_empty() || one_line("warning: "))
                }
                Some(1) => reply.stdout.is_empty() && one_line("error: line "),
                _ => false,
            };
            assert!(as_promised, "seed {seed}: {} gave {reply:?}", bytes.escape_ascii());
        }
    });
}
