//! The one build that holds many edits.

use std::sync::Arc;

use anyhow::Result;
use tempter::internal::subject::{Outcome, Subject};
use tempter::internal::support::parallel::{self, Threads};

use super::schema::Schema;
use crate::program::{CompileError, Harness, HarnessJob, Instrument, Recipe};
use crate::syntax::{Edit, Syntax};

/// Edits that break the build without being named are found by halving, for up to this many builds.
const MAX_BUILDS: usize = 24;
/// This is enough to make the harness's start cheap, and few enough to share between cores.
const JOBS_PER_PROCESS: usize = 100;

pub struct SharedBuild<'a> {
    /// There is one part, unless the edits had to be split to find those that do not compile.
    parts: Vec<(Schema<'a>, Arc<Harness>)>,
}

impl<'a> SharedBuild<'a> {
    /// Builds the edits that fit and compile, which may be none.
    pub fn new(
        recipe: &Recipe,
        syntax: &'a Syntax,
        edits: &'a [Edit],
        instrument: Instrument,
    ) -> Result<Self> {
        let mut build = Self { parts: Vec::new() };
        let mut groups: Vec<Vec<usize>> = vec![(0..edits.len()).collect()];
        let mut is_known_to_build = false;
        for _ in 0..MAX_BUILDS {
            let Some(group) = groups.pop() else { break };
            let schema = Schema::new(syntax, edits, &group);
            let (text, mut group) = (schema.text(), schema.fitting_edits());
            let error: CompileError = match Harness::build(recipe, &text, instrument) {
                Ok(harness) => {
                    build.parts.push((schema, Arc::new(harness)));
                    continue;
                }
                Err(error) => error.downcast()?,
            };
            log::info!("a shared build of {} edits failed: {error}", group.len());
            let (owners, before) = (Schema::edits_by_line(&text), group.len());
            let is_named = |edit: usize| {
                error.lines.iter().any(|&line| owners.get(line as usize - 1) == Some(&Some(edit)))
            };
            group.retain(|&edit| !is_named(edit));
            if group.len() < before {
                groups.push(group);
            } else if before > 1
                && (is_known_to_build || builds_unedited(recipe, syntax, instrument)?)
            {
                is_known_to_build = true;
                groups.extend(group.chunks(before.div_ceil(2)).map(<[usize]>::to_vec));
            }
        }
        Ok(build)
    }

    fn select(&self, edits: &[usize]) -> Option<(usize, String)> {
        let mut parts = self.parts.iter().enumerate();
        parts.find_map(|(index, (schema, _))| Some((index, schema.selection(edits)?)))
    }

    /// Returns whether these edits can be active together.
    pub fn has(&self, edits: &[usize]) -> bool {
        self.select(edits).is_some()
    }

    /// Returns the program with these edits. It times out once it has done `most_work`.
    pub fn subject(&self, edits: &[usize], most_work: u64) -> Option<Subject<'static>> {
        self.select(edits).map(|(part, selection)| self.parts[part].1.subject(selection, most_work))
    }

    /// Runs each set of edits on `input`, many to a process. [`has`](Self::has) must hold for each.
    pub fn run_each(
        &self,
        sets: &[Vec<usize>],
        input: &[u8],
        most_work: u64,
        threads: Threads,
    ) -> Result<Vec<Outcome>> {
        let selected =
            sets.iter().enumerate().filter_map(|(index, edits)| Some((self.select(edits)?, index)));
        let mut selected: Vec<((usize, String), usize)> = selected.collect();
        selected.sort_by_key(|((part, _), _)| *part);
        let size = selected.len().div_ceil(threads.count()).clamp(1, JOBS_PER_PROCESS);
        let by_part = selected.chunk_by(|((one, _), _), ((next, _), _)| one == next);
        let groups: Vec<_> = by_part.flat_map(|same_part| same_part.chunks(size)).collect();
        let done = parallel::try_map(threads, &groups, |group| {
            let jobs =
                group.iter().map(|((_, selection), _)| HarnessJob { selection, input, most_work });
            self.parts[group[0].0.0].1.run_each(&jobs.collect::<Vec<HarnessJob<'_>>>())
        })?;
        let mut outcomes = vec![Outcome::default(); sets.len()];
        for ((_, index), outcome) in selected.iter().zip(done.into_iter().flatten()) {
            outcomes[*index] = outcome;
        }
        Ok(outcomes)
    }
}

fn builds_unedited(recipe: &Recipe, syntax: &Syntax, instrument: Instrument) -> Result<bool> {
    match Harness::build(recipe, &Schema::new(syntax, &[], &[]).text(), instrument) {
        Ok(_) => Ok(true),
        Err(error) => error.downcast::<CompileError>().map(|_| false),
    }
}
