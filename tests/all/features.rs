//! The features in Cargo.toml. Cargo reads the file, since TOML has many ways to write them, and an
//! optional dependency is a feature too.

use std::process::Command;
use std::sync::OnceLock;

use crate::problems::samples::root;
use crate::process::feed;

/// This package as JSON. `cargo metadata` would add the other packages of a workspace.
fn manifest() -> &'static str {
    static JSON: OnceLock<String> = OnceLock::new();
    JSON.get_or_init(|| {
        let reply = feed(Command::new(env!("CARGO")).arg("read-manifest").current_dir(root()), "");
        assert_eq!(reply.fault(), None, "Cargo cannot read Cargo.toml:\n{}", reply.stderr);
        reply.stdout
    })
}

pub fn exist() -> bool {
    !manifest().contains(r#""features":{}"#)
}

/// The flag that turns on the `required-features` of a binary, if it has any.
pub fn flag_required_by(binary: &str) -> Option<String> {
    let name = format!(r#""name":"{binary}""#);
    let mut targets = manifest().split(r#"{"kind":"#);
    let target = targets.find(|text| text.starts_with(r#"["bin"]"#) && text.contains(&name))?;
    let (_, rest) = target.split_once(r#""required-features":[""#)?;
    let (list, _) = rest.split_once(']')?;
    Some(format!("--features={}", list.replace('"', "")))
}
