//! What the tests and the tools share. A problem is one module here and one entry in `PROBLEMS`.

pub mod climb;
pub mod hide_seek;
pub mod transfer;

pub mod command;
pub mod measure;
pub mod os;
pub mod problem;
pub mod process;
pub mod rng;
pub mod samples;
pub mod scratch;
pub mod supervisor;
pub mod text;

use problem::Problem;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const MB: u64 = 1 << 20;

pub static PROBLEMS: [&Problem; 3] = [&transfer::PROBLEM, &climb::PROBLEM, &hide_seek::PROBLEM];

/// The problem with this number or binary name.
pub fn find_problem(name: &str) -> Result<&'static Problem, String> {
    let found = PROBLEMS.iter().find(|problem| [problem.number, problem.binary].contains(&name));
    found.copied().ok_or_else(|| {
        let known = PROBLEMS.map(|problem| format!("{} ({})", problem.number, problem.binary));
        format!("unknown problem {name:?}; choose from {}", known.join(", "))
    })
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MB as f64
}
