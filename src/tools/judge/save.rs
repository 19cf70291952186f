//! Saves a failing case without overwriting anything.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::problems::problem::Case;

/// Writes `NAME.in` and `NAME.out`, or `NAME-2` and so on if other files have those names. Gives
/// the input's path.
pub fn case(case: &Case, folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut stem = case.name.clone();
    for copy in 2.. {
        let files = [("in", &case.input), ("out", &case.answer)]
            .map(|(extension, text)| (folder.join(format!("{stem}.{extension}")), text.as_bytes()));
        if files.iter().all(|(path, text)| is_free_for(path, text)) {
            files.iter().try_for_each(|(path, text)| write_if_absent(path, text))?;
            break;
        }
        stem = format!("{}-{copy}", case.name);
    }
    Ok(folder.join(format!("{stem}.in")))
}

/// Whether nothing is at `path`, or exactly `text` is.
fn is_free_for(path: &Path, text: &[u8]) -> bool {
    let Ok(existing) = fs::symlink_metadata(path) else { return true };
    existing.len() == text.len() as u64 && fs::read(path).is_ok_and(|bytes| bytes == text)
}

fn write_if_absent(path: &Path, text: &[u8]) -> io::Result<()> {
    match File::options().write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created?.write_all(text),
    }
}
