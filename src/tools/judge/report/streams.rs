//! Finds mixed streams: C++ that calls `sync_with_stdio(false)`, and has both `cin` and C's input,
//! or both `cout` and C's output. It reads the source, so it cannot tell which calls a run makes.

use crate::run::{build::Build, machine::run_tool, program::Program};

/// The compiler reads this before the source. On a Mac two of C's functions are macros, which
/// would hide their names. On Windows, gcc's library may flush in another order than on Baekjoon.
const PRELUDE: &str = "#include <cstdio>
#undef getchar_unlocked
#undef putchar_unlocked
#if defined __GLIBCXX__ && !defined _WIN32
judge_found_baekjoons_library
#endif
";

struct Stream {
    name: &'static str,
    /// Code that uses it, without spaces. `cin.tie` reads nothing.
    uses: &'static [&'static str],
    c_functions: &'static [&'static str],
    harm: &'static str,
}

const STREAMS: [Stream; 2] = [
    Stream {
        name: "cin",
        uses: &["cin>>", "cin.get", "(cin,", "(std::cin,"],
        c_functions: &["scanf", "getchar", "getchar_unlocked", "fgets", "fread"],
        harm: "input may be lost",
    },
    Stream {
        name: "cout",
        uses: &["cout<<"],
        c_functions: &["printf", "puts", "putchar", "putchar_unlocked"],
        harm: "output may come in the wrong order",
    },
];

/// For the report of a failure.
pub fn findings(program: &Program) -> Vec<String> {
    let finding = |mix| format!("A search of the source found {mix}");
    preprocess(program).iter().flat_map(|text| mixes(text)).map(finding).collect()
}

/// For a program that got AC. With the library that Baekjoon has, the cases tested the mixing.
pub fn warnings(program: &Program) -> Vec<String> {
    let untested =
        preprocess(program).filter(|text| !text.contains("judge_found_baekjoons_library"));
    let warning = |mix| format!("Warning: Baekjoon's gcc may fail this program. It has {mix}");
    untested.iter().flat_map(|text| mixes(text)).map(warning).collect()
}

/// A C++ source as the compiler sees it: with its headers, with macros replaced, and without
/// comments or code that an `#if` leaves out. `None` for any other program.
fn preprocess(program: &Program) -> Option<String> {
    let Program::Built(Build { language, folder, .. }) = program else { return None };
    if language.tool() != "g++" {
        return None;
    }
    folder.write(".prelude.h", PRELUDE).ok()?;
    let command = language.build.replace("-o Main.exe", "-E -include .prelude.h");
    Some(String::from_utf8_lossy(&run_tool(&command, folder).ok()?.stdout).into())
}

/// Describes each mix, in a text that starts like "cout mixed with puts".
fn mixes(preprocessed: &str) -> Vec<String> {
    let code = own_code(preprocessed);
    let packed = code.replace(char::is_whitespace, "");
    // With no argument, the call means `true`.
    let keeps_sync = |rest: &str| ["true)", "1)", ")"].iter().any(|end| rest.starts_with(end));
    if packed.split("sync_with_stdio(").skip(1).all(keeps_sync) {
        return Vec::new();
    }
    // `sscanf` is not `scanf`.
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let mix = |Stream { name, uses, c_functions, harm }: &Stream| {
        let is_used = uses.iter().any(|text| packed.contains(text));
        let mut found = c_functions.to_vec();
        found.retain(|function| words.contains(function));
        let found = found.join(" or ");
        (is_used && !found.is_empty()).then(|| {
            format!(
                "{name} mixed with {found}, after sync_with_stdio(false).\n\
                 This matters only if one run uses both. With gcc, the two have separate buffers, \
                 so {harm}. To be safe, remove sync_with_stdio, or use only cin and cout."
            )
        })
    };
    STREAMS.iter().filter_map(mix).collect()
}

/// Leaves out the headers, and the text of strings.
fn own_code(preprocessed: &str) -> String {
    let (mut code, mut open_headers) = (String::new(), 0);
    for line in preprocessed.lines() {
        if line.starts_with("# ") {
            // In a line like `# 12 "file" 1`, the flag 1 starts a header, and 2 ends one.
            let (_, flags) = line.rsplit_once('"').unwrap_or_default();
            match flags.split_whitespace().next() {
                Some("1") => open_headers += 1,
                Some("2") => open_headers -= 1,
                _ => {}
            }
        } else if open_headers == 0 {
            // After this, each double quote starts or ends a string.
            let line = line.replace(r"\\", "").replace(r#"\""#, "").replace(r#"'"'"#, "");
            code.extend(line.split('"').step_by(2));
            code.push('\n');
        }
    }
    code
}
