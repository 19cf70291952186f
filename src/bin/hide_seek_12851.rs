//! Baekjoon 12851, 숨바꼭질 2: <https://www.acmicpc.net/problem/12851>
//!
//! Each second a seeker at X goes to X - 1, X + 1 or 2X. Print the shortest time from N to K, then
//! the number of ways to achieve it. Ways are sequences of moves: from 1, both +1 and ×2 reach 2,
//! and count as two. Input: `N K`.
//!
//! A BFS finds the time. To count as well, keep the number of ways beside each position's time.
//! The first arrival sets the time and queues the position. Every arrival at that same time adds
//! its ways. All of these come from one second earlier, and the BFS finishes that second before it
//! starts the next. So a count is complete when its position leaves the queue.
//!
//! If N > K, no search is needed: the answer is N - K seconds and one way, the walk down. For the
//! other inputs, the search needs only 0 to K + 1. A route that doubles to K + 2 or more has to
//! walk back, and one step back before doubling would save two steps after it. A route that goes
//! below 0 only has to come back.
//!
//! For a contest, you need only a BFS from N over 0 to 100,000. Even K = 100,000 does not need
//! 100,001. A shortest route could reach 100,001 only by doubling, since a step up would come from
//! K itself. But 100,001 is odd.
//!
//! This file searches backward from K instead, undoing moves, and stops at N. That is much faster
//! when N is small. Its worst case is no faster.
//!
//! Time and memory: O(K).

// ORIGINAL_SOLUTION: delete this line if you change this file.

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

use input::Input;

// Ten times the statement's size.
const MAX_POSITION: u32 = 1_000_000;

const ABOUT: &str = "\
Baekjoon 12851: the shortest time from N to K by the moves -1, +1 and *2.

Input:  N K
Limits: N and K in 0..=1000000
Output: the time, then on a second line the number of ways to achieve it";

/// The shortest routes from each position to one goal.
struct Routes {
    goal: usize,
    seconds: Vec<u32>,
    /// 0 marks a position that is not reached yet. Zeroed memory costs nothing until it is used.
    ways: Vec<u32>,
}

impl Routes {
    /// Searches until the routes from `stop` are known, or without a `stop`, until all are.
    /// `solve` always passes a `stop`. A test passes `None`, so that one search checks every N.
    fn search(goal: usize, stop: Option<usize>) -> Routes {
        let mut seconds = vec![0; goal + 2];
        let mut ways = vec![0; goal + 2];
        let mut queue = VecDeque::from([goal]);
        ways[goal] = 1;

        // `starting_at` answers for a start above the goal without any search.
        let stop = stop.map(|start| start.min(goal));
        while let Some(position) = queue.pop_front() {
            if Some(position) == stop {
                break;
            }
            let (time, arriving) = (seconds[position] + 1, ways[position]);
            // A move that cannot be undone gets an index past the end, which the loop skips.
            let half = if position % 2 == 0 { position / 2 } else { usize::MAX };
            for before in [position.wrapping_sub(1), position + 1, half] {
                if before >= ways.len() {
                    continue;
                }
                if ways[before] == 0 {
                    seconds[before] = time;
                    ways[before] = arriving;
                    queue.push_back(before);
                } else if seconds[before] == time {
                    ways[before] += arriving;
                }
            }
        }
        Routes { goal, seconds, ways }
    }

    /// The time and the number of ways. If the search had a `stop`, `start` must be that position.
    fn starting_at(&self, start: usize) -> (u32, u32) {
        if start > self.goal {
            ((start - self.goal) as u32, 1)
        } else {
            (self.seconds[start], self.ways[start])
        }
    }
}

fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
    let start = input.number("N", 0..=MAX_POSITION)? as usize;
    let goal = input.number("K", 0..=MAX_POSITION)? as usize;
    let (seconds, ways) = Routes::search(goal, Some(start)).starting_at(start);
    Ok(format!("{seconds}\n{ways}"))
}

fn main() -> ExitCode {
    input::run("hide_seek_12851", ABOUT, solve)
}

