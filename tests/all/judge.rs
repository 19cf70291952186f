//! `cargo judge`: the verdicts of the programs in tests/wrong/, the report and the command line.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use crate::problems::{climb, hide_seek, samples::root, PROBLEMS};
use crate::run::os::{self, IS_UNIX};
use crate::run::process::{binary, feed, finish, spawn_piped, Reply};
use crate::run::scratch::Scratch;

/// So that no verdict depends on the machine's speed.
const NO_HURRY: [&str; 2] = ["--time-limit", "600"];

/// Builds the examples, since `cargo test FILTER` leaves them as they are.
fn example(name: &str) -> &'static str {
    static PATHS: OnceLock<Vec<String>> = OnceLock::new();
    let paths = PATHS.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        let reply = feed(
            cargo.args(["build", "--examples", "--message-format=json"]).current_dir(root()),
            "",
        );
        assert_eq!(reply.status, Some(0), "{}", reply.stderr);
        let starts = reply.stdout.split(r#""executable":""#).skip(1);
        starts.map(|rest| rest.split('"').next().unwrap().replace(r"\\", r"\")).collect()
    });
    paths.iter().find(|path| Path::new(path).file_stem().unwrap() == name).unwrap()
}

fn solution(name: &str) -> String {
    binary(name).display().to_string()
}

/// A user in an empty folder, who saves failing cases in `saved`.
struct User(Scratch);

impl User {
    fn new() -> User {
        User(Scratch::new().unwrap())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path.join(name)
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut judge = Command::new(example("judge"));
        judge.current_dir(&self.0.path).args(NO_HURRY).args(["--save", "saved"]).args(words);
        judge.env_remove("RUST_BACKTRACE");
        judge
    }

    fn judge(&self, words: &[&str]) -> Reply {
        feed(&mut self.command(words), "")
    }

    fn wrong(&self, problem: &str, mistake: &str) -> Reply {
        self.judge(&[problem, example("wrong"), problem, mistake])
    }
}

fn unruly(options: &[&str], habit: &str) -> Reply {
    User::new().judge(&[options, &["12851", example("wrong"), "unruly", habit]].concat())
}

#[track_caller]
fn assert_verdict(reply: &Reply, verdict: &str, parts: &[&str]) {
    let Reply { stdout, stderr, status } = reply;
    let last_line = stdout.lines().last().unwrap_or_default();
    assert!(last_line.starts_with(&format!("{verdict} ")), "not {verdict}:\n{stdout}{stderr}");
    assert_eq!((*status, stderr.as_str()), (Some(i32::from(verdict != "AC")), ""));
    for part in parts {
        assert!(stdout.contains(part), "no {part:?} in:\n{stdout}");
    }
}

/// Each row is a mistake and its verdict. Which case shows it may change as users add samples.
fn assert_caught(problem: &str, table: &[(&str, &str)]) {
    let user = User::new();
    assert_verdict(&user.wrong(problem, "none"), "AC", &[]);
    for (mistake, verdict) in table.iter().filter(|row| IS_UNIX || row.1 != "MLE") {
        println!("{problem} {mistake}");
        assert_verdict(&user.wrong(problem, mistake), verdict, &[]);
    }
}

#[test]
fn mistakes_in_5214() {
    assert_caught(
        "5214",
        &[
            ("no_case_for_one_station", "WA"),
            ("tube_marked_at_first_seat", "WA"),
            ("row_is_one_way", "WA"),
            ("relaxed_in_number_order", "WA"),
            ("adds_to_minus_one", "WA"),
            ("depth_first", "WA"),
            ("16_bit_stations", "WA"),
            ("first_tube_numbered_n", "WA"),
            ("first_tube_numbered_100000", "WA"),
            ("first_tube_numbered_1001", "WA"),
            ("8_bit_distance", "WA"),
            ("infinity_of_1001", "WA"),
            ("room_for_255_tubes", "WA"),
            ("array_one_short", "RE"),
            ("edge_for_each_pair", "MLE"),
        ],
    );
}

#[test]
fn mistakes_in_2412() {
    assert_caught(
        "2412",
        &[
            ("goal_is_highest_hold", "WA"),
            ("always_up", "WA"),
            ("never_down", "WA"),
            ("never_left", "WA"),
            ("reach_of_3", "WA"),
            ("16_bit_x", "WA"),
            ("16_bit_count", "WA"),
            ("key_of_width_1000000", "WA"),
            ("32_bit_key_by_column", "WA"),
            ("32_bit_key_by_row", "WA"),
            ("window_of_20000", "WA"),
            ("window_of_20000_by_x", "WA"),
            ("grid_of_all_coordinates", "MLE"),
            ("grid_too_small", "RE"),
        ],
    );
}

