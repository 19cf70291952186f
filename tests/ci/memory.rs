//! The limit on memory in the tests. Reaching it takes 1 GB, which `cargo test` should not need.

use std::process::Command;

use crate::process::{feed, Reply};
use crate::user::example;

fn unruly(habit: &str) -> Reply {
    feed(Command::new(example("wrong")).args(["unruly", habit]), "5 17")
}

#[test]
fn a_program_is_stopped_at_1_gb() {
    assert_eq!(unruly("eat_memory").fault().as_deref(), Some("was stopped at 1 GB of memory"));
}

#[test]
fn a_stack_that_is_never_filled_does_not_count() {
    let reply = unruly("reserve_a_2_gb_stack");
    assert_eq!((reply.fault(), reply.stdout.as_str()), (None, "4\n2\n"));
}
