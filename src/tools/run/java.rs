//! What Baekjoon asks of a Java source, beyond what the user's JDK does.

use std::process::Output;

use super::{machine::run_tool, scratch::Scratch};

const CLASS_RULE: &str = "The file may have any name, but its class must be Main, with no package.";
pub const TOO_NEW: &str =
    "This source needs a newer Java than 15, Baekjoon's newest. Expect CE there.";
/// How `MAIN_RULE` starts its complaint.
pub const WRONG_MAIN: &str = "On Baekjoon, main has to be";
/// Runs `MAIN_RULE`. It also takes the place of a wrong Main, so that the run fails as on Baekjoon.
pub const CHECK: &str = "java -cp ./ MainRule$";

/// JDK 25 starts a `main` of almost any form. This class looks at it without running any of Main.
const MAIN_RULE: &str = r#"class MainRule$ {
  public static void main(String[] words) throws Exception {
    for (Object method : ClassLoader.getSystemClassLoader().loadClass("Main").getMethods())
      if (method.toString().matches(".* static .*void .*[.]main[(]java.lang.String..[)].*")) return;
    System.err.println("On Baekjoon, main has to be public static void main(String[] args)");
    System.exit(1);
  }
}"#;

/// javac builds a class of any name. If the class is public, it asks for a file of that name.
pub fn wrong_class(is_compiled: bool, output: &str, folder: &Scratch) -> Option<&'static str> {
    let is_about_the_name = is_compiled || output.replace("Main.java", "").contains(".java");
    (is_about_the_name && !folder.path.join("Main.class").exists()).then_some(CLASS_RULE)
}

/// If the check itself cannot run, the source is not blamed.
pub fn has_wrong_main(folder: &Scratch) -> bool {
    let says_so = |run: Output| String::from_utf8_lossy(&run.stderr).contains(WRONG_MAIN);
    folder.write("MainRule.java", MAIN_RULE).is_ok()
        && run_tool("javac MainRule.java", folder).is_ok()
        && run_tool(CHECK, folder).is_ok_and(says_so)
}
