//! How sample files are found and compared. tests/samples.rs runs them.

use std::fs;

use crate::problems::{samples, text};
use crate::{difference, mangle::utf16, run::scratch::Scratch};

#[test]
fn an_empty_folder_or_an_unpaired_file_fails() {
    for (files, complaint) in [
        (&[][..], "holds no samples"),
        (&["a.in", "a.out", "b.in"], "b.out: "),
        (&["a.in", "a.out", "b.out"], "b.in: "),
        (&["a.txt"], "holds no samples"),
    ] {
        let folder = Scratch::new().unwrap();
        for file in files {
            fs::write(folder.path.join(file), "1\n").unwrap();
        }
        let error = samples::in_folder(&folder.path).err().unwrap();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_pair_saved_on_windows_is_found_among_stray_files() {
    let folder = Scratch::new().unwrap();
    for stray in ["._my.case.in", "my.case.in~", "Thumbs.db"] {
        fs::write(folder.path.join(stray), "").unwrap();
    }
    fs::write(folder.path.join("my.case.in"), "5 17").unwrap();
    fs::write(folder.path.join("my.case.out"), utf16("4 \r\n2", u16::to_le_bytes)).unwrap();
    let found = samples::in_folder(&folder.path).unwrap();
    assert_eq!(found.len(), 1);
    assert!(text::acceptable(&found[0].answer, "4\n2\n"));
}

#[test]
fn only_trailing_whitespace_and_a_space_for_a_newline_are_ignored_in_an_answer() {
    for same in ["4\n2", "4 \r\n2\t\r\n\r\n", "4\n2\n \n", "4 2", "4 2  \r\n\r\n", "4  \n2"] {
        assert!(text::acceptable("4\n2\n", same), "{same:?}");
    }
    let spacing = ["42", "4  2", "4\t2", " 4 2", " 4\n2", "4\n\n2", "\n4\n2", "4\n 2"];
    for different in spacing.into_iter().chain(["", "4", "4\n2\n0", "4\n02"]) {
        assert!(!text::acceptable("4\n2\n", different), "{different:?}");
    }
}

#[test]
fn a_rare_space_in_an_answer_file_is_a_space() {
    for answer in ["4\u{a0}\n2\u{a0}", "4\u{a0}2", "4\u{3000}\r\n2\r\n\u{a0}\r\n"] {
        let folder = Scratch::with_file("a.in", "5 17").unwrap();
        fs::write(folder.path.join("a.out"), answer).unwrap();
        let found = samples::in_folder(&folder.path).unwrap();
        assert!(text::acceptable(&found[0].answer, "4\n2\n"), "{answer:?}");
    }
}

#[test]
fn a_long_output_is_shown_where_it_first_differs() {
    let lines: String = (1..=300).map(|number| format!("{number}\r\n")).collect();
    let row = lines.replace("\r\n", " ");
    let [before, after] = ["가", "나"].map(|letter| letter.repeat(40));
    let wide = |middle: &str| format!("{}{middle}{}", before.repeat(20), after.repeat(20));
    let near = |middle: &str| format!("...\"{before}{middle}{}\"...", "나".repeat(39));
    let in_a_row = r#"..."240 241 242 243 244 245 246 247 248 249 7 251 252 253 254 255 256 257 258 259 26"..."#;
    for (expected, actual, line, right, found) in [
        (&lines, lines.replace("250\r", "7"), 250, r#""250""#, r#""7""#),
        (&lines, lines.replace("250\r", "250 2"), 250, r#""250""#, r#""250 2""#),
        (&lines, lines.replace("250\r\n", ""), 250, r#""250""#, r#""251""#),
        (&lines, lines.replace("300", ""), 300, r#""300""#, "(no more lines)"),
        (&lines, lines.clone() + "end", 301, "(no more lines)", r#""end""#),
        (&lines, String::new(), 1, r#""1""#, r#""""#),
        (&lines, row.replace("250", "7"), 250, r#""250""#, in_a_row),
        (&wide("1"), wide("2"), 1, &near("1"), &near("2")),
    ] {
        let shown = difference::show(expected, &actual);
        let end = format!("in line {line}:\n  expected: {right}\n  actual:   {found}\n");
        assert!(shown.ends_with(&end), "{shown}");
    }
    assert!(!difference::show(&lines, &row).contains("difference"));
    assert_eq!(difference::show("4\n", "5"), "expected: \"4\\n\"\nactual:   \"5\"\n");
}
