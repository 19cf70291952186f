//! Baekjoon 12851, 숨바꼭질 2: <https://www.acmicpc.net/problem/12851>
//!
//! Each second a seeker at X goes to X - 1, X + 1 or 2X. Print the shortest time from N to K, then
//! the number of ways to achieve it. Ways are sequences of moves: from 1, both +1 and ×2 reach 2,
//! and count as two. Input: `N K`.
//!
//! A BFS finds the time. To count as well, keep the number of ways beside each position's time.
//! The first arrival sets the time and queues the position, and every arrival at that same time
//! adds its ways. All of these come from one second earlier, and the BFS finishes that second
//! before it starts the next, so a count is complete when its position leaves the queue.
//!
//! The search runs backward from K, undoing moves. Only an even position can be halved, so it
//! branches less than a forward search does, and stays close to K, K/2, K/4 and so on.
//!
//! The line is endless, but 0 to K + 1 is enough. From above K the one best way is to walk down.
//! From below, a route that doubles to K + 2 or more has to walk back, and stepping back once
//! before doubling saves two of those steps. Below 0, only walking back up leads anywhere.
//!
//! Time and memory: O(K).

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

pub use input::Input;

// Ten times the statement's size.
const MAX_POSITION: u32 = 1_000_000;

const ABOUT: &str = "\
Baekjoon 12851: the shortest time from N to K by the moves -1, +1 and *2.

Input:  N K
Limits: N and K in 0..=1000000
Output: the time, then on a second line the number of ways to achieve it";

/// The shortest routes from each position to one goal.
pub struct Routes {
    goal: usize,
    seconds: Vec<u32>,
    /// No ways means not reached yet: zeroed memory costs nothing until the search touches it.
    ways: Vec<u32>,
}

