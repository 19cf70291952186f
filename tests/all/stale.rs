//! When a build counts as stale. tests/ci/checkout.rs tries it with Cargo.

use std::time::Duration;
use std::{fs, thread};

use crate::{built, run::scratch::Scratch};

/// Each of these files is newer than the one before, on any file system.
fn with_files(files: &[(&str, &str)]) -> Scratch {
    let folder = Scratch::new().unwrap();
    let mut previous = None;
    for (name, text) in files {
        let date = || fs::metadata(folder.path.join(name)).unwrap().modified().ok();
        folder.write(name, text).unwrap();
        while date() <= previous {
            thread::sleep(Duration::from_millis(5));
            folder.write(name, text).unwrap();
        }
        previous = date();
    }
    folder
}

fn check(folder: &Scratch) -> Result<(), String> {
    built::check(&folder.path.join("program"), &folder.path.join("mine.rs"))
}

fn move_in(folder: &Scratch, from: &str, to: &str) {
    fs::rename(folder.path.join(from), folder.path.join(to)).unwrap();
}

#[test]
fn another_text_with_an_old_date_fails_until_it_is_rebuilt() {
    let folder = with_files(&[("draft", "b"), ("mine.rs", "a"), ("program", ""), ("rebuilt", "")]);
    assert_eq!(check(&folder), Ok(()));
    move_in(&folder, "draft", "mine.rs");
    for _ in 0..2 {
        let error = check(&folder).unwrap_err();
        assert!(error.contains("mine.rs has changed, but Cargo has not rebuilt it"), "{error}");
    }
    assert_eq!(fs::read(folder.path.join("mine.rs")).unwrap(), b"b");
    move_in(&folder, "rebuilt", "program");
    assert_eq!(check(&folder), Ok(()));
}

#[test]
fn an_older_copy_or_an_edit_during_the_tests_is_no_fault() {
    let folder = with_files(&[("copy", "a"), ("mine.rs", "a"), ("program", ""), ("edit", "b")]);
    assert_eq!(check(&folder), Ok(()));
    // The copy comes last, to show that the edit has not been recorded.
    for name in ["edit", "copy"] {
        move_in(&folder, name, "mine.rs");
        assert_eq!(check(&folder), Ok(()), "{name}");
    }
}

#[test]
fn parallel_tests_may_all_be_the_first() {
    let folder = with_files(&[("mine.rs", "a"), ("program", "")]);
    for _ in 0..50 {
        folder.write("program.tested", "the record of an earlier build").unwrap();
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(check(&folder), Ok(())));
            }
        });
    }
}
