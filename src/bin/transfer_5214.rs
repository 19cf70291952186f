//! Baekjoon 5214, 환승: <https://www.acmicpc.net/problem/5214>
//!
//! Each of M tubes joins K of the N stations, all directly to one another. Print the fewest
//! stations on a trip from 1 to N, counting both ends, or -1.
//! Input: `N K M`, then M rows of K station numbers.
//!
//! An edge for each pair of stations would make K² edges for each tube, a billion in all. So make
//! the tube a node too, with an edge to each of its K stations. Getting on a tube costs 1 and
//! getting off costs 0. A ride then costs 1, for the one station that it adds to the trip. The
//! count starts at 1 for station 1, and that is also the answer when N = 1.
//!
//! Costs of 0 and 1 need no heap. A 0-1 BFS puts a step of cost 0 at the front of a deque, and a
//! step of cost 1 at the back, so the cheapest node always comes out first. In other graphs it may
//! find a node again at a lower cost. Here all edges into one node cost the same: 1 into a tube,
//! 0 into a station. So the first way found is the best, and each node is marked and queued once.
//! Mark the tubes too, or each tube is scanned again from each of its stations.
//!
//! For a contest, you need only a `Vec` of neighbours for each node, and any fast way to read.
//!
//! The rest is only for speed: the flat arrays, the count of tubes not yet boarded, and `read_row`.
//!
//! Time and memory: O(N + K·M).

// ORIGINAL_SOLUTION: delete this line if you change this file.

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::Read;
use std::process::ExitCode;

use input::Input;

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
/// Two bytes hold any tube's number, and halve the memory that `tubes` needs.
type Tube = u16;

enum Node {
    Station(Station),
    Tube(Tube),
}

/// Both directions are flat arrays: a `Vec` for each station is slower when N is large.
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
            read_row(input, row, goal)?;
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
                // Once every tube is boarded, a scan can find nothing new.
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

fn solve(input: &mut Input<impl Read>) -> Result<String, String> {
    let stations = Network::read(input)?.fewest_stations();
    Ok(stations.map_or(-1, i64::from).to_string())
}

fn main() -> ExitCode {
    input::run("transfer_5214", ABOUT, solve)
}

/// The same as `input.number` for each place in `row`. A full-size input has a million, so
/// legal stations that end in one space are taken straight from the buffer.
fn read_row(
    input: &mut Input<impl Read>,
    row: &mut [Station],
    last: Station,
) -> Result<(), String> {
    let mut filled = 0;
    while filled < row.len() {
        row[filled] = input.number("station", 1..=last)?;
        filled += 1;
        let (buffer, mut taken) = (input.buffered(), 0);
        for place in &mut row[filled..] {
            let Some((station, digits)) = leading_station(&buffer[taken..], last) else { break };
            *place = station;
            filled += 1;
            taken += digits + 1;
        }
        input.skip(taken);
    }
    Ok(())
}

/// The station that starts `bytes`, and its count of digits, if it is legal and a space follows.
fn leading_station(bytes: &[u8], last: Station) -> Option<(Station, usize)> {
    let mut station = 0;
    // Seven digits and a space are enough. A longer number may overflow, or have too many zeros.
    for (digits, &byte) in bytes.get(..8)?.iter().enumerate() {
        match byte {
            b'0'..=b'9' => station = station * 10 + u32::from(byte - b'0'),
            b' ' if (1..=last).contains(&station) => return Some((station, digits)),
            _ => break,
        }
    }
    None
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
