//! The benchmark's floor: what it costs to start a Rust program, read the input and print a line.

use std::io::{self, BufRead, BufReader};

fn main() -> io::Result<()> {
    let mut input = BufReader::with_capacity(65_536, io::stdin());
    let mut total = 0;
    while let count @ 1.. = input.fill_buf()?.len() {
        input.consume(count);
        total += count;
    }
    println!("{total}");
    Ok(())
}
