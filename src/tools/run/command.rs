//! The user's command: why it may not start, and how to write it for a shell.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::os::IS_UNIX;

/// The system's reason, and a hint at the usual slip behind it.
pub fn cannot_start(command: &[OsString], reason: &str) -> String {
    let path = Path::new(&command[0]);
    let name = path.to_string_lossy();
    let word = quote(path.as_os_str());
    let compile = |compiler: &str| {
        format!("source must be compiled first: run `{compiler} -o mine {word}`, then pass ./mine")
    };
    let interpret = |interpreter: &str| format!("name what runs it: {interpreter} {word}");
    let hint = match path.extension().and_then(OsStr::to_str) {
        _ if name.starts_with('-') => "options go before PROBLEM".into(),
        _ if name.contains(' ') && !path.exists() => {
            "the command runs without a shell, so write it without quotes around the whole".into()
        }
        Some("c") => compile("gcc -O2"),
        Some("cc" | "cpp" | "cxx") => compile("g++ -O2"),
        Some("rs") => compile("rustc -O"),
        Some("go") => compile("go build"),
        Some("java") => {
            format!("source must be compiled first: run `javac {word}`, then pass java Main")
        }
        Some("kt" | "cs" | "swift") => "source must be compiled first; pass the program".into(),
        Some("py") => interpret("python3"),
        Some("js") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("sh") => interpret("sh"),
        _ if path.is_dir() => "that is a folder; name the program in it".into(),
        _ if path.is_file() && path.components().count() == 1 => {
            format!("a program in this folder needs ./ before its name: ./{word}")
        }
        _ if path.is_file() => "a program must be executable, and a script needs a #! line".into(),
        _ => "check the spelling: a bare name is looked up on PATH, a path from this folder".into(),
    };
    format!("cannot start {name:?}: {reason}\nhint: {hint}")
}

/// A line that runs `command` on `input`: for a POSIX shell on Unix, and PowerShell elsewhere.
pub fn with_input(command: &[OsString], input: &Path) -> String {
    let command = command.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
    let input = quote(input.as_os_str());
    if IS_UNIX {
        format!("{command} < {input}")
    } else {
        format!("Get-Content {input} | & {command}")
    }
}

fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./:+".contains(c)) {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', if IS_UNIX { r"'\''" } else { "''" }))
    }
}
