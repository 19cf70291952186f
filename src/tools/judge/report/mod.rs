//! The words of the report. Its last line starts with the verdict.

mod excerpt;

use std::path::{Path, PathBuf};
use std::{env, io};

use crate::options::Options;
use crate::problems::problem::Case;
use crate::run::measure::{Run, STDOUT_BYTES};
use crate::run::os::{Exit, Usage};
use crate::run::{command, megabytes};
use crate::verdict::{printed, Limits, Verdict};
use excerpt::Size;

/// An input up to this size is small enough to follow by hand.
const SMALL_INPUT_BYTES: usize = 4_096;
const SMALL_INPUT: Size = Size { lines: 40, width: 100 };
const LARGE_INPUT: Size = Size { lines: 6, width: 100 };
const OUTPUT: Size = Size { lines: 10, width: 100 };
const STDERR: Size = Size { lines: 20, width: 200 };
const WITNESS: Size = Size { lines: 10, width: 2_000 };

pub struct Passed {
    pub name: String,
    pub usage: Usage,
}

pub fn accepted(passed: &[Passed], limits: Limits) -> String {
    let mut lines = Vec::new();
    if let Some(slowest) = passed.iter().max_by_key(|case| case.usage.cpu) {
        let seconds = slowest.usage.cpu.as_secs_f64();
        lines.push(format!(
            "Slowest case: {}, {seconds:.3} s (limit {} s).",
            slowest.name, limits.seconds
        ));
        if seconds > limits.seconds / 2.0 {
            lines.push(
                "Warning: that is over half the time limit, so a slower judge may say TLE.".into(),
            );
        }
    }
    match passed.iter().filter_map(|case| Some((case.usage.memory?, &case.name))).max() {
        None => lines.push("Memory is not checked: this platform does not report it.".into()),
        Some((bytes, name)) => {
            let mb = megabytes(bytes);
            lines.push(format!("Peak memory: {mb:.1} MB on {name} (limit {} MB).", limits.mb));
            if mb > limits.mb as f64 / 2.0 {
                lines.push(
                    "Warning: that is over half the memory limit, so the judge may say MLE.".into(),
                );
            }
        }
    }
    lines.push(format!(
        "AC on all {} cases. The real judge has other tests and machines, and may not agree.",
        passed.len()
    ));
    lines.join("\n")
}

pub fn failure(
    options: &Options,
    case: &Case,
    (number, total): (usize, usize),
    run: &Run,
    verdict: Verdict,
    saved: io::Result<PathBuf>,
) -> String {
    let is_small = case.input.len() <= SMALL_INPUT_BYTES;
    let mut parts = vec![
        format!("Case {number} of {total}: {}", case.name),
        excerpt::head("Input", &case.input, if is_small { SMALL_INPUT } else { LARGE_INPUT }),
        excerpt::head("Expected output", &case.answer, OUTPUT),
        excerpt::head("Actual output", &String::from_utf8_lossy(&run.stdout), OUTPUT),
    ];
    if !run.stderr_tail.is_empty() {
        parts.push(excerpt::tail(
            "End of stderr",
            &String::from_utf8_lossy(&run.stderr_tail),
            STDERR,
        ));
    }
    if is_small && verdict == Verdict::WrongAnswer {
        let witness = (options.problem.witness)(&case.input).join("\n");
        parts.push(excerpt::head("Why the expected output is right", &witness, WITNESS));
    }
    parts.push(String::new());
    parts.extend(explain(verdict, run, &case.answer, options.limits));
    parts.extend(case.exposes.map(|mistake| format!("This case often exposes {mistake}.")));
    match saved {
        Ok(input) => {
            let input = nearby(&input);
            parts.push(format!(
                "Saved as {} and {}",
                input.display(),
                input.with_extension("out").display()
            ));
            parts.push(format!("Rerun: {}", command::with_input(&options.command, input)));
        }
        Err(error) => {
            parts.push(format!("Cannot save the case in {}: {error}", options.save.display()))
        }
    }
    parts.push(format!("{} on {}", verdict.title(), case.name));
    parts.join("\n")
}

