//! The user's own pairs in tests/samples/.

use crate::mangle::utf16;
use crate::problems::climb;
use crate::user::{assert_lacks, assert_verdict, example, User};

/// A user with these files among the samples of 12851.
fn with_samples(files: &[(&str, &[u8])]) -> User {
    let user = User::new();
    for (name, bytes) in files {
        user.write(&format!("tests/samples/hide_seek_12851/{name}"), bytes);
    }
    user
}

#[test]
fn a_pair_runs_in_the_statements_layout_however_it_was_saved() {
    let wide = utf16("3\u{a0}12\r\n", u16::to_le_bytes);
    for input in [b"3 12\r\n", "\u{feff}3 12\n".as_bytes(), b"3 12", b"03\n12 \n\n", &wide] {
        let user = with_samples(&[("mine.in", input), ("mine.out", "\u{feff}2\r\n1".as_bytes())]);
        let reply = user.wrong("12851", "only_on 3 12");
        assert_verdict(&reply, "WA", &["WA (wrong answer) on mine"]);
        assert_lacks(&reply, &["Skipped", "is wrong"]);
        assert_eq!(user.read("saved/mine.in"), "3 12\n");
    }
}

#[test]
fn a_wrong_unusable_or_stray_file_is_not_held_against_the_program() {
    let user = with_samples(&[
        ("slip.in", b"3 12\n"),
        ("slip.out", b"2\n5\n"),
        ("pasted.in", b"3 12\n"),
        ("pasted.out", "2\u{a0}\n1\n".as_bytes()),
        ("far.in", b"0 100001\n"),
        ("far.out", b"22\n8\n"),
        ("long.in", b"5 17 1\n"),
        ("long.out", b"4\n2\n"),
        ("words.in", b"N K\n"),
        ("words.out", b""),
        ("half.in", b"5 17\n"),
        ("slip.in~", b""),
        ("내 예제.in.txt", b"5 17\n"),
        ("Thumbs.db", b""),
        (".DS_Store", b""),
    ]);
    let reply = user.wrong("12851", "none");
    let remarks = [
        "The sample slip.out is wrong: it says \"2 5\", but the answer is \"2 1\"",
        "Skipped the sample far: a number is outside the statement's limits.",
        "Skipped the sample long: it has more or fewer numbers",
        "Skipped the sample words: some text is not a whole number.",
        "Skipped the sample half: cannot read ",
        "A sample is two files, NAME.in and NAME.out. Not used in tests/samples/hide_seek_12851/: \
         \"slip.in~\", \"내 예제.in.txt\"\n",
    ];
    assert_verdict(&reply, "AC", &remarks);
    assert_eq!(reply.stdout.matches(" sample ").count(), remarks.len());
    assert_verdict(&user.wrong("12851", "only_on 3 12"), "WA", &["Expected output:\n  2\n  1\n"]);
}

#[test]
fn a_repeat_is_skipped_on_the_judges_own_assumption() {
    for (problem, input, fact) in [
        ("transfer_5214", "2 3 1\n1 2 1\n", "a tube names a station twice"),
        ("climb_2412", "3 4\n0 2\n0 2\n0 4\n", "it lists a hold twice"),
    ] {
        let user = User::new();
        user.write(&format!("tests/samples/{problem}/repeat.in"), input);
        user.write(&format!("tests/samples/{problem}/repeat.out"), "2\n");
        // The remarks come with any verdict, and a program that prints nothing gets one soonest.
        let reply = user.judge(&[problem, example("wrong"), "unruly", "ignore_stdin"]);
        let remark = ["Skipped the sample repeat: ", fact, "cargo judge assumes that"];
        assert_verdict(&reply, "WA", &remark);
        assert_lacks(&reply, &["the start", "the statement"]);
    }
}

#[test]
fn a_listed_start_is_skipped_on_the_statements_rule() {
    let user = User::new();
    user.write("tests/samples/climb_2412/start.in", "2 2\n0 0\n0 2\n");
    user.write("tests/samples/climb_2412/start.out", "1\n");
    let reply = user.judge(&["2412", example("wrong"), "unruly", "ignore_stdin"]);
    let remark = "Skipped the sample start: it lists the start (0,0), which the statement does not";
    assert_verdict(&reply, "WA", &[remark]);
    assert_lacks(&reply, &["twice", "assumes"]);
}

#[test]
fn a_wrong_answer_file_of_a_full_size_sample_is_noticed() {
    let user = User::new();
    let case = climb::PROBLEM.full_size[0].case();
    user.write("tests/samples/climb_2412/large.in", case.input);
    user.write("tests/samples/climb_2412/large.out", "7\n");
    let remark =
        format!("large.out is wrong: it says \"7\", but the answer is \"{}\"", case.answer.trim());
    assert_verdict(&user.wrong("2412", "never_down"), "WA", &[&remark]);
}
