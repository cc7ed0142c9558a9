//! Checks a Python file's syntax, and says how to run it.

use std::path;

use anyhow::Result;

use super::compilation::{Built, Compilation};
use super::runtime::Runtime;

/// Python looks for a declared encoding in this many lines.
const LINES_THAT_MAY_DECLARE: usize = 2;

const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(compilation: &Compilation<'_>) -> Result<Built> {
    let mut first_lines =
        compilation.bytes.split(|&byte| byte == b'\n').take(LINES_THAT_MAY_DECLARE);
    let declares_encoding =
        first_lines.any(|line| String::from_utf8_lossy(line).contains("coding"));
    let (own_name, is_edited) = (compilation.file_name(), compilation.original.is_some());
    let is_readable = declares_encoding || str::from_utf8(&compilation.bytes).is_ok();
    let source = match declares_encoding {
        // An edited copy is in UTF-8, so its declaration must go.
        true if is_edited => {
            compilation.copy(own_name, without_coding_line(&compilation.syntax.text))?
        }
        _ if compilation.is_in_memory() && is_readable => {
            compilation.copy(own_name, &compilation.bytes)?
        }
        true => compilation.source.to_owned(),
        false => compilation.in_utf8()?,
    };
    let source = path::absolute(source)?;
    if !is_edited {
        compilation.compile(&source, &["-c".into(), SYNTAX_CHECK.into(), source.clone().into()])?;
    }
    let interpreter = compilation.compiler().remove(0);
    let runtime = match Runtime::named_by(interpreter.to_str()) {
        Runtime::NATIVE => Runtime::PYTHON,
        known => known,
    };
    // An edited copy may be run by the harness, which is in a folder of its own.
    let is_moved =
        is_edited || source.starts_with(compilation.scratch) && !compilation.is_in_memory();
    let module_folder = is_moved.then(|| path::absolute(compilation.own_folder())).transpose()?;
    let command = [interpreter, "-B".into()].into_iter().chain(compilation.flags());
    Ok(Built {
        alias: Some(source.display().to_string()),
        module_folder,
        ..Built::new(command.chain([source.into()]).collect(), runtime)
    })
}

/// Removes the declared encoding from a source that has been converted to UTF-8.
pub fn without_coding_line(source: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        let is_declaration =
            index < LINES_THAT_MAY_DECLARE && line.starts_with('#') && line.contains("coding");
        if is_declaration { "#\n".to_owned() } else { line.to_owned() }
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}
