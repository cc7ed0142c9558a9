//! The programs that a coach names, one by one or by the folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::source::Language;
use crate::subject::{Settings, Source, Subject};
use crate::support::{encoding, files, text};

pub struct Submission {
    pub path: PathBuf,
    /// Its path, without the folder if the whole class is in one.
    pub label: String,
    pub is_from_a_folder: bool,
    /// The other files in its folder are other people's.
    is_among_classmates: bool,
}

impl Submission {
    pub fn build(&self, settings: &Settings) -> Result<Subject<'static>> {
        let is_among_classmates = self.is_among_classmates;
        Source::File(&self.path).build(&Settings { is_among_classmates, ..settings.clone() })
    }
}

#[derive(Default)]
pub struct Submissions {
    pub programs: Vec<Submission>,
    /// The files in the folders that are not source code.
    pub passed_over: Vec<String>,
}

impl Submissions {
    /// In a folder only source code counts, as an executable there was most likely built from it.
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(path, if paths.len() == 1 { path } else { Path::new("") })?;
            } else {
                files::open(&Source::with_hidden_ending(path))?;
                let is_zip =
                    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
                ensure!(!is_zip, "{} is a zip; unpack it, and give its folder", path.display());
                let is_neighbour =
                    |other: &PathBuf| other != path && other.parent() == path.parent();
                let is_among_classmates = paths.iter().any(is_neighbour);
                let (path, label) = (path.clone(), path.display().to_string());
                found.programs.push(Submission {
                    path,
                    label,
                    is_from_a_folder: false,
                    is_among_classmates,
                });
            }
        }
        found.passed_over.dedup();
        Ok(found)
    }

    fn add_folder(&mut self, folder: &Path, left_out: &Path) -> Result<()> {
        let mut paths = files::below(folder)?;
        paths.sort_by_cached_key(|path| text::natural_order(&path.display().to_string()));
        let before = self.programs.len();
        for path in paths {
            let hidden = files::hidden_part(&path, folder);
            if hidden.is_some() || Language::of(&path).is_none() {
                self.passed_over.push(hidden.unwrap_or(&path).display().to_string());
            } else {
                // Unpacking a zip from Windows can leave names in GBK.
                let parts = path.strip_prefix(left_out).unwrap_or(&path).iter();
                let parts =
                    parts.map(|part| encoding::decode(part.as_encoded_bytes()).into_owned());
                let label = PathBuf::from_iter(parts).display().to_string();
                let is_among_classmates = path.parent() == Some(folder);
                self.programs.push(Submission {
                    path,
                    label,
                    is_from_a_folder: true,
                    is_among_classmates,
                });
            }
        }
        ensure!(
            self.programs.len() > before,
            "{} holds no C, C++, Java, Python or Rust source",
            folder.display()
        );
        Ok(())
    }
}
