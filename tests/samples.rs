//! Every binary in src/bin/ against its pairs in tests/samples/, whatever is inside the solution.

#[path = "all/answer.rs"]
mod answer;
#[path = "all/built.rs"]
pub mod built;
#[path = "all/difference.rs"]
mod difference;
#[path = "all/features.rs"]
mod features;
#[path = "../src/tools/problems/mod.rs"]
pub mod problems;
#[path = "all/process.rs"]
pub mod process;
#[path = "../src/tools/run/scratch.rs"]
pub mod scratch;

/// The module's name lets `cargo test samples::` find the test.
mod samples {
    use std::{path::Path, thread};

    use crate::problems::samples::{self as files, Sample};
    use crate::problems::{find_problem, problem::Problem, text};
    use crate::process::{self, SHORT_PATIENCE};
    use crate::{answer, built, difference, scratch::Scratch};

    const DISAGREE: &str = "the program and the .out disagree, and either may be wrong";

    /// Stops at the first failure, so that a solution that never ends is waited for once.
    fn check(binary: &str) -> Result<(), String> {
        if let Some(line) = files::unused(binary) {
            process::say(&line);
        }
        // A run would notice this too, but its panic would hide the other binaries' failures.
        built::program(binary)?;
        for sample in files::in_folder(&files::folder(binary))? {
            match find_problem(binary) {
                Ok(problem) => check_with_statement(binary, problem, &sample)?,
                Err(_) => run(binary, &sample.path, &sample.answer, None)
                    .map_err(|fault| format!("{}: {fault}", sample.path.display()))?,
            }
        }
        Ok(())
    }

    /// The oracle has no limits of its own, so it gets only an input that follows the statement.
    fn check_with_statement(
        binary: &str,
        problem: &Problem,
        sample: &Sample,
    ) -> Result<(), String> {
        let path = sample.path.display();
        match problem.restate(&text::decode(&sample.input)) {
            Ok(input) => {
                let right = (problem.oracle)(&input);
                if let Some(fault) = sample.wrong_answer(&right) {
                    let file = sample.path.with_extension("out");
                    return Err(format!("{} is wrong: {fault}.", file.display()));
                }
                // As in the judge, a solution may rely on the statement's layout.
                let folder = Scratch::with_file("input", &input)?;
                run(binary, &folder.path.join("input"), &right, None)
                    .map_err(|fault| format!("{path}: {fault}"))
            }
            Err(reason) => {
                let flaw = format!("cargo judge would skip {path}: {reason}.");
                // Here too, only the numbers in the `.out` count, and not their spacing.
                let lines = sample.answer.split_whitespace().flat_map(|number| [number, "\n"]);
                run(binary, &sample.path, &lines.collect::<String>(), Some(DISAGREE))
                    .map_err(|fault| format!("{flaw}\n{binary} on this input: {fault}"))?;
                process::say(&format!(
                    "{flaw} {binary} agrees with its .out, which is not checked."
                ));
                Ok(())
            }
        }
    }

    /// A `doubt` about the `expected` answer takes the place of "wrong answer".
    fn run(binary: &str, input: &Path, expected: &str, doubt: Option<&str>) -> Result<(), String> {
        let reply = answer::run(binary, input, SHORT_PATIENCE);
        let Some(fault) = answer::fault(&reply, expected) else { return Ok(()) };
        let fault = doubt.filter(|_| reply.fault().is_none()).unwrap_or(&fault);
        let advice = answer::why_the_judge_may_differ(&reply).unwrap_or_default();
        let outputs = difference::show(expected, &reply.stdout);
        Err(format!("{fault}\n{outputs}{:.1000}{advice}", reply.stderr))
    }

    /// The name of each entry in `folder` that is `wanted`.
    fn names(folder: &str, wanted: fn(&Path) -> bool) -> Vec<String> {
        let paths = files::entries(&files::root().join(folder)).unwrap();
        let names = paths.iter().filter(|path| wanted(path)).filter_map(|path| path.file_name());
        names.map(|name| name.to_string_lossy().trim_end_matches(".rs").into()).collect()
    }

    #[test]
    fn the_binaries_answer_every_sample() {
        let mut binaries = names("src/bin", Path::exists);
        binaries.retain(|name| files::root().join(files::source(name)).is_file());
        let folders = names("tests/samples", Path::is_dir);
        for binary in binaries.iter().filter(|binary| !folders.contains(binary)) {
            process::say(&format!("{binary} is not checked: add tests/samples/{binary}/"));
        }
        for file in names("tests/samples", Path::is_file) {
            process::say(&format!(
                "{file:?} is not used: a sample goes in tests/samples/<binary>/"
            ));
        }
        let start = |name: String| {
            let has_binary = binaries.contains(&name);
            thread::spawn(move || match has_binary {
                true => check(&name),
                false => Err(format!("tests/samples/{name}/ has no src/bin/{name}.rs")),
            })
        };
        let checks: Vec<_> = folders.into_iter().map(start).collect();
        assert!(!checks.is_empty(), "tests/samples/ holds no folder");
        let failures: Vec<_> =
            checks.into_iter().filter_map(|run| run.join().unwrap().err()).collect();
        assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    }
}