#[test]
fn mistakes_in_12851() {
    assert_caught(
        "12851",
        &[
            ("ways_by_positions", "WA"),
            ("closed_at_first_arrival", "WA"),
            ("no_ways_when_there", "WA"),
            ("goal_tested_after_a_move", "WA"),
            ("nothing_past_k", "WA"),
            ("nothing_below_n", "WA"),
            ("never_at_0", "WA"),
            ("never_at_100000", "WA"),
            ("16_bit_time", "WA"),
            ("array_one_short", "RE"),
        ],
    );
}

#[test]
fn any_one_missing_move_is_caught() {
    let user = User::new();
    for [dx, dy] in climb::moves() {
        assert_verdict(&user.wrong("2412", &format!("no_move_{dx}_{dy}")), "WA", &[]);
    }
}

#[test]
fn our_solutions_are_accepted() {
    for problem in PROBLEMS {
        let reply = User::new().judge(&["--seed=2", problem.binary, &solution(problem.binary)]);
        assert_verdict(&reply, "AC", &["Slowest case: ", "may not agree"]);
        assert_eq!(reply.stdout.contains("Memory is not checked"), !IS_UNIX);
        assert!(!reply.stdout.contains("Warning"), "{}", reply.stdout);
    }
}

/// The tool itself is far larger than 4 MB by the time it has built a 6 MB input.
#[test]
fn a_tiny_program_measures_under_4_mb() {
    if cfg!(target_os = "linux") {
        // A shell gives any large input the answer to the first full-size case, unread.
        let script =
            r#"read -r n k m </dev/stdin; [ $((k * m)) -ge 9999 ] && echo 1001 || exec "$0""#;
        let solution = &solution("transfer_5214");
        let reply = User::new().judge(&["--memory-limit=4", "5214", "sh", "-c", script, solution]);
        assert_verdict(&reply, "WA", &["Actual output:\n  1001\n"]);
    }
}

#[test]
fn a_wrong_answer_shows_the_case_a_witness_and_how_to_rerun() {
    let user = User::new();
    let reply = user.wrong("12851", "only_on 1 4");
    let parts = [
        "Input:\n  1 4\nExpected output:\n  2\n  2\nActual output:\n  -2\n",
        "\n  1 (+1) 2 (*2) 4\n",
        "\n  1 (*2, 2 times) 4\n",
        "This case often exposes ways counted by positions",
    ];
    assert_verdict(&reply, "WA", &parts);
    let saved = |name| fs::read_to_string(user.file(name)).unwrap();
    assert_eq!(saved("saved/step_and_double_coincide.in"), "1 4\n");
    assert_eq!(saved("saved/step_and_double_coincide.out"), "2\n2\n");
    if IS_UNIX {
        let reply = user.judge(&["12851", "sh", "-c", "echo 'read' \"$(cat)\""]);
        let rerun = reply.stdout.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap();
        let again = feed(Command::new("sh").args(["-c", rerun]).current_dir(&user.0.path), "");
        assert!(
            again.stdout.starts_with("read ") && reply.stdout.contains(&again.stdout),
            "{again:?}"
        );
    }

    let trip = "1 -(tube 1)-> 3 -(tube 2)-> 2 -(tube 3)-> 4";
    assert_verdict(&user.wrong("5214", "only_on 4 2 3 1 3 3 2 2 4"), "WA", &[trip]);
    assert_verdict(&user.wrong("2412", "only_on 2 4 1 2 0 4"), "WA", &["(0,0) -> (1,2) -> (0,4)"]);
    assert_verdict(&user.wrong("2412", "only_on 1 5 1 1"), "WA", &["No series of moves"]);
    assert_verdict(&user.wrong("12851", "one_line"), "WA", &["spaces or lines are not"]);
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
    fs::create_dir(user.file("saved")).unwrap();
    fs::write(user.file("saved/already_there.out"), "mine").unwrap();
    for _ in 0..2 {
        assert_verdict(&user.wrong("12851", "only_on 0 0"), "WA", &["already_there-2.in"]);
        assert_eq!(fs::read_to_string(user.file("saved/already_there.out")).unwrap(), "mine");
        assert_eq!(fs::read_dir(user.file("saved")).unwrap().count(), 3);
    }
    let reply = unruly(&["--save", example("wrong")], "ignore_stdin");
    assert_verdict(&reply, "WA", &["Cannot save", "Actual output:\n  (nothing)"]);
}

