//! Runs a solution on one input, and says what is wrong with the run.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::built;
use crate::problems::text;
use crate::process::{self, Reply};

/// What stderr says, and why `cargo judge` may then disagree with the tests.
const NOT_IN_THE_JUDGE: [(&str, &str); 2] = [
    (
        " with overflow",
        "`cargo test` builds with overflow checks, so `x - 1` on a `usize` of 0 panics. \
         `cargo judge` builds without them, as Baekjoon does, so the value wraps around and the \
         program may pass. Write `x.wrapping_sub(1)` if you mean that.",
    ),
    (
        "has overflowed its stack",
        "Deep recursion or a large local array fills the stack. `cargo test` gives only the usual \
         stack. On Linux and macOS `cargo judge` gives a larger one, so the program may pass there.",
    ),
];

/// Stdin is a file, as in the judge, so that a solution may map it into memory.
pub fn run(binary: &str, input: &Path, patience: Duration) -> Reply {
    let input = File::open(input).expect("the input can be opened");
    process::run_on(&mut Command::new(built::binary(binary)), input, patience)
}

/// `None` if the run gave the `expected` answer.
pub fn fault(reply: &Reply, expected: &str) -> Option<String> {
    let is_wrong = !text::acceptable(expected, &reply.stdout);
    reply.fault().or(is_wrong.then(|| "wrong answer".into()))
}

pub fn why_the_judge_may_differ(reply: &Reply) -> Option<&'static str> {
    let found = NOT_IN_THE_JUDGE.iter().find(|(sign, _)| reply.stderr.contains(sign));
    found.map(|&(_, reason)| reason)
}
