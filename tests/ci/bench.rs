//! `cargo bench` runs, and marks wrong answers. No timing is asserted.

use std::process::Command;

use crate::problems::{hide_seek, samples::root};
use crate::process::{feed, Reply};
use crate::user::example;

const PATHS: &str = "Paths start at ";

fn bench(command: &[&str]) -> Reply {
    let mut cargo = Command::new(env!("CARGO"));
    feed(cargo.args(["bench", "--", "12851"]).args(command).current_dir(root()), "")
}

#[test]
fn the_benchmark_has_a_row_for_each_case_and_marks_only_the_wrong_answer() {
    let reply = bench(&[example("wrong"), "12851", "16_bit_time"]);
    assert_eq!(reply.status, Some(0), "{reply:?}");
    assert!(reply.stdout.contains("says why") && !reply.stdout.contains(PATHS), "{reply:?}");
    let (speed, growth) = reply.stdout.split_once("at ten times the size").unwrap();
    for recipe in hide_seek::PROBLEM.full_size {
        let row = speed.lines().find(|row| row.trim().starts_with(recipe.name)).unwrap();
        let figures = row.split(' ').filter(|word| word.parse::<f64>().is_ok() || *word == "n/a");
        assert_eq!(figures.count(), 7, "{row}");
        // Only this case takes more seconds than 16 bits hold.
        assert_eq!(row.ends_with("WRONG ANSWER"), recipe.name == "top_to_bottom", "{row}");
        assert_eq!(growth.contains(recipe.name), recipe.tenfold().is_some(), "{growth}");
    }
}

#[test]
fn paths_are_mentioned_only_if_a_file_may_not_have_been_found() {
    let script = r#"read -r n k; [ "$n" = 0 ] && exit 1; echo "$n $k" | "$0" 12851 none"#;
    let crashes_once = bench(&["sh", "-c", script, example("wrong")]).stdout;
    assert!(crashes_once.contains("CRASHED") && !crashes_once.contains(PATHS), "{crashes_once}");
    assert!(bench(&["python3", "elsewhere.py"]).stdout.contains(PATHS));
    let reply = bench(&["elsewhere.py"]);
    assert!(reply.status == Some(2) && reply.stderr.contains(PATHS), "{reply:?}");
}
