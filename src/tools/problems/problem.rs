//! What each problem's module supplies, and the cases made from it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{rng::Rng, samples};

pub const DEFAULT_SEED: u64 = 1;

pub struct Problem {
    pub number: &'static str,
    pub binary: &'static str,
    pub time_limit_seconds: f64,
    pub memory_limit_mb: u64,
    /// Whether these rows keep to the statement, and to what solvers assume.
    pub is_legal: fn(&[Vec<usize>]) -> bool,
    /// The answer to an input, found in a plain, slow way.
    pub oracle: fn(&str) -> String,
    /// Lines that show why the oracle's answer is right.
    pub witness: fn(&str) -> Vec<String>,
    /// A legal input, whose size goes from 0.0, the smallest, to 1.0.
    pub generate: fn(&mut Rng, f64) -> String,
    /// What a file in tests/samples/ usually exposes, by name.
    pub sample_notes: &'static [(&'static str, &'static str)],
    /// Small cases, each aimed at one mistake.
    pub traps: fn() -> Vec<Case>,
    pub full_size: &'static [Recipe],
}

pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
    /// Completes "This case often exposes ...".
    pub exposes: Option<&'static str>,
}

/// A full-size case, built only when it is needed.
pub struct Recipe {
    pub name: &'static str,
    pub exposes: &'static str,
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
        Case { name: self.name.into(), input, answer, exposes: Some(self.exposes) }
    }
}

impl Problem {
    pub fn source(&self) -> PathBuf {
        samples::root().join("src").join("bin").join(self.binary).with_extension("rs")
    }

    /// Whether `input` is legal and in the statement's exact layout.
    pub fn allows(&self, input: &str) -> bool {
        super::text::exact_rows(input).is_some_and(|rows| (self.is_legal)(&rows))
    }

    pub fn trap(&self, name: &str, input: &str, exposes: &'static str) -> Case {
        let answer = (self.oracle)(input);
        Case { name: name.into(), input: input.into(), answer, exposes: Some(exposes) }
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
        inputs.into_iter().zip(1..).map(move |((_, input), index)| Case {
            name: format!("seed_{seed}_case_{index}"),
            answer: (self.oracle)(&input),
            input,
            exposes: None,
        })
    }
}
