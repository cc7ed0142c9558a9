//! `void main`, which the judge's old compilers allow. It exits with whatever is in a register.

use super::tokens::{Token, tokens};

const RENAMED: &str = "tempter_void_main";
const PARAMETERS: [(&str, &str); 3] = [("int", "argc"), ("char **", "argv"), ("char **", "envp")];

/// The source with each `void main` renamed, and called from an `int main` that returns 0.
///
/// That is written in place and on the same line. So line numbers stay, and one under `#if 0`
/// changes nothing.
pub fn wrapped(source: &str) -> Option<String> {
    let tokens = tokens(source);
    let (mut wrapped, mut copied) = (String::new(), 0);
    for (index, three) in tokens.windows(3).enumerate() {
        let &[void, main, open] = three else { continue };
        if [void.text, main.text, open.text] != ["void", "main", "("] {
            continue;
        }
        let after_open = &tokens[index + three.len()..];
        let close = after_open.iter().position(|token| token.text == ")")?;
        let is_prototype = after_open.get(close + 1).is_some_and(|next| next.text == ";");
        wrapped += &source[copied..void.start];
        if !is_prototype {
            wrapped += &caller(&after_open[..close]);
        }
        wrapped += &source[void.start..main.start];
        wrapped += RENAMED;
        copied = main.start + main.text.len();
    }
    (copied > 0).then(|| wrapped + &source[copied..])
}

/// A prototype of the renamed function, and the `int main` that calls it.
fn caller(parameters: &[Token<'_>]) -> String {
    let words: Vec<&str> = parameters.iter().map(|token| token.text).collect();
    let count = match words[..] {
        [] | ["void"] => 0,
        _ => words.split(|&word| word == ",").count(),
    };
    let own = PARAMETERS.iter().take(count);
    let declared: Vec<String> = own.clone().map(|(kind, name)| format!("{kind} {name}")).collect();
    let passed: Vec<&str> = own.map(|&(_, name)| name).collect();
    format!(
        "void {RENAMED}({}); int main({}) {{ {RENAMED}({}); return 0; }} ",
        words.join(" "),
        declared.join(", "),
        passed.join(", ")
    )
}
