//! `cargo judge`: finds an input that breaks a program, and says why.

mod cases;
mod once;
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
use problems::text;
use report::{Failure, Passed};
use run::measure::{self, InputFile};
use run::{program::Program, Limits};
use verdict::Verdict;

const GENERATED: usize = 100;

/// One line on a terminal, rewritten for each case.
pub struct Progress;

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
fn run_cases(
    options: &Options,
    program: &Program,
    limits: Limits,
) -> Result<(String, ExitCode), String> {
    let problem = options.problem;
    let progress = Progress;
    let (written, remarks) = cases::written(problem, &progress);
    let opening = report::opening(program, limits, &remarks);
    let total = written.len() + GENERATED + problem.full_size.len();
    let small = written.into_iter().chain(problem.generated(options.seed, GENERATED));
    let cases = small.chain(problem.full_size.iter().map(|recipe| recipe.case()));

    let mut passed = Vec::new();
    for (case, number) in cases.zip(1..) {
        progress.show(&format!("case {number} of {total}: {}", case.name));
        let run = InputFile::new(&case.input)?.run(program, verdict::caps(limits))?;
        let Some(verdict) = Verdict::of(&run, &case.answer, limits) else {
            let is_tidy = run.stdout.trim_end_matches(['\r', '\n']).lines().eq(case.answer.lines());
            passed.push(Passed { name: case.name, usage: run.report.usage, is_tidy });
            continue;
        };
        let failure = Failure { options, program, limits, case: &case, number, run: &run, verdict };
        let report = failure.report(total, save::case(&case, &options.save));
        return Ok((format!("{opening}\n{report}"), ExitCode::FAILURE));
    }
    Ok((format!("{opening}\n{}", report::accepted(program, &passed, limits)), ExitCode::SUCCESS))
}

fn judge() -> Result<ExitCode, String> {
    let (text, status) = match Options::parse(env::args_os().skip(1))? {
        None => (options::HELP.into(), ExitCode::SUCCESS),
        Some(options) => match Program::prepare(&options.command, text::decode)? {
            Err(error) => (report::compile_error(&error), ExitCode::FAILURE),
            Ok(program) => {
                let limits = options.limits(program.language());
                if options.once {
                    return once::run(&program, limits);
                }
                run_cases(&options, &program, limits)?
            }
        },
    };
    // If nobody reads the report, the exit status still tells the verdict.
    let _ = writeln!(io::stdout(), "{text}");
    Ok(status)
}

fn main() -> ExitCode {
    measure::tool_main(judge)
}
