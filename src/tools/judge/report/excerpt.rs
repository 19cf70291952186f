//! Shows any text as a short, indented block that cannot control the terminal.

/// The most lines, and the most characters in each, that a block shows.
#[derive(Clone, Copy)]
pub struct Size {
    pub lines: usize,
    pub width: usize,
}

pub fn head(title: &str, text: &str, size: Size) -> String {
    let mut lines: Vec<String> =
        text.lines().take(size.lines).map(|line| safe(line, size.width)).collect();
    match text.lines().count() - lines.len() {
        0 => {}
        more => lines.push(format!("... ({more} more lines)")),
    }
    block(title, &lines)
}

pub fn tail(title: &str, text: &str, size: Size) -> String {
    let earlier = text.lines().count().saturating_sub(size.lines);
    let lines: Vec<String> =
        text.lines().skip(earlier).map(|line| safe(line, size.width)).collect();
    block(title, &lines)
}

fn block(title: &str, lines: &[String]) -> String {
    let body = if lines.is_empty() { "(nothing)".into() } else { lines.join("\n  ") };
    format!("{title}:\n  {body}")
}

/// Escapes invisible characters as well as control codes, since they make equal-looking answers differ.
fn safe(line: &str, width: usize) -> String {
    let mut shown = String::new();
    for character in line.chars().take(width) {
        match character {
            '\t' => shown += "    ",
            '\\' | '\'' | '"' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if line.chars().nth(width).is_some() {
        shown += " ...";
    }
    shown
}
