//! The kinds of wrong answer, and the mistakes that would give each kind.

use std::cmp::Ordering;

use super::text::same_tokens;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    NoOutput,
    NotNumbers,
    /// More or fewer numbers than the answer has.
    WrongCount,
    /// The right numbers, with whitespace that the judge refuses.
    Spacing,
    RouteMissed,
    RouteInvented,
    Longer,
    Shorter,
    TooFewWays,
    TooManyWays,
}

/// A mistake, and what it does on one case.
#[derive(Clone, Copy)]
pub enum Cause {
    Gives(&'static [Symptom], &'static str),
    /// For a mistake that can give only this one output.
    Prints(&'static str, &'static str),
    /// For a mistake that only some languages allow.
    Needs(Quirk, &'static Cause),
    Crashes(&'static str),
    TakesTooLong(&'static str),
}

/// What some languages do with no error.
#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    AddsToText,
    ComparesObjects,
}

/// Java and Python share one object for each small number, so only a large one shows this mistake.
pub const AS_OBJECTS: Cause = Cause::Needs(
    Quirk::ComparesObjects,
    &Cause::Gives(
        &[Symptom::RouteMissed],
        "large numbers compared as objects, with `==` on Java's Integer or `is` in Python",
    ),
);

impl Symptom {
    /// An answer is a length or -1, and then perhaps a number of ways.
    pub fn of(answer: &str, output: &str) -> Symptom {
        let (Some(right), Some(found)) = (plain_numbers(answer), plain_numbers(output)) else {
            return Symptom::NotNumbers;
        };
        match found.cmp(&right) {
            _ if found.is_empty() => Symptom::NoOutput,
            _ if found.len() != right.len() => Symptom::WrongCount,
            Ordering::Equal => Symptom::Spacing,
            _ if right[0] == -1 => Symptom::RouteInvented,
            _ if found[0] == -1 => Symptom::RouteMissed,
            Ordering::Greater if found[0] == right[0] => Symptom::TooManyWays,
            Ordering::Less if found[0] == right[0] => Symptom::TooFewWays,
            Ordering::Greater => Symptom::Longer,
            Ordering::Less => Symptom::Shorter,
        }
    }

    /// Whether the output has the answer's form, so that its numbers can be discussed.
    pub fn is_well_formed(self) -> bool {
        use Symptom::*;
        !matches!(self, NoOutput | NotNumbers | WrongCount | Spacing)
    }
}

impl Cause {
    /// The mistake, if it would give what the program printed.
    pub fn behind(self, symptom: Symptom, output: &str, quirks: &[Quirk]) -> Option<&'static str> {
        match self {
            Cause::Gives(symptoms, mistake) => symptoms.contains(&symptom).then_some(mistake),
            Cause::Prints(exactly, mistake) => same_tokens(exactly, output).then_some(mistake),
            Cause::Needs(quirk, cause) => {
                cause.behind(symptom, output, quirks).filter(|_| quirks.contains(&quirk))
            }
            Cause::Crashes(_) | Cause::TakesTooLong(_) => None,
        }
    }

    pub fn behind_a_crash(&self) -> Option<&'static str> {
        let Cause::Crashes(mistake) = self else { return None };
        Some(mistake)
    }

    pub fn behind_a_slow_run(&self) -> Option<&'static str> {
        let Cause::TakesTooLong(mistake) = self else { return None };
        Some(mistake)
    }
}

/// `04` and `+4` are not how an answer is written.
fn plain_numbers(text: &str) -> Option<Vec<i128>> {
    let plain =
        |token: &str| token.parse().ok().filter(|number: &i128| number.to_string() == token);
    text.split_ascii_whitespace().map(plain).collect()
}
