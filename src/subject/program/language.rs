//! The languages that can be built.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    pub(super) const COUNT: usize = Self::Rust as usize + 1;

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The name and the text of a program that any working tool builds.
    pub(super) fn empty_program(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("empty.c", "#include <stdio.h>\nint main(void) { return 0; }"),
            Self::Cpp => ("empty.cpp", "#include <cstdio>\nint main() { return 0; }"),
            Self::Java => ("Main.java", "class Main {}"),
            Self::Python => ("empty.py", ""),
            Self::Rust => ("empty.rs", "fn main() {}"),
        }
    }

    /// Flags to try in turn until the code builds. Contest code can be twenty years old.
    pub(super) fn dialects(self) -> &'static [&'static [&'static str]] {
        match self {
            // Not C89, in which a `main` with no `return` exits with any status.
            Self::C => &[
                &[],
                &[
                    "-std=gnu99",
                    "-fpermissive",
                    "-Wno-implicit",
                    "-Wno-return-type",
                    "-D__int64=long long",
                ],
            ],
            Self::Cpp => &[
                &[],
                &["-std=gnu++11", "-fpermissive", "-D__int64=long long"],
                &["-std=gnu++98", "-fpermissive", "-D__int64=long long"],
                &["-std=gnu++20"],
            ],
            Self::Rust => &[&["--edition=2021"], &["--edition=2024"], &["--edition=2015"]],
            Self::Java | Self::Python => &[&[]],
        }
    }
}
