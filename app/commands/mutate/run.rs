//! Runs each mutant on the data, and searches for a failure of those that pass.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use anyhow::Result;
use tempter::internal::checks::{Progress, Scope};
use tempter::internal::compare::{Batch, FailedPart};
use tempter::internal::generate::Seed;
use tempter::internal::shrink::{self, ShrinkOptions, Shrunk};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::parallel::{self, Threads};

use super::files::{self, DataFiles, TrialFile};
use crate::syntax::{self, Edit, EditKind, Language, Node, Place};
use crate::variants::{Allowance, Original, Variant, Variants};

#[derive(Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    /// The data shows a wrong answer or a crash.
    Caught,
    /// It passes the data, and fails this input.
    Missed(Box<FailedPart>),
    /// It only ran out of time on the data.
    Slow,
    /// No input was found that it fails, so it is probably correct.
    NoFailure,
    /// It does not build.
    Unviable,
}

impl Fate {
    /// Returns its `status` in the JSON, which must not change.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

#[derive(Clone)]
pub struct Mutant {
    pub kind: EditKind,
    /// The file of the program that it changes.
    pub file: String,
    /// Where `before` starts, and the position just after its end.
    pub start: Position,
    pub end: Position,
    pub before: String,
    pub after: String,
    /// `None` if the run was interrupted first.
    pub fate: Option<Fate>,
}

/// Lines and columns are counted from 1.
#[derive(Clone, Copy)]
pub struct Position {
    pub place: Place,
    pub column: usize,
    /// Stryker's viewer counts columns as JavaScript does.
    pub utf16_column: usize,
}

impl Mutant {
    fn of(edit: &Edit, Original { syntax, code, .. }: &Original<'_>) -> Self {
        let range = edit.range();
        let [start, end] = [range.start, range.end].map(|at| {
            let before = syntax.before_on_its_line(at);
            let (column, utf16_column) =
                (before.chars().count() + 1, before.encode_utf16().count() + 1);
            Position { place: syntax.place(at), column, utf16_column }
        });
        let (before, after) = (syntax.text[range].to_owned(), edit.replacement(&syntax.text));
        let file = code.files[start.place.file].name.clone();
        Self { kind: edit.kind, file, start, end, before, after, fate: None }
    }

    /// Names its line as `line 12`, or as `line 12 of rules.h` if it is not in the source itself.
    pub fn line(&self) -> Message {
        let Place { file, line } = self.start.place;
        match file {
            0 => message!("label-line-number", line = line.to_string()),
            _ => message!("line-of-file", line = line.to_string(), file = &*self.file),
        }
    }

    pub fn failure(&self) -> Option<&FailedPart> {
        if let Some(Fate::Missed(failed)) = &self.fate { Some(failed) } else { None }
    }

    /// Describes the change on one line.
    pub fn change(&self) -> Message {
        let [before, after] = [&self.before, &self.after]
            .map(|code| code.split_whitespace().collect::<Vec<&str>>().join(" "));
        match self.kind {
            EditKind::DropStatement => message!("mutant-without", before = before),
            _ => message!("mutant-with", after = after, before = before),
        }
    }
}

/// A mutant that has timed out this often most likely hangs on every file.
const MAX_TIME_OUTS: usize = 2;
/// A mutant that prunes less gets this many times the source's own work on the generated files.
const ALLOWED_SLOWDOWN: u64 = 2;
/// The long search has this many rounds, each with this many times the usual generated mazes.
const LONG_SEARCH_ROUNDS: usize = 5;
const DEPTH_OF_A_ROUND: u64 = 4;
const SHRINKING_EFFORT: u64 = 1_500_000;
/// Undefined behaviour may fail only by luck, so such a failure must come this many times in a row.
const RUNS_TO_RULE_OUT_LUCK: usize = 5;

/// The edits to test. The mutants come first. Then each pruning rule gets an edit that crashes when
/// the rule triggers.
pub struct MutationPlan {
    edits: Vec<Edit>,
    mutants: usize,
}

impl MutationPlan {
    /// Plans `scope`'s shard of the edits that start at a wanted place.
    pub fn new(original: &Original<'_>, is_wanted: impl Fn(Place) -> bool, scope: &Scope) -> Self {
        let syntax = &original.syntax;
        let chosen = |mut edits: Vec<Edit>| {
            edits.retain(|edit| is_wanted(syntax.place(edit.range().start)));
            scope.shard.of(edits.into_iter()).collect::<Vec<Edit>>()
        };
        let mutants = chosen(syntax::mutations(syntax));
        let crashes =
            chosen(syntax::pruning_conditions(syntax).into_iter().map(crash_when).collect());
        Self { mutants: mutants.len(), edits: [mutants, crashes].concat() }
    }

