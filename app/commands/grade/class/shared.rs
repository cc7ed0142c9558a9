//! Decides which loose files at the top of a class a student's program may use.
//!
//! A header there may be the coach's, and is then everybody's. But a course system puts all files
//! side by side, and renames them: `maze.h` becomes `li_207_5512_maze-1.h`. Such a file belongs to the
//! program whose name starts most like its own, and to no other.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::PathBuf;

use super::sources::SourceFile;
use crate::data::FolderItem;
use crate::platform::encoding;
use crate::syntax::{self, Macros, Outline};

#[derive(Default)]
pub struct SharedFiles {
    files: Vec<SourceFile>,
    /// Each has the index of a file, the one program that may use it, and the names that it may ask for.
    /// With no program, it is anybody's.
    claims: Vec<(usize, Option<PathBuf>, Vec<String>)>,
}

/// A file from outside a student's entries.
pub struct Offer<'a> {
    pub file: &'a SourceFile,
    /// A program may ask for it by these names, in lower case.
    pub names: &'a [String],
}

impl SharedFiles {
    /// If `are_sorted`, a pattern has given each student their own files already.
    pub fn among(loose: impl Iterator<Item = SourceFile>, are_sorted: bool) -> Self {
        let files: Vec<SourceFile> = loose.collect();
        let programs: Vec<Program<'_>> =
            files.iter().filter(|_| !are_sorted).filter_map(Program::of).collect();
        let mut claims = Vec::new();
        for (index, file) in files.iter().enumerate() {
            if file.language.is_none() {
                claims.push((index, None, vec![file.item.name().to_lowercase()]));
            }
            let owners = owners(&file.item, &programs).into_iter();
            claims.extend(owners.map(|(owner, names)| (index, Some(owner), names)));
        }
        Self { files, claims }
    }

    pub fn offered_to(&self, own: &[SourceFile]) -> Vec<Offer<'_>> {
        let is_own = |path: &PathBuf| own.iter().any(|it| it.item.shown == *path);
        let theirs = self.claims.iter().filter(|(_, owner, _)| owner.as_ref().is_none_or(is_own));
        let offers = theirs.map(|(index, _, names)| Offer { file: &self.files[*index], names });
        // A student's own renamed header comes before one that is anybody's.
        let mut offers: Vec<Offer<'_>> = offers.filter(|it| !is_own(&it.file.item.shown)).collect();
        offers.sort_by_key(|offer| offer.names[0] == offer.file.item.name().to_lowercase());
        offers
    }
}

/// A loose file that can be run.
struct Program<'a> {
    item: &'a FolderItem,
    /// The stems of the headers, modules and classes that it names, in lower case.
    asks_for: HashSet<String>,
}

impl<'a> Program<'a> {
    fn of(file: &'a SourceFile) -> Option<Self> {
        let text = encoding::decode_source(&file.bytes);
        let outline = Outline::of(&syntax::parse(file.language?, &text, &Macros::unknown()));
        let names = outline.includes.iter().map(|it| &it.name).chain(&outline.needs);
        let asks_for = names.map(|name| stem(name).to_lowercase()).collect();
        outline.has_main.then_some(Self { item: &file.item, asks_for })
    }
}

/// Returns the programs whose names are most like that of `file`, each with the names that `file` may
/// have had.
fn owners(file: &FolderItem, programs: &[Program<'_>]) -> Vec<(PathBuf, Vec<String>)> {
    let name = file.name().to_lowercase();
    let others = programs.iter().filter(|program| program.item.shown != file.shown);
    // `li_maze.h` is nearer to `li_main.c` than to `li_wei_main.c`.
    let likeness = |program: &Program<'_>| {
        let words = words(&program.item.name()).filter(|word| !is_number(word)).count();
        (shared_words(file, program.item).len(), Reverse(words))
    };
    let Some(best @ (shared @ 1.., _)) = others.clone().map(likeness).max() else {
        return Vec::new();
    };
    let nearest: Vec<&Program<'_>> = others.clone().filter(|&it| likeness(it) == best).collect();
    // A student's number may be followed by one for each file, unless the whole class shares the first.
    let is_of_one_student = words(&name[..shared]).last().is_some_and(is_number)
        && (nearest.len() == 1 || nearest.len() < others.count());
    let number = words(&name[shared..]).next().filter(|word| is_of_one_student && is_number(word));
    let names = original_names(&name, shared + number.map_or(0, str::len));
    // Nearly every program is somebody else's, and need not be read again for each student.
    let is_a_program = programs.iter().any(|program| program.item.shown == file.shown);
    let is_asked_for = |program: &&Program<'_>| {
        !is_a_program || names.iter().any(|it| program.asks_for.contains(stem(it)))
    };
    nearest
        .into_iter()
        .filter(is_asked_for)
        .map(|it| (it.item.shown.clone(), names.clone()))
        .collect()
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

/// Returns the start of the name of `one`, in lower case, as far as its words are those of `other`.
fn shared_words(one: &FolderItem, other: &FolderItem) -> String {
    let [one, other] = [one, other].map(|file| file.name().to_lowercase());
    let is_same = |(one, other): &(&str, &str)| {
        one.ends_with(ends_a_word)
            && one.trim_end_matches(ends_a_word) == other.trim_end_matches(ends_a_word)
    };
    words(&one).zip(words(&other)).take_while(is_same).map(|(word, _)| word).collect()
}

/// Each word comes with the symbol that ends it.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split_inclusive(ends_a_word)
}

fn ends_a_word(symbol: char) -> bool {
    !symbol.is_alphanumeric()
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches(ends_a_word).parse::<u64>().is_ok()
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