impl Routes {
    /// Searches until the routes from `stop` are known, or without a `stop`, until all are.
    pub fn search(goal: usize, stop: Option<usize>) -> Routes {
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
            // A move that cannot be undone lands off the line, where one test skips them all.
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
    pub fn starting_at(&self, start: usize) -> (u32, u32) {
        if start > self.goal {
            ((start - self.goal) as u32, 1)
        } else {
            (self.seconds[start], self.ways[start])
        }
    }
}

pub fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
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
    use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read, Stdin, Write};
    use std::{ops::RangeInclusive, process::ExitCode};

    const LONGEST_TOKEN: usize = 32;
    const BYTE_ORDER_MARK: char = '\u{feff}';

    type Range = RangeInclusive<u32>;
    type Solve = fn(&mut Input<Stdin>) -> Result<String, String>;

    /// Handles the arguments, prints what `solve` makes of stdin and picks the exit status.
    pub fn run(name: &str, about: &str, solve: Solve) -> ExitCode {
        let usage = format!("{name} < input.txt (PowerShell: Get-Content input.txt | {name})");
        let (outcome, status) = match std::env::args_os().nth(1) {
            None => (answer(solve), 1),
            Some(word) if word == "-h" || word == "--help" => {
                (print(io::stdout(), format!("Usage: {usage}\n\n{about}")), 1)
            }
            Some(_) => (Err(format!("unexpected argument; pipe a file in: {usage}")), 2),
        };
        let Err(message) = outcome else { return ExitCode::SUCCESS };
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
            // The fast path takes ASCII blanks, then a legal number and the blank that ends it.
            while let (None, Some(bytes)) = (self.utf16, self.source.buffer().get(..8)) {
                let first = char::from(bytes[0]);
                if is_ascii_blank(first) {
                    self.source.consume(1);
                    self.count_line(first);
                    continue;
                }
                let (value, digits) = leading_number(bytes);
                let next = char::from(bytes[digits]);
                if !range.contains(&value) {
                    break;
                }
                self.after_cr = false;
                match next {
                    ' ' => {}
                    _ if is_ascii_blank(next) => self.count_line(next),
                    _ => break,
                }
                self.source.consume(digits + 1);
                return Ok(value);
            }
            self.number_slowly(field, range)
        }

        /// A `number` for each place in `row`, only faster where single spaces separate them.
        pub fn fill(&mut self, row: &mut [u32], field: &str, range: Range) -> Result<(), String> {
            let mut filled = 0;
            while filled < row.len() {
                row[filled] = self.number(field, range.clone())?;
                filled += 1;
                let plain = self.utf16.is_none() && !self.after_cr;
                let buffer = if plain { self.source.buffer() } else { &[] };
                let mut taken = 0;
                for place in &mut row[filled..] {
                    let Some(bytes) = buffer.get(taken..taken + 8) else { break };
                    let (value, digits) = leading_number(bytes);
                    if digits == 0 || bytes[digits] != b' ' || !range.contains(&value) {
                        break;
                    }
                    *place = value;
                    filled += 1;
                    taken += digits + 1;
                }
                self.source.consume(taken);
            }
            Ok(())
        }

        /// Takes the rare spellings, the buffer's edge and every error, a character at a time.
        #[cold]
        fn number_slowly(&mut self, field: &str, range: Range) -> Result<u32, String> {
            let (line, found) = match self.token() {
                Err(error) => (self.line, format!("unreadable input: {error}")),
                Ok((line, token)) if token.is_empty() => (line, "end of input".to_string()),
                Ok((line, token)) if token.chars().count() > LONGEST_TOKEN => {
                    (line, format!("{} (over {LONGEST_TOKEN} characters)", quote(&token)))
                }
                Ok((line, token)) if !token.bytes().all(|byte| byte.is_ascii_digit()) => {
                    (line, format!("{} (only digits are allowed)", quote(&token)))
                }
                Ok((line, token)) => match token.parse() {
                    Ok(value) if range.contains(&value) => return Ok(value),
                    _ => (line, token),
                },
            };
            Err(format!("line {line}: {field} must be in {range:?}, found {found}"))
        }

        /// The next token and its line. An endless token is cut just past the longest legal one.
        fn token(&mut self) -> io::Result<(u64, String)> {
            let mut token: String = self.token_start()?.into_iter().collect();
            let line = self.line;
            while (1..=LONGEST_TOKEN).contains(&token.chars().count()) {
                let Some(next) = self.character()?.filter(|&next| !is_blank(next)) else { break };
                token.push(next);
            }
            Ok((line, token))
        }

        fn token_start(&mut self) -> io::Result<Option<char>> {
            loop {
                match self.character()? {
                    Some(next) if is_blank(next) || next == BYTE_ORDER_MARK => {}
                    start => return Ok(start),
                }
            }
        }

        fn character(&mut self) -> io::Result<Option<char>> {
            let Some(first) = self.byte_if(|_| true)? else { return Ok(None) };
            let decoded = if let Some(mark) = self.utf16 {
                let unit = if mark == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
                self.byte_if(|_| true)?.and_then(|last| char::from_u32(unit([first, last]).into()))
            } else if first.is_ascii() || first == 0xa0 {
                // A lone 0xa0 is the no-break space of a file saved as "ANSI".
                Some(char::from(first))
            } else if first >= 0xfe && self.byte_if(|last| last == first ^ 1)?.is_some() {
                self.utf16 = Some(first);
                Some(BYTE_ORDER_MARK)
            } else {
                let mut utf8 = vec![first];
                for _ in 1..first.leading_ones() {
                    utf8.extend(self.byte_if(|byte| byte.leading_ones() == 1)?);
                }
                String::from_utf8_lossy(&utf8).chars().next()
            };
            let next = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.count_line(next);
            Ok(Some(next))
        }

        fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
            let byte = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => {
                    return self.byte_if(wanted)
                }
                filled => filled?.first().copied().filter(|&byte| wanted(byte)),
            };
            self.source.consume(usize::from(byte.is_some()));
            Ok(byte)
        }

        fn count_line(&mut self, next: char) {
            self.line += u64::from(next == '\r' || (next == '\n' && !self.after_cr));
            self.after_cr = next == '\r';
        }
    }

    fn is_ascii_blank(next: char) -> bool {
        matches!(next, ' ' | '\n' | '\r' | '\t' | '\x1a')
    }

    fn is_blank(next: char) -> bool {
        is_ascii_blank(next) || next == '\u{a0}'
    }

    fn quote(token: &str) -> String {
        let start: String = token.chars().take(12).collect();
        format!("{start:?}{}", if start == token { "" } else { "..." })
    }

    /// The value and the count of the digits, seven at most, that start these eight bytes.
    /// They are handled as one word, since a loop would mispredict where each number ends.
    fn leading_number(bytes: &[u8]) -> (u32, usize) {
        let mut word = [0; 8];
        word.copy_from_slice(bytes);
        // Digits become 0 to 9, and adding 0x76 sets the top bit of anything greater.
        let word = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
        let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
        let digits = (others | 1 << 63).trailing_zeros() / 8;
        // Shift the rest out, then join neighbours: digits to pairs, to fours, to eight.
        let ones = word.wrapping_shl(64 - 8 * digits);
        let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        ((fours.wrapping_mul((10_000 << 32) + 1) >> 32) as u32, digits as usize)
    }
}
