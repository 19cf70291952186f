//! Why a case failed. Each sentence is a fact, or a list of causes that would give what was seen.

use super::{crash, Failure};
use crate::problems::{symptom::Symptom, text};
use crate::run::measure::STDOUT_BYTES;
use crate::run::{megabytes, os::Exit, os::IS_UNIX};
use crate::verdict::Verdict;

/// How Java, node, Python and Rust say it.
const STACK_OVERFLOW: [&str; 4] = [
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
    "RecursionError",
    "has overflowed its stack",
];
const READS_A_FILE: &str = "a leftover freopen or open of a file, in place of stdin and stdout";
const BUSY_MACHINE: &str = "a busy machine: try again when it is quiet";

fn list(title: &str, causes: &[&str]) -> Option<String> {
    (!causes.is_empty()).then(|| format!("{title}:\n  - {}", causes.join("\n  - ")))
}

impl Failure<'_> {
    pub fn explain(&self) -> Vec<String> {
        let official =
            self.case.is_official.then(|| "It fails even on the official sample.".into());
        let special = self.case.special.as_ref().filter(|_| self.is_about_the_search());
        let special = special.map(|fact| format!("Here {fact}."));
        [official, special, Some(self.what_happened()), self.causes(), self.advice()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Whether the case's content may matter, and not just that there is input and output.
    pub fn is_about_the_search(&self) -> bool {
        match self.verdict {
            Verdict::WrongAnswer(Symptom::Spacing) => false,
            Verdict::WrongAnswer(symptom) if symptom.is_well_formed() => true,
            _ => !self.case.is_official,
        }
    }

    /// A program that takes the sample from a file in the caller's folder passes the first case.
    fn repeats_the_sample(&self) -> bool {
        let problem = self.options.problem;
        let first_answer = (problem.oracle)(problem.official[0].input);
        self.number == 2
            && !self.case.is_official
            && text::same_tokens(&first_answer, &self.run.stdout)
    }

    fn overflowed(&self) -> bool {
        STACK_OVERFLOW.iter().any(|words| self.run.stderr.contains(words))
    }

    fn what_happened(&self) -> String {
        let (report, limits) = (&self.run.report, self.limits);
        let seconds = report.usage.cpu.as_secs_f64();
        let ending = match report.exit {
            None => "It was stopped before it finished.".into(),
            Some(Exit::Status(0)) if text::acceptable(&self.case.answer, &self.run.stdout) => {
                "Its answer was right.".into()
            }
            Some(Exit::Status(0)) => "Its answer was wrong too.".into(),
            Some(exit) => crash::describe(exit),
        };
        match self.verdict {
            Verdict::WrongAnswer(symptom) => self.how_it_is_off(symptom),
            Verdict::EndlessOutput => format!("It printed over {} KB.", STDOUT_BYTES / 1024),
            Verdict::TooLarge => {
                let mb = megabytes(report.usage.memory.unwrap_or(0));
                format!("It reached {mb:.1} MB, and the limit is {} MB. {ending}", limits.mb)
            }
            Verdict::OutOfHeap => "It ran out of heap.".into(),
            Verdict::TooSlow => {
                format!(
                    "It ran for {seconds:.3} s, and the limit is {} s. {ending}",
                    limits.seconds
                )
            }
            Verdict::Idle => format!(
                "It was stopped after {:.1} s of wall time, with {seconds:.3} s of CPU time.",
                report.wall.as_secs_f64()
            ),
            Verdict::Crash(exit) if self.run.stderr.is_empty() => crash::describe(exit),
            Verdict::Crash(exit) => crash::describe(exit) + " Read its stderr first.",
        }
    }

    fn how_it_is_off(&self, symptom: Symptom) -> String {
        let [found, right] = [&self.run.stdout, &self.case.answer]
            .map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
        match symptom {
            Symptom::NoOutput => "It printed no answer.".into(),
            Symptom::NotNumbers => "It printed something other than plain whole numbers.".into(),
            Symptom::WrongCount => {
                let plural = if found.len() == 1 { "" } else { "s" };
                format!(
                    "It printed {} number{plural}, and the answer has {}.",
                    found.len(),
                    right.len()
                )
            }
            Symptom::Spacing => "The numbers are right, but the spaces or lines are not. \
                Baekjoon calls surplus whitespace a presentation error."
                .into(),
            Symptom::RouteMissed => "It printed -1, though a route exists.".into(),
            Symptom::RouteInvented => format!("It printed {}, though no route exists.", found[0]),
            Symptom::Longer => {
                format!("Its answer, {}, is longer than the shortest, {}.", found[0], right[0])
            }
            Symptom::Shorter => {
                format!(
                    "Its answer, {}, is shorter than possible: the shortest is {}.",
                    found[0], right[0]
                )
            }
            Symptom::TooFewWays | Symptom::TooManyWays => {
                let off = if symptom == Symptom::TooFewWays { "few" } else { "many" };
                format!(
                    "It has the right time, but too {off} ways: {} in place of {}.",
                    found[1], right[1]
                )
            }
        }
    }

    fn causes(&self) -> Option<String> {
        const USUAL: &str = "Usual causes";
        let (usual, is_official) = (self.options.problem.usual, self.case.is_official);
        let in_problem = |verdict: &str, causes: &[&str]| {
            list(&format!("{USUAL} of {verdict} in {}", self.options.problem.number), causes)
        };
        let in_output =
            |causes: &[&str]| list("That points to input and output. Usual causes", causes);
        match self.verdict {
            Verdict::Crash(_) | Verdict::WrongAnswer(Symptom::NoOutput) if self.overflowed() => {
                list(
                    "Its stderr reports a stack overflow. Usual causes",
                    &[
                        "recursion that never ends",
                        "recursion that is deeper than the language allows",
                    ],
                )
            }
            Verdict::Crash(exit) if is_official => {
                let mut causes = vec![
                    "a file that is not there: the program itself, or an input file that it opens",
                    "a slip in parsing the input",
                    "a bad index, or an array too large to allocate",
                ];
                if matches!(exit, Exit::Status(_)) && self.run.stderr.is_empty() {
                    causes.push("a main that returns something other than 0");
                }
                list(USUAL, &causes)
            }
            Verdict::Crash(_) => in_problem("RE", usual.crash),
            Verdict::TooLarge | Verdict::OutOfHeap => in_problem("MLE", usual.too_large),
            // Elsewhere wall time stands in for CPU time.
            Verdict::TooSlow if IS_UNIX => in_problem("TLE", usual.too_slow),
            Verdict::TooSlow => in_problem("TLE", &[usual.too_slow, &[BUSY_MACHINE]].concat()),
            Verdict::Idle => list(USUAL, &["a program that is asleep or waiting", BUSY_MACHINE]),
            Verdict::EndlessOutput => {
                list(USUAL, &["a print in an endless loop", "debugging output"])
            }
            Verdict::WrongAnswer(Symptom::NoOutput) if is_official => {
                in_output(&[READS_A_FILE, "an answer that is never printed, or never flushed"])
            }
            Verdict::WrongAnswer(Symptom::NotNumbers) if is_official => in_output(&[
                "a prompt, a label or debugging output on stdout",
                "a number printed as a fraction, or inside brackets",
                "a message about a file that freopen or open did not find",
            ]),
            Verdict::WrongAnswer(Symptom::WrongCount) if is_official => in_output(&[
                "debugging output on stdout, or an answer printed more than once",
                "a part of the answer left out, or two numbers with nothing between them",
            ]),
            Verdict::WrongAnswer(_) if self.repeats_the_sample() => list(
                "That is its answer to the sample again. Usual causes",
                &[READS_A_FILE, "the sample's numbers left in the source"],
            ),
            Verdict::WrongAnswer(symptom) => {
                let causes = self.case.causes.iter();
                let fitting = causes.filter_map(|cause| cause.behind(symptom, &self.run.stdout));
                list("Usual causes of that on this case", &fitting.collect::<Vec<_>>())
            }
        }
    }

    fn advice(&self) -> Option<String> {
        let ran_out =
            self.overflowed() || matches!(self.verdict, Verdict::TooLarge | Verdict::OutOfHeap);
        let untuned = self.program.language().filter(|language| language.sizes_memory);
        match (untuned, self.verdict) {
            (Some(language), _) if ran_out && !self.program.is_built() => Some(format!(
                "Baekjoon runs {} with its own options for stack and memory. To get them, pass the source file in place of the command.",
                language.name
            )),
            (_, Verdict::WrongAnswer(symptom)) if self.case.is_official && symptom.is_well_formed() => {
                Some("If it gets this sample right when you run it, look for a leftover freopen or open: the input is on stdin.".into())
            }
            _ => None,
        }
    }
}
