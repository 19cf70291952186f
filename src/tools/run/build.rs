//! Builds a source with the first version of its language that takes it.

use std::{io::ErrorKind, process::Output};

use super::language::{Family, Language};
use super::machine::{add_files, run_tool};
use super::{java, os, scratch::Scratch};

/// The outer error is the machine's or the command line's fault, and the inner one the source's.
pub type Outcome<T> = Result<Result<T, CompileError>, String>;

pub struct Build {
    /// Holds the copy of the source and what was made of it.
    pub folder: Scratch,
    pub language: &'static Language,
    /// A command in the form of `Language::run`.
    pub run: &'static str,
    pub warnings: String,
    /// Which version to choose on Baekjoon, if another one refused the source.
    pub version_advice: Option<String>,
}

pub struct CompileError {
    pub language: &'static Language,
    pub output: String,
    /// A rule of Baekjoon's that the source broke.
    pub rule: Option<&'static str>,
}

enum Attempt {
    Built(Build),
    Refused(CompileError),
    /// This says nothing about the source.
    FlagNotKnown(CompileError),
    ToolMissing,
}

pub fn build(source: &str, rows: &[&'static Language]) -> Outcome<Build> {
    let (mut refused, mut untried, mut missing) = (Vec::new(), Vec::new(), Vec::new());
    for &language in rows {
        match attempt(source, language)? {
            Attempt::Built(build) => {
                let version_advice = advise(language, &refused, &untried);
                return Ok(Ok(Build { version_advice, ..build }));
            }
            Attempt::Refused(error) => refused.push(error),
            Attempt::FlagNotKnown(error) => untried.push(error),
            Attempt::ToolMissing => missing.push(language.tool()),
        }
    }
    // Only the newest Java's errors are sure not to be about a feature that Java 11 lacks.
    if rows[0].family == Family::Java {
        refused.reverse();
    }
    missing.dedup();
    refused.into_iter().chain(untried).next().map(Err).ok_or_else(|| {
        format!("this source needs {}, which is not installed or not on PATH", missing.join(" or "))
    })
}

fn advise(built: &Language, refused: &[CompileError], untried: &[CompileError]) -> Option<String> {
    let first = refused.first()?.language.name;
    let choice = match untried.last() {
        _ if built.is_on_baekjoon => built.name,
        // This JDK is too old to know Java 15, so Java 15 takes what it has built.
        Some(newer) => newer.language.name,
        None => return Some(java::TOO_NEW.into()),
    };
    // On Windows, Python 3 has two rows.
    (choice != first).then(|| {
        format!("On Baekjoon, choose {choice}: your compiler refuses this source as {first}.")
    })
}

fn attempt(source: &str, language: &'static Language) -> Result<Attempt, String> {
    let folder = Scratch::with_file(&format!("Main.{}", language.extensions[0]), source)?;
    add_files(&folder)?;
    let Output { status, stdout, stderr } = match run_tool(language.build, &folder) {
        _ if os::interrupted() => return Err("interrupted".into()),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Attempt::ToolMissing),
        run => run.map_err(|error| format!("cannot start {}: {error}", language.tool()))?,
    };
    let output = folder.hide_in(&String::from_utf8_lossy(&[stderr, stdout].concat()));
    // macOS and Windows ship stand-ins for `javac` and `python`, which cannot tell a version.
    let ask = |flag| run_tool(&format!("{} {flag}", language.tool()), &folder);
    let mut answers = ["--version", "-version"].into_iter().flat_map(ask);
    if !status.success() && !answers.any(|answer| answer.status.success()) {
        return Ok(Attempt::ToolMissing);
    }
    // An error about the source names its file, Main, or the function main that it lacks.
    if !status.success() && !output.to_lowercase().contains("main") {
        return Ok(Attempt::FlagNotKnown(CompileError { language, output, rule: None }));
    }
    let is_java = language.family == Family::Java;
    let rule = java::wrong_class(status.success(), &output, &folder).filter(|_| is_java);
    if !status.success() || rule.is_some() {
        return Ok(Attempt::Refused(CompileError { language, output, rule }));
    }
    let run = if is_java && java::has_wrong_main(&folder) { java::CHECK } else { language.run };
    Ok(Attempt::Built(Build { folder, language, run, warnings: output, version_advice: None }))
}