/// The path from the caller's folder, if it lies inside.
fn nearby(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

fn explain(verdict: Verdict, run: &Run, answer: &str, limits: Limits) -> Vec<String> {
    const SLOW_LANGUAGES: &str =
        "The judge gives slow languages, such as Python and Java, extra time: allow it with --time-limit.";
    let usage = run.report.usage;
    let seconds = usage.cpu.as_secs_f64();
    let ending = match run.report.exit {
        None => "It was stopped before it finished.".into(),
        Some(Exit::Status(0)) if printed(run, answer) => "Its answer was right.".into(),
        Some(Exit::Status(0)) => "Its answer was wrong too.".into(),
        Some(exit) => crash(exit),
    };
    match verdict {
        Verdict::WrongAnswer => {
            let output = String::from_utf8_lossy(&run.stdout);
            let misplaced = output.split_ascii_whitespace().eq(answer.split_ascii_whitespace());
            Vec::from_iter(misplaced.then(|| "The numbers are right, but the spaces or lines are not.".into()))
        }
        Verdict::EndlessOutput => vec![format!(
            "It printed over {} KB: look for a print in an endless loop, or debugging output.",
            STDOUT_BYTES / 1024
        )],
        Verdict::TooLarge => {
            let mb = megabytes(usage.memory.unwrap_or(0));
            vec![format!("It reached {mb:.1} MB, and the limit is {} MB. {ending}", limits.mb)]
        }
        Verdict::TooSlow => vec![
            format!("It ran for {seconds:.3} s, and the limit is {} s. {ending}", limits.seconds),
            SLOW_LANGUAGES.into(),
        ],
        Verdict::Idle => vec![
            format!(
                "It was stopped after {:.1} s of wall time, with {seconds:.3} s of CPU time: it may be asleep or waiting.",
                run.report.wall.as_secs_f64()
            ),
            SLOW_LANGUAGES.into(),
        ],
        Verdict::Crash(exit) => vec![crash(exit)],
    }
}

fn crash(exit: Exit) -> String {
    const BAD_ADDRESS: &str =
        "an index out of bounds, a bad pointer, or recursion that is too deep";
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    const WINDOWS_ACCESS_VIOLATION: i32 = 0xc000_0005_u32 as i32;
    const WINDOWS_STACK_OVERFLOW: i32 = 0xc000_00fd_u32 as i32;
    let meaning = |signal: i32| {
        let (name, cause) = match signal {
            4 => ("SIGILL", "a function that ends without returning a value, or a failed check"),
            5 => ("SIGTRAP", "a failed run-time check"),
            6 => (
                "SIGABRT",
                "a failed assertion or allocation, an uncaught exception, or a stack overflow",
            ),
            8 => ("SIGFPE", "a division or remainder by zero"),
            9 => ("SIGKILL", "that the system ran out of memory"),
            11 => ("SIGSEGV", BAD_ADDRESS),
            SIGBUS => ("SIGBUS", BAD_ADDRESS),
            _ => return format!("signal {signal}"),
        };
        format!("{name}, which usually means {cause}")
    };
    match exit {
        Exit::Signal(signal) => format!("It was killed by {}.", meaning(signal)),
        Exit::Status(status @ 129..=159) => {
            format!(
                "It exited with status {status}. That is how a shell reports {}.",
                meaning(status - 128)
            )
        }
        Exit::Status(status @ (WINDOWS_ACCESS_VIOLATION | WINDOWS_STACK_OVERFLOW)) => {
            format!("It exited with status {status:#x}, which usually means {BAD_ADDRESS}.")
        }
        Exit::Status(status) => {
            format!("It exited with status {status}. The judge counts any status but 0 as a runtime error.")
        }
    }
}
