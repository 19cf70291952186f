//! Inputs and answers as text.

use std::fmt::Write;

/// The numbers of a valid input, however it is spaced.
pub fn numbers(input: &str) -> Vec<usize> {
    let tokens = input.split(|c: char| !c.is_ascii_digit()).filter(|token| !token.is_empty());
    tokens.map(|token| token.parse().expect("the input is valid")).collect()
}

/// The statement's layout: one space between numbers, and LF after each row.
pub fn layout<Row: AsRef<[usize]>>(rows: impl IntoIterator<Item = Row>) -> String {
    let mut text = String::new();
    for row in rows {
        for number in row.as_ref() {
            write!(text, "{number} ").expect("a String takes any text");
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// The numbers of a file however it is spaced, or `None` if it holds anything else.
pub fn checked_numbers(input: &str) -> Option<Vec<usize>> {
    let tokens = input.split(|c: char| c.is_whitespace() || c == '\x1a');
    let number = |token: &str| {
        token.bytes().all(|byte| byte.is_ascii_digit()).then(|| token.parse().unwrap_or(usize::MAX))
    };
    tokens.filter(|token| !token.is_empty()).map(number).collect()
}

/// The answer line of a search that may fail.
pub fn count_or_minus_one(count: Option<usize>) -> String {
    count.map_or("-1\n".into(), |count| format!("{count}\n"))
}

/// A file's text, from UTF-8 or marked UTF-16. A no-break space saved as the one byte 0xA0 is lost.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_string()
}

pub fn trimmed_lines(text: &str) -> Vec<&str> {
    const TRAILING: [char; 4] = [' ', '\t', '\r', '\n'];
    text.trim_end_matches(TRAILING).lines().map(|line| line.trim_end_matches(TRAILING)).collect()
}

/// As on Baekjoon, a space may stand for a newline. Trailing spaces, trailing newlines and CRLF do
/// not count.
pub fn acceptable(expected: &str, actual: &str) -> bool {
    trimmed_lines(expected).join(" ") == trimmed_lines(actual).join(" ")
}

pub fn same_tokens(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}
