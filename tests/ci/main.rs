//! The tests that need more than Rust, or more time than `cargo test` has: `cargo test --test ci`.

#[path = "../all/built.rs"]
pub mod built;
#[path = "../all/features.rs"]
mod features;
#[path = "../../src/tools/problems/mod.rs"]
pub mod problems;
#[path = "../all/process.rs"]
pub mod process;
#[path = "../../src/tools/run/mod.rs"]
pub mod run;
#[path = "../all/user.rs"]
pub mod user;

mod bench;
mod checkout;
mod languages;
mod machines;
mod memory;
mod reports;
mod sources;
