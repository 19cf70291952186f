//! The verdict on a run whose figures are given, so that the machine's speed plays no part.

#[allow(dead_code)]
#[path = "../../../src/tools/judge/verdict.rs"]
mod rules;

use std::time::Duration;

use crate::run::os::{Exit, Usage};
use crate::run::{measure::Run, supervisor::Report, Limits};
use rules::Verdict;

#[test]
fn a_right_answer_that_comes_late_is_tle() {
    for (ms, expected) in [(2_000, None), (2_001, Some("TLE (time limit exceeded)"))] {
        let cpu = Duration::from_millis(ms);
        let usage = Usage { cpu, memory: None };
        let report = Report { exit: Some(Exit::Status(0)), wall: cpu, usage };
        let run = Run { stdout: "4\n2\n".into(), stderr: String::new(), flooded: false, report };
        let verdict = Verdict::of(&run, "4\n2\n", Limits { seconds: 2.0, mb: 512 });
        assert_eq!(verdict.map(Verdict::title), expected);
    }
}
