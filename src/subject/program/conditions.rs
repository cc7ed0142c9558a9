//! Which lines of C or C++ the judge would compile, as far as plain `#ifdef` and `#ifndef` tell.

/// The source with those lines emptied that are surely left out. Line numbers stay.
pub fn as_on_the_judge(source: &str) -> String {
    let mut defined = vec!["ONLINE_JUDGE"];
    // For each open condition, whether it holds, if that is known.
    let mut conditions: Vec<Option<bool>> = Vec::new();
    let mut kept = String::new();
    for line in source.lines() {
        let is_left_out = conditions.contains(&Some(false));
        let directive = line.trim_start().strip_prefix('#').unwrap_or("");
        let mut words = directive.split_whitespace();
        match (words.next().unwrap_or(""), words.next().unwrap_or("")) {
            ("define", name) if !is_left_out => defined.push(name),
            ("ifdef", name) => conditions.push(Some(defined.contains(&name))),
            ("ifndef", name) => conditions.push(Some(!defined.contains(&name))),
            ("if", value) => conditions.push((value == "0").then_some(false)),
            (turn @ ("else" | "elif"), _) => {
                if let Some(last) = conditions.last_mut() {
                    *last = last.filter(|_| turn == "else").map(|holds| !holds);
                }
            }
            ("endif", _) => drop(conditions.pop()),
            _ => {}
        }
        kept += if is_left_out { "" } else { line };
        kept += "\n";
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_that_are_surely_left_out_are_emptied() {
        let source = "#define LOCAL\n#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif\n#ifdef LOCAL\nc\n\
                      #if 0\nd\n#endif\n#endif\n#if X > 1\ne\n#else\nf\n#endif\n#ifdef DEBUG\ng\n#endif";
        let kept = as_on_the_judge(source);
        let code: String = kept.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!((&*code, kept.lines().count()), ("bcef", source.lines().count()));
    }
}
