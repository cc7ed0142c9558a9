//! What is known of a subject that was built from source.

use std::sync::LazyLock;

use tempter::internal::subject::Subject;

use super::code::Code;
use super::compilation::Recipe;

pub struct Origin {
    pub code: Code,
    pub recipe: Recipe,
    /// Only C and C++ without `--sanitize` has one.
    pub debug_build: Option<LazyLock<Option<DebugBuild>, MakeDebugBuild>>,
}

/// The same C or C++, built without optimization.
pub struct DebugBuild {
    pub subject: Subject<'static>,
    pub is_sanitized: bool,
}

pub type MakeDebugBuild = Box<dyn FnOnce() -> Option<DebugBuild> + Send>;

/// Each method returns nothing for an executable, a command or a built-in solver.
pub trait FromSource {
    fn code(&self) -> Option<&Code>;

    fn recipe(&self) -> Option<&Recipe>;

    /// Whether it was compiled here from C or C++, with no sanitizers.
    fn is_plain_c(&self) -> bool;

    /// The first call compiles it, and any other waits for that.
    fn debug_build(&self) -> Option<&DebugBuild>;
}

impl FromSource for Subject<'_> {
    fn code(&self) -> Option<&Code> {
        Some(&self.origin::<Origin>()?.code)
    }

    fn recipe(&self) -> Option<&Recipe> {
        Some(&self.origin::<Origin>()?.recipe)
    }

    fn is_plain_c(&self) -> bool {
        self.origin::<Origin>().is_some_and(|origin| origin.debug_build.is_some())
    }

    fn debug_build(&self) -> Option<&DebugBuild> {
        LazyLock::force(self.origin::<Origin>()?.debug_build.as_ref()?).as_ref()
    }
}
