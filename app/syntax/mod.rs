//! A user's source as a syntax tree: what it declares and calls, and edits to it.

mod declarations;
mod edit;
pub mod files;
mod mutations;
mod parse;
mod preprocessor;
#[cfg(test)]
mod tests;
mod tree;

use std::path::Path;

pub use declarations::{Include, Outline, Variable, Variables};
pub use edit::{Change, Distinct, Edit, EditKind, indentation, indented};
pub use files::Place;
pub use mutations::{mutations, number, opposite};
pub use parse::parse;
pub use preprocessor::Macros;
pub use tree::{Kind, Node, Syntax, clauses, is_pruning_rule, pruning_conditions};

/// A solver may define this function in place of `main`.
pub const FUNCTION_NAME: &str = "tempter_solve";

/// A language that can be built, parsed and edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    pub const COUNT: usize = Self::Rust as usize + 1;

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

    pub fn usual_extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "py",
            Self::Rust => "rs",
        }
    }

    /// Returns the statement that does nothing.
    pub fn empty_statement(self) -> &'static str {
        if self == Self::Python { "pass" } else { ";" }
    }

    pub fn is_native(self) -> bool {
        self.is_c_or_cpp() || self == Self::Rust
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
