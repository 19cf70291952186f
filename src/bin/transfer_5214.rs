//! Baekjoon 5214, 환승: <https://www.acmicpc.net/problem/5214>
//!
//! Each of M tubes joins K of the N stations, all directly to one another. Print the fewest
//! stations on a trip from 1 to N, counting both ends, or -1.
//! Input: `N K M`, then M rows of K station numbers.
//!
//! An edge for each pair of stations on a tube would make K² edges a tube, a billion in all.
//! Instead, make the tube a node too, with an edge to each of its K stations. Boarding costs 1 and
//! getting off costs 0, so a ride costs 1: the station that it adds to the trip. The count starts
//! at 1 for station 1, which is also the answer when N = 1.
//!
//! Costs of 0 and 1 need no heap. A 0-1 BFS puts a free step at the front of a deque and a paid
//! step at the back, so nodes come out cheapest first. In general it may find a node again more
//! cheaply, but here all edges into one node cost the same: 1 into a tube, 0 into a station. The
//! first way found is therefore the best, and each node is marked, queued and expanded once.
//!
//! Time and memory: O(N + K·M).

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

pub use input::Input;

// Ten times the statement's size.
const MAX_STATIONS: u32 = 1_000_000;
const MAX_TUBE_SIZE: u32 = 10_000;
const MAX_TUBES: u32 = 10_000;
const MAX_STOPS: u32 = 10_000_000;

const ABOUT: &str = "\
Baekjoon 5214: the fewest stations on a trip from station 1 to station N.

Input:  N K M, then M rows of K station numbers, one row for each tube
Limits: N in 1..=1000000, K and M in 1..=10000, K * M up to 10000000, stations in 1..=N
Output: the number of stations, counting both ends, or -1";

type Station = u32;
/// Two bytes hold any tube's number, and halve the pages that `tubes` touches.
type Tube = u16;

enum Node {
    Station(Station),
    Tube(Tube),
}

/// Both directions are flat arrays: a `Vec` for each station would spend its time allocating.
struct Network {
    goal: Station,
    tube_size: usize,
    /// The stations of tube 0, then those of tube 1, and so on.
    stops: Vec<Station>,
    /// The tubes at station 1, then those at station 2, and so on.
    tubes: Vec<Tube>,
    /// Where each station's part of `tubes` starts.
    starts: Vec<u32>,
}

impl Network {
    fn read(input: &mut Input<impl Read>) -> Result<Network, String> {
        let goal = input.number("N", 1..=MAX_STATIONS)?;
        let tube_size = input.number("K", 1..=MAX_TUBE_SIZE)?;
        let tube_count = input.number("M", 1..=MAX_TUBES.min(MAX_STOPS / tube_size))?;
        let tube_size = tube_size as usize;

        let mut stops = vec![0; tube_size * tube_count as usize];
        let mut starts = vec![0; goal as usize + 2];
        for row in stops.chunks_mut(tube_size) {
            input.fill(row, "station", 1..=goal)?;
            // Counting in a loop of its own keeps cache misses from stalling the parser.
            for &station in row.iter() {
                starts[station as usize] += 1;
            }
        }

        // A counting sort: running totals give the end of each station's part, and filling the
        // part backward leaves its start.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut tubes = vec![0; stops.len()];
        for (tube, row) in stops.chunks(tube_size).enumerate() {
            for &station in row {
                let start = &mut starts[station as usize];
                *start -= 1;
                tubes[*start as usize] = tube as Tube;
            }
        }
        Ok(Network { goal, tube_size, stops, tubes, starts })
    }

    fn stations_on(&self, tube: Tube) -> &[Station] {
        &self.stops[tube as usize * self.tube_size..][..self.tube_size]
    }

    fn tubes_at(&self, station: Station) -> &[Tube] {
        let station = station as usize;
        &self.tubes[self.starts[station] as usize..self.starts[station + 1] as usize]
    }

    fn fewest_stations(&self) -> Option<u32> {
        let mut reached = vec![false; self.goal as usize + 1];
        let mut boarded = vec![false; self.stops.len() / self.tube_size];
        let mut unboarded = boarded.len();
        let mut deque = VecDeque::from([(Node::Station(1), 1)]);
        reached[1] = true;

        while let Some((node, cost)) = deque.pop_front() {
            match node {
                Node::Station(station) if station == self.goal => return Some(cost),
                // In a dense network every tube is boarded early, and most stations skip their scan.
                Node::Station(_) if unboarded == 0 => {}
                Node::Station(station) => {
                    for &tube in self.tubes_at(station) {
                        if !boarded[tube as usize] {
                            boarded[tube as usize] = true;
                            unboarded -= 1;
                            deque.push_back((Node::Tube(tube), cost + 1));
                        }
                    }
                }
                Node::Tube(tube) => {
                    for &station in self.stations_on(tube) {
                        if !reached[station as usize] {
                            reached[station as usize] = true;
                            deque.push_front((Node::Station(station), cost));
                        }
                    }
                }
            }
        }
        None
    }
}

pub fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
    let stations = Network::read(input)?.fewest_stations();
    Ok(stations.map_or(-1, i64::from).to_string())
}

fn main() -> ExitCode {
    input::run("transfer_5214", ABOUT, solve)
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