    pub fn build<'a>(
        &'a self,
        original: &'a Original<'a>,
        threads: Threads,
    ) -> Result<Variants<'a>> {
        Variants::new(original, &self.edits, threads)
    }

    pub fn mutants(&self) -> usize {
        self.mutants
    }
}

fn crash_when(condition: Node<'_>) -> Edit {
    let crash = match condition.syntax.language {
        Language::Java => "&& 1 / 0 == 0",
        Language::Python => "and 1 / 0",
        Language::Rust => "&& std::process::abort()",
        _ => "&& (__builtin_trap(), 1)",
    };
    Edit::replace(EditKind::Other, condition, format!("(({}) {crash})", condition.text()))
}

pub struct Mutation<'a> {
    variants: &'a Variants<'a>,
    scope: &'a Scope,
    mutants: Vec<Trial<'a>>,
    generated: Vec<TrialFile>,
    /// What a mutant may take on a small file.
    allowance: Option<Allowance>,
}

/// A mutant's copy of the source, and what the searches for its failure have found.
struct Trial<'a> {
    variant: Variant<'a>,
    first_search: OnceLock<Search>,
    long_search: OnceLock<Search>,
}

#[derive(Clone)]
enum Search {
    Failed(Box<FailedPart>),
    /// It did less work than the source on some file, so it cuts something that the source does not.
    CutsMore,
    NoFailure,
}

/// What the data does to the mutants.
pub struct Tested {
    pub mutants: Vec<Mutant>,
    /// No case triggers these conditions. Only their position and `before` are used.
    pub idle_rules: Vec<Mutant>,
}

/// An input, and the indices of the missed mutants that it catches.
pub struct Catcher {
    pub batch: Batch,
    pub mutants: Vec<usize>,
}

impl<'a> Mutation<'a> {
    /// `depth` multiplies the usual amount of generated mazes.
    pub fn new(
        plan: &MutationPlan,
        variants: &'a Variants<'a>,
        depth: u64,
        scope: &'a Scope,
    ) -> Result<Self> {
        let trial = |edit: usize| Trial {
            variant: variants.variant(edit),
            first_search: OnceLock::new(),
            long_search: OnceLock::new(),
        };
        let mutants = (0..plan.mutants).map(trial).collect();
        let generated = files::generated(variants, depth, scope)?;
        let allowance = generated
            .iter()
            .map(|file| file.allowance)
            .max_by_key(|allowance| allowance.usual_work);
        Ok(Self { variants, scope, mutants, generated, allowance })
    }

    pub fn data(&self, named: &[(String, Batch)]) -> Result<DataFiles> {
        DataFiles::of(named, self.variants, self.scope)
    }

    /// Tests every mutant. After an interrupt, it returns the results so far.
    pub fn test(&self, data: &DataFiles, progress: Progress<'_>) -> Result<Tested> {
        let Variants { edits, original, .. } = self.variants;
        let mut all: Vec<Mutant> = edits.iter().map(|edit| Mutant::of(edit, original)).collect();
        let mut done = 0;
        let fate = |index: usize| interrupt::ignore_if_interrupted(self.fate(index, data));
        let error = parallel::until_break(self.scope.threads, 0..edits.len(), fate, |fate| {
            all[done].fate = fate.map_or_else(ControlFlow::Break, ControlFlow::Continue)?;
            done += 1;
            progress(done.min(self.mutants.len()) as u64);
            ControlFlow::Continue(())
        });
        let error =
            error.or_else(|| interrupt::ignore_if_interrupted(self.search_longer(&mut all)).err());
        let mut idle_rules = all.split_off(self.mutants.len());
        idle_rules.retain(|rule| matches!(rule.fate, Some(Fate::NoFailure)));
        error.map_or(Ok(Tested { mutants: all, idle_rules }), Err)
    }

