//! `cargo bench` runs, and marks wrong answers. No timing is asserted.

use std::process::Command;

use crate::problems::{hide_seek, samples::root};
use crate::process::feed;
use crate::user::example;

#[test]
fn the_benchmark_has_a_row_for_each_case_and_marks_only_the_wrong_answer() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--", "12851", example("wrong"), "12851", "16_bit_time"]);
    let reply = feed(cargo.current_dir(root()), "");
    assert_eq!(reply.status, Some(0), "{reply:?}");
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
