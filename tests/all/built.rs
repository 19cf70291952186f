//! Finds Cargo's build of a file in src/bin/, and notices when the file has been replaced since.
//!
//! Cargo rebuilds only a file that is newer than its last build, and a file that is moved or copied
//! in often keeps its old date.

use std::collections::hash_map::DefaultHasher;
use std::env::{self, consts::EXE_EXTENSION};
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

use crate::problems::samples::root;

/// A path from `env!` would go stale when the checkout moves. Before Rust 1.94 Cargo gives none at
/// run time, and a test lies in deps/ beside the binaries.
pub fn path(name: &str) -> PathBuf {
    let test = env::current_exe().expect("the test has a path");
    let beside = test.with_file_name("..").join(name).with_extension(EXE_EXTENSION);
    env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or(beside, PathBuf::from)
}

/// The binary, for a test that runs it. The test fails if the build is stale.
pub fn binary(name: &str) -> PathBuf {
    fresh(name).unwrap_or_else(|stale| panic!("{stale}"))
}

/// The binary, or what to do if the build is stale.
pub fn fresh(name: &str) -> Result<PathBuf, String> {
    let program = path(name);
    check(&program, &source(name))?;
    Ok(program)
}

fn source(name: &str) -> PathBuf {
    let place = root().join("src").join("bin").join(name);
    let main = place.join("main.rs");
    if main.exists() {
        main
    } else {
        place.with_extension("rs")
    }
}

/// Keeps a record beside `program`: its date, and a hash of the `source` that the tests first saw
/// with it. The same date with another source means a stale build.
pub fn check(program: &Path, source: &Path) -> Result<(), String> {
    let date = |path: &Path| fs::metadata(path).and_then(|file| file.modified());
    // In this order, an edit at any moment shows as a source that is newer than the program.
    let (Ok(built), Ok(text), Ok(saved)) = (date(program), fs::read(source), date(source)) else {
        // An editor may take the file away for a moment while it saves.
        return Ok(());
    };
    if saved > built {
        // It was edited while the tests run, and Cargo will rebuild it next time.
        return Ok(());
    }
    let mut hasher = DefaultHasher::new();
    hasher.write(&text);
    // One short line, so that a parallel test reads all of it or nothing.
    let (stamp, file) = (format!("{built:?} "), program.with_extension("tested"));
    let record = format!("{stamp}{}\n", hasher.finish());
    match fs::read_to_string(&file) {
        Ok(earlier) if earlier == record => Ok(()),
        Ok(earlier) if earlier.starts_with(&stamp) => Err(format!(
            "{} has changed, but Cargo has not rebuilt it, because the file has an old date. Open \
             the file, add an empty line and save it. Then run the tests again.",
            source.display()
        )),
        _ => fs::write(&file, record).map_err(|error| format!("{}: {error}", file.display())),
    }
}