#[test]
fn a_program_that_never_ends_gets_tle() {
    let parts = ["stopped", "slow languages", "--time-limit"];
    for habit in ["loop_forever", "sleep_forever", "complain_forever"] {
        let reply = unruly(&["--time-limit", "0.05"], habit);
        assert_verdict(&reply, "TLE", &parts);
        assert!(reply.stdout.len() < 2_000);
    }
}

#[test]
fn endless_output_gets_wa_and_a_short_report() {
    let reply = unruly(&[], "print_forever");
    assert_verdict(&reply, "WA", &["endless loop", "more lines)"]);
    assert!(reply.stdout.len() < 2_000);
}

#[test]
fn a_crash_gets_re_in_plain_words() {
    assert_verdict(&unruly(&[], "answer_then_fail"), "RE", &["status 3"]);
    assert_verdict(&unruly(&[], "recurse_forever"), "RE", &["End of stderr:", "overflow"]);
    if IS_UNIX {
        assert_verdict(&unruly(&[], "abort"), "RE", &["SIGABRT"]);
        for script in ["kill -SEGV $$", "sh -c 'kill -SEGV $$'; exit $?"] {
            let reply = User::new().judge(&["12851", "sh", "-c", script]);
            assert_verdict(&reply, "RE", &["SIGSEGV, which usually means an index out of bounds"]);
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
fn trailing_whitespace_and_stderr_are_fine() {
    assert_verdict(&unruly(&[], "answer_untidily"), "AC", &[]);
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
        assert_verdict(
            &unruly(&["--memory-limit", "32"], "hold_20_mb"),
            "AC",
            &["half the memory"],
        );
        assert_verdict(&unruly(&["--memory-limit", "16"], "hold_20_mb"), "MLE", &["16 MB"]);
        assert_verdict(&unruly(&["--memory-limit", "16"], "eat_memory"), "MLE", &["stopped"]);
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
    for signal in [None, Some(os::SIGINT), Some(os::SIGKILL)] {
        let user = User::new();
        let script = r#""$0" unruly sleep_forever "$1" & until [ -e leave ]; do sleep 0.05; done"#;
        let mut command = user.command(&["12851", "sh", "-c", script, example("wrong"), &address]);
        let judge = spawn_piped(command.env("TMPDIR", &user.0.path));
        let (connection, _) = listener.accept().unwrap();
        match signal {
            None => fs::write(user.file("leave"), "").unwrap(),
            Some(signal) => os::send_signal(judge.id() as i32, signal),
        }
        assert_eq!(finish(judge).status, signal.is_none().then_some(1));
        assert_ends(connection);
        if signal == Some(os::SIGINT) {
            assert_eq!(fs::read_dir(&user.0.path).unwrap().count(), 0, "temporary files remain");
        }
    }
}

#[test]
fn progress_shows_on_a_terminal() {
    let Some((mut screen, terminal)) = os::terminal() else { return };
    let user = User::new();
    let mut command = user.command(&["12851", example("wrong"), "unruly", "ignore_stdin"]);
    let mut judge = command.stdout(Stdio::null()).stderr(terminal).spawn().unwrap();
    let mut shown = [0; 11];
    screen.read_exact(&mut shown).unwrap();
    assert_eq!(&shown, b"\rcase 1 of ");
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[test]
fn a_usage_error_or_a_command_that_cannot_start_exits_with_2() {
    let user = User::new();
    for file in ["mine.cpp", "mine.py", "my_program"] {
        fs::write(user.file(file), "").unwrap();
    }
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
        (&["12851", "mine.cpp"], "must be compiled"),
        (&["12851", "./mine.py"], "python3 ./mine.py"),
        (&["12851", "my_program"], "./my_program"),
        (&["12851", "python3 mine.py"], "without quotes"),
        (&["12851", "no_such_program"], "check the spelling"),
    ] {
        let reply = user.judge(words);
        assert_eq!((reply.status, reply.stdout.as_str()), (Some(2), ""), "{words:?}");
        assert!(reply.stderr.contains(message), "{words:?}: {}", reply.stderr);
    }
}

#[test]
fn the_alias_shows_help() {
    example("judge");
    let reply = feed(Command::new(env!("CARGO")).args(["judge", "--help"]).current_dir(root()), "");
    assert!(
        reply.status == Some(0) && reply.stdout.starts_with("Usage: cargo judge "),
        "{reply:?}"
    );
}
