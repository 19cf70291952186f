//! The command line.

use std::ffi::{OsStr, OsString};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use crate::problems::problem::{Problem, DEFAULT_SEED};
use crate::problems::{find_problem, samples::root};
use crate::run::{language::Language, Limits};

pub const HELP: &str = "\
Usage: cargo judge [OPTIONS] PROBLEM (SOURCE | COMMAND...)

Finds an input that breaks your program: cargo judge 12851 mine.py
It runs samples, small cases for common mistakes, random cases and full-size cases. It stops at
the first failure.

  PROBLEM               5214, 2412, 12851, or a binary's name such as climb_2412
  SOURCE                a C, C++, Rust, Python, Java or JavaScript file, run as on Baekjoon
  COMMAND...            your program and its arguments, run in this folder without a shell
  --time-limit SECONDS  CPU time for one case (default: Baekjoon's limit for your language)
  --memory-limit MB     the most memory in use at once (default: Baekjoon's limit for your language)
  --seed N              picks other random cases (default: 1)
  --save DIR            where a failing case is saved (default: the crate's target/judge)
  --once                runs the program once on your stdin, without judging or stopping it
  -h, --help            shows this text

The last line starts with the verdict: AC (accepted), WA (wrong answer), TLE (time limit
exceeded), MLE (memory limit exceeded), RE (runtime error) or CE (compile error).
Exit status: 0 for AC, 1 for another verdict, 2 for a usage error, a missing compiler or a command
that cannot start.";

pub struct Options {
    pub problem: &'static Problem,
    pub command: Vec<OsString>,
    pub seconds: Option<f64>,
    pub mb: Option<u64>,
    pub seed: u64,
    pub save: PathBuf,
    pub once: bool,
}

impl Options {
    /// `None` asks for the help text.
    pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
        let usage = HELP.lines().next().unwrap_or_default();
        Options::read(words).map_err(|message| format!("{message}\n{usage}"))
    }

    fn read(mut words: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
        let (mut seconds, mut mb, mut seed, mut once) = (None, None, DEFAULT_SEED, false);
        let mut save = root().join("target").join("judge");
        let problem = loop {
            let word = words.next().ok_or("PROBLEM and COMMAND are missing")?;
            let word = word.to_str().ok_or(format!("{word:?} is not an option or a problem"))?;
            let (flag, attached) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
            let mut value = || {
                let value = attached.map(OsString::from).or_else(|| words.next());
                value.filter(|value| !value.is_empty()).ok_or(format!("{flag} needs a value"))
            };
            match flag {
                "-h" | "--help" => return Ok(None),
                "--time-limit" => seconds = Some(number(flag, &value()?, 0.001..=86_400.0)?),
                "--memory-limit" => mb = Some(number(flag, &value()?, 1..=1 << 20)?),
                "--seed" => seed = number(flag, &value()?, 0..=u64::MAX)?,
                "--save" => save = value()?.into(),
                "--once" if attached.is_none() => once = true,
                "--" => {}
                _ if flag.starts_with('-') => return Err(format!("unknown option {word:?}")),
                _ => break find_problem(word)?,
            }
        };
        let command: Vec<OsString> = words.skip_while(|word| word == "--").collect();
        let first = command
            .first()
            .ok_or("COMMAND is missing: name your source file or your program after the problem")?;
        if first == "-h" || first == "--help" {
            return Ok(None);
        }
        Ok(Some(Options { problem, command, seconds, mb, seed, save, once }))
    }

    /// A limit that the user gave is exact, and any other includes the language's extra.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let own =
            Limits { seconds: self.problem.time_limit_seconds, mb: self.problem.memory_limit_mb };
        let usual = language.map_or(own, |language| language.allow(own));
        Limits { seconds: self.seconds.unwrap_or(usual.seconds), mb: self.mb.unwrap_or(usual.mb) }
    }
}

fn number<T>(flag: &str, value: &OsStr, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Debug,
{
    let parsed = value.to_str().and_then(|text| text.parse().ok());
    parsed
        .filter(|number| range.contains(number))
        .ok_or(format!("{flag} must be a number in {range:?}, found {value:?}"))
}
