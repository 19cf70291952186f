//! Someone who runs `cargo judge`, and checks on what they are told.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::process::{feed, Reply};
use crate::run::{os::IS_UNIX, scratch::Scratch};
use crate::{built::by_cargo, problems::PROBLEMS};

/// So that no verdict depends on the machine's speed.
const NO_HURRY: [&str; 2] = ["--time-limit", "600"];

/// Builds the examples, since `cargo test FILTER` leaves them as they are.
pub fn example(name: &str) -> &'static str {
    static PATHS: OnceLock<Vec<String>> = OnceLock::new();
    let build = || by_cargo(&["build", "--examples"], None).unwrap_or_else(|why| panic!("{why}"));
    let paths = PATHS.get_or_init(build);
    paths.iter().find(|path| Path::new(path).file_stem().unwrap() == name).unwrap()
}

/// A user in a folder of their own, which also holds their temporary files and their samples. They
/// save failing cases in `saved`.
pub struct User(pub Scratch);

impl User {
    pub(crate) fn new() -> User {
        let user = User(Scratch::new().unwrap());
        for problem in PROBLEMS {
            fs::create_dir_all(user.file("tests/samples").join(problem.binary)).unwrap();
        }
        user
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path.join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), bytes).unwrap();
    }

    pub fn write_executable(&self, name: &str, text: impl AsRef<[u8]>) {
        self.write(name, "");
        if IS_UNIX {
            // A file written here could be "busy": another test's child may hold it open.
            let mut shell = Command::new("sh");
            shell.args(["-c", r#"rm "$0" && cat >"$0" && chmod +x "$0""#]).arg(self.file(name));
            assert_eq!(feed(&mut shell, text).status, Some(0));
        } else {
            self.write(name, text);
        }
    }

    fn start(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0.path).env("CARGO_MANIFEST_DIR", &self.0.path);
        command.env("TMPDIR", self.file("tmp")).env_remove("RUST_BACKTRACE");
        command
    }

    pub fn with_default_limits(&self, words: &[&str]) -> Command {
        let mut judge = self.start(example("judge"));
        judge.args(["--save", "saved"]).args(words);
        judge
    }

    pub fn command(&self, words: &[&str]) -> Command {
        self.with_default_limits(&[&NO_HURRY, words].concat())
    }

    pub fn judge(&self, words: &[&str]) -> Reply {
        feed(&mut self.command(words), "")
    }

    pub fn wrong(&self, problem: &str, mistake: &str) -> Reply {
        self.wrong_with(&[], problem, mistake)
    }

    pub fn wrong_with(&self, options: &[&str], problem: &str, mistake: &str) -> Reply {
        self.judge(&[options, &[problem, example("wrong"), problem, mistake]].concat())
    }

    /// Pastes the report's `Rerun:` line into a POSIX shell.
    pub fn rerun(&self, report: &Reply) -> Reply {
        let line = report.stdout.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap();
        feed(self.start("sh").args(["-c", line]), "")
    }

    #[track_caller]
    pub fn assert_no_temporary_files(&self) {
        let left: Vec<_> = fs::read_dir(self.file("tmp")).into_iter().flatten().collect();
        assert!(left.is_empty(), "{left:?}");
    }
}

#[track_caller]
pub fn assert_verdict(reply: &Reply, verdict: &str, parts: &[&str]) {
    let Reply { stdout, stderr, status, .. } = reply;
    let last_line = stdout.lines().last().unwrap_or_default();
    assert!(last_line.starts_with(&format!("{verdict} ")), "not {verdict}:\n{stdout}{stderr}");
    assert_eq!((*status, stderr.as_str()), (Some(i32::from(verdict != "AC")), ""));
    for part in parts {
        assert!(stdout.contains(part), "no {part:?} in:\n{stdout}");
    }
}

#[track_caller]
pub fn assert_lacks(reply: &Reply, parts: &[&str]) {
    assert!(!reply.stdout.is_empty(), "there is no report: {reply:?}");
    for part in parts {
        assert!(!reply.stdout.contains(part), "{part:?} in:\n{}", reply.stdout);
    }
}
