//! `cargo judge`: its limits, its report and its command line.

mod mistakes;
mod samples;
mod source;
mod verdict;

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::problems::{hide_seek, transfer};
use crate::process::{finish, spawn_piped, talk_to, Reply, PATIENCE};
use crate::run::os::{self, IS_UNIX};
use crate::user::{assert_lacks, assert_verdict, example, User};
use crate::{built::binary, ours};

fn unruly(options: &[&str], habit: &str) -> Reply {
    User::new().judge(&[options, &["12851", example("wrong"), "unruly", habit]].concat())
}

#[test]
fn our_solutions_are_accepted() {
    ours::each(|problem| {
        let reply = User::new().judge(&["--seed=2", problem.binary, &binary(problem.binary)]);
        assert_verdict(&reply, "AC", &["Slowest case: ", "may not agree"]);
        assert_eq!(reply.stdout.contains("Memory is not checked"), !IS_UNIX);
        assert_lacks(&reply, &["Warning", "layout"]);
    });
}

/// The tool itself is far larger than 4 MB by the time it has built a 6 MB input.
#[test]
fn a_tiny_program_measures_under_4_mb() {
    if !cfg!(target_os = "linux") {
        return;
    }
    ours::only(&transfer::PROBLEM, || {
        // A shell gives any large input the answer to the first full-size case, unread.
        let script =
            r#"read -r n k m </dev/stdin; [ $((k * m)) -ge 9999 ] && echo 1001 || exec "$0""#;
        let solution = &binary("transfer_5214");
        let reply = User::new().judge(&["--memory-limit=4", "5214", "sh", "-c", script, solution]);
        assert_verdict(&reply, "WA", &["Actual output:\n  1001\n"]);
    });
}

#[test]
fn a_wrong_answer_shows_the_case_a_witness_and_how_to_rerun() {
    let user = User::new();
    let reply = user.wrong("12851", "only_on 1 4");
    let parts = [
        "Input:\n  1 4\nExpected output:\n  2\n  2\nActual output:\n  -2\n",
        "\n  1 (+1) 2 (*2) 4\n",
        "\n  1 (*2, 2 times) 4\n",
        "It printed 1 number, and the answer has 2.",
    ];
    assert_verdict(&reply, "WA", &parts);
    assert_eq!(user.read("saved/step_and_double_coincide.in"), "1 4\n");
    assert_eq!(user.read("saved/step_and_double_coincide.out"), "2\n2\n");
    if IS_UNIX {
        let reply = user.judge(&["12851", "sh", "-c", "echo 'read' \"$(cat)\""]);
        let again = user.rerun(&reply);
        assert!(again.stdout.starts_with("read "), "{again:?}");
        assert_verdict(&reply, "WA", &[&again.stdout]);
    }

    for (problem, input, witness) in [
        ("5214", "4 2 3 1 3 3 2 2 4", "1 -(tube 1)-> 3 -(tube 2)-> 2 -(tube 3)-> 4"),
        ("5214", "3 2 1 1 2", "can be reached: 1 2\n"),
        ("2412", "2 4 1 2 0 4", "(0,0) -> (1,2) -> (0,4)"),
        ("2412", "1 5 1 1", "can be reached: (0,0) (1,1)\n  The highest has y = 1, and T = 5."),
    ] {
        assert_verdict(&user.wrong(problem, &format!("only_on {input}")), "WA", &[witness]);
    }
}

#[test]
fn the_witness_for_12851_lists_each_way_once() {
    for case in hide_seek::PROBLEM.generated(3, 50) {
        let ways: BTreeSet<_> = (hide_seek::PROBLEM.witness)(&case.input).into_iter().collect();
        assert_eq!(case.answer.lines().last().unwrap(), ways.len().to_string(), "{}", case.input);
    }
}

#[test]
fn saving_never_overwrites_a_different_file() {
    let user = User::new();
    user.write("saved/already_there.out", "mine");
    for _ in 0..2 {
        assert_verdict(&user.wrong("12851", "only_on 0 0"), "WA", &["already_there-2.in"]);
        assert_eq!(user.read("saved/already_there.out"), "mine");
        assert_eq!(fs::read_dir(user.file("saved")).unwrap().count(), 3);
    }
    let reply = unruly(&["--save", example("wrong")], "ignore_stdin");
    assert_verdict(&reply, "WA", &["Cannot save", "Actual output:\n  (nothing)"]);
}

#[test]
fn a_program_that_never_ends_gets_tle_and_the_problems_usual_causes() {
    for habit in ["loop_forever", "complain_forever"] {
        let reply =
            User::new().judge(&["--time-limit=0.05", "5214", example("wrong"), "unruly", habit]);
        assert_verdict(&reply, "TLE", &["Limits: 0.05 s and 256 MB", "stopped"]);
        assert_verdict(&reply, "TLE", &["scanned again from each", "- an endless loop"]);
        assert_lacks(&reply, &["Its answer was"]);
        assert!(reply.stdout.len() < 3_000);
    }
}

