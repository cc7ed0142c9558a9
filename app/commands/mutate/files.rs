//! The files that every mutant is given. Their answers are worked out once, and the source itself
//! must pass them.

use anyhow::{Result, bail};
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::generate::{Draws, special};
use tempter::internal::hdu::format_cases;
use tempter::internal::maze::{Case, JUDGE_SIDE, MAX_SIDE};
use tempter::internal::support::text::clipped;
use tempter::internal::support::{interrupt, parallel};

use crate::campaign;
use crate::variants::{Allowance, Variants};

/// Generated files are joined until they have this many cases, so that starting a mutant is cheap.
const CASES_PER_FILE: usize = 12_000;
const FILES_PER_ROUND: usize = 4;
/// Reading a case and printing its answer take about as long as this much counted work.
const WORK_PER_CASE: u64 = 100;
/// The generated files may cost the source this much work. With the next limit, it is a third of a
/// second of C.
const VARIED_WORK: u64 = 11_000_000;
/// Mazes with a lone path get their own share, because a memo that confuses two states fails on
/// them tens of times as often.
const LONE_PATH_WORK: u64 = 14_000_000;
/// No generated file may take more than one part in this many of its kind's work.
const MIN_FILES: u64 = 4;
/// At most this many files of each kind are drawn, in case the source is too slow for most of them.
const MAX_FILES_DRAWN: usize = 120;
const LONE_PATHS_PER_FILE: usize = 300;
/// The loops of the mazes in a file of lone paths start between these, and span a few more.
const MIN_LOOPS: u32 = 3;
const MAX_LOOPS_BY_SIDE: [u32; MAX_SIDE + 1] = [0, 0, 0, 0, 3, 7, 12, 13];
const MORE_LOOPS: u32 = 4;
const SIDE_SEVEN_PERCENT: u32 = 25;
const MAX_SHOWN_CHARS: usize = 400;

pub struct TrialFile {
    pub batch: Batch,
    pub allowance: Allowance,
}

impl TrialFile {
    /// `work` is what some copy of the source counted on it.
    pub fn cost(&self, work: u64) -> u64 {
        work + WORK_PER_CASE * self.batch.len() as u64
    }
}

pub struct DataFiles {
    /// The quickest file comes first.
    pub(super) files: Vec<TrialFile>,
    /// These name the files that the source itself is too slow for.
    pub too_slow: Vec<String>,
}

impl DataFiles {
    pub(super) fn of(
        named: &[(String, Batch)],
        variants: &Variants<'_>,
        scope: &Scope,
    ) -> Result<Self> {
        let measured = parallel::try_map(scope.threads, named, |(name, batch)| {
            checked(batch, u64::MAX, name, variants)
        })?;
        let too_slow = named.iter().zip(&measured).filter(|(_, file)| file.is_none());
        let too_slow = too_slow.map(|((name, _), _)| name.clone()).collect();
        let mut files: Vec<TrialFile> = measured.into_iter().flatten().collect();
        files.sort_by_key(|file| file.cost(file.allowance.usual_work));
        Ok(Self { files, too_slow })
    }

    pub fn count(&self) -> usize {
        self.files.len()
    }

    pub fn cases(&self) -> usize {
        self.files.iter().map(|file| file.batch.len()).sum()
    }
}

/// Generates the files to search for failures in, with small mazes first. `depth` multiplies the
/// usual amount.
pub fn generated(variants: &Variants<'_>, depth: u64, scope: &Scope) -> Result<Vec<TrialFile>> {
    let varied = campaign::files_for_many_programs(scope);
    let mut files = affordable(varied, VARIED_WORK, variants, depth, scope)?;
    if scope.max_side >= special::MIN_RINGED_SIDE {
        let lone = (0..).map(|number| Ok(lone_path_file(number, scope)));
        files.extend(affordable(lone, LONE_PATH_WORK, variants, depth, scope)?);
    }
    joined(files, variants, scope)
}

