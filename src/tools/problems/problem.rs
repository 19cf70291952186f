//! What each problem's module supplies, and the cases made from it.

use std::{collections::BTreeSet, fs, path::PathBuf};

use super::{rng::Rng, samples, symptom::Cause, text};

pub const DEFAULT_SEED: u64 = 1;
pub const OUT_OF_RANGE: &str = "a number is outside the statement's limits";
pub const WRONG_LENGTH: &str = "it has more or fewer numbers than the statement asks for";
/// Our files in src/bin/ have this word. A learner's own file promises nothing but the answers.
const MARK: &str = "ORIGINAL_SOLUTION";

pub struct Problem {
    pub number: &'static str,
    pub binary: &'static str,
    pub time_limit_seconds: f64,
    pub memory_limit_mb: u64,
    /// These numbers in the statement's layout, or why the judge does not take them as legal.
    pub lay_out: fn(&[usize]) -> Result<String, &'static str>,
    /// The reference solution: a plain search that shares no code with src/bin/. It must be fast
    /// enough for a full-size sample of the user's.
    pub oracle: fn(&str) -> String,
    /// Lines that show why the oracle's answer is right.
    pub witness: fn(&str) -> Vec<String>,
    /// A legal input, whose size goes from 0.0, the smallest, to 1.0.
    pub generate: fn(&mut Rng, f64) -> String,
    /// The statement's own samples.
    pub official: &'static [Trap],
    /// Small cases, each aimed at one mistake.
    pub traps: fn() -> Vec<Case>,
    pub full_size: &'static [Recipe],
    pub usual: &'static UsualCauses,
}

/// What usually lies behind each verdict in this problem, whatever the case.
pub struct UsualCauses {
    pub too_slow: &'static [&'static str],
    pub too_large: &'static [&'static str],
    pub crash: &'static [&'static str],
    /// A report leaves out one that the case lists in the same words.
    pub wrong_number: &'static [Cause],
}

#[derive(Default)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
    pub is_official: bool,
    pub is_full_size: bool,
    /// A fact about the input, which completes "Here ...".
    pub special: Option<String>,
    pub causes: &'static [Cause],
}

/// A small case that is written out.
pub struct Trap {
    pub name: &'static str,
    pub input: &'static str,
    pub special: &'static str,
    pub causes: &'static [Cause],
}

/// A full-size case, built only when it is needed.
pub struct Recipe {
    pub name: &'static str,
    pub special: &'static str,
    pub causes: &'static [Cause],
    pub build: Build,
}

/// An input and its answer.
pub type Built = (String, String);

pub enum Build {
    Fixed(fn(&mut Rng) -> Built),
    /// Takes a multiple of the statement's size.
    Scaled(fn(&mut Rng, usize) -> Built),
}

impl Recipe {
    pub fn case(&self) -> Case {
        self.at_scale(1)
    }

    pub fn tenfold(&self) -> Option<Case> {
        matches!(self.build, Build::Scaled(_)).then(|| self.at_scale(10))
    }

    fn at_scale(&self, scale: usize) -> Case {
        let mut rng = Rng::new(DEFAULT_SEED);
        let (input, answer) = match self.build {
            Build::Fixed(build) => build(&mut rng),
            Build::Scaled(build) => build(&mut rng, scale),
        };
        let (name, special) = (self.name.into(), Some(self.special.into()));
        let causes = self.causes;
        Case { name, input, answer, is_official: false, is_full_size: true, special, causes }
    }
}

impl Problem {
    pub fn source(&self) -> PathBuf {
        samples::root().join(samples::source(self.binary))
    }

    pub fn is_ours(&self) -> bool {
        fs::read_to_string(self.source()).is_ok_and(|source| source.contains(MARK))
    }

    /// Ends each failure of a check that is only for our files.
    pub fn how_to_unmark(&self) -> String {
        let file = samples::source(self.binary);
        format!("If this is your own solution, delete the {MARK} line of {file}.")
    }

    /// `input` in the statement's exact layout, or why the judge does not take it as legal.
    pub fn restate(&self, input: &str) -> Result<String, &'static str> {
        let numbers = text::checked_numbers(input).ok_or("some text is not a whole number")?;
        (self.lay_out)(&numbers)
    }

    /// A case with the oracle's answer, and nothing special.
    pub fn solved(&self, name: String, input: String) -> Case {
        Case { name, answer: (self.oracle)(&input), input, ..Case::default() }
    }

    pub fn trap(&self, trap: &Trap) -> Case {
        let case = self.solved(trap.name.into(), trap.input.into());
        Case { special: Some(trap.special.into()), causes: trap.causes, ..case }
    }

    /// The official samples, then the traps.
    pub fn small_cases(&self) -> Vec<Case> {
        let official =
            self.official.iter().map(|trap| Case { is_official: true, ..self.trap(trap) });
        official.chain((self.traps)()).collect()
    }

    /// `count` different inputs, smallest first, with the oracle's answers.
    pub fn generated(&self, seed: u64, count: usize) -> impl Iterator<Item = Case> + '_ {
        let mut rng = Rng::new(seed);
        let mut inputs = BTreeSet::new();
        for attempt in 0.. {
            if inputs.len() == count {
                break;
            }
            let input = (self.generate)(&mut rng, (attempt % count) as f64 / count as f64);
            inputs.insert((input.len(), input));
        }
        let numbered = inputs.into_iter().zip(1..);
        numbered
            .map(move |((_, input), index)| self.solved(format!("seed_{seed}_case_{index}"), input))
    }
}
