//! Splits what a coach names into students, each with the programs that they have handed in.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use regex::Regex;
use tempter::internal::corpus::{self, START_BYTES};
use tempter::internal::subject::Subject;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::{files, interrupt};

use super::entries::{self, ClassEntry, Download};
use super::projects::{self, FoundProject};
use super::shared::SharedFiles;
use super::sources::{self, Sources};
use crate::data::{self, FolderItem};
use crate::program::{Project, Settings, Source};
use crate::syntax::Language;

pub struct Submission {
    pub path: PathBuf,
    /// Its path, without the folder if the whole class is in one.
    pub label: String,
    content: Content,
}

enum Content {
    /// A source or an executable that the coach has named, which is built where it is.
    Named,
    Project(Arc<Project>),
    /// There is nothing to judge, for this reason.
    Nothing(String),
    /// There is only a document, and the text says so.
    Document(String),
}

impl Submission {
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        match &self.content {
            Content::Named => Source::File(&self.path).build(settings),
            Content::Project(project) => Source::Project(project).build(settings),
            Content::Nothing(why) | Content::Document(why) => bail!("{why}"),
        }
    }

    /// Returns the file with `main`, if that is C++.
    pub fn cpp_source(&self) -> Option<Vec<u8>> {
        match &self.content {
            Content::Named if Language::of(&self.path) == Some(Language::Cpp) => {
                files::read(&self.path).ok()
            }
            Content::Project(project) if project.language == Language::Cpp => {
                Some(project.bytes.clone())
            }
            _ => None,
        }
    }

    pub fn is_named(&self) -> bool {
        matches!(self.content, Content::Named)
    }

    pub fn is_a_program(&self) -> bool {
        matches!(self.content, Content::Named | Content::Project(_))
    }

    pub fn is_a_document(&self) -> bool {
        matches!(self.content, Content::Document(_))
    }
}

pub struct Student {
    pub name: String,
    /// The folder that their files are in. One name in two folders may be two people.
    section: PathBuf,
    /// There is at least one.
    pub submissions: Vec<Submission>,
}

impl Student {
    /// Whether `pattern` finds different students in the names of their programs' files.
    pub fn may_be_several(&self, pattern: &Regex) -> bool {
        let names = self.submissions.iter().filter_map(|it| it.path.file_name()?.to_str());
        entries::names_several(names, pattern)
    }
}

#[derive(Default)]
pub struct Submissions {
    pub students: Vec<Student>,
    /// The files that are no part of any program. Only students who have a program are covered.
    pub skipped: Vec<String>,
    /// The entries in which the pattern for students finds nobody. Each is a student of its own.
    pub unmatched: Vec<String>,
    /// The students who have their folder added to their name, as somebody else has that name too.
    pub namesakes: Vec<String>,
}

