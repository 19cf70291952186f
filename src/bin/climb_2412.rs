//! Baekjoon 2412, 암벽 등반: <https://www.acmicpc.net/problem/2412>
//!
//! A climber starts at (0, 0) and may move to any hold that is at most 2 away on both axes, down
//! and left too. Print the fewest moves to a hold with y = T, or -1.
//! Input: `n T`, then n rows `x y`.
//!
//! Every move costs the same, so this is a BFS. The hard part is to find a hold's neighbours. The
//! wall is too large for a grid, and comparing all pairs of holds takes O(n²) time. But the
//! neighbours all lie in the 5 × 5 square around the hold, which we call its window.
//!
//! For a contest, you need only a set of the holds. Look up the 25 points of each window in it.
//!
//! The rest is only for speed. This file replaces the set with a two-way window scan. Sort the
//! holds by (y, x). The two ways are down and up: the window of (x, y) has five rows, y - 2 to
//! y + 2, so it has holds both before and after (x, y) in that order. In each row, the window's
//! holds are next to each other, so one scan goes forward from x - 2 and stops after x + 2. It must
//! stop on x as well as on y, or one long row takes O(n²) time.
//!
//! Where does each scan start? At the first hold at or after (x - 2, y + dy), for dy from -2 to 2.
//! A binary search could find it, but one pass before the BFS is faster. Take the holds in sorted
//! order: for one dy, a later hold never has an earlier start. So an index that only moves forward,
//! the cursor, finds all the starts for that dy in O(n) time.
//!
//! Time: O(n log n), for the sort. Memory: O(n).

// ORIGINAL_SOLUTION: delete this line if you change this file.

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

use input::Input;

// Ten times the statement's size.
const MAX_HOLDS: u32 = 500_000;
const MAX_X: u32 = 10_000_000;
const MAX_Y: u32 = 2_000_000;

const REACH: i64 = 2;
const WINDOW_ROWS: usize = 2 * REACH as usize + 1;

const ABOUT: &str = "\
Baekjoon 2412: the fewest moves from (0, 0) to a hold at height T.

Input:  n T, then n rows of x y, one row for each hold
Limits: n in 1..=500000, T in 1..=2000000, x in 0..=10000000, y in 0..=2000000
Output: the number of moves, or -1";

/// A hold is the one number `y * ROW + x`, which sorts by (y, x) faster than a pair does.
type Hold = i64;
/// So much wider than the wall that no window wraps into another row.
const ROW: i64 = 1 << 32;
const START: Hold = 0;
/// Comes after the last hold, so that no scan has to check for the end.
const BEYOND: Hold = i64::MAX;

/// The left end of one row of the window around `hold`. Row 0 is the lowest.
fn left_end(hold: Hold, row: usize) -> Hold {
    hold + (row as i64 - REACH) * ROW - REACH
}

struct Wall {
    top: i64,
    /// Sorted and distinct, from `START` to `BEYOND`.
    holds: Vec<Hold>,
}

impl Wall {
    fn read(input: &mut Input<impl Read>) -> Result<Wall, String> {
        let count = input.number("n", 1..=MAX_HOLDS)?;
        let top = i64::from(input.number("T", 1..=MAX_Y)?);
        // A shortest route uses no hold twice. To sort less, we drop holds farther than n moves.
        let farthest = REACH * i64::from(count);

        let mut holds = Vec::with_capacity(count as usize + 2);
        holds.push(START);
        for _ in 0..count {
            let x = i64::from(input.number("x", 0..=MAX_X)?);
            let y = i64::from(input.number("y", 0..=MAX_Y)?);
            if x.max(y) <= farthest {
                holds.push(y * ROW + x);
            }
        }
        holds.push(BEYOND);
        holds.sort_unstable();
        // Without copies, a window has at most 25 holds, so each scan is short.
        holds.dedup();
        Ok(Wall { top, holds })
    }

    /// For each hold, the index at which each row of its window starts.
    fn window_starts(&self) -> Vec<[u32; WINDOW_ROWS]> {
        let mut starts = vec![[0; WINDOW_ROWS]; self.holds.len() - 1];
        for row in 0..WINDOW_ROWS {
            let mut cursor = 0;
            for (start, &hold) in starts.iter_mut().zip(&self.holds) {
                while self.holds[cursor] < left_end(hold, row) {
                    cursor += 1;
                }
                start[row] = cursor as u32;
            }
        }
        starts
    }

    fn fewest_moves(&self) -> Option<u32> {
        let starts = self.window_starts();
        let mut reached = vec![false; self.holds.len()];
        let mut queue = VecDeque::from([(0, 0)]);
        reached[0] = true;

        while let Some((index, moves)) = queue.pop_front() {
            let hold = self.holds[index];
            if hold / ROW == self.top {
                return Some(moves);
            }
            for (row, &start) in starts[index].iter().enumerate() {
                let mut next = start as usize;
                while self.holds[next] <= left_end(hold, row) + 2 * REACH {
                    if !reached[next] {
                        reached[next] = true;
                        queue.push_back((next, moves + 1));
                    }
                    next += 1;
                }
            }
        }
        None
    }
}

fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
    let moves = Wall::read(input)?.fewest_moves();
    Ok(moves.map_or(-1, i64::from).to_string())
}

fn main() -> ExitCode {
    input::run("climb_2412", ABOUT, solve)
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
