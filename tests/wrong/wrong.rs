//! Wrong programs that test `cargo judge`: `wrong PROBLEM MISTAKE`, or `wrong unruly HABIT`.
//!
//! Each problem's module is a plain solution with mistakes that can be switched on, and is correct
//! with the mistake `none`. The mistake `only_on NUMBERS` fails that one input. tests/all/judge/
//! lists the verdict that each must get.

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
    match problem {
        "5214" => println!("{}", transfer::solve(&numbers, mistake)),
        "2412" => println!("{}", climb::solve(&numbers, mistake)),
        _ => println!("{}", hide_seek::solve(&numbers, mistake)),
    }
}