impl Submissions {
    /// A folder or a zip is a class, and any other file is one program. The first group of `pattern` is
    /// the student, in the name of an entry.
    pub fn find(paths: &[PathBuf], pattern: Option<&Regex>) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            if is_link_to_another(path, paths) {
                let file = path.display().to_string();
                let why = message!("link-not-followed", file = &*file).to_string();
                let (label, content) = (file.clone(), Content::Nothing(why));
                found.add(
                    file,
                    files::folder_of(path),
                    vec![Submission { path: path.clone(), label, content }],
                );
            } else if path.is_dir() || sources::is_zip(path) {
                found.add_class(path, paths.len() > 1, pattern)?;
            } else {
                let is_neighbour =
                    |other: &PathBuf| other != path && other.parent() == path.parent();
                found.add_file(path, paths.iter().any(is_neighbour), pattern)?;
            }
        }
        found.tell_namesakes_apart();
        Ok(found)
    }

    /// An output in the class's folder is no student, whatever it is called.
    pub fn skip_output(&mut self, output: &Path) {
        let Ok(real) = output.canonicalize() else { return };
        let is_it = |it: &Submission| {
            !it.is_a_program() && it.path.canonicalize().is_ok_and(|it| it == real)
        };
        for student in self.students.extract_if(.., |it| it.submissions.iter().all(is_it)) {
            self.unmatched.retain(|name| *name != student.name);
            self.skipped.push(output.display().to_string());
        }
    }

    fn tell_namesakes_apart(&mut self) {
        let all: Vec<(String, PathBuf)> =
            self.students.iter().map(|it| (it.name.clone(), it.section.clone())).collect();
        for Student { name, section, .. } in &mut self.students {
            let others = all.iter().filter(|other| other.0 == *name && other.1 != *section);
            let others: Vec<&PathBuf> = others.map(|(_, section)| section).collect();
            if !others.is_empty() {
                let is_own = |last: &&OsStr| others.iter().all(|other| !other.ends_with(last));
                let folder = section.file_name().filter(is_own).map_or(&**section, Path::new);
                *name = format!("{}/{name}", data::readable(folder));
                self.namesakes.push(name.clone());
            }
        }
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
        let item = FolderItem::named(&Source::with_hidden_extension(path));
        if has_neighbours && sources::is_a_record(&item) {
            self.skipped.push(path.display().to_string());
            return Ok(());
        }
        corpus::refuse_other_archive(path, &item.read_start(START_BYTES)?)?;
        let name = self.student_of(&item.name(), path.display().to_string(), pattern);
        let language = Language::of(path);
        // Python would import a neighbour that has the name of one of its own modules.
        let needs_a_copy = language == Some(Language::Python) && has_neighbours
            || language.is_none()
                && !Source::is_program(path)
                && sources::with_usual_extension(path).is_some();
        let submissions = if needs_a_copy {
            let shared = &SharedFiles::default();
            let class = ClassFolder { path: files::folder_of(path), is_in_labels: true, shared };
            class.work_in(&[ClassEntry::of_file(item)]).submissions
        } else {
            let label = path.display().to_string();
            vec![Submission { path: path.to_owned(), label, content: Content::Named }]
        };
        self.add(name, files::folder_of(path), submissions);
        Ok(())
    }

    /// With `is_one_of_several`, the names of its students start with its own.
    fn add_class(
        &mut self,
        path: &Path,
        is_one_of_several: bool,
        pattern: Option<&Regex>,
    ) -> Result<()> {
        let Download { folder, entries, mut skipped } = Download::open(path, pattern)?;
        let loose = entries.iter().filter(|entry| entry.is_loose());
        let loose = loose.flat_map(|entry| Sources::of(&entry.items).files);
        let shared = &SharedFiles::among(loose, pattern.is_some());
        let class = ClassFolder { path: &folder, is_in_labels: is_one_of_several, shared };

        let mut by_student: Vec<(String, Vec<ClassEntry>)> = Vec::new();
        for entry in entries {
            if entry.is_a_document()
                && pattern.is_some_and(|pattern| !pattern.is_match(&entry.name))
            {
                skipped.push(entry.shown);
                continue;
            }
            let shown = entry.shown.display().to_string();
            let whole_name = if is_one_of_several { shown } else { entry.name.clone() };
            let name = self.student_of(&entry.name, whole_name, pattern);
            let is_theirs = |(known, own): &&mut (String, Vec<ClassEntry>)| {
                *known == name && own[0].shown.parent() == entry.shown.parent()
            };
            match by_student.iter_mut().find(is_theirs) {
                Some((_, own)) => own.push(entry),
                None => by_student.push((name, vec![entry])),
            }
        }
        let mut works: Vec<(String, Work)> = Vec::new();
        for (name, entries) in by_student {
            interrupt::check()?;
            works.push((name, class.work_in(&entries)));
        }
        let has_a_program = works.iter().any(|(_, work)| work.submissions[0].is_a_program());
        ensure!(
            has_a_program || works.len() > 1 || is_one_of_several,
            message!("class-has-no-source", file = path)
        );

        let borrowed: HashSet<PathBuf> =
            works.iter().flat_map(|(_, it)| it.borrowed.clone()).collect();
        for (name, Work { submissions, unused, section, .. }) in works {
            if submissions.iter().all(|submission| borrowed.contains(&submission.path)) {
                self.unmatched.retain(|other| *other != name);
            } else {
                skipped.extend(unused);
                self.add(name, &section, submissions);
            }
        }
        self.skipped.extend(skipped.iter().map(|path| path.display().to_string()));
        Ok(())
    }

    fn student_of(&mut self, entry: &str, whole_name: String, pattern: Option<&Regex>) -> String {
        let Some(pattern) = pattern else { return whole_name };
        let name = entries::student_in(entry, pattern);
        self.unmatched.extend(name.is_none().then(|| whole_name.clone()));
        name.map_or(whole_name, str::to_owned)
    }

    fn add(&mut self, name: String, section: &Path, submissions: Vec<Submission>) {
        match self.students.iter_mut().find(|it| it.name == name && it.section == section) {
            Some(student) => student.submissions.extend(submissions),
            None => self.students.push(Student { name, section: section.to_owned(), submissions }),
        }
    }
}

