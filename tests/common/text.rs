//! Inputs and answers as text.

/// A file's text, whichever way Notepad saved it.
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

/// UTF-16 with its byte-order mark.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(order).collect()
}

/// Compares as the judge does: trailing spaces, trailing newlines and CRLF do not count.
pub fn same_answer(expected: &str, actual: &str) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        const TRAILING: [char; 4] = [' ', '\t', '\r', '\n'];
        text.trim_end_matches(TRAILING).lines().map(|line| line.trim_end_matches(TRAILING))
    }
    lines(expected).eq(lines(actual))
}
