//! Splits what a coach names into students, each with the programs that they have handed in.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use regex::Regex;

use super::projects::{self, FoundProject};
use super::sources::{self, Sources};
use crate::data::{self, START_BYTES, StoredItem};
use crate::source::Language;
use crate::subject::{Project, Settings, Source, Subject};
use crate::support::message::message;
use crate::support::{files, interrupt};

pub struct Submission {
    pub path: PathBuf,
    /// Its path, without the folder if the whole class is in one.
    pub label: String,
    content: Handed,
}

enum Handed {
    /// A source or an executable that the coach has named, which is built where it is.
    Named,
    Project(Arc<Project>),
    /// Nothing that can be judged, for this reason.
    Nothing(String),
}

impl Submission {
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        match &self.content {
            Handed::Named => Source::File(&self.path).build(settings),
            Handed::Project(project) => Source::Project(project).build(settings),
            Handed::Nothing(why) => bail!("{why}"),
        }
    }

    /// The file with `main`, if that is C++.
    pub fn cpp_source(&self) -> Option<Vec<u8>> {
        match &self.content {
            Handed::Named if Language::of(&self.path) == Some(Language::Cpp) => {
                files::read(&self.path).ok()
            }
            Handed::Project(project) if project.language == Language::Cpp => {
                Some(project.bytes.clone())
            }
            _ => None,
        }
    }

    pub fn is_named(&self) -> bool {
        matches!(self.content, Handed::Named)
    }

    pub fn is_a_program(&self) -> bool {
        !matches!(self.content, Handed::Nothing(_))
    }
}

pub struct Student {
    pub name: String,
    /// There is at least one.
    pub submissions: Vec<Submission>,
}

#[derive(Default)]
pub struct Submissions {
    pub students: Vec<Student>,
    /// The files that are no part of any program, of students who have one.
    pub passed_over: Vec<String>,
    /// The entries in which the pattern for students finds nobody. Each is a student of its own.
    pub unmatched: Vec<String>,
}

/// A file, a folder or a zip that belongs to one student.
struct ClassEntry {
    name: String,
    shown: PathBuf,
    items: Vec<StoredItem>,
}

