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

/// A compiler's output, without the warnings that would push its first error out of the block.
pub fn from_first_error(title: &str, text: &str, size: Size) -> String {
    const SIGNS: [&str; 3] = [": error: ", ": fatal error: ", ": undefined reference"];
    let lines: Vec<&str> = text.lines().collect();
    let is_error =
        |line: &&str| line.starts_with("error") || SIGNS.iter().any(|s| line.contains(s));
    let error = lines.iter().position(is_error).unwrap_or(0);
    if error < size.lines / 2 || lines.len() <= size.lines {
        return head(title, text, size);
    }
    // g++ says before an error where it came from. rustc leaves an empty line there.
    let before = lines[..error].iter().rev().take(size.lines / 3);
    let start = error - before.take_while(|line| !line.is_empty()).count();
    head(title, &format!("... ({start} earlier lines)\n{}", lines[start..].join("\n")), size)
}

/// Java names its exception first, and Python last.
pub fn both_ends(title: &str, text: &str, size: Size) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > size.lines {
        lines.splice(size.lines / 2..lines.len() - size.lines / 2, ["..."]);
    }
    block(title, &lines.iter().map(|line| safe(line, size.width)).collect::<Vec<_>>())
}

fn block(title: &str, lines: &[String]) -> String {
    let body = if lines.is_empty() { "(nothing)".into() } else { lines.join("\n  ") };
    format!("{title}:\n  {body}")
}

/// Escapes invisible characters as well as control codes, since they make equal-looking answers differ.
pub fn safe(line: &str, width: usize) -> String {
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
