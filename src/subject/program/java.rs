//! Finds the names that Java's tools insist on, so that the file may be called anything.

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// What the file must be called, without `.java`.
    pub file: String,
    /// The class to run, with its package.
    pub main: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut depth, mut package) = (0_i32, String::new());
    let (mut is_public, mut current, mut public, mut main) = (false, "Main", None, None);
    for (index, pair) in tokens.windows(2).enumerate() {
        match (pair[0], pair[1]) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("package", _) if depth == 0 => {
                package = tokens[index + 1..]
                    .iter()
                    .take_while(|&&token| token != ";")
                    .chain(&["."])
                    .copied()
                    .collect();
            }
            ("public", _) if depth == 0 => is_public = true,
            ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                current = name;
                public = public.or(is_public.then_some(name));
            }
            ("void", "main") if depth == 1 && main != Some("Main") => main = Some(current),
            _ => {}
        }
    }
    Names {
        file: public.unwrap_or("Main").to_owned(),
        main: package + main.or(public).unwrap_or("Main"),
    }
}

/// Words and single marks, without comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let past = |start: usize, end: &str| {
            source[start..].find(end).map_or(source.len(), |at| start + at + end.len())
        };
        let length = if source.starts_with("//") {
            source.find(['\n', '\r']).unwrap_or(source.len())
        } else if source.starts_with("/*") {
            past(2, "*/")
        } else if source.starts_with("\"\"\"") {
            past(3, "\"\"\"")
        } else if matches!(first, '"' | '\'') {
            let mut is_escaped = true;
            let closes = |symbol: char| {
                let closes = symbol == first && !is_escaped;
                is_escaped = symbol == '\\' && !is_escaped;
                closes
            };
            source.find(closes).map_or(source.len(), |at| at + 1)
        } else {
            let word = source
                .find(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '_' | '$'));
            let length = word.unwrap_or(source.len()).max(first.len_utf8());
            tokens.extend((!first.is_whitespace()).then(|| &source[..length]));
            length
        };
        source = &source[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_past_comments_and_literals() {
        for (source, file, main) in [
            ("class Main { static void main(String[] a) {} }", "Main", "Main"),
            (
                "package hdu . p1010; /* public class Old { */ public final class Bone { void main() {} }",
                "Bone",
                "hdu.p1010.Bone",
            ),
            (
                "public class A { char c = '{'; String s = \"\\\"{\"; public class B {} } // {\nclass Run { void main() {} }",
                "A",
                "Run",
            ),
            ("class Main { void main() {} } class Old { void main() {} }", "Main", "Main"),
        ] {
            assert_eq!(names(source), Names { file: file.to_owned(), main: main.to_owned() });
        }
    }
}
