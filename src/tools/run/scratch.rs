//! A temporary folder that removes itself.

use std::io::{self, ErrorKind};
use std::path::{PathBuf, MAIN_SEPARATOR};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, process};

pub struct Scratch {
    pub path: PathBuf,
}

impl Scratch {
    /// A new folder that holds this one file.
    pub fn with_file(name: &str, text: &str) -> Result<Scratch, String> {
        let folder = Scratch::new().map_err(cannot_write)?;
        folder.write(name, text).map(|()| folder)
    }

    /// Also makes the folders that `name` needs.
    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path)).map_err(cannot_write)?;
        fs::write(path, text).map_err(cannot_write)
    }

    /// A message without this folder's path, since the folder will be gone.
    pub fn hide_in(&self, message: &str) -> String {
        message.replace(&format!("{}{MAIN_SEPARATOR}", self.path.display()), "")
    }

    pub fn new() -> io::Result<Scratch> {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        // Tests compile programs here, and the system's folder may forbid running them.
        let parent =
            if cfg!(test) { env::current_exe()?.with_file_name("tmp") } else { env::temp_dir() };
        // A program runs in another folder, where a relative TMPDIR would lead astray.
        let parent = if parent.is_absolute() { parent } else { env::current_dir()?.join(parent) };
        fs::create_dir_all(&parent)?;
        // Node's errors name a file by its real path. On Windows, that form confuses compilers.
        let parent = if cfg!(unix) { parent.canonicalize()? } else { parent };
        loop {
            let number = NEXT.fetch_add(1, Ordering::Relaxed);
            let path = parent.join(format!("boj-{}-{number}", process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created.map(|()| Scratch { path }),
            }
        }
    }
}

fn cannot_write(error: io::Error) -> String {
    format!("cannot write a temporary file: {error}")
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
