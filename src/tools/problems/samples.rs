//! Finds the checkout, its solutions, and the `NAME.in` and `NAME.out` pairs in tests/samples/.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::text;

/// Windows makes these files and hides them. Other systems hide a name that starts with a dot.
const HIDDEN_ON_WINDOWS: [&str; 2] = ["desktop.ini", "Thumbs.db"];

pub struct Sample {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub answer: String,
}

impl Sample {
    /// What is wrong with the `.out`, if it does not have the numbers of the `right` answer.
    pub fn wrong_answer(&self, right: &str) -> Option<String> {
        let [claimed, right] = [&self.answer, right]
            .map(|text| format!("{:.40}", text.split_whitespace().collect::<Vec<_>>().join(" ")));
        (claimed != right).then(|| format!("it says {claimed:?}, but the answer is {right:?}"))
    }
}

/// Cargo does not rebuild a checkout that has moved, so the path that it gives now comes first.
pub fn root() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
}

/// The path of a binary's source, from the root. Cargo also takes a folder with a main.rs.
pub fn source(binary: &str) -> String {
    let main = format!("src/bin/{binary}/main.rs");
    if root().join(&main).is_file() {
        return main;
    }
    format!("src/bin/{binary}.rs")
}

pub fn folder(binary: &str) -> PathBuf {
    root().join("tests").join("samples").join(binary)
}

/// What is in `folder`, in name order, without hidden files.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    let is_hidden = |name: &str| name.starts_with('.') || HIDDEN_ON_WINDOWS.contains(&name);
    paths.retain(|path| !is_hidden(&path.file_name().unwrap_or_default().to_string_lossy()));
    paths.sort();
    Ok(paths)
}

/// The `NAME.in` of each pair, even if only one half of it is there.
pub fn pairs(folder: &Path) -> Result<BTreeSet<PathBuf>, String> {
    let mut halves = entries(folder)?;
    halves.retain(|path| is_half(path));
    Ok(halves.iter().map(|half| half.with_extension("in")).collect())
}

fn is_half(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "in" || end == "out")
}

/// A line that names the other files among the samples of `binary`, such as Notepad's `my.in.txt`.
pub fn unused(binary: &str) -> Option<String> {
    let paths = entries(&folder(binary)).ok()?;
    let names = paths.iter().filter(|path| !is_half(path)).filter_map(|path| path.file_name());
    let names = names.map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
    // The rule comes first, since a report cuts a long line.
    let rule = "A sample is two files, NAME.in and NAME.out.";
    (!names.is_empty()).then(|| format!("{rule} Not used in tests/samples/{binary}/: {names}"))
}

/// Half a pair is an error, so that no case is skipped by accident.
pub fn in_folder(folder: &Path) -> Result<Vec<Sample>, String> {
    let paths = pairs(folder)?;
    if paths.is_empty() {
        return Err(format!("{} holds no samples", folder.display()));
    }
    paths.into_iter().map(read_pair).collect()
}

pub fn read_pair(path: PathBuf) -> Result<Sample, String> {
    let read = |half: &Path| {
        fs::read(half).map_err(|error| format!("cannot read {}: {error}", half.display()))
    };
    // An answer that is copied from a web page may hold a no-break space, or another rare one.
    let is_rare_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let answer = text::decode(&read(&path.with_extension("out"))?).replace(is_rare_space, " ");
    Ok(Sample { input: read(&path)?, path, answer })
}
