//! Has Cargo build a file in src/bin/ from the text that it holds, whatever its date.
//!
//! By itself, Cargo rebuilds only a file that is newer than its last build, and a file that is moved
//! or copied in often keeps its old date. So the tests do not run the binaries of `cargo test`,
//! unless the crate has features: a test cannot learn which of them its run has.

use std::collections::{hash_map::DefaultHasher, BTreeMap};
use std::env::consts::EXE_SUFFIX;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

use crate::features;
use crate::problems::samples::{entries, root, source};
use crate::process::feed;

/// Runs a Cargo command that builds programs, and gives their paths or the compiler's errors. With a
/// `folder`, it replaces no program outside that folder.
pub fn by_cargo(words: &[&str], folder: Option<&Path>) -> Result<Vec<String>, String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([words[0], "--message-format=json-render-diagnostics"]).args(&words[1..]);
    if let Some(folder) = folder {
        cargo.env("CARGO_TARGET_DIR", folder).env("CARGO_BUILD_BUILD_DIR", folder);
    }
    let reply = feed(cargo.current_dir(root()), "");
    if let Some(fault) = reply.fault() {
        return Err(format!("the build fails: {fault}\n{}", reply.stderr));
    }
    let starts = reply.stdout.split(r#""executable":""#).skip(1);
    let quoted = starts.filter_map(|rest| rest.split(r#"",""#).next());
    Ok(quoted.map(|path| path.replace(r#"\""#, "\"").replace(r"\\", r"\")).collect())
}

/// The folder where this run has the binary `name`, and the run's profile, which names that folder.
pub fn folder_and_profile(name: &str) -> (PathBuf, String) {
    // A path from `env!` would go stale when the checkout moves. Before Rust 1.94 Cargo gives none
    // at run time, and a test lies in deps/ beside the binaries.
    let deps = env::current_exe().unwrap().parent().unwrap().to_owned();
    let beside = env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or(deps, PathBuf::from);
    let folder = beside.parent().unwrap();
    let profile = folder.file_name().unwrap().to_string_lossy();
    (folder.into(), if profile == "debug" { "test".into() } else { profile.into() })
}

/// The path and text of a binary's file, or of each file in its folder if it is a `main.rs`.
pub fn files(name: &str) -> Vec<(PathBuf, String)> {
    fn read(path: PathBuf) -> Vec<(PathBuf, String)> {
        if let Ok(paths) = entries(&path) {
            return paths.into_iter().flat_map(read).collect();
        }
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into();
        vec![(path, text)]
    }
    read(root().join(source(name).trim_end_matches("/main.rs")))
}

/// Builds it only once, since a second build could replace it while another test runs it.
pub fn program(name: &str) -> Result<String, String> {
    static BUILT: Mutex<BTreeMap<String, Result<String, String>>> = Mutex::new(BTreeMap::new());
    let find = if features::exist() { built_by_the_run } else { build_solution };
    BUILT.lock().unwrap().entry(name.into()).or_insert_with(|| find(name)).clone()
}

/// The same, but the test fails if the file does not compile.
pub fn binary(name: &str) -> String {
    program(name).unwrap_or_else(|error| panic!("{error}"))
}

fn built_by_the_run(name: &str) -> Result<String, String> {
    let (folder, _) = folder_and_profile(name);
    let program = folder.join(format!("{name}{EXE_SUFFIX}"));
    // Without its required features, Cargo skips a binary and leaves any earlier build in place.
    let date = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let file = source(name);
    match features::flag_required_by(name) {
        Some(flag) if date(&program) < date(&root().join(&file)) => {
            Err(format!("Cargo has not built {file} as it is now. It needs `{flag}`."))
        }
        _ => Ok(program.to_string_lossy().into()),
    }
}

fn build_solution(name: &str) -> Result<String, String> {
    // With the name `test` or `bench`, `cargo rustc` would build the file's tests in its place.
    let (_, profile) = folder_and_profile(name);
    let copy = format!("--config=profile.solutions.inherits={profile:?}");
    from_its_text(name, &[&copy, "--profile=solutions"])
}

/// Runs `cargo rustc` with these `options`, in a folder that lasts from one run to the next.
pub fn from_its_text(name: &str, options: &[&str]) -> Result<String, String> {
    let mut hasher = DefaultHasher::new();
    files(name).hash(&mut hasher);
    // Cargo rebuilds when a flag changes. This flag does nothing else, and unlike a `--cfg` it does
    // not make Cargo keep the build of each earlier text.
    let flag = format!("--remap-path-prefix=text-{:x}=", hasher.finish());
    let words = [&["rustc", "--bin", name], options, &["--", &flag]].concat();
    let (folder, _) = folder_and_profile(name);
    Ok(by_cargo(&words, Some(&folder.join("tested")))?.remove(0))
}