/// Each maze comes in every mirror image and from both ends, which are different searches to a
/// program. The files differ in their loops, so that a slow source can take some of them.
fn lone_path_file(number: u64, scope: &Scope) -> Batch {
    let mut draws = Draws::new(&scope.seed, number);
    let side = scope.max_side.min(JUDGE_SIDE + usize::from(draws.chance(SIDE_SEVEN_PERCENT)));
    let min_loops = draws.within(MIN_LOOPS..=MAX_LOOPS_BY_SIDE[side]);
    let mut cases: Vec<Case> = Vec::new();
    while cases.len() < LONE_PATHS_PER_FILE {
        let loops = min_loops..=min_loops + MORE_LOOPS;
        let maze = special::ringed_maze(side..=side, loops, &mut draws);
        for Case { maze, steps, .. } in maze.into_iter().flat_map(special::lone_path_cases) {
            let forms = [maze, maze.reversed()].into_iter().flat_map(|maze| maze.symmetries());
            cases.extend(forms.map(|form| Case::new(form, steps)));
        }
    }
    cases.into_iter().map(|case| (case, true)).collect()
}

/// Returns the first of the `drawn` files that the source is quick on, up to `work` for each unit
/// of `depth`.
fn affordable(
    drawn: impl Iterator<Item = Result<Batch>>,
    work: u64,
    variants: &Variants<'_>,
    depth: u64,
    scope: &Scope,
) -> Result<Vec<TrialFile>> {
    let work = work / variants.original.subject.pace().case.isqrt();
    let mut drawn = drawn.take(depth as usize * MAX_FILES_DRAWN);
    let (mut files, mut spent): (Vec<TrialFile>, u64) = (Vec::new(), 0);
    while spent < depth * work {
        let round: Vec<Batch> = drawn.by_ref().take(FILES_PER_ROUND).collect::<Result<_>>()?;
        if round.is_empty() {
            break;
        }
        let check = |batch: &Batch| checked(batch, work / MIN_FILES, "generated mazes", variants);
        for file in parallel::try_map(scope.threads, &round, check)?.into_iter().flatten() {
            spent += file.cost(file.allowance.usual_work);
            files.push(file);
        }
    }
    Ok(files)
}

/// Joins short files into long ones. A source that cannot take the long files keeps the short ones.
fn joined(files: Vec<TrialFile>, variants: &Variants<'_>, scope: &Scope) -> Result<Vec<TrialFile>> {
    let max = CASES_PER_FILE.min(variants.original.subject.pace().file_cases());
    let mut long: Vec<Batch> = Vec::new();
    for file in &files {
        match long.last_mut().filter(|last| last.len() + file.batch.len() <= max) {
            Some(last) => last.append(&file.batch),
            None => long.push(file.batch.clone()),
        }
    }
    let measured =
        parallel::try_map(scope.threads, &long, |batch| Ok(variants.measure(batch, u64::MAX)?.1))?;
    let file = |(batch, allowance): (Batch, Option<Allowance>)| {
        Some(TrialFile { batch: batch.written_as(&batch.input()), allowance: allowance? })
    };
    Ok(long.into_iter().zip(measured).map(file).collect::<Option<_>>().unwrap_or(files))
}

/// Runs the unchanged source on `batch`. Returns `None` if it is too slow, and an error if it is
/// wrong.
fn checked(
    batch: &Batch,
    max_work: u64,
    name: &str,
    variants: &Variants<'_>,
) -> Result<Option<TrialFile>> {
    let (judgement, allowance) = variants.measure(batch, max_work)?;
    interrupt::check()?;
    let Some(failed) = judgement.failed() else {
        return Ok(allowance.map(|allowance| TrialFile { batch: batch.clone(), allowance }));
    };
    let source = variants.original.subject.name();
    let blamed = failed.failure.index.map(|index| format_cases(&failed.batch.cases[index..=index]));
    let case = blamed.map_or(String::new(), |case| {
        format!(", at this case:\n{}", clipped(case.trim_end(), MAX_SHOWN_CHARS))
    });
    bail!(
        "{source} is wrong itself, so its mutants would tell nothing; `tempter diff` \
         finds out why. It gets {} on {name}{case}",
        failed.failure.verdict.code()
    )
}
