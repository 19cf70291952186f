//! Baekjoon 2412, 암벽 등반: <https://www.acmicpc.net/problem/2412>
//!
//! A climber starts at (0, 0) and may move to any hold that is at most 2 away on both axes, down
//! and left too. Print the fewest moves to a hold with y = T, or -1.
//! Input: `n T`, then n rows `x y`.
//!
//! Every move costs the same, so this is a BFS, and the work is in finding neighbours. The wall is
//! too large for a grid, and comparing all pairs is quadratic. So sort the holds by (y, x). The
//! neighbours of (x, y) lie before and after it in that order, in the five rows y - 2 to y + 2,
//! and in each row they stand together: from the first hold at or after x - 2 to the last at or
//! before x + 2. Scanning these five runs finds every neighbour and sees 5 × 5 holds at most.
//! Both bounds matter: a scan that stops on y alone is quadratic on one long row.
//!
//! Where does a run start? Moving every hold by the same offset keeps their order, so a later hold
//! never has an earlier run. One cursor for each of the five rows, which only advances, finds all
//! the starts in linear time.
//!
//! Time: O(n log n), for the sort. Memory: O(n).

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

pub use input::Input;

// Ten times the statement's size.
const MAX_HOLDS: u32 = 500_000;
const MAX_X: u32 = 10_000_000;
const MAX_Y: u32 = 2_000_000;

const REACH: i64 = 2;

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
/// Stands after the last hold, so that no scan has to check for the end.
const BEYOND: Hold = i64::MAX;

/// From a hold to the left end of each row of its window.
const WINDOW: [i64; 5] = [-2 * ROW - REACH, -ROW - REACH, -REACH, ROW - REACH, 2 * ROW - REACH];

struct Wall {
    top: i64,
    /// Sorted and distinct, from `START` to `BEYOND`.
    holds: Vec<Hold>,
}

impl Wall {
    fn read(input: &mut Input<impl Read>) -> Result<Wall, String> {
        let count = input.number("n", 1..=MAX_HOLDS)?;
        let top = i64::from(input.number("T", 1..=MAX_Y)?);
        // A shortest route uses no hold twice, so holds farther than n moves need no sorting.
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
        // Copies of a hold would break the 5 × 5 bound.
        holds.dedup();
        Ok(Wall { top, holds })
    }

    /// For each hold, the index at which each row of its window starts.
    fn window_starts(&self) -> Vec<[u32; 5]> {
        let mut starts = vec![[0; 5]; self.holds.len() - 1];
        for (row, offset) in WINDOW.iter().enumerate() {
            let mut cursor = 0;
            for (start, hold) in starts.iter_mut().zip(&self.holds) {
                while self.holds[cursor] < hold + offset {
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
            for (&start, offset) in starts[index].iter().zip(WINDOW) {
                let mut next = start as usize;
                while self.holds[next] <= hold + offset + 2 * REACH {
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

pub fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
    let moves = Wall::read(input)?.fewest_moves();
    Ok(moves.map_or(-1, i64::from).to_string())
}

fn main() -> ExitCode {
    input::run("climb_2412", ABOUT, solve)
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
