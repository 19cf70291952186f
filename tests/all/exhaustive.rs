//! 12851's search on every input. The tests themselves are in tests/inside/exhaustive.rs.

use std::time::Duration;

use crate::inside;
use crate::problems::hide_seek::PROBLEM;
use crate::process::PATIENCE;

#[test]
fn every_input_up_to_1_000() {
    inside::run(&PROBLEM, "exhaustive.rs", &[], PATIENCE);
}

#[test]
#[ignore = "takes minutes: cargo test --release -- --ignored"]
fn all_10_000_200_001_inputs() {
    inside::run(&PROBLEM, "exhaustive.rs", &["--ignored"], Duration::MAX);
}
