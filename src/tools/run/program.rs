//! What the user named: a command that runs as typed, or a source file that is built first.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::{path::Path, process::Command};

use super::build::{build, Build, Outcome};
use super::{language::Language, machine, os, scratch::Scratch};

/// What Java needs beside its heap: about 40 MB for itself, and the rest for a deep stack.
const OUTSIDE_HEAP_MB: u64 = 64;
const SMALLEST_HEAP_MB: u64 = 8;

pub enum Program {
    Typed(Vec<OsString>, Option<&'static Language>),
    Built(Build),
}

impl Program {
    /// `words` must not be empty. `decode` gives a file's text, as if pasted into the site.
    pub fn prepare(words: &[OsString], decode: fn(&[u8]) -> String) -> Outcome<Program> {
        let path = Path::new(&words[0]);
        let (languages, shebang) = (Language::of_source(path), shebang(path));
        if languages.is_empty() || !path.is_file() || shebang.is_some() {
            let mut interpreters = words[..1].iter().chain(shebang.iter().flatten());
            let language = interpreters.find_map(|word| Language::of_interpreter(word));
            return Ok(Ok(Program::Typed(words.to_vec(), language)));
        }
        if let Some(word) = words.get(1) {
            return Err(format!(
                "found {word:?} after the source file, which takes no arguments; options go before PROBLEM"
            ));
        }
        let source = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
        Ok(build(&decode(&source), &languages)?.map(Program::Built))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Program::Typed(_, language) => *language,
            Program::Built(build) => Some(build.language),
        }
    }

    pub fn is_built(&self) -> bool {
        matches!(self, Program::Built(_))
    }

    /// The words that start the program under a memory limit of `mb`.
    pub fn words(&self, mb: u64) -> Vec<OsString> {
        let heap = mb.saturating_sub(OUTSIDE_HEAP_MB).max(SMALLEST_HEAP_MB).to_string();
        match self {
            Program::Typed(words, _) => words.clone(),
            Program::Built(Build { folder, run, .. }) => {
                let fill = |word: &str| match word.strip_prefix("./") {
                    Some(name) => folder.path.join(name).into(),
                    None => word.replace("HEAP", &heap).into(),
                };
                run.split(' ').map(fill).collect()
            }
        }
    }

    /// Gives a built program an empty folder to run in, which lasts as long as the result.
    pub fn place(&self, command: &mut Command) -> io::Result<Option<Scratch>> {
        let empty = self.is_built().then(Scratch::new).transpose()?;
        if let Some(folder) = &empty {
            machine::set_variables(command).current_dir(&folder.path);
        }
        Ok(empty)
    }

    /// A message of the program's, without the temporary folder, which will be gone.
    pub fn tidy(&self, text: &str) -> String {
        match self {
            Program::Typed(..) => text.into(),
            Program::Built(build) => build.folder.hide_in(text),
        }
    }
}

/// The words of the `#!` line, if `path` is a script that can run as typed.
fn shebang(path: &Path) -> Option<Vec<OsString>> {
    if path.components().count() == 1 || !os::is_executable(path) {
        return None;
    }
    let line = BufReader::new(File::open(path).ok()?.take(256)).lines().next()?.ok()?;
    // `#![` starts an attribute in Rust.
    let command = line.strip_prefix("#!").filter(|rest| !rest.starts_with('['))?;
    Some(command.split_whitespace().map(OsString::from).collect())
}
