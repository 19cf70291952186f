//! Properties of 5214's `read_row`, and of `mod input`, whose three copies are equal.
//! tests/all/inside.rs builds this file as a module of the solution.

#[path = "../all/mangle.rs"]
mod mangle;
#[allow(dead_code)]
#[path = "../../src/tools/problems/rng.rs"]
mod rng;

use std::io::{self, ErrorKind, Read};

use super::{read_row, Input};
use mangle::{any_encoding, damage, utf16};
use rng::Rng;

const BUFFER: usize = 65_536;
/// Pieces up to this size fill the buffer.
const WHOLE: usize = usize::MAX;
const BLANKS: [&str; 10] = [" ", " ", " ", "\n", "\n", "\r\n", "\r", "\t", "\u{a0}", "\x1a"];

/// Gives at most `largest` bytes a read, and is sometimes interrupted.
struct Pieces<'a> {
    rest: &'a [u8],
    largest: usize,
    rng: Rng,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rng.one_in(50) {
            return Err(ErrorKind::Interrupted.into());
        }
        let size = self.rng.within(1..=self.largest).min(buffer.len());
        self.rest.read(&mut buffer[..size])
    }
}

/// The numbers, and the error that ends them. Reading them in rows must give the same.
fn read_all(bytes: &[u8], piece: usize, largest: u32) -> (Vec<u32>, String) {
    let source = || Pieces { rest: bytes, largest: piece, rng: Rng::new(bytes.len() as u64) };
    let mut input = Input::new(source());
    let mut numbers = Vec::new();
    let error = loop {
        match input.number("station", 1..=largest) {
            Ok(number) => numbers.push(number),
            Err(message) => break message,
        }
    };
    for width in [3, 1_000] {
        let mut input = Input::new(source());
        let mut rows = vec![0; numbers.len() + 1];
        let end = rows.chunks_mut(width).try_for_each(|row| read_row(&mut input, row, largest));
        assert_eq!(
            (&rows[..numbers.len()], end),
            (&numbers[..], Err(error.clone())),
            "in rows of {width}: {}",
            bytes.escape_ascii()
        );
    }
    (numbers, error)
}

/// What `read_all` must say at the end of `text`.
fn end_of(text: &str) -> String {
    let line = 1 + text.replace("\r\n", "\n").matches(['\r', '\n']).count();
    format!("line {line}: station must be in 1..={}, found end of input", u32::MAX)
}

fn any_numbers(rng: &mut Rng, count: usize) -> Vec<u32> {
    let any = |_| (rng.within(0..=u32::MAX as usize) >> rng.within(0..=31)).max(1) as u32;
    (0..count).map(any).collect()
}

fn any_spelling(rng: &mut Rng, numbers: &[u32]) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        (0..rng.within(index.min(1)..=3)).for_each(|_| text += rng.pick(&BLANKS));
        let width = if rng.one_in(8) { rng.within(1..=32) } else { 1 };
        text += &format!("{number:0width$}");
    }
    (0..rng.within(0..=2)).for_each(|_| text += rng.pick(&BLANKS));
    text
}

#[test]
fn any_spelling_in_pieces_of_any_size_gives_the_same_numbers() {
    for seed in 0..1_000 {
        let rng = &mut Rng::new(seed);
        let count = if seed % 200 == 0 { 20_000 } else { rng.within(0..=40) };
        let numbers = any_numbers(rng, count);
        let text = any_spelling(rng, &numbers);
        let bytes = any_encoding(rng, &text);
        let expected = (numbers, end_of(&text));
        for largest in [1, 3, 9, 40, WHOLE] {
            let actual = read_all(&bytes, largest, u32::MAX);
            assert!(actual == expected, "seed {seed}, pieces of {largest}: {actual:?}");
        }
    }
}

#[test]
fn the_buffers_edge_may_fall_at_any_byte() {
    let tail = format!("1234567\r\n\u{a0}89 {:032}\r\r\n4000000000\t5", 6);
    for before_edge in 0..=tail.len() {
        let text = format!("7{}{tail}", " ".repeat(BUFFER - 1 - before_edge));
        let expected = (vec![7, 1_234_567, 89, 6, 4_000_000_000, 5], end_of(&text));
        assert_eq!(read_all(text.as_bytes(), WHOLE, u32::MAX), expected, "{before_edge}");
    }
}

/// The fast paths need a whole number in the buffer, so a byte at a time is the slow path alone.
fn assert_paths_agree(bytes: &[u8], largest: u32) -> (Vec<u32>, String) {
    let slow = read_all(bytes, 1, largest);
    assert_eq!(read_all(bytes, WHOLE, largest), slow, "{}", bytes.escape_ascii());
    slow
}

#[test]
fn both_paths_agree_on_every_byte_after_every_number_of_digits() {
    for digits in 0..=9 {
        for byte in 0..=255 {
            let bytes = [b"1 ", &b"908172635"[..digits], &[byte], b"4\n5       "].concat();
            let (numbers, _) = assert_paths_agree(&bytes, u32::MAX);
            let legal = byte.is_ascii_digit() || b" \t\r\n\x1a\xa0".contains(&byte);
            let overflows = digits == 9 || (digits == 8 && byte.is_ascii_digit());
            assert!(overflows || legal == (numbers.last() == Some(&5)), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_row_keeps_count_of_lines_and_checks_each_number() {
    for (bytes, numbers, error) in [
        (b"1\r2 \n3 x        ".to_vec(), vec![1, 2, 3], "line 3: "),
        (b"1 2 3 10 4        ".to_vec(), vec![1, 2, 3], "found 10"),
        (b"1 2  3 4,5        ".to_vec(), vec![1, 2, 3], "found \"4,5\""),
        // Its two bytes are "5 " in ASCII.
        (utf16("1 \u{2035}        ", u16::to_le_bytes), vec![1], "found \"\u{2035}\""),
    ] {
        let actual = assert_paths_agree(&bytes, 9);
        assert!(actual.0 == numbers && actual.1.contains(error), "{actual:?}");
    }
}

/// Zeros in front never overflow, so only a limit on the length can refuse them.
#[test]
fn a_station_inside_a_row_may_have_32_characters_and_no_more() {
    for width in 1..=40 {
        let text = format!("1 {:0width$} 3        ", 2);
        let (numbers, error) = assert_paths_agree(text.as_bytes(), 9);
        let (expected, found) = match width {
            1..=32 => (vec![1, 2, 3], "found end of input"),
            _ => (vec![1], "found over 32 characters"),
        };
        assert!(numbers == expected && error.ends_with(found), "{text:?}: {numbers:?}, {error}");
    }
}

#[test]
fn both_paths_agree_on_damaged_input() {
    for seed in 0..5_000 {
        let rng = &mut Rng::new(seed);
        let numbers = any_numbers(rng, 12);
        let text = any_spelling(rng, &numbers);
        let mut bytes = any_encoding(rng, &text);
        damage(rng, &mut bytes);
        let (_, error) = assert_paths_agree(&bytes, rng.pick(&[u32::MAX, u32::MAX, 999_999]));
        assert!(
            error.starts_with("line ") && !error.contains(char::is_control),
            "seed {seed}: {error:?}"
        );
    }
}
