//! Ways to save an input, and to damage it.

use super::rng::Rng;

/// UTF-16 with its byte-order mark.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(order).collect()
}

pub fn any_encoding(rng: &mut Rng, text: &str) -> Vec<u8> {
    match rng.within(1..=6) {
        1 => utf16(text, u16::to_le_bytes),
        2 => utf16(text, u16::to_be_bytes),
        3 => format!("\u{feff}{text}").into(),
        _ => text.into(),
    }
}

pub fn damage(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let place = rng.within(0..=bytes.len());
    let byte = if rng.one_in(2) { rng.pick(b"09/:-. \r\n\0") } else { rng.within(0..=255) as u8 };
    match rng.within(1..=6) {
        1 => bytes.truncate(place),
        2 => drop(bytes.splice(place..place, vec![byte; rng.within(1..=40)])),
        3 if place < bytes.len() => drop(bytes.remove(place)),
        4 if place < bytes.len() => bytes[place] = byte,
        _ => bytes.insert(place, byte),
    }
}
