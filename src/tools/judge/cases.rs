//! The cases that are written out: ours, then the user's own samples.

use std::path::Path;

use crate::problems::problem::{Case, Problem};
use crate::problems::{samples, samples::Sample, text};
use crate::{run::os, Progress};

/// The cases, and a line on each sample that is not used as it stands.
pub fn written(problem: &Problem, progress: &Progress) -> (Vec<Case>, Vec<String>) {
    let (mut cases, mut remarks) = (problem.small_cases(), Vec::new());
    let folder = samples::folder(problem.binary);
    let paths = samples::pairs(&folder).unwrap_or_else(|error| {
        remarks.push(format!("Skipped the sample files: {error}"));
        Default::default()
    });
    remarks.extend(samples::unused(problem.binary));
    let mut own = Vec::new();
    for path in paths.into_iter().take_while(|_| !os::interrupted()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        progress.show(&format!("reading the sample {}", name.escape_debug()));
        match read(problem, &path) {
            Err(reason) => remarks.push(format!("Skipped the sample {name}: {reason}.")),
            Ok((input, sample)) => {
                let case = problem.solved(name.clone(), input);
                remarks.extend(sample.wrong_answer(&case.answer).map(|fault| {
                    format!("The sample {name}.out is wrong: {fault}. The judge uses that answer.")
                }));
                if !cases.iter().any(|known| known.name == case.name && known.input == case.input) {
                    own.push(case);
                }
            }
        }
    }
    // The first failure should be the easiest to follow.
    own.sort_by_key(|case| case.input.len());
    cases.extend(own);
    (cases, remarks)
}

/// The input in the statement's layout, on which a correct program may rely, and the pair as saved.
fn read(problem: &Problem, path: &Path) -> Result<(String, Sample), String> {
    let sample = samples::read_pair(path.into())?;
    Ok((problem.restate(&text::decode(&sample.input))?, sample))
}
