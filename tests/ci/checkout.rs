//! What users do to a clone: rename it, edit or paste over a solution, and add files of their own.

use std::fs;
use std::process::Command;
use std::time::Duration;

use crate::problems::samples::root;
use crate::process::{feed, feed_within, Reply};
use crate::user::User;

const MARK: &str = "ORIGINAL_SOLUTION";
const SAMPLES: &str = "test --test samples";
const OWN_TESTS_AND_TRAPS: &str = "test -- own_tests:: solutions::traps";
/// Source text for a learner's file. It crashes if stdin is a pipe.
const MAPS_STDIN: &str = r#"
    extern "C" {
        fn mmap(at: usize, length: usize, how: i32, flags: i32, file: i32, offset: i64) -> *const std::ffi::c_char;
    }
    #[no_mangle]
    extern "C" fn main() -> i32 {
        answer(unsafe { std::ffi::CStr::from_ptr(mmap(0, 4096, 1, 2, 0, 0)) }.to_str().unwrap());
        println!();
        0
    }
    fn answer(input: &str) {"#;

/// A user whose folder is a copy of this checkout.
fn new_clone() -> User {
    let (clone, mut copy) = (User::new(), Command::new("cp"));
    copy.args(["-R", "src", "tests", ".cargo", "Cargo.toml", "Cargo.lock"]).arg(clone.file(""));
    assert_eq!(feed(copy.current_dir(root()), "").fault(), None);
    clone
}

fn cargo(clone: &User, words: &str) -> Reply {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split(' ')).current_dir(clone.file("")).env("CARGO_TARGET_DIR", "target");
    feed_within(&mut cargo, "", Duration::from_secs(900))
}

/// Gives all that Cargo printed.
#[track_caller]
fn assert_cargo(clone: &User, words: &str, status: i32, parts: &[&str]) -> String {
    let reply = cargo(clone, words);
    let text = format!("{}{}", reply.stdout, reply.stderr);
    assert!(reply.status == Some(status) && parts.iter().all(|part| text.contains(part)), "{text}");
    text
}

