//! What beginners' programs do besides answering wrongly. Any answer here is to 12851.

use std::hint::black_box;
use std::io::{self, Write};
use std::net::TcpStream;
use std::time::Duration;
use std::{process, thread};

use crate::{hide_seek, read_numbers};

const MB: usize = 1 << 20;

fn answer() -> String {
    hide_seek::solve(&read_numbers(), "none")
}

/// Uses a little over a kilobyte of stack for each level.
fn recurse(levels: u64) -> u8 {
    let frame = black_box([0; 1024]);
    if levels == 0 {
        return 0;
    }
    recurse(levels - 1) | black_box(&frame)[0]
}

#[inline(never)]
fn large_local_array() -> u8 {
    let mut array = [0; 100 * MB];
    black_box(&mut array)[0]
}

/// With an `address`, it holds a connection there, so that a test sees it start and end.
pub fn behave(habit: &str, address: Option<&String>) {
    let _connection = address.map(|address| TcpStream::connect(address).unwrap());
    match habit {
        "loop_forever" => loop {
            std::hint::spin_loop();
        },
        "sleep_forever" => loop {
            thread::park();
        },
        "print_forever" => loop {
            println!("4");
        },
        "complain_forever" => loop {
            io::stderr().write_all(&[b'!'; 4096]).unwrap();
        },
        "eat_memory" => {
            // Bounded, in case nothing stops it.
            let _eaten: Vec<Vec<u8>> = (0..1200).map(|_| black_box(vec![1; MB])).collect();
            thread::sleep(Duration::MAX);
        }
        "hold_20_mb" => {
            let answer = answer();
            // On one input only, to keep the tests quick.
            black_box(vec![1_u8; if answer == "23\n68" { 20 * MB } else { 0 }]);
            println!("{answer}");
        }
        "recurse_deeply" => {
            let answer = answer();
            recurse(if answer == "23\n68" { 20_000 } else { 0 });
            println!("{answer}");
        }
        "reserve_a_2_gb_stack" => {
            let wait = || thread::sleep(Duration::from_secs(1));
            thread::Builder::new().stack_size(2048 * MB).spawn(wait).unwrap().join().unwrap();
            println!("{}", answer());
        }
        "large_local_array" => println!("{}", large_local_array()),
        "recurse_forever" => println!("{}", recurse(u64::MAX)),
        "ignore_stdin" => {}
        "prompt" => println!("N K: {}", answer()),
        "ignore_stdin_for_the_sample" => println!("{}", hide_seek::solve(&[5, 17], "none")),
        "indent" => println!(" {}", answer()),
        "echo_the_input" => {
            let numbers = read_numbers();
            println!("{} {}\n{}", numbers[0], numbers[1], hide_seek::solve(&numbers, "none"));
        }
        "complain_at_length" => {
            eprint!("{}", (1..=50_000).map(|line| format!("line {line}\n")).collect::<String>());
        }
        "panic" => panic!("on purpose"),
        "abort" => process::abort(),
        "answer_then_fail" => {
            println!("{}", answer());
            process::exit(3);
        }
        "print_garbage" => {
            let garbage = b"\x1b[2J\xff\x07\r\xc2\x9b0m\n";
            io::stdout().write_all(garbage).unwrap();
            io::stderr().write_all(garbage).unwrap();
        }
        "answer_untidily" => {
            eprintln!("debugging");
            print!("{} \r\n\r\n", answer().replace('\n', "  \r\n"));
        }
        _ => panic!("unknown habit {habit}"),
    }
}
