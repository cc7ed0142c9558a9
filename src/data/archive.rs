//! Reads a zip where it is, so that no name in it can lead outside.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::storage::Storage;
use crate::support::{encoding, files};

const MAX_ENTRIES: usize = 10_000;
/// A link that needs more steps than this goes round in a circle.
const MAX_LINK_STEPS: usize = 8;
const MAX_LINK_BYTES: u64 = 4096;

#[derive(Debug)]
pub struct Archive {
    path: PathBuf,
    zip: Mutex<ZipArchive<File>>,
    /// The place in the zip of each file. `None` for a link that leads to no file in it.
    places: BTreeMap<PathBuf, Option<usize>>,
}

impl Archive {
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0_u8; 2];
        path.is_file()
            && files::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && start == *b"PK"
    }

    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        let mut zip = ZipArchive::new(files::open(path)?)
            .with_context(|| format!("cannot read the zip {shown}"))?;
        ensure!(zip.len() <= MAX_ENTRIES, "{shown} has over {MAX_ENTRIES} entries");
        ensure!(
            !zip.has_duplicate_names(),
            "{shown} has two entries with the same name, and a judge would use only one of them"
        );
        let mut places = BTreeMap::new();
        for (place, raw_name) in zip.file_names_raw().enumerate() {
            let name = encoding::decode(raw_name).replace('\\', "/");
            if !name.ends_with('/') {
                let is_repeated = places.insert(PathBuf::from(&name), Some(place)).is_some();
                ensure!(!is_repeated, "{shown} has two entries called {name}");
            }
        }
        follow_links(&mut zip, &mut places)
            .with_context(|| format!("cannot read the zip {shown}"))?;
        Ok(Self { path: path.to_owned(), zip: Mutex::new(zip), places })
    }

    pub fn names(&self) -> Vec<PathBuf> {
        self.places.keys().cloned().collect()
    }
}

/// Gives each link the file, or the files of the folder, that it would lead to once unpacked.
fn follow_links(
    zip: &mut ZipArchive<File>,
    places: &mut BTreeMap<PathBuf, Option<usize>>,
) -> Result<()> {
    let mut links: Vec<(PathBuf, PathBuf)> = Vec::new();
    for (name, place) in places.iter_mut() {
        let Some(index) = *place else { continue };
        if zip.by_index_raw(index)?.is_symlink() {
            let target = files::read_up_to(MAX_LINK_BYTES, zip.by_index(index)?, "a link")?;
            links.push((
                name.clone(),
                link_target(name, encoding::decode(&target).as_ref().as_ref()),
            ));
            *place = None;
        }
    }
    for (link, target) in links.iter().cycle().take(MAX_LINK_STEPS * links.len()) {
        let below = places.range(target.clone()..).map_while(|(name, &place)| {
            let rest = name.strip_prefix(target).ok()?;
            Some((link.iter().chain(rest).collect::<PathBuf>(), place))
        });
        let found: Vec<(PathBuf, Option<usize>)> =
            below.filter(|(_, place)| place.is_some()).collect();
        if !found.is_empty() && !link.starts_with(target) {
            places.remove(link);
            places.extend(found);
        }
        ensure!(places.len() <= MAX_ENTRIES, "with its links it has over {MAX_ENTRIES} entries");
    }
    Ok(())
}

/// The name in the zip that `link` points to.
fn link_target(link: &Path, target: &Path) -> PathBuf {
    let mut name = link.parent().unwrap_or(link).to_owned();
    for part in target.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if name.file_name().is_some() => drop(name.pop()),
            _ => name.push(part),
        }
    }
    name
}

impl Storage for Archive {
    /// Bytes are counted as they come, because a zip's own figures can lie.
    fn read_start(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let shown = format!("{} in {}", name.display(), self.path.display());
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let place = self.places[name]
            .with_context(|| format!("{shown} is a link to no file in the zip"))?;
        let entry = zip.by_index(place).with_context(|| format!("cannot read {shown}"))?;
        files::read_all(entry.take(limit), &shown)
    }

    fn location(&self, name: &Path) -> PathBuf {
        // Joined as text, because a name may start with a slash.
        format!("{}/{}", self.path.display(), name.display()).into()
    }
}
