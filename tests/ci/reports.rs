//! What the report of `cargo judge` says where the language matters.

use std::{fs, process::Command};

use crate::problems::{hide_seek, samples::root};
use crate::process::{feed, Reply};
use crate::sources::{edited, java, judge, program};
use crate::user::{assert_lacks, assert_verdict, User};

const GENTLER: &str = "among the hardest legal inputs. Baekjoon's tests may be gentler";
const JAVASCRIPT: &str = "input left as text in JavaScript";

#[test]
fn warnings_do_not_hide_the_first_error() {
    let forty = |line: fn(usize) -> String| (0..40).map(line).collect::<String>();
    let in_c = forty(|n| format!("char c{n} = 999;\n"));
    let in_java = forty(|_| "new Integer(1);\n".into());
    let in_rust = forty(|n| format!("use std::fs as f{n};\n"));
    for (name, source, error) in [
        ("a.c", format!("{in_c}int main() {{ return typo; }}"), "Main.c:41:21: error"),
        ("a.cpp", format!("{in_c}int main() {{ return typo; }}"), "Main.cpp:41:21: error"),
        ("a.cpp", format!("{in_c}int main() {{ return typo; }}"), "Main.cpp: In function"),
        ("a.c", format!("{in_c}int main() {{ return typo(); }}"), "undefined reference"),
        ("a.java", java(&format!("{in_java}int a; a++;")), "Main.java:41: error"),
        ("a.rs", format!("{in_rust}fn main() {{ let _: u8 = \"\"; }}"), "lines)\n  error[E0308]"),
    ] {
        assert_verdict(&judge(&["12851"], name, &source), "CE", &[error]);
    }
}

#[test]
fn a_warning_of_a_missing_return_is_passed_on_only_when_the_run_fails() {
    const WARNING: &str = "The compiler warned of a missing return";
    let source = "#include <cstdio>\nint say() { puts(\"4\"); }\nint main() { say(); }";
    let reply = judge(&["--time-limit=1", "12851"], "mine.cpp", source);
    // The program's behaviour is undefined, and so is its verdict.
    assert!(reply.stdout.contains(WARNING) && reply.stdout.contains("Main.cpp:2:"), "{reply:?}");

    let never_reached = edited("freopen.cpp", "int main", "int unused() {}\nint main");
    let reply = judge(&["12851"], "mine.cpp", &never_reached);
    assert_verdict(&reply, "AC", &[]);
    assert_lacks(&reply, &[WARNING]);
    assert_lacks(&judge(&["12851"], "mine.cpp", "main() {}"), &[WARNING]);
}

#[test]
fn a_crash_on_the_official_sample_leads_with_the_problems_causes() {
    let reply = judge(&["12851"], "mine.py", "[0][17]");
    let parts = ["IndexError", "a guess):\n  - a position used as an index", "reading the input"];
    assert_verdict(&reply, "RE", &parts);
}

#[test]
fn a_crash_that_leaves_the_status_at_0_gets_the_causes_of_a_crash() {
    let slip = "int[] seen = {0}; seen[17]++;";
    for (name, source) in [
        ("a.py", "import threading\nthreading.Thread(target=lambda: [0][17]).start()".into()),
        ("a.java", java(&format!("new Thread(() -> {{ {slip} }}).start();"))),
        (
            "a.java",
            java(&format!("try {{ {slip} }} catch (Exception e) {{ e.printStackTrace(); }}")),
        ),
    ] {
        let reply = judge(&["12851"], name, &source);
        assert_verdict(&reply, "WA", &["Read its stderr first", "a position used as an index"]);
        assert_lacks(&reply, &["freopen", "a main that returns"]);
    }
    let reply = judge(&["12851"], "a.py", "import sys\nprint('debugging', file=sys.stderr)");
    assert_lacks(&reply, &["crash"]);
}

