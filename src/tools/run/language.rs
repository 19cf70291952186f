//! How Baekjoon builds, runs and limits each language, by its rules as published up to 2025.

use std::ffi::OsStr;
use std::path::Path;

use super::Limits;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Native,
    Python,
    PyPy,
    Java,
    JavaScript,
}

pub struct Language {
    pub name: &'static str,
    pub family: Family,
    /// The source is copied to `Main` with the first of these.
    pub extensions: &'static [&'static str],
    /// A command that starts with one of these gets the language's limits.
    interpreters: &'static [&'static str],
    /// Runs in the folder of the copy. For a script it only checks the syntax.
    pub build: &'static str,
    /// A word that starts with `./` is in that folder, and `HEAP` stands for megabytes.
    pub run: &'static str,
    /// What to multiply the problem's seconds by, and what to add.
    time: [f64; 2],
    /// The same for its megabytes.
    memory: [u64; 2],
    /// False only for the Java of the user's own JDK.
    pub is_on_baekjoon: bool,
}

/// Baekjoon also links with `-static`, which macOS lacks. Windows needs the `.exe`. gcc 14 has six
/// errors that were only warnings in Baekjoon's gcc 11, and a new clang has similar ones.
/// `-Wno-error=implicit-function-declaration` keeps one as a warning, since it gives the line of a
/// call to `scanf_s` or `max`, and the linker does not. Three are turned off, since an old gcc refuses
/// `-Wno-error=X` for a name that it does not know. `return-mismatch` and
/// `declaration-missing-parameter-type` stay errors here.
const C: Language = Language {
    name: "C11",
    family: Family::Native,
    extensions: &["c"],
    interpreters: &[],
    build: "gcc -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -Wno-error=implicit-function-declaration \
            -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types \
            -o Main.exe Main.c -lm",
    run: "./Main.exe",
    time: [1.0, 0.0],
    memory: [1, 0],
    is_on_baekjoon: true,
};

const PYTHON: Language = Language {
    name: "Python 3",
    family: Family::Python,
    extensions: &["py"],
    interpreters: &["python3", "python", "py"],
    build: "python3 -W ignore -m py_compile Main.py",
    run: "python3 -W ignore ./Main.py",
    time: [3.0, 2.0],
    memory: [2, 32],
    ..C
};

/// Baekjoon's heap is larger than the limit, and here unused objects would fill it. A small young
/// generation leaves nearly all of our heap to one large array. Without perf data, a run that is
/// killed leaves no file behind.
const JAVA: Language = Language {
    name: "Java",
    family: Family::Java,
    extensions: &["java"],
    interpreters: &["java"],
    build: "javac -encoding UTF-8 -d . Main.java",
    run: "java -XmxHEAPm -XX:NewRatio=15 -XX:-UsePerfData -Xss512m -XX:+UseSerialGC \
          -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp ./ Main",
    time: [2.0, 1.0],
    memory: [2, 16],
    is_on_baekjoon: false,
};

const fn java(name: &'static str, build: &'static str) -> Language {
    Language { name, build, interpreters: &[], is_on_baekjoon: true, ..JAVA }
}

const fn cpp(name: &'static str, build: &'static str) -> Language {
    Language { name, extensions: &["cpp", "cc", "cxx", "c++"], build, ..C }
}

const fn rust(name: &'static str, build: &'static str) -> Language {
    Language { name, extensions: &["rs"], build, ..C }
}

/// Where rows share an extension, a source takes the first that builds it. Before gcc 10,
/// `2a` was the only name of C++20. g++ adds `-lm` by itself.
const LANGUAGES: &[Language] = &[
    C,
    cpp("C++17", "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -idirafter .more -o Main.exe Main.cpp"),
    cpp("C++20", "g++ -O2 -std=gnu++2a -DONLINE_JUDGE -DBOJ -idirafter .more -o Main.exe Main.cpp"),
    cpp("C++14", "g++ -O2 -std=gnu++14 -DONLINE_JUDGE -DBOJ -idirafter .more -o Main.exe Main.cpp"),
    rust("Rust 2021", "rustc --edition 2021 -O -o Main.exe Main.rs"),
    rust("Rust 2024", "rustc --edition 2024 -O -o Main.exe Main.rs"),
    rust("Rust 2018", "rustc --edition 2018 -O -o Main.exe Main.rs"),
    rust("Rust 2015", "rustc --edition 2015 -O -o Main.exe Main.rs"),
    #[cfg(not(windows))]
    PYTHON,
    #[cfg(windows)]
    Language {
        build: "py -W ignore -m py_compile Main.py",
        run: "py -W ignore ./Main.py",
        ..PYTHON
    },
    #[cfg(windows)]
    Language {
        build: "python -W ignore -m py_compile Main.py",
        run: "python -W ignore ./Main.py",
        ..PYTHON
    },
    Language {
        name: "PyPy 3",
        family: Family::PyPy,
        extensions: &[],
        interpreters: &["pypy3"],
        memory: [2, 128],
        ..PYTHON
    },
    java("Java 11", "javac --release 11 -encoding UTF-8 -d . Main.java"),
    java("Java 15", "javac --release 15 -encoding UTF-8 -d . Main.java"),
    JAVA,
    Language {
        name: "JavaScript (node.js)",
        family: Family::JavaScript,
        extensions: &["js", "cjs"],
        interpreters: &["node"],
        build: "node --check Main.js",
        run: "node --stack-size=65536 --require ./linux.js ./Main.js",
        time: [3.0, 2.0],
        memory: [2, 0],
        ..C
    },
];

impl Language {
    /// The rows that may build this file.
    pub fn of_source(path: &Path) -> Vec<&'static Language> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().filter(|language| language.extensions.contains(&&*extension)).collect()
    }

    /// Also knows `/usr/bin/python3.12` and `node.exe`.
    pub fn of_interpreter(word: &OsStr) -> Option<&'static Language> {
        let name = Path::new(word).file_name()?.to_str()?.trim_end_matches(".exe");
        let versioned = name.split_once('.').filter(|(_, minor)| minor.parse::<u32>().is_ok());
        let name = versioned.map_or(name, |(major, _)| major);
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }

    pub fn tool(&self) -> &'static str {
        self.build.split(' ').next().unwrap_or_default()
    }

    /// The problem's limits, with the extra time and memory that this language gets.
    pub fn allow(&self, Limits { seconds, mb }: Limits) -> Limits {
        Limits {
            seconds: seconds * self.time[0] + self.time[1],
            mb: mb * self.memory[0] + self.memory[1],
        }
    }
}