    fn fate(&self, index: usize, data: &DataFiles) -> Result<Fate> {
        let Some(Trial { variant, first_search, long_search }) = self.mutants.get(index) else {
            return on_data(&self.variants.variant(index), data);
        };
        let fate = on_data(variant, data)?;
        if !matches!(fate, Fate::NoFailure) {
            return Ok(fate);
        }
        let was_shared = !variant.may_be_undefined();
        if first_search.get().is_none() {
            let found = self.search(variant, &self.generated)?;
            first_search.get_or_init(|| found);
        }
        // In a build of its own, the data may catch it after all.
        let fate =
            if was_shared && variant.may_be_undefined() { on_data(variant, data)? } else { fate };
        Ok(match (fate, long_search.get().or(first_search.get())) {
            (Fate::NoFailure, Some(Search::Failed(failed))) => Fate::Missed(failed.clone()),
            (fate, _) => fate,
        })
    }

    /// Gives far more mazes to each survivor that cuts more than the source. A memo that confuses two
    /// states does that often, but gives a wrong answer only a few times in a million cases.
    fn search_longer(&self, all: &mut [Mutant]) -> Result<()> {
        let is_suspect = |&index: &usize| {
            let Trial { first_search, long_search, .. } = &self.mutants[index];
            matches!(all[index].fate, Some(Fate::NoFailure))
                && matches!((first_search.get(), long_search.get()), (Some(Search::CutsMore), None))
        };
        let suspects: Vec<usize> = (0..self.mutants.len()).filter(is_suspect).collect();
        log::info!("{} survivors cut more than the source", suspects.len());
        // Until its search has ended, nothing is known of a suspect.
        suspects.iter().for_each(|&index| all[index].fate = None);
        for round in 0..LONG_SEARCH_ROUNDS {
            let left: Vec<usize> =
                suspects.iter().copied().filter(|&it| all[it].fate.is_none()).collect();
            if left.is_empty() {
                break;
            }
            let seed = Seed::new(&format!("{} {round}", self.scope.seed));
            let scope = Scope::new(seed, self.scope.max_side);
            let files = files::generated(self.variants, DEPTH_OF_A_ROUND, &scope)?;
            let search = |&index: &usize| self.search(&self.mutants[index].variant, &files);
            for (&index, found) in left.iter().zip(parallel::try_map(scope.threads, &left, search)?)
            {
                all[index].fate = match &found {
                    Search::Failed(failed) => Some(Fate::Missed(failed.clone())),
                    _ if round + 1 == LONG_SEARCH_ROUNDS => Some(Fate::NoFailure),
                    _ => continue,
                };
                self.mutants[index].long_search.get_or_init(|| found);
            }
        }
        Ok(())
    }

    /// Searches for an input that the mutant fails every time, and shrinks it.
    fn search(&self, variant: &Variant<'_>, files: &[TrialFile]) -> Result<Search> {
        let usual: u64 = files.iter().map(|file| file.cost(file.allowance.usual_work)).sum();
        let (mut spent, mut time_outs, mut result) = (0, 0, Search::NoFailure);
        for file in files {
            let Some(judgement) = variant.judge(&file.batch, file.allowance)? else { break };
            if let Some(failed) = judgement.failed() {
                return Ok(self
                    .shrunk(variant, failed, file.allowance)?
                    .map_or(Search::NoFailure, Search::Failed));
            }
            // A copy that is built on its own counts no work.
            if judgement.has_passed() && (1..file.allowance.usual_work).contains(&judgement.work) {
                result = Search::CutsMore;
            }
            spent += file.cost(judgement.work);
            time_outs += usize::from(!judgement.has_passed());
            if spent > ALLOWED_SLOWDOWN * usual || time_outs == MAX_TIME_OUTS {
                break;
            }
        }
        Ok(result)
    }