struct ClassFolder<'a> {
    path: &'a Path,
    is_in_labels: bool,
    shared: &'a SharedFiles,
}

/// What one student has handed in.
#[derive(Default)]
struct Work {
    /// There is at least one, and any program comes first.
    submissions: Vec<Submission>,
    section: PathBuf,
    /// The files of other entries that its programs use.
    borrowed: Vec<PathBuf>,
    /// Its own files that are part of no program.
    unused: Vec<PathBuf>,
}

impl ClassFolder<'_> {
    /// A student's loose files may help each other, and a folder or a zip stands alone.
    fn work_in(&self, entries: &[ClassEntry]) -> Work {
        let (loose, apart): (Vec<&ClassEntry>, Vec<&ClassEntry>) =
            entries.iter().partition(|entry| entry.is_loose());
        let groups =
            [&loose[..]].into_iter().chain(apart.chunks(1)).filter(|group| !group.is_empty());
        let section = files::folder_of(&entries[0].shown).to_owned();
        let (mut work, mut unreadable) = (Work { section, ..Work::default() }, Vec::new());
        for group in groups {
            let items: Vec<FolderItem> =
                group.iter().flat_map(|entry| entry.items.clone()).collect();
            let Sources { files, skipped, errors, .. } = Sources::of(&items);
            let mut used: Vec<PathBuf> = Vec::new();
            for FoundProject { project, sources } in
                projects::find(&files, &self.shared.offered_to(&files))
            {
                let path = project.name.clone();
                work.submissions.push(self.submission(&path, Content::Project(Arc::new(project))));
                used.extend(sources);
            }
            let own: Vec<PathBuf> = files.into_iter().map(|file| file.item.shown).collect();
            work.borrowed.extend(used.iter().filter(|path| !own.contains(path)).cloned());
            work.unused
                .extend(skipped.into_iter().chain(own.into_iter().filter(|it| !used.contains(it))));
            // What could not be read may be the very program, or a better attempt.
            if !errors.is_empty() {
                unreadable
                    .push(self.submission(&group[0].shown, Content::Nothing(errors.join("; "))));
            }
        }
        work.submissions.extend(unreadable);
        if work.submissions.is_empty() {
            let why = why_no_program(&std::mem::take(&mut work.unused)).to_string();
            let are_documents = entries.iter().all(ClassEntry::is_a_document);
            let content =
                if are_documents { Content::Document(why) } else { Content::Nothing(why) };
            work.submissions.push(self.submission(&entries[0].shown, content));
        }
        work
    }

    fn submission(&self, path: &Path, content: Content) -> Submission {
        let within = path.strip_prefix(self.path).ok().filter(|_| !self.is_in_labels);
        Submission { path: path.to_owned(), label: data::readable(within.unwrap_or(path)), content }
    }
}

/// A shell's `class/*` names a student's link as it does any file.
fn is_link_to_another(path: &Path, all: &[PathBuf]) -> bool {
    let links = |path: &Path| path.ancestors().filter(|part| part.is_symlink()).count();
    let real = (links(path) > 0).then(|| path.canonicalize().ok()).flatten();
    real.is_some_and(|real| {
        let mut others = all.iter().filter(|other| links(other) < links(path));
        others.any(|other| other.canonicalize().is_ok_and(|it| real.starts_with(it)))
    })
}

fn why_no_program(files: &[PathBuf]) -> Message {
    let name = |path: &PathBuf| data::readable(path.file_name().unwrap_or_default().as_ref());
    match files.iter().map(name).collect::<Vec<String>>().join(", ") {
        names if names.is_empty() => message!("student-has-no-files"),
        names => message!("student-has-no-program", files = names),
    }
}
