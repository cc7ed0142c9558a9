//! Checks a Python file's syntax, and finds its interpreter.

use std::path;

use anyhow::Result;

use super::compilation::{Built, Compilation, Method};
use super::runtime::Runtime;
use crate::support::files;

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
    let (is_edited, is_apart) =
        (compilation.original.is_some(), compilation.settings.is_among_classmates);
    let source = match (declares_encoding, is_apart || is_edited) {
        // An edited copy is in UTF-8, so its declaration must go.
        (true, true) if is_edited => {
            compilation.copy(own_name, without_declaration(&compilation.syntax.text))?
        }
        (true, true) => compilation.copy(own_name, compilation.bytes)?,
        (true, false) => compilation.source.to_owned(),
        (false, true) => compilation.copy(own_name, &compilation.syntax.text)?,
        (false, false) => compilation.in_utf8()?,
    };
    let source = path::absolute(source)?;
    let interpreter = match compilation.original {
        Some(original) => original.interpreter.clone(),
        None => {
            let printed = compilation
                .compile(&source, &["-c".into(), SYNTAX_CHECK.into(), source.clone().into()])?;
            printed.lines().next().unwrap_or("").to_owned()
        }
    };
    let runtime = match Runtime::named_by([interpreter.as_str()]) {
        Runtime::NATIVE => Runtime::PYTHON,
        known => known,
    };
    let is_moved = source.starts_with(compilation.scratch) && !is_apart;
    let module_folder =
        is_moved.then(|| path::absolute(files::folder_of(compilation.source))).transpose()?;
    let command = [interpreter.clone().into(), "-B".into()].into_iter().chain(compilation.flags());
    let (alias, method) =
        (Some(source.display().to_string()), Method { interpreter, ..Method::default() });
    Ok(Built {
        alias,
        method,
        module_folder,
        ..Built::new(command.chain([source.into()]).collect(), runtime)
    })
}

pub fn without_declaration(source: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        let is_declaration =
            index < LINES_THAT_MAY_DECLARE && line.starts_with('#') && line.contains("coding");
        if is_declaration { "#\n".to_owned() } else { line.to_owned() }
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}