    fn shrunk(
        &self,
        variant: &Variant<'_>,
        failed: &FailedPart,
        allowance: Allowance,
    ) -> Result<Option<Box<FailedPart>>> {
        let (effort, max_side) = (SHRINKING_EFFORT, self.scope.max_side);
        let options = ShrinkOptions {
            effort,
            threads: Threads::One,
            measures_rate: false,
            ..ShrinkOptions::new(max_side)
        };
        // What follows the blamed case does not matter.
        let whole =
            failed.batch.part(0..failed.failure.index.map_or(failed.batch.len(), |at| at + 1));
        loop {
            let was_shared = !variant.may_be_undefined();
            let Some(subject) = variant.subject(allowance)? else { return Ok(None) };
            let original = Shrunk::unproved(whole.clone(), failed.failure.clone());
            let small = shrink::shrink(&subject, original, options, &mut |_| {}).batch;
            if let Some(failed) = steady_failure(variant, &small, allowance)? {
                return Ok(Some(Box::new(failed)));
            }
            // If the shared build has turned out to be unreliable for this mutant, shrinking is
            // done again in its own.
            if !(was_shared && variant.may_be_undefined()) {
                return Ok(None);
            }
        }
    }

    /// Says whether the mutant at `index` fails `batch`, which must be no costlier than the
    /// generated files.
    pub fn fails(&self, index: usize, batch: &Batch) -> Result<bool> {
        let Some(allowance) = self.allowance else { return Ok(false) };
        Ok(steady_failure(&self.mutants[index].variant, batch, allowance)?.is_some())
    }

    /// Picks a few of the missed mutants' inputs that catch them all. Large ones tend to catch
    /// many, and so are tried first.
    pub fn catchers(&self, mutants: &[Mutant]) -> Result<Vec<Catcher>> {
        let missed = mutants
            .iter()
            .enumerate()
            .filter_map(|(index, mutant)| Some((index, &mutant.failure()?.batch)));
        let mut missed: Vec<(usize, &Batch)> = missed.collect();
        missed.sort_by_cached_key(|(_, batch)| Reverse(shrink::size(&batch.cases)));
        let mut catchers = Vec::new();
        while let Some((&(own, batch), others)) = missed.split_first() {
            let catches = parallel::try_map(self.scope.threads, others, |&(index, input)| {
                Ok(input.cases == batch.cases || self.fails(index, batch)?)
            })?;
            let (mut mutants, mut left) = (vec![own], Vec::new());
            for (&other, is_caught) in others.iter().zip(catches) {
                if is_caught { mutants.push(other.0) } else { left.push(other) }
            }
            catchers.push(Catcher { batch: batch.clone(), mutants });
            missed = left;
        }
        Ok(catchers)
    }
}

/// Runs a mutant on the data, and returns `NoFailure` if it passes.
fn on_data(variant: &Variant<'_>, data: &DataFiles) -> Result<Fate> {
    let mut time_outs = 0;
    for file in &data.files {
        let Some(judgement) = variant.judge(&file.batch, file.allowance)? else {
            return Ok(Fate::Unviable);
        };
        if judgement.failed().is_some() {
            return Ok(Fate::Caught);
        }
        time_outs += usize::from(!judgement.has_passed());
        if time_outs == MAX_TIME_OUTS {
            break;
        }
    }
    Ok(if time_outs > 0 { Fate::Slow } else { Fate::NoFailure })
}

fn steady_failure(
    variant: &Variant<'_>,
    batch: &Batch,
    allowance: Allowance,
) -> Result<Option<FailedPart>> {
    let run =
        || Ok(variant.judge(batch, allowance)?.and_then(|judgement| judgement.failures().pop()));
    let mut failed: Result<Option<FailedPart>> = run();
    for _ in 1..RUNS_TO_RULE_OUT_LUCK {
        if matches!(failed, Ok(Some(_))) && variant.may_be_undefined() {
            failed = run();
        }
    }
    failed
}
