//! A correct source gets AC on any machine. A wrapper on PATH stands in for another machine's tool.

use std::{env, process::Command};

use crate::process::{feed, Reply};
use crate::sources::{edited, java, program};
use crate::user::{assert_lacks, assert_verdict, User};

const NEW_GCC: &str = "exec gcc -Werror=implicit-function-declaration -Werror=implicit-int \
    -Werror=int-conversion -Werror=incompatible-pointer-types \"$@\"";
/// Before gcc 5, the last of those four warnings had no name.
const GCC_4: &str = r#"case "$*" in *-Wno-error=incompatible-pointer-types*)
    echo "cc1: error: no option -Wincompatible-pointer-types" >&2; exit 1;; esac
    exec gcc "$@""#;
const MAC_GXX: &str = r#"exec clang++ -stdlib=libc++ "$@""#;
/// Only the search for mixed streams sees Windows, since the program has to run here.
const WINDOWS_GXX: &str = r#"case "$*" in *" -E "*) exec g++ -D_WIN32 "$@";; esac
    exec g++ "$@""#;
const JAVAC_8: &str = r#"case "$1" in --*) echo "javac: invalid flag: $1" >&2; exit 2;; esac
    exec javac --release 8 -Xlint:-options "$@""#;
const JAVAC_11: &str = r#"case "$1 $2" in
    "--release 15") echo "error: release version 15 not supported" >&2; exit 2;;
    "--release 11") exec javac "$@";;
    esac
    exec javac --release 11 "$@""#;
const JAVAC_14: &str = r#"case "$1 $2" in
    "--release 15") echo "error: release version 15 not supported" >&2; exit 2;; esac
    exec javac "$@""#;
const CHOOSE: &str = "On Baekjoon, choose ";
const TOO_NEW: &str = "needs a newer Java than 15";

/// A user whose `tool` is this shell script. Inside it, the name means the real tool.
fn with_tool(tool: &str, script: &str) -> User {
    let user = User::new();
    let wrapper = format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n");
    user.write_executable(&format!("bin/{tool}"), wrapper);
    user
}

/// A g++ that does not know these standards, given as a pattern of the shell.
fn with_gxx_without(standards: &str) -> User {
    let script = format!(
        r#"for word; do case "${{word#-std=gnu++}}" in {standards})
            echo "g++: error: unrecognized command line option '$word'" >&2; exit 1;; esac; done
        exec g++ "$@""#
    );
    with_tool("g++", &script)
}

