//! The real binaries on damaged input. tests/inside/reader.rs has the reader's other properties.

use crate::mangle::{any_encoding, damage};
use crate::problems::rng::Rng;
use crate::{ours, process::feed};

#[test]
fn damaged_input_gets_an_answer_or_one_error_line() {
    for problem in ours::problems() {
        for seed in 0..300 {
            let rng = &mut Rng::new(seed);
            let text = (problem.generate)(rng, 0.2);
            let mut bytes = any_encoding(rng, &text);
            (0..rng.within(1..=3)).for_each(|_| damage(rng, &mut bytes));
            let reply = feed(&mut crate::solution(problem), &bytes);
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
    }
}
