//! The limits, and which of them a run broke.

use std::time::Duration;

use crate::problems::text;
use crate::run::{measure::Run, os::Exit, supervisor::Caps, MB};

/// A slow run may go on this many times the limit, to show whether its answer is right.
const OVERTIME: f64 = 3.0;
/// Extra wall time, for a program that starts slowly or shares a busy machine.
const WALL_SLACK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub mb: u64,
}

impl Limits {
    pub fn caps(self) -> Caps {
        let cpu = Duration::from_secs_f64(self.seconds * OVERTIME);
        Caps { cpu, wall: cpu + WALL_SLACK, memory: self.mb * MB }
    }
}

pub fn printed(run: &Run, answer: &str) -> bool {
    !run.flooded() && text::same_answer(answer, &String::from_utf8_lossy(&run.stdout))
}

/// A way to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    EndlessOutput,
    TooLarge,
    TooSlow,
    /// Stopped by the cap on wall time while under the limit on CPU time.
    Idle,
    Crash(Exit),
    WrongAnswer,
}

impl Verdict {
    /// `None` is a pass. A broken limit comes first, since being stopped explains the rest.
    pub fn of(run: &Run, answer: &str, limits: Limits) -> Option<Verdict> {
        let usage = run.report.usage;
        match run.report.exit {
            _ if run.flooded() => Some(Verdict::EndlessOutput),
            _ if usage.memory > Some(limits.mb * MB) => Some(Verdict::TooLarge),
            _ if usage.cpu.as_secs_f64() > limits.seconds => Some(Verdict::TooSlow),
            None => Some(Verdict::Idle),
            Some(Exit::Status(0)) => (!printed(run, answer)).then_some(Verdict::WrongAnswer),
            Some(exit) => Some(Verdict::Crash(exit)),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Verdict::WrongAnswer | Verdict::EndlessOutput => "WA (wrong answer)",
            Verdict::TooLarge => "MLE (memory limit exceeded)",
            Verdict::TooSlow | Verdict::Idle => "TLE (time limit exceeded)",
            Verdict::Crash(_) => "RE (runtime error)",
        }
    }
}
