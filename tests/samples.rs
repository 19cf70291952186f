//! Every binary in src/bin/ against its pairs in tests/samples/, whatever is inside the solution.

#[path = "all/answer.rs"]
mod answer;
#[path = "all/built.rs"]
mod built;
#[path = "../src/tools/problems/mod.rs"]
pub mod problems;
#[path = "all/process.rs"]
pub mod process;

/// The module's name lets `cargo test samples::` find the test.
mod samples {
    use std::{path::Path, thread};

    use crate::problems::samples::{self as files, Sample};
    use crate::problems::{find_problem, text};
    use crate::process::{self, Reply, SHORT_PATIENCE};
    use crate::{answer, built};

    /// Stops at the first failure, so that a solution that never ends is waited for once.
    fn check(binary: &str) -> Result<(), String> {
        built::check(&built::path(binary), &built::source(binary))?;
        for sample in files::in_folder(&files::folder(binary))? {
            let reply = answer::run(binary, &sample.path, SHORT_PATIENCE);
            let expected = expected(binary, &sample, &reply)?;
            if let Some(fault) = answer::fault(&reply, &expected) {
                let advice = answer::why_the_judge_may_differ(&reply).unwrap_or_default();
                let (path, outputs) = (sample.path.display(), compare(&expected, &reply));
                return Err(format!("{path}: {fault}\n{outputs}{advice}"));
            }
        }
        Ok(())
    }

    fn compare(expected: &str, reply: &Reply) -> String {
        // Quoted and escaped, so that two different outputs never look the same.
        let [expected, actual] = [expected, &reply.stdout].map(|text| format!("{text:?}"));
        format!("expected: {expected:.500}\nactual:   {actual:.500}\n{:.1000}", reply.stderr)
    }

    /// The answer that `binary` must give, or what is wrong with the sample itself.
    fn expected(binary: &str, sample: &Sample, reply: &Reply) -> Result<String, String> {
        let Ok(problem) = find_problem(binary) else { return Ok(sample.answer.clone()) };
        let input = text::decode(&sample.input);
        // The oracle needs a valid input. Our binary checks its input, and accepts larger ones too.
        let is_valid = problem.is_ours() && reply.status == Some(0);
        if let Some(reason) = problem.restate(&input).err().filter(|_| !is_valid) {
            let flaw =
                format!("{} does not follow the statement: {reason}.", sample.path.display());
            if let Some(fault) = answer::fault(reply, &sample.answer) {
                let outputs = compare(&sample.answer, reply);
                return Err(format!("{flaw}\n{binary} on this input: {fault}\n{outputs}"));
            }
            process::say(&format!("{flaw} {binary} agrees with its .out, which is not checked."));
            return Ok(sample.answer.clone());
        }
        let (right, file) = ((problem.oracle)(&input), sample.path.with_extension("out"));
        match sample.wrong_answer(&right) {
            Some(fault) => Err(format!("{} is wrong: {fault}.", file.display())),
            None => Ok(right),
        }
    }

    /// The name of each entry in `folder` that is `wanted`.
    fn names(folder: &str, wanted: fn(&Path) -> bool) -> Vec<String> {
        let paths = files::entries(&files::root().join(folder)).unwrap();
        let names = paths.iter().filter(|path| wanted(path)).filter_map(|path| path.file_name());
        names.map(|name| name.to_string_lossy().trim_end_matches(".rs").into()).collect()
    }

    #[test]
    fn the_binaries_answer_every_sample() {
        let is_source =
            |path: &Path| path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists();
        let (binaries, folders) =
            (names("src/bin", is_source), names("tests/samples", Path::is_dir));
        for binary in binaries.iter().filter(|binary| !folders.contains(binary)) {
            process::say(&format!("{binary} is not checked: add tests/samples/{binary}/"));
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