#[test]
fn a_clone_can_be_renamed_and_made_ones_own() {
    let clone = &mut new_clone();
    let before = clone.0.path.clone();
    assert_cargo(clone, "test samples::", 0, &["the_binaries_answer_every_sample ... ok"]);
    clone.0.path.set_extension("내 \"풀이\"");
    fs::rename(&before, &clone.0.path).unwrap();
    assert_cargo(clone, "test samples::", 0, &["the_binaries_answer_every_sample ... ok"]);
    for problem in ["5214", "2412", "12851"] {
        let words = format!("judge {problem} true");
        let report = assert_cargo(clone, &words, 1, &["Saved as target/judge/sample_1"]);
        assert!(!report.contains("Skipped") && !report.contains("is wrong"), "{report}");
    }
    assert!(!before.exists());
    // Only in a clone: Cargo may replace the judge, which other tests run in the checkout.
    let help = cargo(clone, "judge --help");
    assert_eq!(help.status, Some(0), "{help:?}");
    assert!(help.stdout.starts_with("Usage: cargo judge "), "{help:?}");

    clone.write("tests/mine.rs", "#[test] fn my_own() { assert_eq!(1 + 1, 2); }");
    assert_cargo(clone, "test my_own", 0, &["my_own ... ok"]);

    clone.write("tests/samples/fourth/a.in", "");
    clone.write("tests/samples/fourth/a.out", "7\n");
    assert_cargo(clone, SAMPLES, 101, &["has no src/bin/fourth.rs"]);
    let with_library = r#"fn main() { println!("{}", dbg!(boj_shortest_paths::ANSWER)); }"#;
    clone.write("src/lib.rs", "pub const ANSWER: u8 = 7;");
    clone.write("src/bin/fourth.rs", with_library);
    clone.write("tests/samples/hide_seek_12851/pasted.in", "5 17");
    clone.write("tests/samples/hide_seek_12851/pasted.out", "4\u{a0}\n2\u{a0}\n");
    assert_cargo(clone, SAMPLES, 0, &["1 passed"]);

    clone.write("src/bin/fourth.rs", r#"fn main() { println!("8"); }"#);
    clone.write("src/bin/hide_seek_12851.rs", r#"fn main() { loop { println!("4"); } }"#);
    clone.write("src/bin/climb_2412.rs", "fn main() { std::process::abort() }");
    let faults = ["a.in: wrong answer", ".in: did not end within 7s", ".in: crashed with signal"];
    assert_cargo(clone, SAMPLES, 101, &faults);

    let large = "fn main() { let mut seen = [0_u8; 1 << 28]; std::hint::black_box(&mut seen); }";
    clone.write("src/bin/hide_seek_12851.rs", large);
    assert_cargo(clone, SAMPLES, 101, &["has overflowed its stack", "a large local array"]);
}

#[test]
fn a_faulty_sample_is_not_blamed_on_the_solution() {
    let clone = &new_clone();
    let add = |name: &str, input: &str, answer: &str| {
        clone.write(&format!("tests/samples/{name}.in"), input);
        clone.write(&format!("tests/samples/{name}.out"), answer);
    };
    add("hide_seek_12851/a", "0 7\n", "5 3\n");
    add("climb_2412/a", "2 1\n0 1\n", "1\n");
    clone.write("tests/samples/transfer_5214/a.in", "1 1 1\n1\n");
    let faults = [
        "hide_seek_12851/a.out is wrong: it says \"5 3\", but the answer is \"5 4\".",
        "cargo judge would skip ",
        "climb_2412/a.in: it has more or fewer numbers",
        "climb_2412 on this input: exit status 1",
        "found end of input",
        "transfer_5214/a.out: No such file",
    ];
    let text = assert_cargo(clone, "test -- --skip judge:: --skip generated", 101, &faults);
    assert!(!text.contains(MARK) && !text.contains("wrong answer"), "{text}");

    add("hide_seek_12851/a", "500000 1000000\n", "1\n2\n");
    add("climb_2412/a", "1 1\n0 1\nmore text\n", "\n 1\n");
    add("transfer_5214/a", "1000000 3 1\n1 1 1000000\n", "2\n");
    let parts = ["outside the statement's limits", r#"expected: "1\n2\n""#, r#"  "1\n1\n""#];
    let text = assert_cargo(clone, SAMPLES, 101, &parts);
    assert!(text.contains("either may be wrong") && !text.contains("wrong answer"), "{text}");
    add("hide_seek_12851/a", "500000 1000000\n", "1\n1\n");
    // The reference solution would panic on the first of these, and need 16 GB for the second.
    add("hide_seek_12851/b", &format!("5 17\n{}\n", "9".repeat(27)), "4\n2\n");
    add("12851/a", "1000000000 0\n", "1000000000\n1\n");
    clone.write("src/bin/12851.rs", r#"fn main() { println!("1000000000 1"); }"#);
    let text = assert_cargo(clone, SAMPLES, 0, &["1 passed"]);
    assert_eq!(text.matches("agrees with its .out, which is not checked").count(), 5, "{text}");

    // A learner's file may crash on a sample that is cut short, and may accept an odd one.
    paste(clone, "transfer_5214", "transfer", "none");
    paste(clone, "hide_seek_12851", "hide_seek", "none");
    add("hide_seek_12851/a", "5\n", "4\n2\n");
    add("transfer_5214/a", "3 3 1\n1 1 3\n", "2\n");
    let parts = [
        "hide_seek_12851/a.in: it has more or fewer",
        "transfer_5214/a.in: a tube names a station twice",
        "transfer_5214 agrees with its .out",
    ];
    let text = assert_cargo(clone, SAMPLES, 101, &parts);
    assert!(!text.contains("does not follow the statement"), "{text}");
}

#[test]
fn a_sample_is_read_as_people_save_it() {
    let clone = &new_clone();
    let add = |name: &str, text: &str| clone.write(&format!("tests/samples/{name}"), text);
    paste(clone, "hide_seek_12851", "hide_seek", "none");
    let one_line = "std::io::stdin().lines().next().unwrap()";
    edit(clone, "hide_seek_12851", "std::io::read_to_string(std::io::stdin())", one_line);
    for (name, input) in [("mark", "\u{feff}5 17"), ("empty_row", "\r\n5 17"), ("rows", "5\n17")] {
        add(&format!("hide_seek_12851/{name}.in"), input);
        add(&format!("hide_seek_12851/{name}.out"), "4\n2\n");
    }
    // Another problem's sample goes in as it is.
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    clone.write("src/bin/echo.rs", echo);
    add("echo/a.in", "\n05  17");
    add("echo/a.out", "\n05  17");
    for stray in ["echo/my.in.txt", "echo/my.out.txt", "echo/.DS_Store", "loose.in"] {
        add(stray, "");
    }
    let unused = [
        "NAME.in and NAME.out. Not used in tests/samples/echo/: \"my.in.txt\", \"my.out.txt\"\n",
        "\"loose.in\" is not used",
    ];
    assert_cargo(clone, SAMPLES, 0, &unused);

    add("echo/a.in", &("1\n".repeat(249) + "2\n"));
    add("echo/a.out", &"1\n".repeat(250));
    assert_cargo(clone, SAMPLES, 101, &["line 250:\n  expected: \"1\"\n  actual:   \"2\"\n"]);
}

/// A learner's file: one of the plain solutions in tests/wrong/, with `read_to_string`.
fn paste(clone: &User, binary: &str, module: &str, mistake: &str) {
    let solution = clone.read(&format!("tests/wrong/{module}.rs"));
    let main = format!(
        r#"fn main() {{
            let (unused, input) = (0, std::io::read_to_string(std::io::stdin()).unwrap());
            let numbers: Vec<i64> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
            print!("{{}}", solve(&numbers, "{mistake}"));
        }}"#
    );
    clone.write(&format!("src/bin/{binary}.rs"), solution + &main);
}

fn edit(clone: &User, binary: &str, old: &str, new: &str) {
    let file = format!("src/bin/{binary}.rs");
    let source = clone.read(&file);
    assert!(source.contains(old), "no {old:?} in {binary}");
    clone.write(&file, source.replace(old, new));
}

fn add_to_manifest(clone: &User, lines: &str) {
    clone.write("Cargo.toml", format!("{}\n{lines}\n", clone.read("Cargo.toml")));
}

/// Writes a file with an old date, as a copy or a move often does.
fn write_old(clone: &User, name: &str, text: &str) {
    clone.write(name, text);
    let mut touch = Command::new("touch");
    touch.args(["-t", "200001010000"]).arg(clone.file(name));
    assert_eq!(feed(&mut touch, "").fault(), None);
}

#[test]
fn our_files_get_every_test_and_a_pasted_solution_has_its_answers_checked() {
    const NOTICE: &str = "Only the answers are checked for your ";
    const PROMISES: &str = "test -- input:: reader:: exhaustive:: equal";
    let clone = &new_clone();
    let untouched = assert_cargo(clone, PROMISES, 0, &[]);
    assert!(!untouched.contains(NOTICE), "{untouched}");

    paste(clone, "climb_2412", "climb", "none");
    assert_cargo(clone, PROMISES, 0, &[&format!("{NOTICE}climb_2412. ")]);
    // The other two files still get the tests in tests/inside/, and an ignored test has not run.
    for file in ["exhaustive.rs", "reader.rs"] {
        clone.write(&format!("tests/inside/{file}"), "#[test] #[ignore] fn skipped() {}");
    }
    let none_ran = ["no test of exhaustive.rs ran", "no test of reader.rs ran"];
    assert_cargo(clone, "test -- exhaustive:: tests_inside", 101, &none_ran);

    paste(clone, "transfer_5214", "transfer", "none");
    paste(clone, "hide_seek_12851", "hide_seek", "one_line");
    // Two habits of fast solutions on Baekjoon: a C `main`, and stdin mapped into memory.
    edit(clone, "hide_seek_12851", "//! 12851", "#![no_main]\n//! 12851");
    edit(clone, "hide_seek_12851", "fn main() {", MAPS_STDIN);
    edit(clone, "hide_seek_12851", "std::io::read_to_string(std::io::stdin()).unwrap()", "input");
    let parts = ["full_size_cases ... ok", "the_binaries_answer_every_sample ... ok"];
    assert_eq!(assert_cargo(clone, "test", 0, &parts).matches(NOTICE).count(), 1);

    // Its arrays are too short for ten times the size.
    let table = assert_cargo(clone, "bench -- 12851", 0, &["Ten times the size is left out"]);
    assert!(table.contains("bottom_to_top") && !table.contains("growth"), "{table}");

    paste(clone, "transfer_5214", "transfer", "room_for_255_tubes");
    paste(clone, "hide_seek_12851", "hide_seek", "ways_by_positions");
    // It closes its output, and then never ends.
    let stuck = r#"use std::{os::unix::process::CommandExt, process::{Command, Stdio}};
        fn main() {
            let _ = Command::new("sleep").arg("9999").stdout(Stdio::null()).stderr(Stdio::null()).exec();
        }"#;
    clone.write("src/bin/climb_2412.rs", stuck);
    let failures = [
        "transfer_5214 fails hub: wrong answer",
        "climb_2412 fails sample_1: did not end within 7s",
        "hide_seek_12851 fails seed_1_case_",
        "wrong answer\ninput:\n",
        "For the usual causes, run: cargo judge 5214 src/bin/transfer_5214.rs",
    ];
    assert_cargo(clone, "test solutions::", 101, &failures);

    let random = assert_cargo(clone, "test generated_chases", 101, &["has other random cases"]);
    assert!(!random.contains("run: cargo judge"), "{random}");
}

#[test]
fn a_learners_own_tests_run() {
    const OWN: &str = "test -- own_tests:: exhaustive:: tests_inside";
    let clone = &new_clone();
    let with_test = |body: &str| format!("#[test] fn mine() {{ {body} }}\nfn main()");
    edit(clone, "transfer_5214", "fn main()", &with_test(r#"panic!("my {}", "slip")"#));
    edit(clone, "climb_2412", "fn main()", &with_test("no_such_function()"));
    edit(clone, "hide_seek_12851", "fn main()", &with_test("assert_eq!(1 + 1, 2)"));
    let parts = [
        "`cargo test --bin transfer_5214` fails",
        "my slip",
        "cannot find function `no_such_function`",
        "Your tests in src/bin/hide_seek_12851.rs:\nrunning 1 test\ntest mine ... ok",
    ];
    let text = assert_cargo(clone, OWN, 101, &parts);
    assert!(!text.contains(MARK), "{text}");

    let c_main = r#"#[no_mangle] extern "C" fn main() -> i32 { 1 }"#;
    let (comment, test) = ("// #[test]", "#[test] fn mine() {}");
    clone.write("src/bin/transfer_5214.rs", format!("#![no_main] {c_main} {comment}"));
    clone.write("src/bin/climb_2412.rs", format!("#![no_main] {c_main} {test}"));
    let as_advised = format!("#![cfg_attr(not(test), no_main)] #[cfg(not(test))] {c_main} {test}");
    clone.write("src/bin/hide_seek_12851.rs", as_advised);
    let text = assert_cargo(clone, OWN, 0, &["climb_2412.rs cannot run", "test mine ... ok"]);
    assert!(!text.contains("tests in src/bin/transfer_5214.rs"), "{text}");

    let wraps = with_test("assert_eq!(std::hint::black_box(0_u8) - 1, 255)") + " {}";
    clone.write("src/bin/climb_2412.rs", wraps);
    assert_cargo(clone, "test own_tests::in_climb", 101, &["subtract with overflow"]);
    assert_cargo(clone, "test --release --test all in_climb", 0, &["test mine ... ok"]);
    add_to_manifest(clone, "[profile.mine]\ninherits = 'dev'\noverflow-checks = false");
    let debug_only = "#[test] fn debug() { assert!(cfg!(debug_assertions)) }\nfn main()";
    edit(clone, "climb_2412", "fn main()", debug_only);
    assert_cargo(clone, "test --profile mine --test all in_climb", 0, &["2 passed"]);
}

#[test]
fn a_learners_own_tests_are_built_again_only_after_a_change() {
    const OWN: &str = "test --test all own_tests::in_climb";
    const SHOWS_ITS_BUILD: &str = r#"#[test] fn mine() {
        let program = std::env::current_exe().unwrap();
        let date = program.metadata().unwrap().modified().unwrap();
        std::fs::write("build.txt", format!("{program:?}\n{date:?}")).unwrap();
        assert_eq!(helper::ANSWER, 7);
    }
    fn main()"#;
    let clone = &new_clone();
    clone.write("helper/Cargo.toml", "[package]\nname = 'helper'\nversion = '0.1.0'");
    clone.write("helper/src/lib.rs", "pub const ANSWER: u8 = 7;");
    add_to_manifest(clone, "[dev-dependencies]\nhelper = { path = 'helper' }");
    edit(clone, "climb_2412", "fn main()", SHOWS_ITS_BUILD);
    let run = || {
        assert_cargo(clone, OWN, 0, &["test mine ... ok"]);
        clone.read("build.txt")
    };
    let first = run();
    assert_eq!(run(), first);

    edit(clone, "climb_2412", "ANSWER, 7", "ANSWER, 3 + 4");
    let after_the_edit = run();
    assert_ne!(after_the_edit, first);
    // The new build takes the place of the old one, and not the place of the solution.
    assert_eq!(after_the_edit.lines().next(), first.lines().next());
    assert_cargo(clone, SAMPLES, 0, &[]);
}

#[test]
fn each_failure_of_a_file_that_is_edited_in_place_says_what_to_do() {
    const QUICK: &str = "test -- --skip judge:: --skip generated";
    let clone = &new_clone();
    // All three edits keep the answers right.
    edit(clone, "transfer_5214", "read_row", "read_tube");
    edit(clone, "climb_2412", "1..=MAX_HOLDS", "1..=50_000");
    edit(clone, "hide_seek_12851", "== stop {", "== stop.or(Some(0)) {");
    let text = assert_cargo(clone, QUICK, 101, &["unresolved import", "the checksums differ"]);
    let unmark = |binary| {
        format!("If this is your own solution, delete the {MARK} line of src/bin/{binary}.rs.")
    };
    let (failures, _) = text.rsplit_once("\nfailures:\n").unwrap();
    let (_, failures) = failures.split_once("\n---- ").unwrap();
    // The failure of a test in tests/inside/ is quoted within its outer test's.
    for failure in failures.replace("---- inside::", "").split("\n---- ") {
        let binary = match failure.split_once("::").unwrap().0 {
            "reader" => "transfer_5214",
            "exhaustive" => "hide_seek_12851",
            _ => "climb_2412",
        };
        assert!(failure.trim_end().ends_with(&unmark(binary)), "{failure}");
    }
    assert!(!text.contains("run: cargo judge"), "{text}");
    assert_cargo(clone, "bench -- 2412", 2, &["CRASHED", &unmark("climb_2412")]);

    for binary in ["transfer_5214", "climb_2412", "hide_seek_12851"] {
        edit(clone, binary, MARK, "");
    }
    assert_cargo(clone, QUICK, 0, &["full_size_cases ... ok"]);

    edit(clone, "hide_seek_12851", "position + 1", "position - goal + goal + 1");
    for words in ["test --test samples", "test solutions::traps"] {
        let text = assert_cargo(clone, words, 101, &["builds with overflow checks"]);
        assert!(!text.contains("run: cargo judge"), "{text}");
    }
    assert_cargo(clone, "judge 12851 src/bin/hide_seek_12851.rs", 0, &["AC on all"]);
}

#[test]
fn the_tests_build_the_text_of_a_file_whatever_its_date() {
    const FILE: &str = "src/bin/climb_2412.rs";
    let clone = &new_clone();
    // This is not a table of features.
    add_to_manifest(clone, "# [features]");
    let ours = &clone.read(FILE);
    assert_cargo(clone, "run --bin climb_2412 -- --help", 0, &[]);
    write_old(clone, FILE, "fn main() {} #[test] fn mine() {}");
    assert_cargo(clone, SAMPLES, 101, &["wrong answer"]);
    assert_cargo(clone, OWN_TESTS_AND_TRAPS, 101, &["wrong answer", "test mine ... ok"]);
    write_old(clone, FILE, &format!("{ours} const SLIP: u8 = no_such_value;"));
    for words in [SAMPLES, "test -- input::"] {
        let text = assert_cargo(clone, words, 101, &["cannot find value `no_such_value`"]);
        assert!(!text.contains(MARK), "{text}");
    }
    write_old(clone, FILE, &format!("{ours} #[test] fn mine() {{ panic!() }}"));
    assert_cargo(clone, OWN_TESTS_AND_TRAPS, 101, &["test mine ... FAILED", "traps ... ok"]);
    write_old(clone, FILE, ours);
    assert_cargo(clone, SAMPLES, 0, &[]);
}

#[test]
fn a_solution_may_be_a_folder() {
    const MAIN: &str = "src/bin/climb_2412/main.rs";
    let clone = &new_clone();
    let module = |name: &str| format!("src/bin/climb_2412/{name}.rs");
    let right = clone.read("src/bin/climb_2412.rs").replace("fn main()", "pub fn climb()");
    let wrong = "pub fn climb() {} #[test] fn mine() { panic!() }";
    fs::remove_file(clone.file("src/bin/climb_2412.rs")).unwrap();

    write_old(clone, MAIN, "fn main() {}");
    let advice = format!("judge 2412 {MAIN}");
    assert_cargo(clone, OWN_TESTS_AND_TRAPS, 101, &[&format!("run: cargo {advice}")]);
    assert_cargo(clone, &advice, 1, &["WA (wrong answer) on sample_1"]);

    write_old(clone, MAIN, "mod solve; fn main() { solve::climb(); }");
    write_old(clone, &module("solve"), wrong);
    let text = assert_cargo(
        clone,
        OWN_TESTS_AND_TRAPS,
        101,
        &["solve::mine ... FAILED", "not compile alone"],
    );
    assert!(!text.contains("cargo judge"), "{text}");

    write_old(clone, &module("solve"), &right);
    write_old(clone, &module("solve2"), wrong);
    assert_cargo(clone, SAMPLES, 0, &[]);
    // The folder has the same texts in the same order. Only their names change.
    fs::rename(clone.file(&module("solve")), clone.file(&module("old"))).unwrap();
    fs::rename(clone.file(&module("solve2")), clone.file(&module("solve"))).unwrap();
    assert_cargo(clone, SAMPLES, 101, &["wrong answer"]);
}

#[test]
fn a_solution_is_built_with_the_profile_of_the_run() {
    let clone = &new_clone();
    edit(clone, "climb_2412", "-> ExitCode {\n", "-> ExitCode { debug_assert!(false);");
    assert_cargo(clone, SAMPLES, 101, &["assertion failed: false"]);
    assert_cargo(clone, "test --release --test samples", 0, &[]);
    add_to_manifest(clone, "[profile.test]\ndebug-assertions = false");
    assert_cargo(clone, SAMPLES, 0, &[]);
}

#[test]
fn a_solution_is_tested_with_the_features_of_the_run() {
    const WRONG_IF_FAST: &str = r#"-> ExitCode { if cfg!(feature = "fast") { println!("0"); }"#;
    let clone = &new_clone();
    edit(clone, "climb_2412", "-> ExitCode {\n", WRONG_IF_FAST);
    add_to_manifest(clone, "[ features ] # mine\nfast = []");
    assert_cargo(clone, SAMPLES, 0, &[]);
    assert_cargo(clone, &format!("{SAMPLES} --features fast"), 101, &["wrong answer"]);

    add_to_manifest(clone, "default = ['fast']");
    assert_cargo(clone, SAMPLES, 101, &["wrong answer"]);
    assert_cargo(clone, &format!("{SAMPLES} --no-default-features"), 0, &[]);
}

#[test]
fn the_tests_go_on_if_cargo_cannot_list_the_features() {
    const FILE: &str = "tests/all/features.rs";
    let clone = &new_clone();
    // This is what a Cargo without the command would do.
    let without_command = clone.read(FILE).replace("read-manifest", "no-such-command");
    assert_ne!(without_command, clone.read(FILE));
    clone.write(FILE, without_command);
    assert_cargo(clone, SAMPLES, 0, &["1 passed"]);

    // As with no features, the tests make their own build, whatever the date.
    write_old(clone, "src/bin/climb_2412.rs", "fn main() {} #[test] fn mine() {}");
    assert_cargo(clone, OWN_TESTS_AND_TRAPS, 101, &["wrong answer", "test mine ... ok"]);
}

#[test]
fn a_binary_may_require_features() {
    const NOT_BUILT: &str =
        "has not built src/bin/climb_2412.rs as it is now. It needs `--features=fast,small`.";
    let clone = &new_clone();
    let name = "name = \"climb_2412\"";
    let with_features = format!("{name}\nrequired-features = ['fast', 'small']");
    clone.write("Cargo.toml", clone.read("Cargo.toml").replace(name, &with_features));
    add_to_manifest(clone, "[features]\nfast = []\nsmall = []");
    edit(clone, "climb_2412", "fn main()", "#[test] fn mine() {}\nfn main()");
    assert_cargo(clone, SAMPLES, 101, &[NOT_BUILT]);

    let parts = [
        "test mine ... ok",
        "They run as in `cargo test --bin climb_2412 --features=fast,small`.",
        "traps ... ok",
        "the_binaries_answer_every_sample ... ok",
    ];
    let words = "test --features=fast,small -- own_tests:: solutions::traps every_sample";
    assert_cargo(clone, words, 0, &parts);

    // The earlier build, which is right, must not stand in for this text.
    clone.write("src/bin/climb_2412.rs", "fn main() {}");
    assert_cargo(clone, SAMPLES, 101, &[NOT_BUILT]);
}
