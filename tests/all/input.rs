//! The input contract in README.md, row by row, on the real binaries. A learner's own is left out.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::problems::problem::Problem;
use crate::problems::{climb, hide_seek, samples::root, transfer, PROBLEMS};
use crate::process::{feed_within, finish_within, run_on, spawn_piped, talk_to};
use crate::process::{Reply, PATIENCE, SHORT_PATIENCE};
use crate::{mangle::utf16, ours, run::scratch::Scratch, solution};

const TRANSFER: &Problem = &transfer::PROBLEM;
const CLIMB: &Problem = &climb::PROBLEM;
const HIDE_SEEK: &Problem = &hide_seek::PROBLEM;
/// More bytes than any pipe holds.
const OVER_A_PIPE: usize = 4 << 20;
const ONLY_DIGITS: &str = "(only digits are allowed)";

/// The answer to each problem's first official sample.
const ANSWERS: [&str; PROBLEMS.len()] = ["4\n", "4\n", "4\n2\n"];

/// A learner's reader may wait for ever, and its test should still fail soon.
fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Reply {
    feed_within(command, input, SHORT_PATIENCE)
}

fn finish(child: Child) -> Reply {
    finish_within(child, SHORT_PATIENCE)
}

/// Gives `check` each binary, its first official sample and the answer.
fn each_sample(check: impl Fn(&mut Command, &str, &str)) {
    ours::each(|problem| {
        let place = PROBLEMS.iter().position(|known| known.binary == problem.binary).unwrap();
        check(&mut solution(problem), problem.official[0].input, ANSWERS[place]);
    });
}

fn assert_reply(problem: &Problem, input: impl AsRef<[u8]>, expected: &Reply) {
    let start = input.as_ref().iter().take(80).copied().collect::<Vec<_>>();
    ours::only(problem, || {
        assert_eq!(&feed(&mut solution(problem), &input), expected, "{}", start.escape_ascii());
    });
}

fn answered(answer: &str) -> Reply {
    Reply { stdout: answer.into(), stderr: String::new(), status: Some(0), mishap: None }
}

fn refused(message: &str) -> Reply {
    Reply { stderr: format!("error: {message}\n"), status: Some(1), ..answered("") }
}

#[track_caller]
fn assert_one_error(reply: &Reply, status: i32, part: &str) {
    assert_eq!((reply.status, reply.stdout.as_str()), (Some(status), ""), "{reply:?}");
    assert_eq!(reply.stderr.lines().count(), 1, "{reply:?}");
    assert!(reply.stderr.starts_with("error: ") && reply.stderr.contains(part), "{reply:?}");
}