#[test]
fn a_crash_is_blamed_on_a_missing_file_or_program_only_if_it_may_be_one() {
    const NO_FILE: &str = "such as an input.txt that the program opens";
    const NO_PROGRAM: &str = "the program that your command names";
    const BAD_READ: &str = "a mistake in reading the input";
    let unchecked = "#include <stdio.h>\nint main() { return fgetc(fopen(\"in.txt\", \"r\")); }";
    let with_nio = java(r#"java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("in.txt"));"#)
        .replace("words)", "words) throws Exception");
    let says_so = "#include <stdio.h>\n\
        int main() { fopen(\"in.txt\", \"r\"); perror(\"can't open file\"); return 1; }";
    for (name, source) in [("a.c", unchecked), ("a.c", says_so), ("a.java", &with_nio)] {
        let reply = judge(&["12851"], name, source);
        assert_verdict(&reply, "RE", &[NO_FILE]);
        assert_lacks(&reply, &[NO_PROGRAM]);
    }
    for (name, source) in [
        ("a.py", "[0][17]"),
        ("a.py", "import no_such_package"),
        ("a.js", "typo();"),
        ("a.js", "require('typo');"),
    ] {
        assert_lacks(&judge(&["12851"], name, source), &[NO_FILE, NO_PROGRAM]);
    }
    let user = User::new();
    let run = |command: &str| user.judge(&Vec::from_iter(format!("12851 {command}").split(' ')));
    user.write("mine.js", "typo();");
    user.write("mine.py", "(");
    user.write("opens.sh", "cat input.txt");
    user.write_executable("fails", "#!/bin/sh\necho \"can't open file\" >&2\nexit 1\n");
    let typos = ["python3 typo.py", "node typo.js", "java Typo", "java -Duser.language=ko Typo"];
    for command in typos.into_iter().chain(["bash typo.sh", "sh typo.sh", "sh -c ./typo"]) {
        for reply in [run(command), run(&format!("env {command}"))] {
            assert_verdict(&reply, "RE", &[NO_PROGRAM]);
            assert_lacks(&reply, &["position"]);
        }
    }
    for command in ["pypy3 typo.py", "pypy3 -m typo", "python3 -m typo", "python3 -m typo.py"] {
        for reply in [run(command), run(&format!("env {command}"))] {
            assert_verdict(&reply, "RE", &[NO_PROGRAM]);
            assert_lacks(&reply, &["position", NO_FILE]);
        }
    }
    user.write("imports.py", "import typo");
    user.write("exits.py", "exit(\"error: can't open file input.txt: No such file\")");
    for (was_found, cause) in [
        ("python3 -m imports", BAD_READ),
        ("pypy3 imports.py", BAD_READ),
        ("pypy3 exits.py", NO_FILE),
        ("python3 -c [0][17]", BAD_READ),
        ("python3 -c __import__('os').abort()", BAD_READ),
        ("node mine.js", BAD_READ),
        ("python3 mine.py", BAD_READ),
        ("./fails", NO_FILE),
        ("sh opens.sh", NO_FILE),
        ("false", NO_FILE),
    ] {
        let reply = run(was_found);
        assert_verdict(&reply, "RE", &[cause]);
        assert_lacks(&reply, &[NO_PROGRAM]);
    }
}

#[test]
fn a_row_that_runs_over_the_next_stations_row_is_caught_and_a_row_of_1001_is_not() {
    const SHORT_ROW: &str = "  - too little room for one station's tubes";
    let from_1 = edited("rows.c", "FIRST 0", "FIRST 1");
    let count_in_front = from_1.replace("counts[station]", "ROW(station)[0]");
    for source in [program("rows.c"), from_1, count_in_front] {
        for width in [10, 100, 900] {
            let narrow = source.replace("WIDTH 1001", &format!("WIDTH {width}"));
            let reply = judge(&["5214"], "mine.c", &narrow);
            assert_verdict(&reply, "WA", &["on next_to_a_hub", SHORT_ROW]);
        }
        assert_verdict(&judge(&["5214"], "mine.c", &source), "AC", &[]);
    }
    // A count that is overwritten may give any number.
    for number in [2, 4] {
        let source =
            edited("rows.c", "cost[goal] ?", &format!("goal == 1002 ? {number} : cost[goal] ?"));
        assert_verdict(
            &judge(&["5214"], "mine.c", &source),
            "WA",
            &["on next_to_a_hub", SHORT_ROW],
        );
    }
}

/// Follows the manual's recipe for 12851, with `build` as the learner's usual command.
fn judge_with_sanitizer(build: &[&str], name: &str, source: &str) -> Reply {
    let manual = fs::read_to_string(root().join("src/tools/README.md")).unwrap();
    let options = manual.lines().find(|line| line.contains("-fsanitize")).unwrap();
    let command = manual.lines().find(|line| line.starts_with("ASAN_OPTIONS=")).unwrap();
    let settings = command.split(' ').map_while(|word| word.split_once('='));

    let user = User::new();
    user.write(name, source);
    let mut compiler = Command::new(build[0]);
    compiler.args(&build[1..]).args(["-o", "mine", name]).args(options.split(' '));
    assert_eq!(feed(compiler.current_dir(user.file("")), "").status, Some(0));
    feed(user.command(&["12851", "./mine"]).envs(settings), "")
}

#[test]
fn the_manuals_sanitizer_recipe_shows_the_line_of_a_bad_read_and_allows_a_leak() {
    let run = |index: usize| {
        let leak = format!("int leaked = (new int[1]())[{index}];\n");
        judge_with_sanitizer(&["g++", "-std=c++17"], "mine.cpp", &(leak + &program("freopen.cpp")))
    };
    assert_verdict(&run(0), "AC", &[]);
    assert_verdict(&run(1), "RE", &["mine.cpp:1\n"]);
}

#[test]
fn the_manuals_sanitizer_recipe_shows_the_line_of_a_short_row() {
    let run = |width: usize| {
        let mark = format!("int rows[9][{width}]; void mark(int at) {{ rows[0][at % 6] = 1; }}\n");
        let source = mark + &edited("one_line.c", "while (head", "mark(start);\nwhile (head");
        judge_with_sanitizer(&["gcc"], "mine.c", &source)
    };
    assert_verdict(&run(6), "AC", &[]);
    assert_verdict(&run(5), "RE", &["mine.c:1:", "index 5 out of bounds"]);
}

#[test]
fn the_manuals_sanitizer_recipe_shows_the_line_of_a_short_heap_array_with_clang() {
    let run = |length: usize| {
        let body = format!("marks = new int[{length}]; marks[at % 6] = 1;");
        let mark = format!("int *marks; void mark(int at) {{ {body} }}\n");
        let source = mark + &edited("freopen.cpp", "for (; ", "mark(start);\nfor (; ");
        judge_with_sanitizer(&["clang++", "-stdlib=libc++", "-std=c++17"], "mine.cpp", &source)
    };
    assert_verdict(&run(6), "AC", &[]);
    assert_verdict(&run(5), "RE", &["mine.cpp:1:", "heap-buffer-overflow"]);
}

/// The error is in a library header, so only the calls that led to it have the learner's line.
#[test]
fn the_manuals_sanitizer_recipe_shows_the_line_of_a_short_std_array() {
    for build in [
        &["g++", "-std=c++17"][..],
        // This check aborts the run. gcc 15 turns it on for a build with no `-O`.
        &["g++", "-std=c++17", "-D_GLIBCXX_ASSERTIONS"],
        &["clang++", "-std=c++17", "-stdlib=libstdc++"],
        &["clang++", "-std=c++17", "-stdlib=libc++"],
    ] {
        let run = |length: usize| {
            let array = format!("#include <array>\nstd::array<int, {length}> marks;\n");
            let mark = "void mark(int at) { marks[at % 6 * 1000] = 1; }\n";
            let source = array + mark + &edited("freopen.cpp", "for (; ", "mark(start);\nfor (; ");
            judge_with_sanitizer(build, "mine.cpp", &source)
        };
        assert_verdict(&run(5001), "AC", &[]);
        assert_verdict(&run(5), "RE", &["mine.cpp:3"]);
    }
}

#[test]
fn only_a_wrong_number_or_a_bad_address_in_c_or_cpp_points_to_the_sanitizer() {
    const HEADING: &str = "The address sanitizer";
    let manual = fs::read_to_string(root().join("src/tools/README.md")).unwrap();
    assert!(manual.lines().any(|line| line == format!("### {HEADING}")));

    let printing = |text: &str| format!("#include <stdio.h>\nint main() {{ puts({text:?}); }}");
    for (problem, name, source) in [
        ("12851", "a.c", printing("4 1")),
        // It passes the first case.
        ("12851", "a.cpp", printing("4 2")),
        ("5214", "a.cpp", printing("-1")),
        ("2412", "a.c", printing("0")),
    ] {
        let reply = judge(&[problem], name, &source);
        assert_verdict(&reply, "WA", &["an array that is too short", HEADING]);
    }
    let raising = |signal: &str| format!("#include <signal.h>\nint main() {{ raise({signal}); }}");
    for (name, signal) in [("a.c", "SIGSEGV"), ("a.cpp", "SIGSEGV"), ("a.cpp", "SIGBUS")] {
        let reply = judge(&["12851"], name, &raising(signal));
        assert_verdict(&reply, "RE", &[signal, "the line that crashed", HEADING]);
        assert_lacks(&reply, &["a wrong number"]);
    }
    for (name, source, verdict) in [
        ("a.c", program("one_line.c"), "AC"),
        ("a.c", printing("Answer: 4 2"), "WA"),
        ("a.cpp", printing(""), "WA"),
        ("a.cpp", "int main() { return 1; }".into(), "RE"),
        ("a.c", raising("SIGFPE"), "RE"),
        ("a.py", "import os\nos.kill(os.getpid(), 11)".into(), "RE"),
        ("a.rs", r#"fn main() { println!("4 1"); }"#.into(), "WA"),
        ("a.py", "print(4, 1)".into(), "WA"),
    ] {
        let reply = judge(&["12851"], name, &source);
        assert_verdict(&reply, verdict, &[]);
        assert_lacks(&reply, &[HEADING]);
    }
}

#[test]
fn a_late_right_answer_on_a_full_size_case_is_tle_with_advice() {
    let slow_on = |input| edited("three_seconds.py", "(0, 27853)", input);
    let reply = judge(&["--time-limit=2", "12851"], "mine.py", &slow_on("(0, 100000)"));
    assert_verdict(&reply, "TLE", &["Its answer was right.", GENTLER, "pypy3 mine.py"]);
    assert_lacks(&reply, &["asleep", "endless"]);
    let reply = judge(&["--time-limit=2", "12851"], "mine.py", &slow_on("(5, 17)"));
    assert_verdict(&reply, "TLE", &[]);
    assert_lacks(&reply, &[GENTLER, "pypy3"]);

    let endless =
        edited("one_line.c", "while (head", "while (goal - start == 100000);\nwhile (head");
    let reply = judge(&["--time-limit=0.5", "12851"], "mine.c", &endless);
    assert_verdict(&reply, "TLE", &[GENTLER]);
    assert_lacks(&reply, &["pypy3"]);
}

#[test]
fn a_line_that_is_walked_from_its_low_end_is_tle_and_one_that_is_bisected_is_not() {
    let run = |mistake: &str| User::new().wrong_with(&["--time-limit=1"], "2412", mistake);
    for (lines, cause, other_cause) in [
        ("rows", "a row walked", "a column walked"),
        ("columns", "a column walked", "a row walked"),
    ] {
        let reply = run(&format!("{lines}_walked"));
        let case = format!("on crowded_{lines}");
        assert_verdict(&reply, "TLE", &[&case, cause, "each hold compared with every", GENTLER]);
        assert_lacks(&reply, &[other_cause]);
        assert_verdict(&run(&format!("{lines}_bisected")), "AC", &[]);
    }
}

#[test]
fn a_hash_that_is_the_same_along_a_diagonal_is_tle_and_the_advised_hash_is_not() {
    const FIRST_CAUSE: &str = "a guess):\n  - a weak hash";
    let run = |mistake: &str| User::new().wrong_with(&["--time-limit=1"], "2412", mistake);
    for mistake in ["hash_x_xor_y", "hash_x_plus_y"] {
        let parts = ["on two_diagonals", FIRST_CAUSE, "each hold compared with every", GENTLER];
        let reply = run(mistake);
        assert_verdict(&reply, "TLE", &parts);
        assert_verdict(&reply, "TLE", &["Map.entry(x, y) has the hash x ^ y", "narrow as a key"]);
    }
    assert_verdict(&run("hash_as_advised"), "AC", &[]);
}

#[test]
fn a_run_that_works_until_wall_time_stops_it_gets_the_causes_of_tle() {
    let source = "import time\nwhile time.process_time() < 0.3: pass\ntime.sleep(99)";
    let reply = judge(&["--time-limit=1", "12851"], "mine.py", source);
    assert_verdict(&reply, "TLE", &["of wall time", "no mark on visited", "a busy machine"]);
}

#[test]
fn input_left_as_text_is_named_only_if_the_program_may_be_javascript() {
    let as_text = edited("recursive.js", r#".split(" ").map(Number)"#, r#".trim().split(" ")"#)
        .replace("(goal)", "(+goal)")
        .replace(
            "function search",
            "if (start === goal) console.log('0 1'), process.exit();\nfunction search",
        );
    let reply = judge(&["12851"], "mine.js", &as_text);
    assert_verdict(&reply, "WA", &["on step_and_double_coincide", JAVASCRIPT]);
    assert_verdict(&User::new().wrong("12851", "ways_by_positions"), "WA", &[JAVASCRIPT]);

    let by_positions =
        edited("three_seconds.py", "(at - 1, at + 1, at * 2)", "{at - 1, at + 1, at * 2}");
    let reply = judge(&["12851"], "mine.py", &by_positions);
    assert_verdict(&reply, "WA", &["on step_and_double_coincide"]);
    assert_lacks(&reply, &["JavaScript"]);
}

#[test]
fn numbers_compared_as_objects_come_first_in_java_and_python_and_last_for_any_command() {
    const FIRST: &str = "a guess):\n  - large numbers compared as objects";
    const CASE: &str = "on last_station_first_tube";
    let found = "if ((Integer) node == (Integer) goal) answer = nodes[goal] / 2 + 1;";
    let in_java = edited("WithScanner.java", "queue.poll();", &format!("queue.poll(); {found}"))
        .replace("int goal =", "int answer = -1, goal =")
        .replace("nodes[goal] == 0 ? -1 : nodes[goal] / 2 + 1", "answer");
    assert_verdict(&judge(&["5214"], "Main.java", &in_java), "WA", &[CASE, FIRST]);

    let user = User::new();
    user.write("mine.py", edited("hold_set.py", "y == top", "y is top"));
    assert_verdict(&user.judge(&["2412", "mine.py"]), "WA", &["on one_column", FIRST]);
    assert_verdict(&user.judge(&["2412", "pypy3", "mine.py"]), "AC", &[]);

    let last = "kept in 16 bits\n  - large numbers compared as objects";
    assert_verdict(&user.wrong("5214", "16_bit_stations"), "WA", &[CASE, last]);
}

#[test]
fn numbers_compared_as_objects_are_not_named_for_another_language() {
    let user = User::new();
    user.write("mine.c", edited("rows.c", "cost[goal] ?", "goal < 65536 && cost[goal] ?"));
    user.write("mine.py", edited("hold_set.py", "y == top", "y == top < 65536"));
    for (command, case) in [
        (&["5214", "mine.c"][..], "on last_station_first_tube"),
        (&["2412", "pypy3", "mine.py"], "on one_column"),
    ] {
        let reply = user.judge(command);
        assert_verdict(&reply, "WA", &[case, "It printed -1"]);
        assert_lacks(&reply, &["as objects"]);
    }
}

#[test]
fn a_first_arrival_that_sets_1_is_named_in_a_backward_search_too() {
    let ours = fs::read_to_string(hide_seek::PROBLEM.source()).unwrap();
    let source = ours.replace("ways[before] = arriving", "ways[before] = 1");
    let reply = judge(&["12851"], "mine.rs", &source);
    assert_verdict(&reply, "WA", &["on two_ways_from_each_side", "sets the ways to 1"]);
}

#[test]
fn a_languages_own_mistake_in_reading_or_printing_is_named_only_for_that_language() {
    const CAUSES: [&str; 4] = [
        "after sync_with_stdio(false)",
        "BufferedWriter.write(int)",
        "converted with Number()",
        "a BigInt",
    ];
    let [mixed, character, as_text, big_int] = CAUSES.map(Some);
    let cpp = |body: &str| {
        let start = "int n, k = 0; /* a//b */ ios::sync_with_stdio(0); cout.tie(0);\ncin >> n;";
        format!("#include <bits/stdc++.h>\nusing namespace std; int main() {{ {start} {body} }}")
    };
    let writer = "var out = new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out));
        try (out) { out.write(4); } catch (Exception e) {}";
    let js = |body: &str| {
        format!("const [n, k] = require('fs').readFileSync(0, 'utf8').split(' '); {body}")
    };
    for (name, source, verdict, cause) in [
        ("a.cpp", cpp(r#"scanf("%d", &k); cout << n - k << " 1";"#), "WA", mixed),
        ("a.cpp", cpp(r#"if (scanf("%d", &k) == 1) cout << "4 2";"#), "WA", mixed),
        ("a.cpp", cpp("getchar();").replace("cin >> n", "string s; getline(cin, s)"), "WA", mixed),
        ("a.cpp", cpp("getchar();").replace("cin >> n", "using std::cin, std::cout"), "WA", None),
        ("a.cpp", cpp(r#"assert(scanf("%d", &k) == 1);"#), "RE", mixed),
        ("a.cpp", cpp(r#"cout << 4; printf("\n"); cout << 2;"#), "WA", mixed),
        ("a.java", java(writer), "WA", character),
        ("a.js", js("console.log({ 17: '4 2' }[k]);"), "WA", as_text),
        ("a.js", js("if (k === 17) console.log('4 2');"), "WA", as_text),
        ("a.js", js("console.log(4, 2n);"), "WA", big_int),
        ("a.cpp", cpp(r#"printf("5 1"); sscanf("1", "%d", &k); /* scanf */"#), "WA", None),
        ("a.cpp", cpp("cout << 5; // printf\n"), "WA", None),
        ("a.cpp", cpp("getchar();").replace("ios::", "// ios::"), "WA", None),
        ("a.cpp", cpp("getchar();").replace("stdio(0)", "stdio(true)"), "WA", None),
        ("a.cpp", cpp("getchar();").replace("stdio(0)", "stdio( 1 )"), "WA", None),
        ("a.cpp", cpp("getchar();").replace("stdio(0)", "stdio()"), "WA", None),
        ("a.cpp", cpp(r#"cout << "N K: 4 2";"#), "WA", None),
        // It passes the first case.
        ("a.cpp", cpp(r#"getchar(); cout << (n == 5 ? "4 2" : "0 0");"#), "WA", None),
        ("a.c", "int main() { puts(\"5 1\"); }".into(), "WA", None),
        ("a.py", "print(None)".into(), "WA", None),
        ("a.py", "print('4 2n')".into(), "WA", None),
    ] {
        let reply = judge(&["12851"], name, &source);
        assert_verdict(&reply, verdict, &["this list is only a guess"]);
        let named = CAUSES.into_iter().filter(|text| reply.stdout.contains(text));
        assert_eq!(Vec::from_iter(named), Vec::from_iter(cause), "{}", reply.stdout);
    }
}

#[test]
fn mixed_streams_are_named_when_they_give_wrong_spaces_or_an_endless_loop() {
    let run = |body: &str| {
        let start = "int n; ios::sync_with_stdio(false); cin >> n;";
        let source = format!(
            "#include <bits/stdc++.h>\nusing namespace std; int main() {{ {start} {body} }}"
        );
        judge(&["--time-limit=0.5", "5214"], "mine.cpp", &source)
    };
    let reply = run(r#"printf("%d", 4); cout << endl;"#);
    assert_verdict(&reply, "WA", &["on sample_1", "the spaces", "found cout mixed with printf"]);
    let reply = run("while (getchar() < '0');");
    assert_verdict(&reply, "TLE", &["on sample_1", "found cin mixed with getchar"]);

    for (body, symptom) in [
        ("cout << endl << 4;", "the spaces"),
        (r#"printf("Answer: "); cout << 4;"#, "other than plain whole numbers"),
    ] {
        let reply = run(body);
        assert_verdict(&reply, "WA", &["on sample_1", symptom]);
        assert_lacks(&reply, &["mixed"]);
    }
}
