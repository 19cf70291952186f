//! Finds the `NAME.in` and `NAME.out` pairs in tests/samples/.

use std::fs;
use std::path::{Path, PathBuf};

use super::{problem::Problem, text, ROOT};

pub struct Sample {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub answer: String,
}

pub fn of(problem: &Problem) -> Result<Vec<Sample>, String> {
    in_folder(&Path::new(ROOT).join("tests").join("samples").join(problem.binary))
}

/// The pairs in name order. A stray file is an error, so that no case is skipped by accident.
pub fn in_folder(folder: &Path) -> Result<Vec<Sample>, String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    // File managers and editors leave hidden files behind.
    paths.retain(|path| {
        !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
    });
    paths.sort();

    let read = |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
    let mut samples = Vec::new();
    for path in &paths {
        let (input, answer) = (path.with_extension("in"), path.with_extension("out"));
        if ![&input, &answer].contains(&path) || !paths.contains(&input) || !paths.contains(&answer)
        {
            return Err(format!("{} is not in a NAME.in and NAME.out pair", path.display()));
        }
        if *path == input {
            let answer = text::decode(&read(&answer)?);
            samples.push(Sample { input: read(path)?, path: input, answer });
        }
    }
    if samples.is_empty() {
        return Err(format!("{} holds no samples", folder.display()));
    }
    Ok(samples)
}