/// Checked, streaming input. Nothing here is about the problem, so you can stop reading.
mod input {
    use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};
    use std::{ops::RangeInclusive, process::ExitCode, str};

    const LONGEST_TOKEN: usize = 32;
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const NOT_TEXT: char = char::REPLACEMENT_CHARACTER;
    const BLANKS: [char; 6] = [' ', '\t', '\r', '\n', '\x1a', '\u{a0}'];

    type Range = RangeInclusive<u32>;
    type Solve = fn(&mut Input<Stdin>) -> Result<String, String>;

    /// Handles the arguments, prints the answer of `solve` and picks the exit status.
    pub fn run(name: &str, about: &str, solve: Solve) -> ExitCode {
        let usage = format!("{name} < input.txt (PowerShell: Get-Content input.txt | {name})");
        let outcome = match std::env::args_os().nth(1) {
            None => answer(solve),
            Some(word) if word == "-h" || word == "--help" => {
                print(io::stdout(), format!("Usage: {usage}\n\n{about}"))
            }
            Some(_) => return fail(2, format!("unexpected argument; pipe a file in: {usage}")),
        };
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => fail(1, message),
        }
    }

    fn fail(status: u8, message: String) -> ExitCode {
        let _ = print(io::stderr(), format!("error: {message}"));
        ExitCode::from(status)
    }

    fn answer(solve: Solve) -> Result<(), String> {
        let mut input = Input::new(io::stdin());
        print(io::stdout(), solve(&mut input)?)?;
        // On a terminal, looking for more would wait for Ctrl-D.
        if !io::stdin().is_terminal() && !matches!(input.token_start(), Ok(None)) {
            let text = format!("warning: line {}: ignored input after the last number", input.line);
            let _ = print(io::stderr(), text);
        }
        Ok(())
    }

    /// `println!` would panic on a broken pipe or a full disk.
    fn print(mut to: impl Write, text: String) -> Result<(), String> {
        to.write_all((text + "\n").as_bytes()).map_err(|error| format!("cannot write: {error}"))
    }

    pub struct Input<R> {
        source: BufReader<R>,
        /// The first byte of the UTF-16 mark, once one is seen. It gives the byte order.
        utf16: Option<u8>,
        line: u64,
        after_cr: bool,
    }

    impl<R: Read> Input<R> {
        pub fn new(source: R) -> Self {
            let source = BufReader::with_capacity(65_536, source);
            Input { source, utf16: None, line: 1, after_cr: false }
        }

        /// The next number, or a message that says where and why it is not a legal `field`.
        #[inline(always)]
        pub fn number(&mut self, field: &str, range: Range) -> Result<u32, String> {
            // The fast path: ASCII blanks, up to nine digits, and the blank that ends them.
            while let &[blank @ (b' ' | b'\t' | b'\r' | b'\n'), ..] = self.buffered() {
                self.source.consume(1);
                self.count_line(blank.into());
            }
            let mut value = 0;
            for (digits, &byte) in self.buffered().iter().enumerate() {
                match byte {
                    b'0'..=b'9' if digits < 9 => value = value * 10 + u32::from(byte - b'0'),
                    b' ' | b'\t' | b'\r' | b'\n' if range.contains(&value) => {
                        self.skip(digits + 1);
                        self.count_line(byte.into());
                        return Ok(value);
                    }
                    _ => break,
                }
            }
            self.number_slowly(field, range)
        }

        /// The bytes that have arrived, unless they are UTF-16.
        pub fn buffered(&self) -> &[u8] {
            match self.utf16 {
                None => self.source.buffer(),
                Some(_) => &[],
            }
        }

        /// Moves past `count` of those bytes without looking for line ends.
        pub fn skip(&mut self, count: usize) {
            self.source.consume(count);
            if count > 0 {
                self.after_cr = false;
            }
        }

        /// Takes the rare spellings, the buffer's edge and every error, a character at a time.
        #[cold]
        fn number_slowly(&mut self, field: &str, range: Range) -> Result<u32, String> {
            let (start, line) = (self.token_start(), self.line);
            let found = match start.and_then(|start| self.token(start)) {
                Err(error) => format!("unreadable input: {error}"),
                Ok(token) if token.is_empty() => "end of input".to_string(),
                Ok(token) if !token.bytes().all(|byte| byte.is_ascii_digit()) => {
                    format!("{token:?} (only digits are allowed)")
                }
                Ok(token) => match token.parse() {
                    _ if token.len() > LONGEST_TOKEN => format!("over {LONGEST_TOKEN} characters"),
                    Ok(value) if range.contains(&value) => return Ok(value),
                    _ => token,
                },
            };
            Err(format!("line {line}: {field} must be in {range:?}, found {found}"))
        }

        fn token_start(&mut self) -> io::Result<Option<char>> {
            loop {
                match self.character()? {
                    Some(next) if BLANKS.contains(&next) || next == BYTE_ORDER_MARK => {}
                    start => return Ok(start),
                }
            }
        }

        /// Ends at a blank, or as soon as the token is too long or is not text.
        fn token(&mut self, start: Option<char>) -> io::Result<String> {
            let mut token = start.map_or(String::new(), String::from);
            while (1..=LONGEST_TOKEN).contains(&token.len()) && !token.ends_with(NOT_TEXT) {
                let Some(next) = self.character()?.filter(|c| !BLANKS.contains(c)) else { break };
                token.push(next);
            }
            Ok(token)
        }

        /// Takes bytes until they make a character, and never waits for one more.
        fn character(&mut self) -> io::Result<Option<char>> {
            let (mut bytes, mut count) = ([0; 4], 0);
            while let Some(byte) = self.source.by_ref().bytes().next() {
                bytes[count] = byte?;
                count += 1;
                if let Some(next) = self.decode(&bytes[..count]) {
                    self.count_line(next);
                    return Ok(Some(next));
                }
            }
            Ok(if count == 0 { None } else { Some(NOT_TEXT) })
        }

        /// The character that `bytes` make, or `None` if it needs another byte.
        fn decode(&mut self, bytes: &[u8]) -> Option<char> {
            if let Some(mark) = self.utf16 {
                let &[first, second] = bytes else { return None };
                let pair = if mark == 0xff { [first, second] } else { [second, first] };
                return Some(char::from_u32(u16::from_le_bytes(pair).into()).unwrap_or(NOT_TEXT));
            }
            match bytes {
                [0xfe | 0xff] => None,
                [0xff, 0xfe] | [0xfe, 0xff] => {
                    self.utf16 = Some(bytes[0]);
                    Some(BYTE_ORDER_MARK)
                }
                [0xa0] => Some(' '), // The no-break space of a file saved as "ANSI".
                _ => match str::from_utf8(bytes) {
                    Ok(text) => text.chars().next(),
                    Err(error) if error.error_len().is_none() => None,
                    Err(_) => Some(NOT_TEXT),
                },
            }
        }

        fn count_line(&mut self, next: char) {
            self.line += u64::from(next == '\r' || (next == '\n' && !self.after_cr));
            self.after_cr = next == '\r';
        }
    }
}
