//! Says which answers go with which input, from their names alone.
//!
//! Two files are a pair if their names agree apart from what marks them as an input or as answers.
//! That is the extension, or else the words that only one of the two kinds has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// These words mark a file's kind. The short forms come from extensions such as `.ou2`.
const USUAL_MARKS: [&str; 16] = [
    "i", "in", "inp", "input", "inputs", "输入", "o", "ou", "out", "output", "outputs", "输出",
    "ans", "answer", "answers", "答案",
];

pub struct Pairs {
    /// Lists the answer files of each input.
    pub answers: Vec<Vec<PathBuf>>,
    /// These answer files go with no input, or with more than one.
    pub unpaired: Vec<PathBuf>,
}

/// Names are compared by this key. Its numbers have no leading zeros.
type Key = Vec<String>;

pub fn pair(inputs: &[PathBuf], answers: &[PathBuf]) -> Pairs {
    let mut pairs = Pairs { answers: vec![Vec::new(); inputs.len()], unpaired: answers.to_vec() };
    let (of_inputs, of_answers) = (WordCounts::of(inputs), WordCounts::of(answers));
    let stem = |path: &Path| without_extension(path).display().to_string();

    // The strictest comes first, so that a.out and A.out each find their own input.
    pairs.join_by(inputs, |input| vec![input.display().to_string()], |answer| vec![stem(answer)]);
    pairs.join_by(inputs, |input| vec![stem(input)], |answer| vec![stem(answer)]);
    for marks in [Marks::InPlace, Marks::Anywhere, Marks::Mostly] {
        pairs.join_by(
            inputs,
            |input| of_inputs.without_marks(input, &of_answers, marks),
            |answer| of_answers.without_marks(answer, &of_inputs, marks),
        );
    }
    pairs
}

/// Says how freely the words that mark a file's kind are left out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marks {
    /// Both names must have them in the same positions, which keeps `in/1` from `output1`.
    InPlace,
    Anywhere,
    /// This also drops a word that the other kind has less often, as when one input is in `out/`.
    Mostly,
}

impl Pairs {
    /// Gives unpaired answers to the input with the same key, if just one that has none yet has it.
    fn join_by(
        &mut self,
        inputs: &[PathBuf],
        input_key: impl Fn(&Path) -> Key,
        answer_key: impl Fn(&Path) -> Key,
    ) {
        let mut waiting: BTreeMap<Key, Vec<usize>> = BTreeMap::new();
        for (index, input) in inputs.iter().enumerate() {
            if self.answers[index].is_empty() {
                waiting.entry(input_key(input)).or_default().push(index);
            }
        }
        for answer in std::mem::take(&mut self.unpaired) {
            match waiting.get(&answer_key(&answer)).map(Vec::as_slice) {
                Some(&[index]) => self.answers[index].push(answer),
                _ => self.unpaired.push(answer),
            }
        }
    }
}

/// Counts the files of one kind that have each word in their names.
struct WordCounts {
    files: usize,
    by_word: BTreeMap<String, usize>,
}

impl WordCounts {
    fn of(paths: &[PathBuf]) -> Self {
        let mut by_word = BTreeMap::new();
        for word in paths.iter().flat_map(|path| BTreeSet::from_iter(words(path))) {
            *by_word.entry(word).or_default() += 1;
        }
        Self { files: paths.len(), by_word }
    }

    /// An unusual word is a mark only if every file of this kind has it, and the extension cannot
    /// be what marks a lone file.
    fn without_marks(&self, path: &Path, other_kind: &Self, marks: Marks) -> Key {
        let is_usual = |word: &str| USUAL_MARKS.contains(&&*word.to_lowercase());
        let has_usual_extension = is_usual(&path.extension().unwrap_or_default().to_string_lossy());
        let is_mark = |word: &String| {
            let (own, other) = (self.by_word[word], other_kind.by_word.get(word).unwrap_or(&0));
            let is_of_this_kind = *other == 0 || marks == Marks::Mostly && *other < own;
            let is_in_all = own == self.files && (own > 1 || !has_usual_extension);
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            is_of_this_kind && !is_number && (is_usual(word) || is_in_all)
        };
        let mut key = words(path);
        if marks == Marks::InPlace {
            key.iter_mut().filter(|word| is_mark(word)).for_each(String::clear);
            key.push(path.iter().count().to_string());
        } else {
            key.retain(|word| !is_mark(word));
        }
        key
    }
}

