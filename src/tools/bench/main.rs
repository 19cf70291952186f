//! `cargo bench`: times the judge's build of each solution beside a program that only reads.

#[path = "../problems/mod.rs"]
pub mod problems;
#[path = "../run/mod.rs"]
pub mod run;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use problems::problem::{Case, Problem};
use problems::samples::{root, source};
use problems::{text, PROBLEMS};
use run::measure::{self, InputFile};
use run::os::Exit;
use run::{program::Program, supervisor::Caps, MB};

const USAGE: &str = "\
Usage: cargo bench [-- PROBLEM [SOURCE | COMMAND...]]

Times the solutions on the full-size cases. PROBLEM is 5214, 2412, 12851 or a binary's name.
SOURCE or COMMAND adds your program as a column, as for `cargo judge`. Paths start at the crate's root.";

const MOST_ROUNDS: usize = 41;
const FEWEST_ROUNDS: usize = 5;
/// After this long a case gets no more than the fewest rounds.
const PATIENCE: Duration = Duration::from_secs(2);
const CAPS: Caps =
    Caps { cpu: Duration::from_secs(20), wall: Duration::from_secs(30), memory: 2048 * MB };
/// At ten times the size, linear is 10 and quadratic is 100.
const SUSPECT_GROWTH: f64 = 40.0;
const CRASHED: &str = "CRASHED";

struct Entrant<'a> {
    program: &'a Program,
    input: &'a InputFile,
    /// The floor has none.
    answer: Option<&'a str>,
}

#[derive(Default)]
struct Score {
    times: Vec<Duration>,
    peak: Option<u64>,
    fault: Option<&'static str>,
}

impl Score {
    fn median_ms(&self) -> f64 {
        let mut times = self.times.clone();
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    }

    fn peak_mb(&self) -> Option<f64> {
        self.peak.map(run::megabytes)
    }

    fn mark(&self) -> String {
        self.fault.map_or(String::new(), |fault| format!("  {fault}"))
    }
}

/// Runs the entrants in turn, round after round, so that noise falls on all alike.
fn race(entrants: &[Entrant]) -> Result<Vec<Score>, String> {
    let mut scores: Vec<Score> = entrants.iter().map(|_| Score::default()).collect();
    let started = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && started.elapsed() > PATIENCE {
            break;
        }
        for (entrant, score) in entrants.iter().zip(&mut scores) {
            if score.fault.is_some() {
                continue;
            }
            let run = entrant.input.run(entrant.program, CAPS)?;
            score.times.push(run.report.wall);
            score.peak = score.peak.max(run.report.usage.memory);
            let is_wrong = |answer: &&str| run.flooded || !text::acceptable(answer, &run.stdout);
            score.fault = match run.report.exit {
                None if !run.flooded => Some("STOPPED"),
                Some(exit) if exit != Exit::Status(0) => Some(CRASHED),
                _ => entrant.answer.filter(is_wrong).map(|_| "WRONG ANSWER"),
            };
        }
    }
    Ok(scores)
}

/// The score of the file in src/bin/, which means nothing unless its answer was right.
fn checked<'a>(score: &'a Score, problem: &Problem, case: &Case) -> Result<&'a Score, String> {
    let Some(fault) = score.fault else { return Ok(score) };
    Err(format!("{} on {}: {fault}", source(problem.binary), case.name))
}

/// `println!` would panic when the table is piped into `head`.
fn show(line: &str) -> Result<(), String> {
    writeln!(io::stdout(), "{line}").map_err(|error| format!("cannot write: {error}"))
}

fn tenths(figure: Option<f64>) -> String {
    figure.map_or("n/a".into(), |figure| format!("{figure:.1}"))
}

