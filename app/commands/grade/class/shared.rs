//! Decides which loose files at the top of a class a student's program may use.
//!
//! A header there may be the coach's, and is then everybody's. But a course system puts all files
//! side by side, and renames them: `maze.h` becomes `li_207_5512_maze-1.h`. Such a file belongs to the
//! program whose name starts most like its own, and to no other.

use super::sources::SourceFile;
use crate::data::FolderItem;
use crate::platform::encoding;
use crate::syntax::{self, Macros, Outline};

#[derive(Default)]
pub struct SharedFiles {
    /// The files that cannot be run.
    helpers: Vec<Helper>,
}

struct Helper {
    file: SourceFile,
    /// The programs whose names start most like its own.
    owners: Vec<FolderItem>,
}

/// A file from outside a student's entries.
pub struct Offer<'a> {
    pub file: &'a SourceFile,
    /// A program may ask for it by these names, in lower case.
    pub names: Vec<String>,
}

impl SharedFiles {
    /// If `are_sorted`, a pattern has given each student their own files already.
    pub fn among(loose: impl Iterator<Item = SourceFile>, are_sorted: bool) -> Self {
        let (programs, helpers): (Vec<SourceFile>, Vec<SourceFile>) = loose.partition(has_main);
        let helper = |file: SourceFile| {
            let shared = |program: &SourceFile| shared_words(&file.item, &program.item).len();
            let most = programs.iter().map(shared).max().filter(|&most| most > 0 && !are_sorted);
            let owners = programs
                .iter()
                .filter(|it| Some(shared(it)) == most)
                .map(|it| it.item.clone())
                .collect();
            Helper { file, owners }
        };
        Self { helpers: helpers.into_iter().map(helper).collect() }
    }

    pub fn offered_to(&self, own: &[SourceFile]) -> Vec<Offer<'_>> {
        let is_own = |item: &FolderItem| own.iter().any(|it| it.item.shown == item.shown);
        let mut offers = Vec::new();
        for Helper { file, owners } in self.helpers.iter().filter(|it| !is_own(&it.file.item)) {
            let name = file.item.name().to_lowercase();
            let mut names = Vec::from_iter(file.language.is_none().then(|| name.clone()));
            if let Some(owner) = owners.iter().find(|owner| is_own(owner)) {
                let shared = shared_words(&file.item, owner).len();
                // Each file may have a number of its own. Among several programs, that may be a student's.
                let number = name[shared..].split_inclusive(ends_a_word).next();
                let number = number.filter(|word| owners.len() == 1 && is_number(word));
                names.extend(original_names(&name, shared + number.map_or(0, str::len)));
            }
            offers.extend((!names.is_empty()).then_some(Offer { file, names }));
        }
        offers
    }
}

/// Returns the names by which `user` may ask for another file of the same student, in lower case, as
/// Windows ignores case.
pub fn names_of_own(file: &SourceFile, user: &SourceFile) -> Vec<String> {
    let name = file.item.name().to_lowercase();
    let is_renamed = !shared_words(&file.item, &user.item).is_empty();
    let renamed = is_renamed.then(|| original_names(&name, name.len()));
    [name].into_iter().chain(renamed.into_iter().flatten()).collect()
}

/// Returns `name` without its first words, up to `most` bytes of them. Each comes with and without the
/// number of a second upload.
fn original_names(name: &str, most: usize) -> Vec<String> {
    let starts =
        name.match_indices(ends_a_word).map(|(at, end)| at + end.len()).filter(|&at| at <= most);
    let with_and_without = |rest: &str| {
        let (stem, extension) = rest.rsplit_once('.').unwrap_or((rest, ""));
        let bare = stem.rsplit_once(['-', '(']).filter(|(_, last)| is_number(last));
        [rest.to_owned()]
            .into_iter()
            .chain(bare.map(|(bare, _)| format!("{}.{extension}", bare.trim_end())))
    };
    starts.flat_map(|start| with_and_without(&name[start..])).collect()
}

/// Returns the whole words with which the names of both files start, in lower case.
fn shared_words(one: &FolderItem, other: &FolderItem) -> String {
    let [one, other] = [one, other].map(|file| file.name().to_lowercase());
    let pairs = one.split_inclusive(ends_a_word).zip(other.split_inclusive(ends_a_word));
    let same = pairs.take_while(|(one, other)| one == other && one.ends_with(ends_a_word));
    same.map(|(word, _)| word).collect()
}

fn ends_a_word(symbol: char) -> bool {
    !symbol.is_alphanumeric()
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches(ends_a_word).parse::<u64>().is_ok()
}

fn has_main(file: &SourceFile) -> bool {
    let text = encoding::decode_source(&file.bytes);
    file.language
        .is_some_and(|it| Outline::of(&syntax::parse(it, &text, &Macros::unknown())).has_main)
}
