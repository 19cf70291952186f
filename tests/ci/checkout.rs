//! What users do to a clone: rename it, paste over a solution, and add files of their own.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::problems::samples::root;
use crate::process::feed;
use crate::user::User;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[track_caller]
fn assert_cargo(folder: &Path, words: &str, status: i32, parts: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split(' ')).current_dir(folder).env("CARGO_TARGET_DIR", "target");
    let reply = feed(&mut cargo, "");
    let text = format!("{}{}", reply.stdout, reply.stderr);
    assert!(reply.status == Some(status) && parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_clone_can_be_renamed_and_made_ones_own() {
    const SAMPLES: &str = "test --test samples";
    let user = User::new();
    let (before, clone) = (user.file("before"), &user.file("after"));
    for part in ["src", "tests", ".cargo", "Cargo.toml", "Cargo.lock"] {
        copy(&root().join(part), &before.join(part));
    }
    assert_cargo(&before, "test samples::", 0, &["the_binaries_answer_every_sample ... ok"]);
    fs::rename(&before, clone).unwrap();
    assert_cargo(clone, "test samples::", 0, &["the_binaries_answer_every_sample ... ok"]);
    assert_cargo(
        clone,
        "judge 5214 true",
        1,
        &["repeated_station: a tube", "target/judge/sample_1.in"],
    );
    assert!(!before.exists());

    user.write("after/tests/mine.rs", "#[test] fn my_own() { assert_eq!(1 + 1, 2); }");
    assert_cargo(clone, "test my_own", 0, &["my_own ... ok"]);

    user.write("after/tests/samples/fourth/a.in", "");
    user.write("after/tests/samples/fourth/a.out", "7\n");
    assert_cargo(clone, SAMPLES, 101, &["has no src/bin/fourth.rs"]);
    user.write(
        "after/src/bin/fourth.rs",
        r#"fn main() { eprintln!("debugging"); println!("7"); }"#,
    );
    assert_cargo(clone, SAMPLES, 0, &["1 passed"]);

    user.write("after/src/bin/fourth.rs", r#"fn main() { println!("8"); }"#);
    user.write("after/src/bin/hide_seek_12851.rs", r#"fn main() { loop { println!("4"); } }"#);
    assert_cargo(clone, SAMPLES, 101, &["a.in: wrong answer", ".in: crashed, or did not end"]);
}
