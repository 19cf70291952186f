//! Tells our files in src/bin/ from a learner's own, which promise nothing but the answers.

use std::fs;
use std::sync::OnceLock;

use crate::problems::{problem::Problem, PROBLEMS};
use crate::process::say;

/// Our files end with this comment. It asks to be deleted when the file is rewritten.
const MARK: &str = "// `cargo test` checks more while this line is here.";

/// The problems whose solution is still ours. The first call names the others.
pub fn problems() -> Vec<&'static Problem> {
    static OURS: OnceLock<Vec<&Problem>> = OnceLock::new();
    let find = || {
        let is_ours = |problem: &&Problem| {
            fs::read_to_string(problem.source()).is_ok_and(|source| source.contains(MARK))
        };
        let (ours, yours): (Vec<_>, Vec<_>) = PROBLEMS.into_iter().partition(is_ours);
        if !yours.is_empty() {
            let names: Vec<_> = yours.iter().map(|problem| problem.binary).collect();
            say(&format!(
                "Only the answers are checked for your {}. Left out: the input rules, ten times \
                 the size, warnings on four editions and equal readers.",
                names.join(", ")
            ));
        }
        ours
    };
    OURS.get_or_init(find).clone()
}

pub fn include(problem: &Problem) -> bool {
    problems().iter().any(|ours| ours.binary == problem.binary)
}