impl Submissions {
    /// A folder or a zip is a class, and any other file is one program. The first group of `pattern` is
    /// the student, in the name of an entry.
    pub fn find(paths: &[PathBuf], pattern: Option<&Regex>) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() || sources::is_zip(path) {
                found.add_class(path, paths.len() > 1, pattern)?;
            } else {
                let is_neighbour =
                    |other: &PathBuf| other != path && other.parent() == path.parent();
                found.add_file(path, paths.iter().any(is_neighbour), pattern)?;
            }
        }
        Ok(found)
    }

    pub fn programs(&self) -> impl Iterator<Item = &Submission> {
        self.students.iter().flat_map(|student| &student.submissions)
    }

    fn add_file(
        &mut self,
        path: &Path,
        has_neighbours: bool,
        pattern: Option<&Regex>,
    ) -> Result<()> {
        let item = StoredItem::named(&Source::with_hidden_ending(path));
        data::refuse_other_archive(path, &item.read_start(START_BYTES)?)?;
        let name = self.student_of(&item.name(), path.display().to_string(), pattern);
        let language = Language::of(path);
        // Python would import a neighbour that has the name of one of its own modules.
        let needs_a_copy = language == Some(Language::Python) && has_neighbours
            || language.is_none()
                && !Source::is_program(path)
                && sources::with_usual_ending(path).is_some();
        let submissions = if needs_a_copy {
            let entry = ClassEntry { name: item.name(), shown: path.to_owned(), items: vec![item] };
            self.submissions_in(&[entry], files::folder_of(path), Path::new("")).0
        } else {
            vec![Submission {
                path: path.to_owned(),
                label: path.display().to_string(),
                content: Handed::Named,
            }]
        };
        self.add(name, submissions);
        Ok(())
    }

    /// With `is_one_of_several`, the names of its students start with its own.
    fn add_class(
        &mut self,
        path: &Path,
        is_one_of_several: bool,
        pattern: Option<&Regex>,
    ) -> Result<()> {
        let (folder, entries) = self.entries(path, StoredItem::all_in(path)?);
        let left_out = if is_one_of_several { Path::new("") } else { &folder };
        let mut by_student: Vec<(String, Vec<ClassEntry>)> = Vec::new();
        for entry in entries {
            let whole_name = if is_one_of_several {
                entry.shown.display().to_string()
            } else {
                entry.name.clone()
            };
            let name = self.student_of(&entry.name, whole_name, pattern);
            match by_student.iter_mut().find(|(known, _)| *known == name) {
                Some((_, own)) => own.push(entry),
                None => by_student.push((name, vec![entry])),
            }
        }
        let (mut students, mut shared_headers) = (Vec::new(), HashSet::new());
        for (name, entries) in by_student {
            interrupt::check()?;
            let (submissions, headers) = self.submissions_in(&entries, &folder, left_out);
            shared_headers.extend(headers);
            students.push(Student { name, submissions });
        }
        let has_a_program =
            students.iter().flat_map(|student| &student.submissions).any(Submission::is_a_program);
        ensure!(
            has_a_program || students.len() > 1,
            message!("class-has-no-source", file = path.display().to_string())
        );
        for Student { name, submissions } in students {
            let first = &submissions[0].path;
            if first.canonicalize().is_ok_and(|path| shared_headers.contains(&path)) {
                self.passed_over.push(first.display().to_string());
            } else {
                self.add(name, submissions);
            }
        }
        Ok(())
    }

    /// Returns the folder that the entries are in, once each lone enclosing folder has been looked through.
    fn entries(&mut self, path: &Path, mut items: Vec<StoredItem>) -> (PathBuf, Vec<ClassEntry>) {
        let mut folder = path.to_owned();
        loop {
            let mut entries = self.top_level(&items);
            if is_one_project(&entries, &folder) {
                let name = folder.file_name().unwrap_or(folder.as_os_str()).display().to_string();
                let items = entries.into_iter().flat_map(|entry| entry.items).collect();
                return (
                    files::folder_of(&folder).to_owned(),
                    vec![ClassEntry { name, shown: folder, items }],
                );
            }
            let [only] = &mut entries[..] else { return (folder, entries) };
            items = std::mem::take(&mut only.items);
            if items.iter().all(|item| item.path == Path::new(&only.name)) {
                only.items = items;
                return (folder, entries);
            }
            items.iter_mut().for_each(|item| item.path = item.path.iter().skip(1).collect());
            items.retain(|item| item.path.file_name().is_some());
            folder.clone_from(&only.shown);
        }
    }

    fn top_level(&mut self, items: &[StoredItem]) -> Vec<ClassEntry> {
        let loose: Vec<StoredItem> =
            items.iter().filter(|item| item.path.iter().count() == 1).cloned().collect();
        let mut entries: Vec<ClassEntry> = Vec::new();
        for item in items {
            let depth = item.path.iter().count() - 1;
            let name = item.path.iter().next().unwrap_or_default().display().to_string();
            let shown = item.shown.ancestors().nth(depth).unwrap_or(&item.shown).to_owned();
            if sources::is_made_by_a_tool(name.as_ref())
                || depth == 0 && sources::is_a_copy(item, &loose)
            {
                self.passed_over.push(shown.display().to_string());
                self.passed_over.dedup();
            } else if let Some(entry) = entries.iter_mut().rfind(|entry| entry.name == name) {
                entry.items.push(item.clone());
            } else {
                entries.push(ClassEntry { name, shown, items: vec![item.clone()] });
            }
        }
        entries
    }

    fn student_of(&mut self, entry: &str, whole_name: String, pattern: Option<&Regex>) -> String {
        let Some(pattern) = pattern else { return whole_name };
        let name = pattern
            .captures(entry)
            .and_then(|groups| groups.get(1))
            .filter(|name| !name.is_empty());
        self.unmatched.extend(name.is_none().then(|| whole_name.clone()));
        name.map_or(whole_name, |name| name.as_str().to_owned())
    }

    fn add(&mut self, name: String, submissions: Vec<Submission>) {
        match self.students.iter_mut().find(|student| student.name == name) {
            Some(student) => student.submissions.extend(submissions),
            None => self.students.push(Student { name, submissions }),
        }
    }

    /// What one student has handed in, and the headers that it shares with others. Loose files may
    /// help each other, and a folder or a zip stands alone.
    fn submissions_in(
        &mut self,
        entries: &[ClassEntry],
        class: &Path,
        left_out: &Path,
    ) -> (Vec<Submission>, Vec<PathBuf>) {
        let submission = |path: &Path, content: Handed| {
            let label = data::readable(path.strip_prefix(left_out).unwrap_or(path));
            Submission { path: path.to_owned(), label, content }
        };
        let (loose, apart): (Vec<&ClassEntry>, Vec<&ClassEntry>) =
            entries.iter().partition(|entry| entry.is_loose());
        let groups =
            [&loose[..]].into_iter().chain(apart.chunks(1)).filter(|group| !group.is_empty());
        let (mut submissions, mut headers, mut unused) = (Vec::new(), Vec::new(), Vec::new());
        for group in groups {
            let items: Vec<StoredItem> =
                group.iter().flat_map(|entry| entry.items.clone()).collect();
            let Sources { files, passed_over, errors, .. } = Sources::of(&items);
            let found = projects::find(&files, class);
            let used: HashSet<usize> = found.iter().flat_map(|one| &one.sources).copied().collect();
            let spare = (0..files.len()).filter(|place| !used.contains(place));
            unused.extend(
                passed_over.into_iter().chain(spare.map(|place| files[place].item.shown.clone())),
            );
            for FoundProject { project, shared_headers, .. } in found {
                submissions
                    .push(submission(&project.name.clone(), Handed::Project(Arc::new(project))));
                headers.extend(shared_headers);
            }
            // What could not be read may be the very program, or a better attempt.
            submissions.extend(
                (!errors.is_empty())
                    .then(|| submission(&group[0].shown, Handed::Nothing(errors.join("; ")))),
            );
        }
        if submissions.is_empty() {
            let names: Vec<String> = unused
                .iter()
                .map(|path| data::readable(path.file_name().unwrap_or_default().as_ref()))
                .collect();
            let why = match names.is_empty() {
                true => message!("student-has-no-files"),
                false => message!("student-has-no-program", files = names.join(", ")),
            };
            submissions.push(submission(&entries[0].shown, Handed::Nothing(why.to_string())));
        } else {
            self.passed_over.extend(unused.iter().map(|path| path.display().to_string()));
        }
        (submissions, headers)
    }
}

impl ClassEntry {
    /// Whether it is a file, and not a zip.
    fn is_loose(&self) -> bool {
        matches!(&self.items[..], [only] if only.path == Path::new(&self.name) && !only.is_folder() && !sources::is_zip(&only.path))
    }
}

/// Whether the entries are just the files of one program, so that their folder is one student's.
fn is_one_project(entries: &[ClassEntry], folder: &Path) -> bool {
    /// With more, they are not worth reading twice to find out.
    const MOST_FILES: usize = 12;
    if entries.len() > MOST_FILES || !entries.iter().all(ClassEntry::is_loose) {
        return false;
    }
    let items: Vec<StoredItem> = entries.iter().flat_map(|entry| entry.items.clone()).collect();
    let sources = Sources::of(&items).files;
    let [only] = &projects::find(&sources, folder)[..] else { return false };
    // A student's `queue.py` is no helper of a classmate who imports Python's own.
    sources.len() > 1 && only.sources.len() == sources.len() && !only.uses_a_program
}
