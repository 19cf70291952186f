//! Runs the checks that are only for our files in src/bin/, and not for a learner's own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use crate::built;
use crate::problems::{problem::Problem, PROBLEMS};
use crate::process::say;

/// The problems whose solution is still ours. The first call names the others.
pub fn problems() -> &'static [&'static Problem] {
    static OURS: OnceLock<Vec<&Problem>> = OnceLock::new();
    OURS.get_or_init(|| {
        let (ours, yours): (Vec<_>, Vec<_>) =
            PROBLEMS.into_iter().partition(|problem| problem.is_ours());
        if !yours.is_empty() {
            let names: Vec<_> = yours.iter().map(|problem| problem.binary).collect();
            say(&format!(
                "Only the answers are checked for your {}. Left out: the input rules, ten times \
                 the size, compiling on four editions without a warning, equal readers and \
                 tests/inside/.",
                names.join(", ")
            ));
        }
        ours
    })
}

/// Runs `check` on each file that is ours. It goes on after a failure, so that one run of the
/// tests names every file that a learner has changed.
pub fn each(mut check: impl FnMut(&'static Problem)) {
    let mut failure = None;
    for &problem in problems() {
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| check(problem))) {
            // A file that does not compile fails whoever wrote it.
            if built::program(problem.binary).is_ok() {
                eprintln!("{}", problem.how_to_unmark());
            }
            failure = Some(payload);
        }
    }
    if let Some(payload) = failure {
        // Unlike a new panic, this prints nothing after the advice.
        panic::resume_unwind(payload);
    }
}

/// The same for one problem.
pub fn only(problem: &Problem, mut check: impl FnMut()) {
    each(|ours| {
        if ours.binary == problem.binary {
            check();
        }
    });
}
