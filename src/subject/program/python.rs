//! Checks a Python file's syntax, and finds its interpreter.

use std::path;

use anyhow::Result;

use super::compilation::{Built, Compilation};
use super::runtime::Runtime;

/// Python looks for a declared encoding in this many lines.
const LINES_THAT_MAY_DECLARE: usize = 2;

/// It also names the real interpreter: a version manager's stand-in can take 100 ms a run.
const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let mut first_lines =
        compilation.bytes.split(|&byte| byte == b'\n').take(LINES_THAT_MAY_DECLARE);
    let declares_encoding =
        first_lines.any(|line| String::from_utf8_lossy(line).contains("coding"));
    let own_name = compilation.source.file_name().unwrap_or_default();
    let source = match (declares_encoding, compilation.settings.is_among_classmates) {
        (true, true) => compilation.copy(own_name, compilation.bytes)?,
        (false, true) => compilation.copy(own_name, &compilation.text)?,
        (true, false) => compilation.source.to_owned(),
        (false, false) => compilation.in_utf8()?,
    };
    let source = path::absolute(source)?;

    let printed =
        compilation.compile(&source, &["-c".into(), SYNTAX_CHECK.into(), source.clone().into()])?;
    let interpreter = printed.lines().next().unwrap_or("").to_owned();
    let runtime = match Runtime::named_by([interpreter.as_str()]) {
        Runtime::NATIVE => Runtime::PYTHON,
        known => known,
    };
    let command = [interpreter.into(), "-B".into()].into_iter().chain(compilation.flags());
    let alias = Some(source.display().to_string());
    Ok(Built { alias, ..Built::new(command.chain([source.into()]).collect(), runtime) })
}