#[test]
fn a_program_that_only_sleeps_is_not_told_about_its_search() {
    let reply = unruly(&["--time-limit=0.3"], "sleep_forever");
    assert_verdict(&reply, "TLE", &["stopped", "asleep", "a busy machine"]);
    // Other systems cannot tell sleep from work.
    assert_eq!(reply.stdout.contains("no mark on visited"), !IS_UNIX, "{reply:?}");
}

#[test]
fn output_that_is_no_answer_to_the_official_sample_points_to_input_and_output() {
    for (habit, cause) in [
        ("ignore_stdin", "freopen"),
        ("prompt", "a prompt"),
        ("prompt", "the graph or the search is wrong"),
        ("echo_the_input", "debugging output"),
    ] {
        let reply = unruly(&[], habit);
        let parts = ["Case 1 of", "Input:\n  5 17\n", "even on the official sample", cause];
        assert_verdict(&reply, "WA", &parts);
        assert_lacks(&reply, &["Here ", "ways", "position", "Why the expected"]);
    }
}

#[test]
fn a_program_that_always_solves_the_sample_is_not_told_about_its_search() {
    let reply = unruly(&[], "ignore_stdin_for_the_sample");
    assert_verdict(&reply, "WA", &["its answer to the sample again", "freopen"]);
    assert_lacks(&reply, &["looks for K"]);
}

#[test]
fn a_forgotten_file_is_suspected_only_before_any_case_has_passed() {
    const FORGOTTEN: &str = "open that you forgot";
    let user = User::new();
    for (sample, is_first) in transfer::PROBLEM.official.iter().zip([true, false]) {
        let reply = user.wrong("5214", &format!("only_on {}", sample.input));
        assert_verdict(&reply, "WA", &[sample.name]);
        assert_eq!(reply.stdout.contains(FORGOTTEN), is_first, "{reply:?}");
    }
}

#[test]
fn both_ends_of_a_long_stderr_are_shown() {
    let reply = unruly(&[], "complain_at_length");
    assert_verdict(&reply, "WA", &["Stderr:\n  line 1\n", "\n  ...\n", "\n  line 50000\n"]);
}

#[test]
fn endless_output_gets_wa_and_a_short_report() {
    let reply = unruly(&[], "print_forever");
    assert_verdict(&reply, "WA", &["endless loop", "more lines)"]);
    assert!(reply.stdout.len() < 2_000);
}

#[test]
fn a_crash_gets_re_in_plain_words() {
    const RETURNS: &str = "a main that returns";
    assert_verdict(&unruly(&[], "answer_then_fail"), "RE", &["status 3", RETURNS]);
    assert_lacks(&unruly(&[], "panic"), &[RETURNS, "a file that is not there"]);
    assert_verdict(&unruly(&[], "large_local_array"), "RE", &["  - a large local array"]);
    assert_verdict(&unruly(&[], "recurse_forever"), "RE", &["Stderr:", "reports a stack overflow"]);
    if IS_UNIX {
        let reply = unruly(&[], "abort");
        assert_verdict(&reply, "RE", &["SIGABRT"]);
        assert_lacks(&reply, &[RETURNS]);
        for script in ["kill -SEGV $$", "sh -c 'kill -SEGV $$'; exit $?"] {
            let reply = User::new().judge(&["12851", "sh", "-c", script]);
            assert_verdict(&reply, "RE", &["SIGSEGV, which usually means an index out of bounds"]);
            assert_verdict(&reply, "RE", &["or a large local array"]);
        }
    }
}

#[test]
fn no_control_code_reaches_the_terminal() {
    let reply = unruly(&[], "print_garbage");
    assert_verdict(&reply, "WA", &[r"\u{1b}[2J"]);
    assert!(!reply.stdout.contains(|c: char| c.is_control() && c != '\n'), "{reply:?}");
}

#[test]
fn stderr_trailing_spaces_and_a_space_for_a_newline_are_fine() {
    for reply in [unruly(&[], "answer_untidily"), User::new().wrong("12851", "one_line")] {
        assert_verdict(&reply, "AC", &[]);
        assert_eq!(reply.stdout.matches("The layout differs").count(), 1);
    }
    assert_verdict(&unruly(&[], "indent"), "WA", &["spaces or lines are not"]);
}

#[test]
fn deep_recursion_is_fine() {
    if cfg!(target_os = "linux") {
        assert_verdict(&unruly(&[], "recurse_deeply"), "AC", &[]);
    }
}

