//! Puts the report together. Its last line starts with the verdict.

mod crash;
mod excerpt;
mod explain;
mod streams;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::options::Options;
use crate::problems::problem::Case;
use crate::run::build::{Build, CompileError};
use crate::run::{command, measure::Run, megabytes, os::Usage, program::Program, Limits};
use crate::verdict::Verdict;
use excerpt::Size;

/// An input up to this size is small enough to follow by hand.
const SMALL_INPUT_BYTES: usize = 4_096;
const SMALL_INPUT: Size = Size { lines: 40, width: 100 };
const LARGE_INPUT: Size = Size { lines: 6, width: 100 };
const OUTPUT: Size = Size { lines: 10, width: 100 };
const STDERR: Size = Size { lines: 20, width: 200 };
const COMPILER: Size = Size { lines: 30, width: 200 };
const REMARK_WIDTH: usize = 500;
const WITNESS: Size = Size { lines: 10, width: 2_000 };

pub struct Passed {
    pub name: String,
    pub usage: Usage,
    /// Whether the output was in the statement's layout.
    pub is_tidy: bool,
}

pub struct Failure<'a> {
    pub options: &'a Options,
    pub program: &'a Program,
    pub limits: Limits,
    pub case: &'a Case,
    /// The case's place in the order, from 1.
    pub number: usize,
    pub run: &'a Run,
    pub verdict: Verdict,
}

/// The language and the limits, then the `remarks` on sample files.
pub fn opening(program: &Program, limits: Limits, remarks: &[String]) -> String {
    let language = program.language().map_or("not known from the command", |known| known.name);
    let mut first =
        format!("Language: {language}. Limits: {} s and {} MB.", limits.seconds, limits.mb);
    if let Program::Built(Build { version_advice: Some(sentence), .. }) = program {
        first += &format!("\n{sentence}");
    }
    remarks.iter().fold(first, |text, remark| text + "\n" + &excerpt::safe(remark, REMARK_WIDTH))
}

pub fn compile_error(error: &CompileError) -> String {
    let language = error.language;
    let mut parts = vec![format!(
        "Language: {}. Build command, for a copy of the source: {}",
        language.name, language.build
    )];
    if !error.output.is_empty() {
        parts.push(excerpt::from_first_error("Compiler output", &error.output, COMPILER));
    }
    parts.extend(error.rule.map(String::from));
    parts.push("CE (compile error)".into());
    parts.join("\n")
}

pub fn accepted(program: &Program, passed: &[Passed], limits: Limits) -> String {
    let warning = |limit: &str, verdict: &str| {
        format!("Warning: that is over half the {limit} limit, so Baekjoon may say {verdict}.")
    };
    let mut lines = Vec::new();
    if let Some(Passed { name, usage, .. }) = passed.iter().max_by_key(|case| case.usage.cpu) {
        let seconds = usage.cpu.as_secs_f64();
        lines.push(format!("Slowest case: {name}, {seconds:.3} s (limit {} s).", limits.seconds));
        lines.extend((seconds > limits.seconds / 2.0).then(|| warning("time", "TLE")));
    }
    match passed.iter().filter_map(|case| Some((case.usage.memory?, &case.name))).max() {
        None => lines.push("Memory is not checked: this platform does not report it.".into()),
        Some((bytes, name)) => {
            let mb = megabytes(bytes);
            lines.push(format!("Peak memory: {mb:.1} MB on {name} (limit {} MB).", limits.mb));
            lines.extend((mb > limits.mb as f64 / 2.0).then(|| warning("memory", "MLE")));
        }
    }
    if let Some(case) = passed.iter().find(|case| !case.is_tidy) {
        lines.push(format!(
            "The layout differs from the statement's, first on {}. Baekjoon allows two differences: a space in place of a newline, and one extra space at the end of a line.",
            case.name
        ));
    }
    lines.extend(streams::warnings(program));
    lines.push(format!(
        "AC on all {} cases. The real judge has other tests and machines, and may not agree.",
        passed.len()
    ));
    lines.join("\n")
}

impl Failure<'_> {
    pub fn report(&self, total: usize, saved: io::Result<PathBuf>) -> String {
        let Failure { options, case, number, run, verdict, .. } = *self;
        let is_small = case.input.len() <= SMALL_INPUT_BYTES;
        let mut parts = vec![
            format!("Case {number} of {total}: {}", case.name),
            excerpt::head("Input", &case.input, if is_small { SMALL_INPUT } else { LARGE_INPUT }),
            excerpt::head("Expected output", &case.answer, OUTPUT),
            excerpt::head("Actual output", &run.stdout, OUTPUT),
        ];
        if !run.stderr.is_empty() {
            parts.push(excerpt::both_ends("Stderr", &run.stderr, STDERR));
        }
        if is_small && matches!(verdict, Verdict::WrongAnswer(_)) && self.is_about_the_search() {
            let witness = (options.problem.witness)(&case.input).join("\n");
            parts.push(excerpt::head("Why the expected output is right", &witness, WITNESS));
        }
        parts.push(String::new());
        parts.extend(self.explain());
        match saved {
            Ok(input) => {
                let (input, answer) = (nearby(&input), nearby(&input).with_extension("out"));
                parts.push(format!("Saved as {} and {}", input.display(), answer.display()));
                parts.push(format!("Rerun: {}", command::with_input(&self.rerun(), input)));
            }
            Err(error) => {
                parts.push(format!("Cannot save the case in {}: {error}", options.save.display()))
            }
        }
        parts.push(format!("{} on {}", verdict.title(), case.name));
        parts.join("\n")
    }

    /// A source goes through this tool again: its build is gone, and the user will have edited it.
    fn rerun(&self) -> Vec<OsString> {
        let mut words = Vec::new();
        if self.program.is_built() {
            let tool = env::current_exe().unwrap_or_else(|_| "judge".into());
            words.extend([Path::new(".").join(nearby(&tool)).into(), "--once".into()]);
            if let Some(mb) = self.options.mb {
                words.extend(["--memory-limit".into(), mb.to_string().into()]);
            }
            words.push(self.options.problem.number.into());
        }
        [words, self.options.command.clone()].concat()
    }
}

/// The path from the caller's folder, if it lies inside.
fn nearby(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}
