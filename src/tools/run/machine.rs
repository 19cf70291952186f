//! Hides the differences between the user's machine and Baekjoon's from a source.

use std::{io, process::Command, process::Output};

use super::scratch::Scratch;

/// These change what a compiler or an interpreter does, and Baekjoon has none of them.
const SETTINGS: &str = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS \
    CLASSPATH NODE_OPTIONS NODE_PATH FORCE_COLOR CLICOLOR_FORCE";

/// For a `bits/stdc++.h` of our own, since a Mac's compiler has none.
const HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat \
    charconv chrono cinttypes climits clocale cmath compare complex concepts csetjmp csignal \
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception \
    forward_list fstream functional future iomanip iostream iterator limits list locale map \
    memory mutex new numbers numeric optional queue random ranges ratio regex set span sstream \
    stack stdexcept string string_view thread tuple type_traits typeindex typeinfo unordered_map \
    unordered_set utility valarray variant vector";

/// Node runs this before the source. On Windows, `net` must load while the platform is real.
/// On Linux each read of /dev/stdin starts the file again, so on other systems the input is kept.
const LINUX_JS: &str = r#"require("net");
const isLinux = process.platform === "linux", fs = require("fs"), read = fs.readFileSync;
Object.defineProperty(process, "platform", { value: "linux" });
let input;
fs.readFileSync = (path, options) => {
  if (!/^(\.?\/)?dev\/stdin$/.test(path)) return read(path, options);
  if (isLinux) return read("/dev/stdin", options);
  const encoding = options && (typeof options === "string" ? options : options.encoding);
  input = input || read(0);
  return encoding ? input.toString(encoding) : input;
};"#;

/// Writes the files that the commands in language.rs use, beside the copy of a source.
pub fn add_files(folder: &Scratch) -> Result<(), String> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    // Beside the source, it would hide gcc's own header and be a package for Python.
    folder.write(".more/bits/stdc++.h", &HEADERS.split(' ').map(include).collect::<String>())?;
    // Without this one, node would follow a package.json in some folder above.
    folder.write("package.json", r#"{ "type": "commonjs" }"#)?;
    folder.write("linux.js", LINUX_JS)
}

/// Removes `SETTINGS`, and asks gcc for English, in which the report looks for errors and warnings.
pub fn set_variables(command: &mut Command) -> &mut Command {
    SETTINGS.split(' ').fold(command.env("LANGUAGE", "en"), Command::env_remove)
}

/// Runs one of our own fixed commands in `folder`.
pub fn run_tool(line: &str, folder: &Scratch) -> io::Result<Output> {
    let words: Vec<&str> = line.split(' ').collect();
    set_variables(Command::new(words[0]).args(&words[1..])).current_dir(&folder.path).output()
}
