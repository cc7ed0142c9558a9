//! Proves that the sandbox works here, since a kernel or a container may enforce nothing.

use std::fs;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tempter::internal::support::interrupt;
use tempter::internal::support::message::message;

use super::bounds::{Bounds, Ending};
use super::launch::Launch;
use super::sandbox::{Access, SandboxPolicy};
use super::watch;

/// It must be able to write in its folder. It names each thing that it should not be able to do to
/// the file `$1` and to its parent. On Linux, only the filter of system calls stops `chmod`.
const SCRIPT: &str = r#"echo > own || exit
read line < "$1" && echo read
echo >> "$1" && echo write
kill -0 $PPID && echo signal
chmod 600 "$1" && echo chmod
exit 0"#;

/// Returns why there is no sandbox, or `None` if there is one. The test is run once.
pub fn why_no_sandbox() -> Option<&'static str> {
    static CAUSE: LazyLock<Option<String>> = LazyLock::new(|| {
        let cause = interrupt::without_deadline(run).err().map(|error| format!("{error:#}"));
        log::info!("the sandbox's self-test: {}", cause.as_deref().unwrap_or("passed"));
        cause
    });
    CAUSE.as_deref()
}

fn run() -> Result<()> {
    ensure!(cfg!(any(target_os = "linux", target_os = "macos")), message!("sandbox-unsupported"));
    let (folder, outside) = (TempDir::new()?, TempDir::new()?);
    let marker = outside.path().join("marker");
    fs::write(&marker, "\n")?;
    let policy = SandboxPolicy::Confined(Access::for_program(Vec::new(), folder.path()));
    let words = ["/bin/sh".as_ref(), "-c".as_ref(), SCRIPT.as_ref(), "sh".as_ref(), &*marker];
    let launch = Launch::new(words, policy).in_folder(folder.path());
    let finished = watch::run(&launch, Bounds::FOR_A_TOOL)?;
    let [allowed, errors] =
        [&finished.stdout, &finished.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(finished.ending == Ending::Exited(0), "sh: {:?} {}", finished.ending, errors.trim());
    let allowed = Vec::from_iter(allowed.lines()).join(", ");
    ensure!(allowed.is_empty(), message!("sandbox-leaks", deeds = allowed));
    Ok(())
}
