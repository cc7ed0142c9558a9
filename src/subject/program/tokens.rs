//! Splits C, C++ and Java into words and single marks, without comments and literals.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it starts in the source, in bytes.
    pub start: usize,
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        if let Some(length) = comment_length(rest).or_else(|| literal_length(rest)) {
            start += length;
            continue;
        }
        let word = rest.find(|symbol: char| !symbol.is_alphanumeric() && !"_$".contains(symbol));
        let text = &rest[..word.unwrap_or(rest.len()).max(first.len_utf8())];
        if !first.is_whitespace() {
            tokens.push(Token { text, start });
        }
        start += text.len();
    }
    tokens
}

/// The number of the line that byte `at` is on, counted from 1.
pub fn line_of(source: &str, at: usize) -> u32 {
    1 + source[..at].matches('\n').count() as u32
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find(['\n', '\r']).unwrap_or(text.len()));
    }
    enclosed_length(text, "/*", "*/")
}

fn literal_length(text: &str) -> Option<usize> {
    if let Some(length) = enclosed_length(text, "\"\"\"", "\"\"\"") {
        return Some(length);
    }
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let mut symbols = text.char_indices().skip(1);
    while let Some((at, symbol)) = symbols.next() {
        if symbol == '\\' {
            symbols.next();
        // A quote may be left open, as in 1'000 or in prose under `#if 0`.
        } else if symbol == quote || symbol == '\n' {
            return Some(at + 1);
        }
    }
    Some(text.len())
}

fn enclosed_length(text: &str, open: &str, close: &str) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    Some(inside.find(close).map_or(text.len(), |at| open.len() + at + close.len()))
}
