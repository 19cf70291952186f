//! The one test program. `cargo test input::` runs one of its modules.

pub mod common;

mod exhaustive;
mod input;
mod judge;
mod reader;
mod samples;
mod solutions;
mod submission;
