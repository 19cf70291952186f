//! Shows an output beside the expected one.

use crate::problems::text;

/// In a longer output, a difference is hard to find by eye.
const SHORT_BYTES: usize = 40;
/// How many characters of a long line are shown on each side of the difference.
const CONTEXT: usize = 40;

pub fn show(expected: &str, actual: &str) -> String {
    // Quoted and escaped, so that two different outputs never look the same.
    let [right, found] = [expected, actual].map(|output| format!("{output:?}"));
    let starts = format!("expected: {right:.500}\nactual:   {found:.500}\n");
    if expected.len().max(actual.len()) <= SHORT_BYTES || text::acceptable(expected, actual) {
        return starts;
    }
    starts + &first_difference(expected, actual)
}

fn first_difference(expected: &str, actual: &str) -> String {
    let lines = [expected, actual].map(text::trimmed_lines);
    // A space in place of a newline is no fault, so look past it if the layouts differ.
    let newline = if lines[0].len() == lines[1].len() { '\n' } else { ' ' };
    let plain = |&character: &char| if character == '\n' { newline } else { character };
    let [expected, actual] = lines.map(|lines| Vec::from_iter((lines.join("\n") + "\n").chars()));
    let same = expected.iter().zip(&actual).take_while(|(a, b)| plain(a) == plain(b)).count();
    let line = 1 + expected[..same].iter().filter(|&&character| character == '\n').count();
    let [expected, actual] = [expected, actual].map(|output| line_at(&output, same));
    format!(
        "The first difference is in line {line}:\n  expected: {expected}\n  actual:   {actual}\n"
    )
}

/// The line that holds this `place`, or the nearest part of a long one.
fn line_at(output: &[char], place: usize) -> String {
    let is_newline = |&character: &char| character == '\n';
    let Some(after) = output[place..].iter().position(is_newline) else {
        return "(no more lines)".into();
    };
    let before = output[..place].iter().rev().position(is_newline).unwrap_or(place);
    let shown = String::from_iter(&output[place - before.min(CONTEXT)..place + after.min(CONTEXT)]);
    let [start, end] = [before, after].map(|length| if length > CONTEXT { "..." } else { "" });
    format!("{start}{shown:?}{end}")
}
