//! `cargo judge` on C, C++, Python, Java and JavaScript.

use std::process::Command;

use crate::process::feed;
use crate::sources::{java, judge, program};
use crate::user::{assert_lacks, assert_verdict, User};

fn assert_accepted(problem: &str, name: &str, parts: &[&str]) {
    assert_verdict(&judge(&[problem], name, &program(name)), "AC", parts);
}

#[test]
fn c_may_print_both_numbers_on_one_line() {
    assert_accepted("12851", "one_line.c", &["Language: C11.", "512 MB", "The layout differs"]);
}

#[test]
fn cpp_may_keep_a_guarded_freopen_and_is_told_of_a_bare_one() {
    assert_accepted("12851", "freopen.cpp", &["Language: C++17."]);
    let bare = program("freopen.cpp").replace("ifndef ONLINE_JUDGE", "if 1");
    let reply = judge(&["12851"], "mine.cc", &bare);
    assert_verdict(&reply, "WA", &["even on the official sample", "freopen"]);
    assert_lacks(&reply, &["N = K"]);
}

#[test]
fn python_may_take_three_seconds() {
    let user = User::new();
    user.write("mine.py", program("three_seconds.py"));
    let reply = feed(&mut user.with_default_limits(&["12851", "mine.py"]), "");
    assert_verdict(&reply, "AC", &["Language: Python 3. Limits: 8 s and 1056 MB."]);
}

#[test]
fn javas_garbage_is_no_mle() {
    assert_accepted("5214", "WithScanner.java", &["Language: Java 11.", "528 MB"]);
    let garbage = java(
        "int[][] kept = new int[20][]; for (int i = 0; i < 2000; i++) kept[i % 20] = new int[1 << 20]; \
         System.out.println(0);",
    );
    assert_verdict(&judge(&["2412"], "Main.java", &garbage), "WA", &["Actual output:\n  0\n"]);
}

#[test]
fn one_java_array_may_take_most_of_the_limit() {
    let large = java("byte[] all = new byte[180 << 20]; System.out.println(all[0]);");
    assert_verdict(&judge(&["2412"], "Main.java", &large), "WA", &["Actual output:\n  0\n"]);
}

#[test]
fn running_out_of_heap_is_mle() {
    let hoard = "System.out.println(new long[1 << 30].length);";
    for body in [hoard.to_string(), format!("new Thread(() -> {{ {hoard} }}).start();")] {
        let reply = judge(&["2412"], "Main.java", &java(&body));
        assert_verdict(&reply, "MLE", &["ran out of heap", "a grid over all coordinates"]);
        assert_lacks(&reply, &["pass the source"]);
    }
}

#[test]
fn java_and_javascript_may_recurse_once_for_each_second() {
    assert_accepted("12851", "Recursive.java", &[]);
    assert_accepted("12851", "recursive.js", &["Language: JavaScript (node.js).", "1024 MB"]);
}

#[test]
fn a_command_that_overflows_is_told_to_pass_its_source() {
    let user = User::new();
    user.write("Main.java", program("Recursive.java"));
    user.write("mine.js", program("recursive.js"));
    assert_eq!(feed(Command::new("javac").arg(user.file("Main.java")), "").status, Some(0));
    for (command, error) in
        [(["java", "Main"], "StackOverflowError"), (["node", "mine.js"], "RangeError")]
    {
        let reply = user.judge(&[&["12851"], &command[..]].concat());
        assert_verdict(&reply, "RE", &[error, "a stack overflow", "pass the source file"]);
    }
    user.write("hoard.js", "const kept = []; for (;;) kept.push([kept.length]);");
    let reply = user.judge(&["12851", "node", "--max-old-space-size=16", "hoard.js"]);
    assert_verdict(&reply, "MLE", &["ran out of heap", "pass the source file"]);
}

#[test]
fn endless_recursion_in_javascript_is_reported_as_such() {
    let reply = judge(&["2412"], "mine.js", "(function again() { again(); })();");
    assert_verdict(&reply, "RE", &["RangeError", "recursion that never ends"]);
    assert_lacks(&reply, &["pass the source", "local array"]);
}

#[test]
fn a_syntax_error_is_ce_in_each_language() {
    for name in ["a.c", "a.cpp", "a.py", "a.java", "a.js"] {
        let reply = judge(&["12851"], name, "not a program");
        assert_verdict(&reply, "CE", &["Compiler output:", "not a program"]);
        assert_lacks(&reply, &["must be Main"]);
    }
}

#[test]
fn a_java_class_must_be_main_with_no_package() {
    let main = java("System.out.println(0);");
    let other = main.replace("Main", "Solution");
    for source in [format!("package boj; {main}"), other.replace("public class", "class"), other] {
        let reply = judge(&["12851"], "Solution.java", &source);
        assert_verdict(&reply, "CE", &["must be Main, with no package"]);
    }
    let from_notepad = format!("\u{feff}// 숨바꼭질\r\n{main}\r\n");
    assert_verdict(&judge(&["12851"], "숨바꼭질 2.java", &from_notepad), "WA", &["output:\n  0\n"]);
}

#[test]
fn javas_main_must_have_the_one_form_that_baekjoon_starts() {
    const RULE: &str = "main has to be public static void main(String[] args)";
    for head in [
        "static void main(String[] a)",
        "void main()",
        "public static void main()",
        "public void main(String[] a)",
        "public static void main(String a)",
    ] {
        let reply = judge(&["12851"], "Main.java", &format!("class Main {{ {head} {{}} }}"));
        assert_verdict(&reply, "RE", &[RULE]);
        assert_lacks(&reply, &["Usual causes"]);
    }
    for source in [
        "class Main { static public final void main(String... a) throws Exception { BODY } }",
        "interface Main { static void main(String a[]) { BODY } }",
        "class Base { public static void main(String[] a) { BODY } } class Main extends Base {}",
    ] {
        let reply = judge(&["12851"], "Main.java", &source.replace("BODY", "System.out.print(0);"));
        assert_verdict(&reply, "WA", &["Actual output:\n  0\n"]);
    }
}

#[test]
fn a_python_slip_points_to_stderr_and_not_to_the_search() {
    let user = User::new();
    user.write("input.txt", "5 17");
    user.write("mine.py", "open('input.txt')");
    user.write("imports.py", "import no_such_package");
    user.write_executable("script.py", "#!/usr/bin/env python3\nopen('input.txt')\nint('5 17')");
    for (command, error, cause) in [
        (&["mine.py"][..], "File \"Main.py\", line 1", ":\n  - a file that is not there"),
        (&["imports.py"], "ModuleNotFoundError", "a guess):\n  - a position used as an index"),
        (&["./script.py"], "ValueError", "a mistake in reading the input"),
        (&["python3", "no_such_file.py"], "can't open file", ":\n  - a file that is not there"),
    ] {
        let reply = user.judge(&[&["12851"], command].concat());
        assert_verdict(&reply, "RE", &["Python 3", "1056 MB", error, "Read its stderr first"]);
        assert_verdict(&reply, "RE", &[cause]);
        assert_lacks(&reply, &["ways", "Here "]);
    }
}