#[test]
fn every_spelling_in_every_encoding_gives_the_answer() {
    each_sample(|command, sample, answer| {
        for text in [
            sample.to_string(),
            sample.trim_end().to_string(),
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', " \r\n\r\n"),
            sample.replace('\n', " "),
            sample.replace(' ', "\t"),
            sample.replace(' ', "\u{a0}"),
            sample.replace(' ', " \t\u{a0}\x1a000"),
            format!("\n\n  {sample}\x1a"),
            format!("{}\x1a", sample.trim_end()),
            format!("{}{sample}", "0".repeat(31)),
            "0".repeat(31) + &sample.replace(' ', "\u{a0}"),
            format!("\u{feff}{sample}"),
        ] {
            for bytes in [
                text.clone().into_bytes(),
                format!("\u{feff}{text}").into_bytes(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
            ] {
                assert_eq!(feed(command, &bytes), answered(answer), "{}", bytes.escape_ascii());
            }
        }
    });
}

#[test]
fn the_no_break_space_of_an_ansi_file_is_a_blank() {
    assert_reply(HIDE_SEEK, b"5\xa017\r\n", &answered("4\n2\n"));
}

#[test]
fn surplus_gets_the_answer_and_one_warning() {
    each_sample(|command, sample, answer| {
        let line = sample.lines().count() + 1;
        let stderr = format!("warning: line {line}: ignored input after the last number\n");
        for surplus in ["7", "x y\nz\n", &"9".repeat(100_000)] {
            let expected = Reply { stderr: stderr.clone(), ..answered(answer) };
            assert_eq!(feed(command, format!("{sample}{surplus}")), expected);
        }
    });
}

#[test]
fn input_cut_short_is_refused() {
    each_sample(|command, sample, _| {
        assert_one_error(&feed(command, ""), 1, "line 1: ");
        for (end, _) in sample.trim_end().match_indices([' ', '\n']) {
            assert_one_error(&feed(command, &sample[..end]), 1, "found end of input");
        }
    });
}

#[test]
fn a_token_that_is_not_a_whole_number_is_quoted() {
    each_sample(|command, sample, _| {
        let (start, _) = sample.rsplit_once(' ').unwrap();
        for token in
            ["x", "1.5", "1,000", "5,", "-1", "-0", "+1", "1e1", "1/", "1:", "５", "à", "🙂"]
        {
            // The padding offers the token to the fast path too.
            for padding in ["", "\n        "] {
                let reply = feed(command, format!("{start} {token}{padding}"));
                assert_one_error(&reply, 1, &format!("line {}: ", sample.lines().count()));
                assert_one_error(&reply, 1, &format!("found \"{token}\" {ONLY_DIGITS}"));
            }
        }
    });
}

#[test]
fn a_quoted_token_is_short_and_escaped() {
    for (input, found) in [
        (b"5 \x1b[2J\0\n".to_vec(), r#""\u{1b}[2J\0" (only digits are allowed)"#),
        (format!("5 {}", "x".repeat(999)).into(), &format!("{:?} {ONLY_DIGITS}", "x".repeat(33))),
        (b"5 1\xe9\n7".to_vec(), "\"1\u{fffd}\" (only digits are allowed)"),
        (b"5 \xff7".to_vec(), "\"\u{fffd}\" (only digits are allowed)"),
        ("5 1\u{feff}7".into(), r#""1\u{feff}7" (only digits are allowed)"#),
        (format!("5 {}", "0".repeat(33)).into(), "over 32 characters"),
        (format!("5 {}", "9".repeat(32)).into(), &"9".repeat(32)),
        (b"5 4294967297\n".to_vec(), "4294967297"),
        // Its two bytes are "5 " in ASCII.
        (utf16("5 \u{2035}    ", u16::to_le_bytes), "\"\u{2035}\" (only digits are allowed)"),
        (b"\xff\xfe5\0 \x001\x007".to_vec(), "\"1\u{fffd}\" (only digits are allowed)"),
    ] {
        let message = format!("line 1: K must be in 0..=1000000, found {found}");
        assert_reply(HIDE_SEEK, input, &refused(&message));
    }
}

#[test]
fn a_number_out_of_range_is_refused() {
    for (problem, input, message) in [
        (TRANSFER, "0 1 1", "line 1: N must be in 1..=1000000, found 0"),
        (TRANSFER, "1000001 1 1", "line 1: N must be in 1..=1000000, found 1000001"),
        (TRANSFER, "9 0 1", "line 1: K must be in 1..=10000, found 0"),
        (TRANSFER, "9 10001 1", "line 1: K must be in 1..=10000, found 10001"),
        (TRANSFER, "9 1 0", "line 1: M must be in 1..=10000, found 0"),
        (TRANSFER, "9 1 10001", "line 1: M must be in 1..=10000, found 10001"),
        (TRANSFER, "9 10000 1001", "line 1: M must be in 1..=1000, found 1001"),
        (TRANSFER, "9 3000 3334", "line 1: M must be in 1..=3333, found 3334"),
        (TRANSFER, "9 2 2\n1 2\n12 3", "line 3: station must be in 1..=9, found 12"),
        (TRANSFER, "9 2 2\n1 00", "line 2: station must be in 1..=9, found 00"),
        (CLIMB, "0 1", "line 1: n must be in 1..=500000, found 0"),
        (CLIMB, "500001 1", "line 1: n must be in 1..=500000, found 500001"),
        (CLIMB, "1 0", "line 1: T must be in 1..=2000000, found 0"),
        (CLIMB, "1 2000001", "line 1: T must be in 1..=2000000, found 2000001"),
        (CLIMB, "1 1\n10000001 1", "line 2: x must be in 0..=10000000, found 10000001"),
        (CLIMB, "1 1\n1 2000001", "line 2: y must be in 0..=2000000, found 2000001"),
        (HIDE_SEEK, "1000001 0", "line 1: N must be in 0..=1000000, found 1000001"),
        (HIDE_SEEK, "0 1000001", "line 1: K must be in 0..=1000000, found 1000001"),
    ] {
        ours::only(problem, || {
            // The pipe stays open, so a refusal that waited for more would never come.
            let mut child = spawn_piped(&mut solution(problem));
            let mut stdin = child.stdin.take().unwrap();
            stdin.write_all(format!("{input}\n        ").as_bytes()).unwrap();
            assert_eq!(finish(child), refused(message));
        });
    }
}

#[test]
fn the_largest_numbers_and_odd_holds_are_accepted() {
    for (problem, input, answer) in [
        (TRANSFER, format!("1000000 10000 1\n{}1000000", "1 ".repeat(9_999)), "2\n"),
        (TRANSFER, format!("2 1 10000\n{}", "1\n".repeat(10_000)), "-1\n"),
        // A row may name a station twice.
        (TRANSFER, "2 2 2\n1 1\n2 1\n".into(), "2\n"),
        (CLIMB, "2 2000000\n10000000 2000000\n0 1\n".into(), "-1\n"),
        (CLIMB, "3 2\n0 0\n1 2\n1 2\n".into(), "1\n"),
        // Holds above T are no goal, but may lead to one.
        (CLIMB, "1 1\n0 2\n".into(), "-1\n"),
        (CLIMB, "3 3\n0 2\n2 4\n4 3\n".into(), "3\n"),
        // Quadratic unless copies of a hold are merged.
        (CLIMB, format!("500000 9\n{}", "1 1\n".repeat(500_000)), "-1\n"),
        (HIDE_SEEK, "1000000 0".into(), "1000000\n1\n"),
        (HIDE_SEEK, "500000 1000000".into(), "1\n1\n"),
    ] {
        assert_reply(problem, input, &answered(answer));
    }
}

#[test]
fn lf_crlf_and_cr_each_end_one_line() {
    let expected = refused("line 5: y must be in 0..=2000000, found 9999999");
    for end in ["\n", "\r\n", "\r", " \r\n"] {
        let text = ["2 2", "1 1", "", "1", "9999999", "        "].join(end);
        assert_reply(CLIMB, &text, &expected);
        assert_reply(CLIMB, utf16(&text, u16::to_be_bytes), &expected);
    }
    assert_reply(CLIMB, "2 2\r1\n1\r \n1 9999999\n        ", &expected);
}

#[test]
fn an_endless_token_is_refused() {
    each_sample(|command, _, _| {
        let mut child = spawn_piped(command);
        let mut stdin = child.stdin.take().unwrap();
        let written =
            talk_to(&mut child, PATIENCE, move || stdin.write_all(&vec![b'0'; OVER_A_PIPE]));
        assert!(written.is_err(), "it read the whole token");
        assert_one_error(&finish(child), 1, "over 32 characters");
    });
}

#[test]
fn the_answer_comes_before_the_input_ends_and_surplus_ends_the_program() {
    each_sample(|command, sample, answer| {
        let mut child = spawn_piped(command);
        let mut stdin = child.stdin.take().unwrap();
        for byte in sample.bytes() {
            stdin.write_all(&[byte]).unwrap();
        }
        let (mut stdout, mut printed) = (child.stdout.take().unwrap(), vec![0; answer.len()]);
        let read = move || stdout.read_exact(&mut printed).map(|()| printed);
        assert_eq!(talk_to(&mut child, SHORT_PATIENCE, read).unwrap(), answer.as_bytes());

        stdin.write_all(b"1").unwrap();
        let reply = finish(child);
        assert!(reply.status == Some(0) && reply.stderr.starts_with("warning: "), "{reply:?}");
    });
}

#[test]
fn half_a_number_is_not_taken_for_the_whole() {
    ours::only(HIDE_SEEK, || {
        let mut child = spawn_piped(&mut solution(HIDE_SEEK));
        let mut stdin = child.stdin.take().unwrap();
        let written = talk_to(&mut child, PATIENCE, move || {
            // This write ends only when the program is reading, however slowly it starts.
            stdin.write_all(&vec![b' '; OVER_A_PIPE])?;
            stdin.write_all(b"5 1")?;
            thread::sleep(Duration::from_millis(200));
            stdin.write_all(b"7\n")
        });
        assert_eq!(finish(child), answered("4\n2\n"));
        written.unwrap();
    });
}

#[test]
fn someone_typing_needs_no_ctrl_d() {
    each_sample(|command, sample, answer| {
        let Some((mut keyboard, terminal)) = crate::run::os::terminal() else { return };
        keyboard.write_all(sample.as_bytes()).unwrap();
        assert_eq!(run_on(command, terminal, SHORT_PATIENCE), answered(answer));
    });
}

#[test]
fn unreadable_input_is_refused() {
    // Windows does not open a folder as a file.
    let Ok(folder) = File::open(root()) else { return };
    each_sample(|command, _, _| {
        let reply = run_on(command, folder.try_clone().unwrap(), SHORT_PATIENCE);
        assert_one_error(&reply, 1, "unreadable input");
    });
}

#[test]
fn output_that_cannot_be_written_is_an_error() {
    // Only Linux has a device that is always full.
    let Ok(full) = File::options().write(true).open("/dev/full") else { return };
    ours::each(|problem| {
        let folder = Scratch::with_file("input", problem.official[0].input).unwrap();
        let sample = &folder.path.join("input");
        for arguments in [&[][..], &["--help"]] {
            let mut command = solution(problem);
            command.args(arguments).stdout(full.try_clone().unwrap());
            command.stdin(File::open(sample).unwrap()).stderr(Stdio::piped());
            assert_one_error(&finish(command.spawn().unwrap()), 1, "cannot write");

            command.stdin(File::open(sample).unwrap()).stderr(full.try_clone().unwrap());
            assert_eq!(finish(command.spawn().unwrap()).status, Some(1));
        }
    });
}

#[test]
fn a_broken_pipe_is_an_error() {
    each_sample(|command, sample, _| {
        // The only reading end of this pipe belongs to a program that has ended.
        let mut reader = spawn_piped(Command::new(command.get_program()).arg("--help"));
        let mut broken = reader.stdin.take().unwrap();
        finish(reader);
        // Another test's child may hold that end for a moment, until it starts its own program.
        let is_broken = |_| {
            thread::sleep(Duration::from_millis(5));
            broken.write_all(b" ").is_err()
        };
        assert!((0..2_000).any(is_broken));
        // Given a `ChildStdin`, std on Windows puts a relay in between, which takes the answer.
        #[cfg(windows)]
        let broken = std::os::windows::io::OwnedHandle::from(broken);

        command.stdin(Stdio::piped()).stdout(broken).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(sample.as_bytes()).unwrap();
        assert_one_error(&finish(child), 1, "cannot write");
    });
}

#[test]
fn help_shows_the_input_format() {
    let formats: [&str; PROBLEMS.len()] = ["N K M", "n T", "N K"];
    for (problem, format) in PROBLEMS.iter().zip(formats) {
        ours::only(problem, || {
            for flag in ["-h", "--help"] {
                let reply = feed(solution(problem).arg(flag), "");
                assert_eq!((reply.status, reply.stderr.as_str()), (Some(0), ""));
                let usage = format!("Usage: {} < ", problem.binary);
                assert!(reply.stdout.starts_with(&usage), "{reply:?}");
                assert!(reply.stdout.contains(&format!("Input:  {format}")), "{reply:?}");
            }
        });
    }
}

#[test]
fn any_other_argument_shows_how_to_pipe_a_file_in() {
    ours::each(|problem| {
        for arguments in [&["input.txt"][..], &["--version"], &[""], &["5", "17"]] {
            let reply = feed(solution(problem).args(arguments), "");
            assert_one_error(&reply, 2, &format!("{} < input.txt", problem.binary));
        }
    });
}
