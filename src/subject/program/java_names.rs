//! Finds the names that Java's tools insist on, so that the file may be called anything.

use super::tokens::tokens;

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// What the file must be called, without `.java`.
    pub file: String,
    /// The class to run, with its package.
    pub main: String,
}

pub fn names(source: &str) -> Names {
    let tokens: Vec<&str> = tokens(source).iter().map(|token| token.text).collect();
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
