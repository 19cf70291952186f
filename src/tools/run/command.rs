//! The user's command: why it may not start, and how to write it for a shell.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::language::Language;
use super::os::{self, IS_UNIX};

/// The system's reason, and a hint at the usual mistake behind it.
pub fn cannot_start(program: &OsStr, reason: &str) -> String {
    let (path, name) = (Path::new(program), program.to_string_lossy());
    let hint = match path {
        _ if name.starts_with('-') => "options go before PROBLEM".into(),
        _ if path.is_dir() => "that is a folder; name the program in it".into(),
        _ if os::is_executable(path) && path.components().count() == 1 => {
            format!("a program in this folder needs ./ before its name: ./{}", quote(program))
        }
        _ if path.is_file() => "a program must be executable, and a script needs a #! line. \
            A source in C, C++, Rust, Python, Java or JavaScript needs its usual extension; \
            for another language, compile it first or name its interpreter"
            .into(),
        _ if is_whole_command(&name) => {
            "the command runs without a shell, so write it without quotes around the whole command"
                .into()
        }
        _ => {
            "check the spelling: a file is looked up from this folder, and a command on PATH".into()
        }
    };
    format!("cannot start {name:?}: {reason}\nhint: {hint}")
}

/// Tells "python3 mine.py" from a mistyped path with a space in it.
fn is_whole_command(name: &str) -> bool {
    let Some((first, rest)) = name.split_once(' ') else { return false };
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_program = env::split_paths(&folders).any(|folder| folder.join(first).is_file());
    let in_a_real_folder = Path::new(name).parent().is_some_and(Path::is_dir);
    let is_interpreter = Language::of_interpreter(first.as_ref()).is_some();
    !in_a_real_folder && (is_interpreter || (is_program && Path::new(rest).is_file()))
}

/// A line that runs `command` on `input`: for a POSIX shell on Unix, and PowerShell elsewhere.
pub fn with_input(command: &[OsString], input: &Path) -> String {
    let command = command.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
    let input = quote(input.as_os_str());
    if IS_UNIX {
        format!("{command} < {input}")
    } else {
        format!("Get-Content {input} | & {command}  # in PowerShell")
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
