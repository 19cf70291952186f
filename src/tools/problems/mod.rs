//! What is known of the problems: each is one module here and one entry in `PROBLEMS`.
//! Nothing here starts a process.

pub mod climb;
pub mod hide_seek;
pub mod transfer;

pub mod problem;
pub mod rng;
pub mod samples;
pub mod symptom;
pub mod text;

use problem::Problem;

pub const PROBLEMS: [&Problem; 3] = [&transfer::PROBLEM, &climb::PROBLEM, &hide_seek::PROBLEM];

/// The problem with this number or binary name.
pub fn find_problem(name: &str) -> Result<&'static Problem, String> {
    let found = PROBLEMS.iter().find(|problem| [problem.number, problem.binary].contains(&name));
    found.copied().ok_or_else(|| {
        let known = PROBLEMS.map(|problem| format!("{} ({})", problem.number, problem.binary));
        format!("unknown problem {name:?}; choose from {}", known.join(", "))
    })
}