fn print_speed(
    problem: &Problem,
    ours: &Program,
    floor: &Program,
    yours: Option<&Program>,
) -> Result<(), String> {
    let extra = if yours.is_none() { "" } else { "   yours ms  yours/ours  yours MB" };
    show(&format!("\n{:24}  ours ms  floor ms  ours/floor  ours MB{extra}", problem.binary))?;
    // A source that was built has been found. A command may name a file that is elsewhere.
    let paths = match yours {
        Some(Program::Typed(..)) => format!("\n  Paths start at {}.", root().display()),
        _ => String::new(),
    };
    let mut faults = Vec::new();
    for case in problem.full_size.iter().map(|recipe| recipe.case()) {
        let (input, answer) = (&InputFile::new(&case.input)?, Some(case.answer.as_str()));
        let mut entrants = vec![
            Entrant { program: ours, input, answer },
            Entrant { program: floor, input, answer: None },
        ];
        entrants.extend(yours.map(|program| Entrant { program, input, answer }));
        let scores = race(&entrants).map_err(|error| error + &paths)?;
        let ms = checked(&scores[0], problem, &case)?.median_ms();
        let floor_ms = scores[1].median_ms();
        let peak = tenths(scores[0].peak_mb());
        let mut row =
            format!("  {:22} {ms:8.2} {floor_ms:9.2} {:11.2} {peak:>8}", case.name, ms / floor_ms);
        if let Some(score) = scores.get(2) {
            let (your_ms, peak) = (score.median_ms(), tenths(score.peak_mb()));
            row += &format!(" {your_ms:10.2} {:11.2} {peak:>9}{}", your_ms / ms, score.mark());
            faults.push(score.fault);
        }
        show(&row)?;
    }
    if faults.iter().any(Option::is_some) {
        let paths = if faults.iter().all(|&fault| fault == Some(CRASHED)) { &paths } else { "" };
        show(&format!("  `cargo judge` says why your program fails.{paths}"))?;
    }
    Ok(())
}

fn print_growth(problem: &Problem, program: &Program) -> Result<(), String> {
    if !problem.is_ours() {
        return show("Ten times the size is left out, since this solution is your own.");
    }
    show(&format!("{:24}  ours ms    growth     ours MB   growth", "at ten times the size"))?;
    for recipe in problem.full_size {
        let Some(tenfold) = recipe.tenfold() else { continue };
        let case = recipe.case();
        let inputs = [InputFile::new(&case.input)?, InputFile::new(&tenfold.input)?];
        let scores = race(&[
            Entrant { program, input: &inputs[0], answer: Some(&case.answer) },
            Entrant { program, input: &inputs[1], answer: Some(&tenfold.answer) },
        ])?;
        let small = checked(&scores[0], problem, &case)?;
        let large = checked(&scores[1], problem, &tenfold).map_err(|error| {
            format!("{error} at ten times the size. {}", problem.how_to_unmark())
        })?;
        let time = large.median_ms() / small.median_ms();
        let memory = large.peak_mb().zip(small.peak_mb()).map(|(large, small)| large / small);
        let suspect = time.max(memory.unwrap_or(0.0)) > SUSPECT_GROWTH;
        show(&format!(
            "  {:22} {:8.2} {time:8.1}x {:>11} {:>7}x{}",
            case.name,
            large.median_ms(),
            tenths(large.peak_mb()),
            tenths(memory),
            if suspect { "  INVESTIGATE" } else { "" }
        ))?;
    }
    Ok(())
}

fn prepare(words: &[OsString]) -> Result<Program, String> {
    Program::prepare(words, text::decode)?
        .map_err(|_| format!("{:?} does not compile; `cargo judge` says why", words[0]))
}

fn bench() -> Result<ExitCode, String> {
    let mut words: Vec<OsString> = env::args_os().skip(1).collect();
    // `cargo bench` adds this word last, and `cargo test --all-targets` does not.
    if words.pop().unwrap_or_default() != "--bench" {
        return Ok(ExitCode::SUCCESS);
    }
    let (problems, yours) = match &words[..] {
        [] => (PROBLEMS.to_vec(), &[][..]),
        [flag, ..] if flag == "-h" || flag == "--help" => {
            show(USAGE)?;
            return Ok(ExitCode::SUCCESS);
        }
        [name, command @ ..] => (vec![problems::find_problem(&name.to_string_lossy())?], command),
    };

    let yours = (!yours.is_empty()).then(|| prepare(yours)).transpose()?;
    let floor = prepare(&[root().join("src/tools/bench/floor.rs").into()])?;
    show(&format!("Median wall time of {FEWEST_ROUNDS} to {MOST_ROUNDS} interleaved runs."))?;
    show(
        "Ours is built with `rustc -O`. The floor is a program that only reads. MB is peak memory.",
    )?;
    for problem in problems {
        let ours = prepare(&[problem.source().into()])?;
        print_speed(problem, &ours, &floor, yours.as_ref())?;
        print_growth(problem, &ours)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    measure::tool_main(bench)
}
