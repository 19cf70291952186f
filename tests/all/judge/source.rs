//! A source file in place of a command, with Rust alone. tests/ci/ has the other languages.

use std::fs;

use crate::process::feed;
use crate::run::{language::Language, os::IS_UNIX, Limits};
use crate::user::{assert_lacks, assert_verdict, User};

#[test]
fn a_source_runs_in_an_empty_folder_and_its_rerun_line_follows_edits() {
    let user = User::new();
    user.write("my code/input.txt", "5 17");
    let reads_a_file = r#"#![allow(unused)]
        fn main() { std::fs::read("input.txt").unwrap(); println!("4\n2"); }"#;
    user.write_executable("my code/it's.rs", format!("{reads_a_file}\r\n"));
    user.write("input.txt", "5 17");
    let reply = user.judge(&["12851", "my code/it's.rs"]);
    assert_verdict(&reply, "RE", &["Language: Rust 2021.", "NotFound", "Read its stderr first"]);
    assert_eq!(fs::read_dir(user.file("my code")).unwrap().count(), 2);
    if IS_UNIX {
        let echo = "\u{feff}fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
        user.write("my code/it's.rs", echo);
        let again = user.rerun(&reply);
        assert_eq!((again.status, again.stdout.as_str()), (Some(0), "5 17\n"), "{again:?}");
    }
    user.assert_no_temporary_files();
}

#[test]
fn a_source_that_does_not_compile_gets_ce() {
    let user = User::new();
    user.write("mine.rs", "fn main() { no_such_function(); }");
    let reply = user.judge(&["12851", "mine.rs"]);
    assert_verdict(&reply, "CE", &["--edition 2021", "no_such_function", "Main.rs:1"]);
    assert_lacks(&reply, &["class"]);
}

#[test]
fn any_rust_edition_will_do() {
    let user = User::new();
    user.write("mine.rs", "fn main() { let async = 4; println!(\"{}\", async); }");
    let parts = [
        "Language: Rust 2015.",
        "choose Rust 2015: your compiler refuses this source as Rust 2021",
    ];
    assert_verdict(&user.judge(&["12851", "mine.rs"]), "WA", &parts);
}

#[test]
fn a_missing_compiler_is_named_and_the_source_is_not_blamed() {
    let user = User::new();
    // As on a Mac without Java.
    user.write_executable("bin/javac", "#!/bin/sh\necho Visit www.java.com >&2\nexit 1\n");
    for (file, tool) in [("a.c", "gcc"), ("a.cpp", "g++"), ("a.java", "javac"), ("a.js", "node")] {
        user.write(file, "");
        let reply = feed(user.command(&["12851", file]).env("PATH", user.file("bin")), "");
        assert_eq!((reply.status, reply.stdout.as_str()), (Some(2), ""), "{reply:?}");
        assert!(reply.stderr.contains(&format!("needs {tool}, ")), "{reply:?}");
    }
}

#[test]
fn an_interpreter_gets_its_languages_allowance() {
    for (word, expected) in [
        ("python3", Some((8.0, 288))),
        ("python.exe", Some((8.0, 288))),
        ("/usr/bin/python3.12", Some((8.0, 288))),
        ("pypy3", Some((8.0, 384))),
        ("java", Some((5.0, 272))),
        ("node", Some((8.0, 256))),
        ("./node.sh", None),
        ("./mine", None),
    ] {
        let allow = |language: &Language| language.allow(Limits { seconds: 2.0, mb: 128 });
        let limits = Language::of_interpreter(word.as_ref()).map(allow);
        assert_eq!(limits.map(|limits| (limits.seconds, limits.mb)), expected, "{word}");
    }
}

#[test]
fn an_executable_script_runs_as_typed_in_the_callers_folder() {
    if IS_UNIX {
        let user = User::new();
        user.write("beside", "123");
        user.write_executable("mine.py", "#!/bin/sh\ncat beside\n");
        assert_verdict(&user.judge(&["12851", "./mine.py"]), "WA", &["Actual output:\n  123\n"]);
    }
}
