//! What a signal or an exit status means.

use crate::run::os::Exit;

const SIGSEGV: i32 = 11;
const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };

pub fn is_bad_address(exit: Exit) -> bool {
    matches!(exit, Exit::Signal(SIGSEGV | SIGBUS))
}

pub fn describe(exit: Exit) -> String {
    const BAD_ADDRESS: &str =
        "an index out of bounds, a bad pointer, recursion that is too deep, or a large local array";
    const WINDOWS_ACCESS_VIOLATION: i32 = 0xc000_0005_u32 as i32;
    const WINDOWS_STACK_OVERFLOW: i32 = 0xc000_00fd_u32 as i32;
    let meaning = |signal: i32| {
        let (name, cause) = match signal {
            4 => ("SIGILL", "a function that ends without returning a value, or a failed check"),
            5 => ("SIGTRAP", "a failed run-time check"),
            6 => (
                "SIGABRT",
                "a failed assertion or allocation, an uncaught exception, or a stack overflow",
            ),
            8 => ("SIGFPE", "a division or remainder by zero"),
            9 => ("SIGKILL", "that the system ran out of memory"),
            SIGSEGV => ("SIGSEGV", BAD_ADDRESS),
            SIGBUS => ("SIGBUS", BAD_ADDRESS),
            _ => return format!("signal {signal}"),
        };
        format!("{name}, which usually means {cause}")
    };
    match exit {
        Exit::Signal(signal) => format!("It was killed by {}.", meaning(signal)),
        Exit::Status(status @ 129..=159) => {
            let signal = meaning(status - 128);
            format!("It exited with status {status}. That is how a shell reports {signal}.")
        }
        Exit::Status(status @ (WINDOWS_ACCESS_VIOLATION | WINDOWS_STACK_OVERFLOW)) => {
            format!("It exited with status {status:#x}, which usually means {BAD_ADDRESS}.")
        }
        Exit::Status(status) => {
            format!("It exited with status {status}. On Baekjoon, any status other than 0 is a runtime error.")
        }
    }
}
