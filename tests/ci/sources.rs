//! Sources for the tests of `cargo judge`, and a way to judge one.

use std::fs;

use crate::problems::samples::root;
use crate::process::Reply;
use crate::user::User;

/// A correct solution from programs/.
pub fn program(name: &str) -> String {
    fs::read_to_string(root().join("tests/ci/programs").join(name)).unwrap()
}

/// The same, with one piece of its text replaced.
pub fn edited(name: &str, old: &str, new: &str) -> String {
    let source = program(name);
    assert!(source.contains(old), "no {old:?} in {name}");
    source.replace(old, new)
}

pub fn java(body: &str) -> String {
    format!("public class Main {{ public static void main(String[] words) {{ {body} }} }}")
}

/// Also checks that nothing is left beside the source.
pub fn judge(options: &[&str], name: &str, source: &str) -> Reply {
    let (user, path) = (User::new(), format!("code/{name}"));
    user.write(&path, source);
    let reply = user.judge(&[options, &[&path]].concat());
    assert_eq!(fs::read_dir(user.file("code")).unwrap().count(), 1);
    user.assert_no_temporary_files();
    reply
}