fn with_node_on(platform: &str) -> User {
    let user = with_tool("node", r#"exec node --require "${0%/*}/system.js" "$@""#);
    let system = format!(
        r#"require("net");
        Object.defineProperty(process, "platform", {{ value: "{platform}" }});
        const fs = require("fs"), read = fs.readFileSync;
        if ("{platform}" === "win32")
          fs.readFileSync = (path, how) => read(path === "/dev/stdin" ? "C:/dev/stdin" : path, how);"#
    );
    user.write("bin/system.js", system);
    user
}

fn judge_command(user: &User, settings: &[(&str, &str)], command: &[&str]) -> Reply {
    let path = format!("{}:{}", user.file("bin").display(), env::var("PATH").unwrap());
    let mut judge = user.command(&[&["12851"], command].concat());
    feed(judge.env("PATH", path).envs(settings.iter().copied()), "")
}

fn judge(user: &User, settings: &[(&str, &str)], name: &str, source: &str) -> Reply {
    user.write(name, source);
    judge_command(user, settings, &[name])
}

#[test]
fn bits_stdc_works_on_a_mac_in_each_standard() {
    let user = with_tool("g++", MAC_GXX);
    let includes = "#include <cstdio>\n#include <iostream>\n#include <map>\n#include <vector>";
    let source = edited("freopen.cpp", includes, "#include <bits/stdc++.h>");
    let more = "std::priority_queue<int> a; std::unordered_set<int> b; std::bitset<INT_MAX % 9> c;
        int d = std::accumulate(b.begin(), b.end(), abs(-1)) + strlen(\"\") + sqrt(4);";
    for (line, standard) in [
        (more, "C++17."),
        ("int bits = std::popcount(7u);", "C++20."),
        ("using namespace std; int size; int get() { return size; }", "C++14."),
    ] {
        let reply = judge(&user, &[], "mine.cpp", &format!("{source}{line}"));
        assert_verdict(&reply, "AC", &[standard]);
    }
}

#[test]
fn our_bits_header_hides_neither_gccs_nor_a_missing_python_package() {
    let quoted = format!("#include \"bits/stdc++.h\"\n{}", program("freopen.cpp"));
    let only_in_gccs = format!("{quoted}std::shared_timed_mutex unused;");
    assert_verdict(&judge(&User::new(), &[], "mine.cpp", &only_in_gccs), "AC", &["C++17."]);
    assert_verdict(&judge(&with_tool("g++", MAC_GXX), &[], "mine.cpp", &quoted), "AC", &[]);
    let reply = judge(&User::new(), &[], "mine.py", "import bits");
    assert_verdict(&reply, "RE", &["No module named 'bits'"]);
}

const MAY_FAIL: &str = "Warning: Baekjoon's gcc may fail this program";
const PRINTF_THEN_COUT: &str = r#"printf("%d\n", seconds); std::cout << ways[goal];"#;
const PUTS_ON_ANOTHER_PATH: &str = r#"if (start == goal) { puts("0"); puts("1"); return 0; }"#;
const ONLY_COUT: &str = r#"std::cout << seconds << "\n" << ways[goal];"#;

/// A right 12851 that calls `sync_with_stdio` with this argument, and prints with this code.
fn printing(argument: &str, code: &str) -> String {
    let sync = format!("std::ios::sync_with_stdio({argument});\nint start");
    let output = r#"std::cout << seconds << "\n" << ways[goal] << "\n";"#;
    edited("freopen.cpp", output, &format!("\n{code}")).replace("int start", &sync)
}

/// Mixing may pass on a Mac: it depends on the version of libc++.
#[track_caller]
fn assert_named_on_a_mac(source: &str, pair: &str) {
    let reply = judge(&with_tool("g++", MAC_GXX), &[], "mine.cpp", source);
    match reply.status {
        Some(0) => assert_verdict(&reply, "AC", &[MAY_FAIL, pair, "separate buffers"]),
        _ => assert_verdict(&reply, "WA", &["on sample_1", pair]),
    }
}

#[test]
fn mixed_streams_that_fail_with_gcc_are_named_on_a_mac_too() {
    let by_macro = format!("#define say printf\n{}", PRINTF_THEN_COUT.replace("printf", "say"));
    let after_quotes = format!(r#"(void)"//\\"; (void)'"'; {PRINTF_THEN_COUT}"#);
    // A tool that joins several files into one writes such a line.
    let bundled = format!("#line 1 \"other.cpp\"\n{PRINTF_THEN_COUT}");
    for source in [
        printing("false", PRINTF_THEN_COUT),
        printing("0", &by_macro),
        printing("NULL", &after_quotes),
        printing("false", &bundled),
    ] {
        assert_named_on_a_mac(&source, "cout mixed with printf");
        let with_gcc = judge(&User::new(), &[], "mine.cpp", &source);
        assert_verdict(&with_gcc, "WA", &["on sample_1", "cout mixed with printf"]);
    }
    let reads_both = printing("false", ONLY_COUT).replace(">> goal;", r#"; scanf("%d", &goal);"#);
    assert_named_on_a_mac(&reads_both, "cin mixed with scanf");
}

#[test]
fn mixing_that_passes_gets_a_warning_only_without_baekjoons_library() {
    let source = printing("false", &format!("{PUTS_ON_ANOTHER_PATH} {ONLY_COUT}"));
    let clang_on_linux = with_tool("g++", r#"exec clang++ -stdlib=libstdc++ "$@""#);
    for user in [User::new(), clang_on_linux] {
        let reply = judge(&user, &[], "mine.cpp", &source);
        assert_verdict(&reply, "AC", &[]);
        assert_lacks(&reply, &["gcc", "mixed"]);
    }
    for gxx in [MAC_GXX, WINDOWS_GXX] {
        let reply = judge(&with_tool("g++", gxx), &[], "mine.cpp", &source);
        let parts = [MAY_FAIL, "It has cout mixed with puts,", "only if one run uses both"];
        assert_verdict(&reply, "AC", &parts);
        assert_lacks(&reply, &["printf", "scanf", "input may be lost"]);
    }
}

#[test]
fn the_warning_names_each_pair_that_the_source_has() {
    // A Mac's stdio.h has macros for these two functions.
    const STDIO_H: &str = "#pragma once
        #include_next <stdio.h>
        #define getchar_unlocked() getc_unlocked(stdin)
        #define putchar_unlocked(c) putc_unlocked(c, stdout)";
    let mac = with_tool("g++", &format!(r#"{MAC_GXX} -isystem "${{0%/*}}""#));
    mac.write("bin/stdio.h", STDIO_H);
    for (never_called, pairs) in [
        ("getchar_unlocked();", &["cin mixed with getchar_unlocked,"][..]),
        ("putchar_unlocked(10);", &["cout mixed with putchar_unlocked,"]),
        (
            r#"getchar(); printf("1"); puts("1");"#,
            &["cin mixed with getchar,", "cout mixed with printf or puts,"],
        ),
    ] {
        let source = printing("false", ONLY_COUT) + &format!("void helper() {{ {never_called} }}");
        let reply = judge(&mac, &[], "mine.cpp", &source);
        assert_verdict(&reply, "AC", pairs);
        assert_eq!(reply.stdout.matches(MAY_FAIL).count(), pairs.len(), "{reply:?}");
    }
}

#[test]
fn mixed_streams_are_stated_before_the_list_of_causes_and_do_not_change_it() {
    let around_the_title = |code: &str| {
        let no_step_back = printing("false", code).replace("at - 1, ", "");
        let reply = judge(&User::new(), &[], "mine.cpp", &no_step_back);
        assert_verdict(&reply, "WA", &["on sample_1", "):\n  - a missing move"]);
        let (facts, list) = reply.stdout.split_once("Usual causes").unwrap();
        (facts.to_string(), list.to_string())
    };
    let (plain_facts, plain_list) = around_the_title(ONLY_COUT);
    let (facts, list) = around_the_title(&format!("{PUTS_ON_ANOTHER_PATH} {ONLY_COUT}"));
    assert!(facts.contains("found cout mixed with puts, after sync_with_stdio(false)"), "{facts}");
    assert!(!plain_facts.contains("mixed"), "{plain_facts}");
    assert_eq!(list, plain_list);
}

#[test]
fn a_program_that_does_not_mix_streams_gets_no_warning() {
    for source in [
        printing("true", PRINTF_THEN_COUT),
        printing("false", r#"printf("%d\n%d", seconds, ways[goal]);"#),
        printing("false", &format!("#define unused printf\n{ONLY_COUT}")),
        printing("false", &format!("#ifndef ONLINE_JUDGE\nputs(\"\");\n#endif\n{ONLY_COUT}")),
        printing("false", &format!(r#"std::cerr << "no \" printf"; {ONLY_COUT}"#)),
    ] {
        for user in [with_tool("g++", MAC_GXX), with_tool("g++", WINDOWS_GXX), User::new()] {
            let reply = judge(&user, &[], "mine.cpp", &source);
            assert_verdict(&reply, "AC", &[]);
            assert_lacks(&reply, &["gcc", "mixed"]);
        }
    }
}

#[test]
fn cpp_takes_the_first_standard_that_builds_it() {
    // As gcc 9 does, it knows C++20 only as `2a`.
    let user = with_gxx_without("20");
    let newer = edited("freopen.cpp", "ways.count(goal)", "ways.contains(goal)")
        + "#include <set>\nbool has = std::set<int>().contains(1);";
    let older = program("freopen.cpp") + "using namespace std; int size; int f() { return size; }";
    for (source, name) in [(&newer, "C++20"), (&older, "C++14")] {
        let advice = format!("choose {name}: your compiler refuses this source as C++17.\n");
        let reply = judge(&user, &[], "mine.cpp", source);
        assert_verdict(&reply, "AC", &[&format!("Language: {name}."), &advice]);
    }
    let reply = judge(&user, &[], "mine.cpp", &(older + "typo"));
    assert_verdict(&reply, "CE", &["Language: C++17.", "is ambiguous"]);
}

#[test]
fn a_flag_that_the_compiler_does_not_know_is_not_held_against_the_source() {
    let user = with_gxx_without("17|2a");
    let reply = judge(&user, &[], "mine.cpp", &program("freopen.cpp"));
    assert_verdict(&reply, "AC", &["Language: C++14."]);
    assert_lacks(&reply, &[CHOOSE]);
    for (source, error) in [("int main() { typo; }", "typo"), ("int no_main;", "undefined")] {
        let reply = judge(&user, &[], "mine.cpp", source);
        assert_verdict(&reply, "CE", &["Language: C++14.", error]);
        assert_lacks(&reply, &["unrecognized"]);
    }
    let reply = judge(&with_gxx_without("17|2a|14"), &[], "mine.cpp", "int main() {}");
    assert_verdict(&reply, "CE", &["unrecognized"]);
}

#[test]
fn gcc_is_asked_for_english() {
    let korean = r#"[ "$LANGUAGE" = en ] && exec gcc "$@"
        said=$(gcc "$@" 2>&1) || { echo "$said" | sed s/error/오류/ >&2; exit 1; }"#;
    let reply = judge(&with_tool("gcc", korean), &[("LANGUAGE", "ko")], "mine.c", "typo");
    assert_verdict(&reply, "CE", &["Main.c:1:1: error: "]);
}

#[test]
fn c_may_use_gnu_extensions() {
    let uses_both = r#"typeof(head) unused; if (*strdup("a") != 'a') return 1; while (head"#;
    let source =
        "#include <string.h>\n".to_string() + &edited("one_line.c", "while (head", uses_both);
    assert_verdict(&judge(&User::new(), &[], "mine.c", &source), "AC", &["Language: C11."]);
}

#[test]
fn c_that_gcc_11_only_warns_of_builds_on_a_new_gcc_and_on_an_old_one() {
    let habits = "#include <stdlib.h>
        int compare(int *a, int *b) { return *a - *b; }
        unused() { int zero = NULL; memset(ways, zero, 4); qsort(ways, 1, 4, compare); }";
    let source = program("one_line.c") + habits;
    for gcc in [NEW_GCC, GCC_4] {
        assert_verdict(&judge(&with_tool("gcc", gcc), &[], "mine.c", &source), "AC", &[]);
    }
}

#[test]
fn a_call_to_a_function_that_c_lacks_is_shown_with_its_line() {
    // The warnings about memset, whose header is missing too, must not push the others out.
    let source = r#"#include <stdio.h>
int main() {
int n; scanf_s("%d", &n);
memset(&n, 0, 4);
return max(n, 0); }"#;
    for gcc in [NEW_GCC, GCC_4] {
        let reply = judge(&with_tool("gcc", gcc), &[], "mine.c", source);
        assert_verdict(&reply, "CE", &["Main.c:3:8: ", "did you mean", "Main.c:5:8: "]);
    }
}

#[test]
fn javascript_may_read_stdin_in_each_usual_way() {
    let by_platform = r#"process.platform === "linux" ? "/dev/stdin" : "input.txt").toString("#;
    for (platform, arguments) in [
        ("darwin", by_platform),
        ("win32", by_platform),
        ("win32", r#""/dev/stdin", "utf8""#),
        ("linux", r#""./dev/stdin", { encoding: "utf8" }"#),
        ("linux", r#""dev/stdin") && require("fs").readFileSync("/dev/stdin", "utf8""#),
        ("win32", r#"0, "utf8""#),
    ] {
        println!("{platform} {arguments}");
        let source = edited("recursive.js", r#""/dev/stdin", "utf8""#, arguments);
        assert_verdict(&judge(&with_node_on(platform), &[], "mine.js", &source), "AC", &[]);
    }
    let reply = judge_command(&with_node_on("win32"), &[], &["node", "-p", "process.platform"]);
    assert_verdict(&reply, "WA", &["Actual output:\n  win32\n"]);
}

#[test]
fn on_linux_reading_dev_stdin_leaves_descriptor_0_unread() {
    for second_read in [
        r#"console.log(String(fs.readFileSync(0)));"#,
        r#"require("readline").createInterface({ input: process.stdin }).on("line", console.log);"#,
    ] {
        let source =
            format!(r#"const fs = require("fs"); fs.readFileSync("/dev/stdin"); {second_read}"#);
        let reply = judge(&User::new(), &[], "mine.js", &source);
        assert_verdict(&reply, "WA", &["Actual output:\n  5 17\n"]);
    }
}

#[test]
fn errors_name_only_the_file_when_the_temporary_folder_is_behind_a_link() {
    let user = User::new();
    user.write("private/kept", "");
    let mut link = Command::new("ln");
    assert_eq!(feed(link.args(["-s", "private"]).arg(user.file("tmp")), "").status, Some(0));
    for (source, verdict) in [("typo();", "RE"), ("not a program", "CE")] {
        let reply = judge(&user, &[], "mine.js", source);
        assert_verdict(&reply, verdict, &[":\n  Main.js:1\n"]);
        assert_lacks(&reply, &["private"]);
    }
}

#[test]
fn nodes_settings_apply_to_a_command_but_not_to_a_source() {
    let user = User::new();
    user.write("package.json", r#"{ "type": "module" }"#);
    let each_number =
        r#"console.log(...search(new Map([[start, 1]]), 0).split("\n").map(Number));"#;
    let source =
        edited("recursive.js", "console.log(search(new Map([[start, 1]]), 0));", each_number);
    let settings = [("FORCE_COLOR", "1"), ("NODE_OPTIONS", "--require ./gone.js")];
    assert_verdict(&judge(&user, &settings, "mine.js", &source), "AC", &[]);
    let typed = judge_command(&user, &settings[..1], &["node", "-e", "console.log(4)"]);
    assert_verdict(&typed, "WA", &[r"\u{1b}[33m4"]);
}

#[test]
fn javas_settings_do_not_apply_to_a_source() {
    let settings = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"]
        .map(|name| (name, "-XX:+UseG1GC"));
    let reply = judge(&User::new(), &settings, "Main.java", &program("Recursive.java"));
    assert_verdict(&reply, "AC", &["Language: Java 11."]);
}

#[test]
fn the_java_release_is_named_and_a_source_that_is_too_new_is_still_judged() {
    let user = User::new();
    let new_switch = java("System.out.println(switch (0) { default -> 0; });");
    let reply = judge(&user, &[], "Main.java", &new_switch);
    assert_verdict(&reply, "WA", &["Language: Java 15.", "Actual output:\n  0\n"]);
    for reply in [reply, judge(&with_tool("javac", JAVAC_14), &[], "Main.java", &new_switch)] {
        let advice = "choose Java 15: your compiler refuses this source as Java 11.";
        assert_verdict(&reply, "WA", &[advice]);
        assert_lacks(&reply, &[TOO_NEW]);
    }
    let record = program("Recursive.java") + "record Step(int to) {}";
    assert_verdict(&judge(&user, &[], "Main.java", &record), "AC", &["Language: Java.", TOO_NEW]);
    let reply = judge(&user, &[], "Main.java", &new_switch.replace("-> 0", "-> typo"));
    assert_verdict(&reply, "CE", &["variable typo"]);
    assert_lacks(&reply, &["not supported"]);
}

#[test]
fn an_old_jdk_works_and_says_nothing_false() {
    for (javac, language) in [(JAVAC_8, "Language: Java."), (JAVAC_11, "Language: Java 11.")] {
        let user = with_tool("javac", javac);
        let reply = judge(&user, &[], "Main.java", &java("System.out.println(0);"));
        assert_verdict(&reply, "WA", &[language, "Actual output:\n  0\n"]);
        assert_lacks(&reply, &[TOO_NEW, CHOOSE]);
        let reply = judge(&user, &[], "Main.java", &java("typo();"));
        assert_verdict(&reply, "CE", &["typo"]);
        assert_lacks(&reply, &["release", "flag", TOO_NEW]);
    }
}
