//! Starts, limits and measures a program. Nothing here knows a problem.

pub mod build;
pub mod command;
pub mod java;
pub mod language;
pub mod machine;
pub mod measure;
pub mod os;
pub mod program;
pub mod scratch;
pub mod supervisor;

pub const MB: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub mb: u64,
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MB as f64
}
