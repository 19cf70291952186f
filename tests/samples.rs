//! Every binary in src/bin/ against its pairs in tests/samples/, whatever is inside the solution.

#[path = "all/answer.rs"]
mod answer;
#[path = "../src/tools/problems/samples.rs"]
pub mod files;
#[path = "all/process.rs"]
pub mod process;
#[path = "../src/tools/problems/text.rs"]
pub mod text;

/// The module's name lets `cargo test samples::` find the test.
mod samples {
    use std::{path::Path, thread};

    use crate::process::{self, SHORT_PATIENCE};
    use crate::{answer, files};

    /// Stops at the first failure, so that a solution that never ends is waited for once.
    fn check(binary: &str) -> Result<(), String> {
        for sample in files::of(binary)? {
            let reply = answer::run(binary, &sample.path, SHORT_PATIENCE);
            let Some(fault) = answer::fault(&reply, &sample.answer) else { continue };
            let advice = answer::why_the_judge_may_differ(&reply).unwrap_or_default();
            // Quoted and escaped, so that two different outputs never look the same.
            let [expected, actual] = [sample.answer, reply.stdout].map(|text| format!("{text:?}"));
            let (path, stderr) = (sample.path.display(), reply.stderr);
            return Err(format!(
                "{path}: {fault}\nexpected: {expected:.500}\nactual:   {actual:.500}\n\
                 {stderr:.1000}{advice}"
            ));
        }
        Ok(())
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
