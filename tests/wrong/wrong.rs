//! Wrong programs that test `cargo judge`: `wrong PROBLEM MISTAKE`, or `wrong unruly HABIT`.
//!
//! Each problem's module is a plain solution with mistakes that can be switched on, and is correct
//! with the mistake `none`. The mistake `only_on NUMBERS` fails that one input. A word after
//! MISTAKE is printed in place of -1. tests/all/judge/ lists the verdict that each must get.

mod climb;
mod hide_seek;
mod transfer;
mod unruly;

use std::{env, io};

fn parse(input: &str) -> Vec<i64> {
    input.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn read_numbers() -> Vec<i64> {
    parse(&io::read_to_string(io::stdin()).unwrap())
}

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let (problem, mistake) = (words[0].as_str(), words[1].as_str());
    if problem == "unruly" {
        return unruly::behave(mistake, words.get(2));
    }
    let numbers = read_numbers();
    if mistake.strip_prefix("only_on ").is_some_and(|input| parse(input) == numbers) {
        return println!("-2");
    }
    let answer = match problem {
        "5214" => transfer::solve(&numbers, mistake).to_string(),
        "2412" => climb::solve(&numbers, mistake).to_string(),
        _ => hide_seek::solve(&numbers, mistake),
    };
    println!("{}", answer.replace("-1", words.get(2).map_or("-1", String::as_str)));
}
