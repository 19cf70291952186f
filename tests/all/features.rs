//! The features in Cargo.toml. Cargo reads the file, since TOML has many ways to write them, and an
//! optional dependency is a feature too.

use std::process::Command;
use std::sync::OnceLock;

use crate::problems::samples::root;
use crate::process::feed;

/// This package as JSON. `cargo metadata` would add the other packages of a workspace.
/// The command is deprecated. If a later Cargo lacks it, the tests go on as with no features.
fn manifest() -> Option<&'static str> {
    static JSON: OnceLock<Option<String>> = OnceLock::new();
    let read = || {
        let reply = feed(Command::new(env!("CARGO")).arg("read-manifest").current_dir(root()), "");
        reply.fault().is_none().then_some(reply.stdout)
    };
    JSON.get_or_init(read).as_deref()
}

pub fn exist() -> bool {
    manifest().is_some_and(|json| !json.contains(r#""features":{}"#))
}

/// The flag that turns on the `required-features` of a binary, if it has any.
pub fn flag_required_by(binary: &str) -> Option<String> {
    let name = format!(r#""name":"{binary}""#);
    let mut targets = manifest()?.split(r#"{"kind":"#);
    let target = targets.find(|text| text.starts_with(r#"["bin"]"#) && text.contains(&name))?;
    let (_, rest) = target.split_once(r#""required-features":[""#)?;
    let (list, _) = rest.split_once(']')?;
    Some(format!("--features={}", list.replace('"', "")))
}