#[test]
fn memory_fails_only_past_the_limit() {
    if IS_UNIX {
        let within = |mb, habit| unruly(&["--memory-limit", mb], habit);
        assert_verdict(&within("32", "hold_20_mb"), "AC", &["half the memory"]);
        assert_verdict(&within("16", "hold_20_mb"), "MLE", &["16 MB"]);
        assert_verdict(&within("16", "eat_memory"), "MLE", &["stopped"]);
    }
}

#[test]
fn a_wrappers_children_count() {
    if IS_UNIX {
        let wrapped = |limit: &str, habit: &str| {
            let script = format!(r#""$0" unruly {habit}; echo done"#);
            User::new().judge(&[limit, "12851", "sh", "-c", &script, example("wrong")])
        };
        assert_verdict(&wrapped("--memory-limit=16", "eat_memory"), "MLE", &[]);
        assert_verdict(&wrapped("--time-limit=0.05", "loop_forever"), "TLE", &[]);
    }
}

/// Reading the program's connection gives end of file once the program is gone.
fn assert_ends(mut connection: TcpStream) {
    connection.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    assert_eq!(connection.read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_group_ends_with_the_program_on_ctrl_c_and_when_the_tool_is_killed() {
    if !IS_UNIX {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    // Under `nohup`, every child ignores SIGHUP.
    let can_hang_up = !Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    let hang_up = can_hang_up.then_some(Some(os::SIGHUP));
    for signal in [None, Some(os::SIGINT), Some(os::SIGKILL)].into_iter().chain(hang_up) {
        let user = User::new();
        let script = r#""$0" unruly sleep_forever "$1" & until [ -e leave ]; do sleep 0.05; done"#;
        let mut command = user.command(&["12851", "sh", "-c", script, example("wrong"), &address]);
        let (mut judge, listener) = (spawn_piped(&mut command), listener.try_clone().unwrap());
        let (connection, _) = talk_to(&mut judge, PATIENCE, move || listener.accept()).unwrap();
        match signal {
            None => fs::write(user.file("leave"), "").unwrap(),
            Some(signal) => os::send_signal(judge.id() as i32, signal),
        }
        assert_eq!(finish(judge).status, signal.is_none().then_some(1));
        assert_ends(connection);
        if signal != Some(os::SIGKILL) {
            user.assert_no_temporary_files();
        }
    }
}

#[test]
fn progress_shows_on_a_terminal() {
    let Some((screen, terminal)) = os::terminal() else { return };
    let user = User::new();
    let mut command = user.command(&["12851", example("wrong"), "unruly", "ignore_stdin"]);
    let mut judge = command.stdout(Stdio::null()).stderr(terminal).spawn().unwrap();
    let mut shown = [0; 11];
    let mut reader = screen.try_clone().unwrap();
    let read = talk_to(&mut judge, PATIENCE, move || reader.read_exact(&mut shown).map(|()| shown));
    assert_eq!(&read.unwrap(), b"\rcase 1 of ");
    assert_eq!(finish(judge).status, Some(1));
}

#[test]
fn a_usage_error_or_a_command_that_cannot_start_exits_with_2() {
    let user = User::new();
    for file in ["mine.cpp", "mine.go"] {
        user.write(file, "");
    }
    user.write_executable("my_program", "");
    user.write("my code/mine.py", "");
    for (words, message) in [
        (&[][..], "PROBLEM and COMMAND are missing"),
        (&["12851"], "COMMAND is missing"),
        (&["1697", "x"], "unknown problem \"1697\""),
        (&["--fast", "12851", "x"], "unknown option"),
        (&["--seed"], "--seed needs a value"),
        (&["--seed", "-1", "12851", "x"], "--seed must be"),
        (&["--time-limit", "0", "12851", "x"], "--time-limit must be"),
        (&["--time-limit", "nan", "12851", "x"], "--time-limit must be"),
        (&["--memory-limit", "1GB", "12851", "x"], "--memory-limit must be"),
        (&["12851", "--seed", "2", "x"], "options go before PROBLEM"),
        (&["12851", "mine.cpp", "--seed", "2"], "options go before PROBLEM"),
        (&["12851", "./mine.go"], "compile it first"),
        (&["12851", "my_program"], if IS_UNIX { "./my_program" } else { "must be executable" }),
        (&["12851", "my code/mien.py"], "check the spelling"),
        (&["12851", "my cdoe/mine.py"], "check the spelling"),
        (&["12851", "my mine.cpp"], "check the spelling"),
        (&["12851", "python3 mine.py"], "without quotes"),
        (&["12851", "no_such_program"], "check the spelling"),
    ] {
        let reply = user.judge(words);
        assert_eq!((reply.status, reply.stdout.as_str()), (Some(2), ""), "{words:?}");
        assert!(reply.stderr.contains(message), "{words:?}: {}", reply.stderr);
    }
}
