//! `cargo judge`: finds an input that breaks a program, and says why.

mod options;
#[path = "../problems/mod.rs"]
pub mod problems;
mod report;
#[path = "../run/mod.rs"]
pub mod run;
mod save;
mod verdict;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use options::Options;
use problems::problem::{Case, Problem};
use problems::samples;
use report::Passed;
use run::measure::{self, InputFile};
use verdict::Verdict;

const GENERATED: usize = 100;

/// The samples that keep to the statement: a correct program may rely on that.
fn legal_samples(problem: &Problem) -> Result<Vec<Case>, String> {
    let cases = samples::of(problem.binary)?.into_iter().filter_map(|sample| {
        let input = String::from_utf8(sample.input).ok().filter(|input| problem.allows(input))?;
        let name = sample.path.file_stem()?.to_string_lossy().into_owned();
        let note = problem.sample_notes.iter().find(|(noted, _)| *noted == name);
        Some(Case {
            name,
            input,
            answer: sample.answer,
            exposes: note.map(|(_, exposes)| *exposes),
        })
    });
    let mut cases: Vec<Case> = cases.collect();
    // The first failure should be the easiest to follow.
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// One line on a terminal, rewritten for each case.
struct Progress;

impl Progress {
    fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("\r{text:50.50}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// Runs the cases up to the first failure, and gives the report.
fn run_cases(options: &Options) -> Result<(String, ExitCode), String> {
    let problem = options.problem;
    let mut small = legal_samples(problem)?;
    small.extend((problem.traps)());
    small.extend(problem.generated(options.seed, GENERATED));
    let total = small.len() + problem.full_size.len();
    let cases = small.into_iter().chain(problem.full_size.iter().map(|recipe| recipe.case()));

    let progress = Progress;
    let mut passed = Vec::new();
    for (case, number) in cases.zip(1..) {
        progress.show(&format!("case {number} of {total}: {}", case.name));
        let run = InputFile::new(&case.input)?.run(&options.command, options.limits.caps())?;
        let Some(verdict) = Verdict::of(&run, &case.answer, options.limits) else {
            passed.push(Passed { name: case.name, usage: run.report.usage });
            continue;
        };
        let saved = save::case(&case, &options.save);
        let text = report::failure(options, &case, (number, total), &run, verdict, saved);
        return Ok((text, ExitCode::FAILURE));
    }
    Ok((report::accepted(&passed, options.limits), ExitCode::SUCCESS))
}

fn judge() -> Result<ExitCode, String> {
    let (text, status) = match Options::parse(env::args_os().skip(1))? {
        Some(options) => run_cases(&options)?,
        None => (options::HELP.into(), ExitCode::SUCCESS),
    };
    // If nobody reads the report, the exit status still tells the verdict.
    let _ = writeln!(io::stdout(), "{text}");
    Ok(status)
}

fn main() -> ExitCode {
    measure::tool_main(judge)
}
