//! Which limit or rule a run broke.

use std::time::Duration;

use crate::problems::{symptom::Symptom, text};
use crate::run::{measure::Run, os::Exit, supervisor::Caps, Limits, MB};

/// A slow run may go on this many times the limit, to show whether its answer is right.
const OVERTIME: f64 = 3.0;
/// Extra wall time, for a program that starts slowly or shares a busy machine.
const WALL_SLACK: Duration = Duration::from_secs(2);
/// How Java and node say that their heap is full.
const OUT_OF_HEAP: [&str; 2] = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];

pub fn caps(limits: Limits) -> Caps {
    let cpu = Duration::from_secs_f64(limits.seconds * OVERTIME);
    Caps { cpu, wall: cpu + WALL_SLACK, memory: limits.mb * MB }
}

/// A way for a run to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    EndlessOutput,
    TooLarge,
    OutOfHeap,
    TooSlow,
    /// Stopped by the cap on wall time while under the limit on CPU time.
    Idle,
    Crash(Exit),
    WrongAnswer(Symptom),
}

impl Verdict {
    /// `None` is a pass. A broken limit comes first, since being stopped explains the rest.
    pub fn of(run: &Run, answer: &str, limits: Limits) -> Option<Verdict> {
        let usage = run.report.usage;
        match run.report.exit {
            _ if run.flooded => Some(Verdict::EndlessOutput),
            _ if usage.memory > Some(limits.mb * MB) => Some(Verdict::TooLarge),
            _ if usage.cpu.as_secs_f64() > limits.seconds => Some(Verdict::TooSlow),
            None => Some(Verdict::Idle),
            Some(Exit::Status(0)) if text::acceptable(answer, &run.stdout) => None,
            // Whatever the status: Java ends with 0 when it is a second thread that dies.
            _ if run.stderr_has(&OUT_OF_HEAP) => Some(Verdict::OutOfHeap),
            Some(Exit::Status(0)) => Some(Verdict::WrongAnswer(Symptom::of(answer, &run.stdout))),
            Some(exit) => Some(Verdict::Crash(exit)),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Verdict::WrongAnswer(_) | Verdict::EndlessOutput => "WA (wrong answer)",
            Verdict::TooLarge | Verdict::OutOfHeap => "MLE (memory limit exceeded)",
            Verdict::TooSlow | Verdict::Idle => "TLE (time limit exceeded)",
            Verdict::Crash(_) => "RE (runtime error)",
        }
    }
}
