//! Why a case failed. Each sentence is a fact, or a list of causes that would give what was seen.

use std::path::Path;

use super::{crash, excerpt, streams, Failure, STDERR};
use crate::problems::symptom::{Cause, Quirk, Symptom};
use crate::problems::text;
use crate::run::language::{Family, Language};
use crate::run::{java, measure::STDOUT_BYTES, megabytes, os::Exit, os::IS_UNIX, program::Program};
use crate::verdict::Verdict;

/// How Java, node, Python and Rust say it.
const STACK_OVERFLOW: [&str; 4] = [
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
    "RecursionError",
    RUST_OVERFLOW,
];
const RUST_OVERFLOW: &str = "has overflowed its stack";
/// How Java, Python and Rust report an error, or the calls that led to it.
const CRASH: [&str; 4] = ["Exception in thread", "\n\tat ", "Traceback (most", "panicked at"];
const FILE_NOT_FOUND: [&str; 5] =
    ["No such file", "no such file", "NoSuchFile", "FileNotFound", ": NotFound"];
const NO_FILE: &str = "a file that is not there, such as an input.txt that the program opens";
/// How Python, node and Java say that they did not find what they were told to run.
const PROGRAM_NOT_FOUND: [&str; 5] = [
    ": can't open file '",
    "requireStack: []",
    "ClassNotFoundException",
    "load main class",
    "access jarfile",
];
/// More of Python's and PyPy's. A program may print these too, but not after the interpreter's name.
const AFTER_PYTHONS_NAME: [&str; 3] =
    ["can't open file", "No module named", "Error while finding module"];
/// How a shell or `env` ends when it does not find a program, whatever language it speaks.
const COMMAND_NOT_FOUND: Option<Exit> = Some(Exit::Status(127));
const NO_PROGRAM: &str = "a file that is not there: the program that your command names";
const START_VALUE: &str =
    "a search that misses the goal, and prints a start value such as inf, undefined or 1000000000";
const READS_A_FILE: &str = "a freopen or open that uses a file in place of stdin or stdout";
const WRITES_A_CHARACTER: &str =
    "BufferedWriter.write(int), which prints a character and not the number";
const LEFT_AS_TEXT: &str = r#"input left as text, such as "17\n", and not converted with Number()"#;
const BIG_INT: &str = "a BigInt, which console.log prints with an n: convert it with String()";
const USUAL: &str = "Usual causes";
const ITEM: &str = "\n  - ";
const ASLEEP: &str = "a program that is asleep or waiting";
const BUSY_MACHINE: &str = "a busy machine: try again when it is quiet";
const NOT_NUMBERS: [&str; 5] = [
    "a prompt, a label or debugging output on stdout",
    "a number printed inside brackets, or with a decimal point",
    START_VALUE,
    "a division that should be exact, but is not because the graph or the search is wrong",
    "a message about a file that freopen or open did not find",
];
const WRONG_COUNT: [&str; 2] = [
    "debugging output on stdout, or an answer printed more than once",
    "a part of the answer left out, or two numbers with nothing between them",
];
const QUIET_CRASH: &str = "It printed no answer. Its exit status was 0, but a part of it crashed, \
    such as a thread. Read its stderr first.";
const FORGOTTEN_FILE: &str = "If it gets this sample right when you run it, look for a freopen or \
    open that you forgot: the input is on stdin.";
const SHORT_ARRAY: &str = "In C and C++, an array that is too short can also give a wrong number. \
    To find it, see \"The address sanitizer\" in the manual, src/tools/README.md.";
const CRASHED_LINE: &str = "To find the line that crashed, see \"The address sanitizer\" in the \
    manual, src/tools/README.md.";
const GENTLER: &str = "This case is among the hardest legal inputs. Baekjoon's tests may be \
    gentler, so it may still accept the program.";
const PASS_THE_SOURCE: &str = "Baekjoon runs this language with its own options for stack and \
    memory. To get them, pass the source file in place of the command.";