/// Drops the extension but keeps a number in it: `a.2`, `a.in2` and `a.ou2` all give `a.2`.
pub fn without_extension(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = extension.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_numbered = letters.is_empty() || USUAL_MARKS.contains(&letters);
    path.with_extension(if is_numbered { &extension[letters.len()..] } else { "" })
}

/// Returns the runs of letters and of digits in a path, in lower case, and without its extension.
fn words(path: &Path) -> Vec<String> {
    let symbols: Vec<char> =
        without_extension(path).display().to_string().to_lowercase().chars().collect();
    let class =
        |symbol: &char| (symbol.is_ascii_digit(), symbol.is_alphabetic(), symbol.is_ascii());
    let runs = symbols.chunk_by(|one, next| class(one) == class(next));
    let word = |run: &[char]| {
        let word = String::from_iter(run);
        word.parse::<u64>().map_or(word, |number| number.to_string())
    };
    runs.filter(|run| run[0].is_alphanumeric()).map(word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns each input's answers, and then the unpaired ones.
    fn paired(inputs: &str, answers: &str) -> String {
        let paths = |names: &str| names.split(' ').map(PathBuf::from).collect::<Vec<_>>();
        let shown = |paths: &Vec<PathBuf>| {
            paths.iter().map(|path| path.to_str().unwrap()).collect::<Vec<_>>().join("+")
        };
        let pairs = pair(&paths(inputs), &paths(answers));
        pairs.answers.iter().chain([&pairs.unpaired]).map(shown).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn the_layouts_that_judges_use_are_paired() {
        for (inputs, answers) in [
            ("in/1.in in/2.in", "out/1.out out/2.out"),
            ("tests/01 tests/02", "tests/01.a tests/02.a"),
            ("input/input01.txt input/input02.txt", "output/output01.txt output/output02.txt"),
            ("input1.in input10.in", "output1.out output10.out"),
            ("1.IN Big.IN", "1.out big.out"),
            ("1.in 2.in", "01.ok 2.in.expected"),
            ("a.in A.in", "a.out A.out"),
            ("input.1 input.2", "output.1 output.2"),
            ("small/in.txt large/in.txt", "small/out.txt large/out.txt"),
            ("s1/in/1.txt s2/in/1.txt", "s1/out/1.txt s2/out/1.txt"),
            ("输入/大.txt 输入/中.txt", "输出/大.txt 输出/中.txt"),
            ("input.txt", "output.txt"),
            ("a.in a.in2 a.in3", "a.out a.ou2 a.ou3"),
            ("a.IN1 a.IN10", "a.OU1 a.OU10"),
            ("q1.txt q2.txt", "a1.txt a2.txt"),
            ("in/1.in input1.in input/input01.txt", "out/1.out output1.out output/output01.txt"),
        ] {
            assert_eq!(paired(inputs, answers), answers.replace(' ', "|") + "|");
        }
    }

    #[test]
    fn a_doubtful_pair_is_not_made() {
        assert_eq!(paired("d/a.in d/big.in", "d/a.out d/small.out"), "d/a.out||d/small.out");
        assert_eq!(paired("in/1 in/2 out/a.in", "out/1 out/2"), "out/1|out/2||");
        assert_eq!(paired("1.in", "2.out"), "|2.out");
        assert_eq!(paired("test1.in", "extra1.out"), "|extra1.out");
        assert_eq!(paired("a1.in test1.in", "a1.out extra1.out"), "a1.out||extra1.out");
        assert_eq!(paired("a/1.in b/1.in", "out/1.out"), "||out/1.out");
        assert_eq!(paired("1.in", "1.ans 1.out mine/1.txt"), "1.ans+1.out|mine/1.txt");
    }
}
