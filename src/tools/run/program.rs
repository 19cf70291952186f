//! What the user named: a command that runs as typed, or a source file that is built first.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, MAIN_SEPARATOR};
use std::process::{Command, Output};

use super::{language::Language, machine, os, scratch::Scratch};

/// What Java needs beside its heap: about 40 MB for itself, and the rest for a deep stack.
const OUTSIDE_HEAP_MB: u64 = 64;
const SMALLEST_HEAP_MB: u64 = 8;
/// The exit status of a javac that is too old for `--release`. It says nothing about the source.
const UNKNOWN_FLAG: i32 = 2;

pub enum Program {
    Typed(Vec<OsString>, Option<&'static Language>),
    Built {
        /// Holds the copy of the source and what was made of it.
        folder: Scratch,
        language: &'static Language,
        warnings: String,
        /// The language's `too_new` sentence, if it is true of this source.
        too_new: Option<&'static str>,
    },
}

pub struct CompileError {
    pub language: &'static Language,
    pub output: String,
    /// The language's `entry` rule, if that is what the source broke.
    pub rule: Option<&'static str>,
}

/// The outer error is the machine's or the command line's fault, and the inner one the source's.
pub type Prepared = Result<Result<Program, CompileError>, String>;

impl Program {
    /// `words` must not be empty. `decode` gives a file's text, as if pasted into the site.
    pub fn prepare(words: &[OsString], decode: fn(&[u8]) -> String) -> Prepared {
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
        build(&decode(&source), &languages)
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Program::Typed(_, language) => *language,
            Program::Built { language, .. } => Some(language),
        }
    }

    pub fn is_built(&self) -> bool {
        matches!(self, Program::Built { .. })
    }

    /// The words that start the program under a memory limit of `mb`.
    pub fn words(&self, mb: u64) -> Vec<OsString> {
        let heap = mb.saturating_sub(OUTSIDE_HEAP_MB).max(SMALLEST_HEAP_MB).to_string();
        match self {
            Program::Typed(words, _) => words.clone(),
            Program::Built { folder, language, .. } => {
                let fill = |word: &str| match word.strip_prefix("./") {
                    Some(name) => folder.path.join(name).into(),
                    None => word.replace("HEAP", &heap).into(),
                };
                language.run.split(' ').map(fill).collect()
            }
        }
    }

    /// Gives a built program an empty folder to run in, which lasts as long as the result.
    pub fn place(&self, command: &mut Command) -> io::Result<Option<Scratch>> {
        let empty = self.is_built().then(Scratch::new).transpose()?;
        if let Some(folder) = &empty {
            machine::remove_settings(command).current_dir(&folder.path);
        }
        Ok(empty)
    }

    /// A message of the program's, without the temporary folder, which will be gone.
    pub fn tidy(&self, text: &str) -> String {
        match self {
            Program::Typed(..) => text.into(),
            Program::Built { folder, .. } => without_folder(text, folder),
        }
    }
}

fn without_folder(text: &str, folder: &Scratch) -> String {
    text.replace(&format!("{}{MAIN_SEPARATOR}", folder.path.display()), "")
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

/// Gives the first language that builds `source`, or else the first one's errors (Java: the last).
fn build(source: &str, languages: &[&'static Language]) -> Prepared {
    let (mut complaint, mut missing) = (None, Vec::new());
    let mut was_refused = false;
    for &language in languages {
        let folder = Scratch::with_file(&format!("Main.{}", language.extensions[0]), source)?;
        machine::add_files(&folder)?;
        let words: Vec<&str> = language.build.split(' ').collect();
        let compiled = compile(words[0], &words[1..], &folder);
        if os::interrupted() {
            return Err("interrupted".into());
        }
        let Output { status, stdout, stderr } = match compiled {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                missing.push(words[0]);
                continue;
            }
            compiled => compiled.map_err(|error| format!("cannot start {}: {error}", words[0]))?,
        };
        let lost_entry = language.entry.filter(|(file, _)| !folder.path.join(file).exists());
        let output = without_folder(&String::from_utf8_lossy(&[stderr, stdout].concat()), &folder);
        if status.success() && lost_entry.is_none() {
            let too_new = language.too_new.filter(|_| was_refused);
            return Ok(Ok(Program::Built { folder, language, warnings: output, too_new }));
        }
        was_refused = status.code() != Some(UNKNOWN_FLAG);
        // For a public class of another name, javac asks for a file of that name.
        let misnamed = status.success() || output.replace("Main.java", "").contains(".java");
        let rule = lost_entry.filter(|_| misnamed).map(|(_, rule)| rule);
        // Only the newest Java's errors are sure to be about neither a new feature nor a flag.
        if complaint.is_none() || language.too_new.is_some() {
            complaint = Some(CompileError { language, output, rule });
        }
    }
    missing.dedup();
    complaint.map(Err).ok_or_else(|| {
        format!("this source needs {}, which is not installed or not on PATH", missing.join(" or "))
    })
}

/// macOS and Windows ship stand-ins for `javac` and `python` that always fail. A tool that cannot
/// even tell its version counts as not found, so that the source is not blamed.
fn compile(tool: &str, arguments: &[&str], folder: &Scratch) -> io::Result<Output> {
    let run = |words: &[&str]| {
        machine::remove_settings(Command::new(tool).args(words)).current_dir(&folder.path).output()
    };
    let tells = |flag| run(&[flag]).is_ok_and(|output| output.status.success());
    let output = run(arguments)?;
    if output.status.success() || tells("--version") || tells("-version") {
        Ok(output)
    } else {
        Err(ErrorKind::NotFound.into())
    }
}