const TRY_PYPY: &str = "Baekjoon also has PyPy 3, which is often faster. \
    To try it here, give a command like `pypy3 mine.py`.";

fn list(title: &str, causes: &[&str]) -> Option<String> {
    let items = causes.join(ITEM);
    (!items.is_empty()).then(|| format!("{title} (this list is only a guess):{ITEM}{items}"))
}

fn says_python_found_no_program(line: &str) -> bool {
    let Some((speaker, message)) = line.split_once(": ") else { return false };
    Language::of_interpreter(speaker.as_ref()).is_some()
        && AFTER_PYTHONS_NAME.iter().any(|start| message.starts_with(start))
}

impl Failure<'_> {
    pub fn explain(&self) -> Vec<String> {
        let official =
            self.case.is_official.then(|| "It fails even on the official sample.".into());
        let special = self.case.special.as_ref().filter(|_| self.is_about_the_search());
        let special = special.map(|fact| format!("Here {fact}."));
        let rest = [special, Some(self.what_happened()), self.missing_return(), self.causes()];
        let rest = rest.into_iter().chain(self.advice()).flatten();
        official.into_iter().chain(self.mixed_streams()).chain(rest).collect()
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
    /// A second official sample lists its own causes, since a wrong search may give that answer too.
    fn repeats_the_sample(&self) -> bool {
        let problem = self.options.problem;
        let first_answer = (problem.oracle)(problem.official[0].input);
        self.number == 2
            && !self.case.is_official
            && text::same_tokens(&first_answer, &self.run.stdout)
    }

    /// A route exists, and the output starts with a value for "not reached". `4.0` is not one.
    fn printed_a_start_value(&self, symptom: Symptom) -> bool {
        let first = self.run.stdout.split_ascii_whitespace().next().unwrap_or_default();
        let is_no_length = |value: f64| value.is_nan() || value == -1.0 || value >= 1e6;
        matches!(symptom, Symptom::NotNumbers | Symptom::Longer)
            && !text::same_tokens(&self.case.answer, "-1")
            && first.parse().map_or(["undefined", "null", "None"].contains(&first), is_no_length)
    }

    fn printed_a_big_int(&self) -> bool {
        let is_number = |token: &str| token.trim_end_matches('n').parse::<i128>().is_ok();
        let output = &self.run.stdout;
        let may_be_js = matches!(self.family(), None | Some(Family::JavaScript));
        may_be_js && output.contains('n') && output.split_ascii_whitespace().all(is_number)
    }

    /// The status stays 0 if it is a second thread that crashes, or if the error is caught.
    fn crashed_quietly(&self) -> bool {
        self.verdict == Verdict::WrongAnswer(Symptom::NoOutput)
            && self.run.stderr_has(&[CRASH, STACK_OVERFLOW].concat())
    }

    /// On a busy machine, wall time can run out before a slow program has used its CPU time.
    fn was_slow(&self) -> bool {
        let was_working = self.run.report.usage.cpu.as_secs_f64() > self.limits.seconds / 10.0;
        self.verdict == Verdict::TooSlow || (self.verdict == Verdict::Idle && was_working)
    }

    /// A mix that passed the first case may be harmless. Printed words have likelier causes.
    fn mixed_streams(&self) -> Vec<String> {
        if self.number > 1 || self.verdict == Verdict::WrongAnswer(Symptom::NotNumbers) {
            return Vec::new();
        }
        streams::findings(self.program)
    }

    fn missing_return(&self) -> Option<String> {
        const TITLE: &str = "The compiler warned of a missing return. If the run reaches that \
            place, it may crash, loop forever or give a wrong answer";
        let Program::Built(build) = self.program else { return None };
        let is_about_it = |line: &&str| line.contains("non-void") && line.contains("-Wreturn-type");
        let lines: Vec<&str> = build.warnings.lines().filter(is_about_it).collect();
        (!lines.is_empty()).then(|| excerpt::head(TITLE, &lines.join("\n"), STDERR))
    }

    fn what_happened(&self) -> String {
        let (report, limit) = (&self.run.report, self.limits);
        let cpu = report.usage.cpu.as_secs_f64();
        let ending = match report.exit {
            None => "It was stopped before it finished.".into(),
            Some(Exit::Status(0)) if text::acceptable(&self.case.answer, &self.run.stdout) => {
                "Its answer was right.".into()
            }
            Some(Exit::Status(0)) => "Its answer was wrong too.".into(),
            Some(exit) => crash::describe(exit),
        };
        match self.verdict {
            Verdict::WrongAnswer(symptom) => self.how_it_is_wrong(symptom),
            Verdict::EndlessOutput => format!("It printed over {} KB.", STDOUT_BYTES / 1024),
            Verdict::TooLarge => {
                let mb = megabytes(report.usage.memory.unwrap_or(0));
                format!("It reached {mb:.1} MB, and the limit is {} MB. {ending}", limit.mb)
            }
            Verdict::OutOfHeap => "It ran out of heap memory.".into(),
            Verdict::TooSlow => {
                format!("It ran for {cpu:.3} s, and the limit is {} s. {ending}", limit.seconds)
            }
            Verdict::Idle => format!(
                "It was stopped after {:.1} s of wall time, with {cpu:.3} s of CPU time.",
                report.wall.as_secs_f64()
            ),
            Verdict::Crash(exit) if self.run.stderr.is_empty() => crash::describe(exit),
            Verdict::Crash(exit) => crash::describe(exit) + " Read its stderr first.",
        }
    }

    fn how_it_is_wrong(&self, symptom: Symptom) -> String {
        let [found, right] = [&self.run.stdout, &self.case.answer]
            .map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
        match symptom {
            Symptom::NoOutput if self.crashed_quietly() => QUIET_CRASH.into(),
            Symptom::NoOutput => "It printed no answer.".into(),
            Symptom::NotNumbers => "It printed something other than plain whole numbers.".into(),
            Symptom::WrongCount => {
                let numbers = if found.len() == 1 { "number" } else { "numbers" };
                format!("It printed {} {numbers}, and the answer has {}.", found.len(), right.len())
            }
            Symptom::Spacing => "The numbers are right, but the spaces or lines are not. \
                On Baekjoon, extra spaces or lines are a presentation error."
                .into(),
            Symptom::RouteMissed => "It printed -1, though a route exists.".into(),
            Symptom::RouteInvented => format!("It printed {}, though no route exists.", found[0]),
            Symptom::Longer => {
                format!("Its answer, {}, is longer than the shortest, {}.", found[0], right[0])
            }
            Symptom::Shorter => {
                let (found, right) = (found[0], right[0]);
                format!("Its answer, {found}, is shorter than possible: the shortest is {right}.")
            }
            Symptom::TooFewWays | Symptom::TooManyWays => {
                let amount = if symptom == Symptom::TooFewWays { "few" } else { "many" };
                let (found, right) = (found[1], right[1]);
                format!(
                    "It has the right time, but too {amount} ways: {found} in place of {right}."
                )
            }
        }
    }

    fn causes(&self) -> Option<String> {
        let (usual, is_official) = (self.options.problem.usual, self.case.is_official);
        let was_stopped = self.run.report.exit.is_none();
        let endless: &[&str] = if was_stopped { &["an endless loop"] } else { &[] };
        let mut slow = Vec::from_iter(self.case.causes.iter().filter_map(Cause::behind_a_slow_run));
        slow.extend(usual.too_slow);
        let on_the_sample = |causes: &[&str]| list(USUAL, &[causes, self.in_language()].concat());
        match self.verdict {
            Verdict::Crash(_) => self.causes_of_a_crash(),
            Verdict::WrongAnswer(_) if self.crashed_quietly() => self.causes_of_a_crash(),
            Verdict::TooLarge | Verdict::OutOfHeap => self.in_problem("MLE", &[usual.too_large]),
            // Other systems give only wall time.
            Verdict::TooSlow if IS_UNIX => self.in_problem("TLE", &[&slow, endless]),
            Verdict::Idle if !self.was_slow() => list(USUAL, &[ASLEEP, BUSY_MACHINE]),
            Verdict::TooSlow | Verdict::Idle => {
                self.in_problem("TLE", &[&slow, endless, &[BUSY_MACHINE, ASLEEP]])
            }
            Verdict::EndlessOutput => {
                list(USUAL, &["a print in an endless loop", "debugging output"])
            }
            Verdict::WrongAnswer(Symptom::NoOutput) if is_official => {
                on_the_sample(&[READS_A_FILE, "an answer that is never printed, or never flushed"])
            }
            Verdict::WrongAnswer(_) if self.printed_a_big_int() => list(USUAL, &[BIG_INT]),
            Verdict::WrongAnswer(Symptom::NotNumbers) if is_official => on_the_sample(&NOT_NUMBERS),
            Verdict::WrongAnswer(Symptom::WrongCount) if is_official => on_the_sample(&WRONG_COUNT),
            Verdict::WrongAnswer(_) if self.repeats_the_sample() => list(
                "That is its answer to the sample again. Usual causes",
                &[READS_A_FILE, "the sample's numbers left in the source"],
            ),
            Verdict::WrongAnswer(symptom) => self.causes_of_a_wrong_answer(symptom),
        }
    }

    fn causes_of_a_wrong_answer(&self, symptom: Symptom) -> Option<String> {
        let (symptom, start_value): (_, &[&str]) = if self.printed_a_start_value(symptom) {
            (Symptom::RouteMissed, &[START_VALUE])
        } else {
            (symptom, &[])
        };
        let fitting = |causes: &[Cause]| -> Vec<&str> {
            let behind = |cause: &Cause| cause.behind(symptom, &self.run.stdout, self.quirks());
            causes.iter().filter_map(behind).collect()
        };
        let problem = self.options.problem;
        let mut causes = self.case.causes.to_vec();
        // One language's mistake is the least likely when the command may be in any language.
        causes.sort_by_key(|cause| self.family().is_none() && matches!(cause, Cause::Needs(..)));
        let own = [start_value, &fitting(&causes)].concat();
        let mut general = fitting(problem.usual.wrong_number);
        general.retain(|cause| !own.contains(cause));
        let Some(mut text) = list("Usual causes of that on this case", &own) else {
            return self.in_problem("that", &[&general]);
        };
        if !general.is_empty() {
            let (number, items) = (problem.number, general.join(ITEM));
            text += &format!(
                "\nGeneral causes of that in {number}, not specific to this case:{ITEM}{items}"
            );
        }
        Some(text)
    }

    fn causes_of_a_crash(&self) -> Option<String> {
        let (run, usual) = (self.run, self.options.problem.usual.crash);
        let own = Vec::from_iter(self.case.causes.iter().filter_map(Cause::behind_a_crash));
        let may_lack_program = !self.program.is_built() && !run.stderr_has(&CRASH);
        let shell_says_so = run.report.exit == COMMAND_NOT_FOUND && !run.stderr.is_empty();
        let interpreter_says_so = run.stderr_has(&PROGRAM_NOT_FOUND)
            || run.stderr.lines().any(says_python_found_no_program);
        if run.stderr_has(&[java::WRONG_MAIN]) {
            Some("No Java on Baekjoon can start a main of another form.".into())
        } else if run.stderr_has(&STACK_OVERFLOW) {
            let mut causes =
                vec!["recursion that never ends", "recursion too deep for the language"];
            // The other three languages never keep an array on the stack.
            causes.extend(run.stderr_has(&[RUST_OVERFLOW]).then_some("a large local array"));
            list("Its stderr reports a stack overflow. Usual causes", &causes)
        } else if !self.case.is_official {
            self.in_problem("a crash", &[&own, usual])
        } else if may_lack_program && (shell_says_so || interpreter_says_so) {
            list(USUAL, &[NO_PROGRAM])
        } else if run.stderr_has(&FILE_NOT_FOUND) {
            // The last word of a command, as in `ruby mine.rb`, may be a program or its data.
            let last = self.options.command[1..].last().and_then(|word| word.to_str());
            let is_missing = |word: &str| run.stderr_has(&[word]) && !Path::new(word).exists();
            let may_be_either = may_lack_program && last.is_some_and(is_missing);
            list(USUAL, if may_be_either { &[NO_FILE, NO_PROGRAM] } else { &[NO_FILE] })
        } else {
            let mut general = vec!["a mistake in reading the input"];
            // C and C++ go on without a file. The other languages would have reported it.
            if matches!(self.family(), None | Some(Family::Native)) && !run.stderr_has(&CRASH) {
                general.push(NO_FILE);
            }
            if matches!(run.report.exit, Some(Exit::Status(_))) && run.stderr.is_empty() {
                general.push("a main that returns something other than 0");
            }
            self.in_problem("a crash", &[usual, &own, &general])
        }
    }

    /// A mistake in reading or printing that only this language allows. It fails the first case.
    fn in_language(&self) -> &'static [&'static str] {
        use {Symptom::*, Verdict::WrongAnswer};
        match (self.family().filter(|_| self.number == 1), self.verdict) {
            (Some(Family::Java), WrongAnswer(NotNumbers)) => &[WRITES_A_CHARACTER],
            (Some(Family::JavaScript), WrongAnswer(NotNumbers | NoOutput)) => &[LEFT_AS_TEXT],
            _ => &[],
        }
    }

    fn in_problem(&self, failure: &str, causes: &[&[&str]]) -> Option<String> {
        list(&format!("{USUAL} of {failure} in {}", self.options.problem.number), &causes.concat())
    }

    fn family(&self) -> Option<Family> {
        self.program.language().map(|language| language.family)
    }

    fn quirks(&self) -> &'static [Quirk] {
        match self.family() {
            None => &[Quirk::AddsToText, Quirk::ComparesObjects],
            Some(Family::JavaScript) => &[Quirk::AddsToText],
            Some(Family::Java | Family::Python) => &[Quirk::ComparesObjects],
            // In PyPy, `is` compares two numbers by their values.
            Some(Family::PyPy | Family::Native) => &[],
        }
    }

    fn advice(&self) -> [Option<String>; 6] {
        let is_too_large = matches!(self.verdict, Verdict::TooLarge | Verdict::OutOfHeap);
        let ran_out = is_too_large || self.run.stderr_has(&STACK_OVERFLOW);
        let lacks_options = matches!(self.family(), Some(Family::Java | Family::JavaScript))
            && !self.program.is_built();
        let has_wrong_numbers =
            matches!(self.verdict, Verdict::WrongAnswer(symptom) if symptom.is_well_formed());
        let used_a_bad_address =
            matches!(self.verdict, Verdict::Crash(exit) if crash::is_bad_address(exit));
        let is_c_or_cpp = self
            .program
            .language()
            .is_some_and(|language| matches!(language.tool(), "gcc" | "g++"));
        let is_slow_python = self.was_slow() && self.family() == Some(Family::Python);
        [
            (ran_out && lacks_options, PASS_THE_SOURCE),
            (self.number == 1 && has_wrong_numbers, FORGOTTEN_FILE),
            (is_c_or_cpp && has_wrong_numbers, SHORT_ARRAY),
            (is_c_or_cpp && used_a_bad_address, CRASHED_LINE),
            (self.case.is_full_size && (is_too_large || self.was_slow()), GENTLER),
            (self.case.is_full_size && is_slow_python, TRY_PYPY),
        ]
        .map(|(holds, sentence)| holds.then(|| sentence.into()))
    }
}
