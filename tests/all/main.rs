//! One test program, so that the tools compile once and all tests share the cores.
//! `cargo test input::` runs one of its modules.

#[path = "../../src/tools/problems/mod.rs"]
pub mod problems;
pub mod process;
#[path = "../../src/tools/run/mod.rs"]
pub mod run;
pub mod user;

mod answer;
mod built;
mod difference;
mod exhaustive;
mod features;
mod input;
mod inside;
mod judge;
mod mangle;
mod ours;
mod own_tests;
mod reader;
mod samples;
mod solutions;
mod submission;

use problems::rng;

fn solution(problem: &problems::problem::Problem) -> std::process::Command {
    std::process::Command::new(built::binary(problem.binary))
}
