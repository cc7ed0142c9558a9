//! The builds that hold many edits, and how a failure in one is confirmed.
//!
//! A shared build may differ from the user's only where the code has undefined behaviour. So in C
//! and C++ a failure there counts at once if a second shared build, with the sanitizers and with
//! other values in unset variables, gives the same wrong answer and reports nothing. After any
//! other failure, the copy is built on its own and judged again.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use tempter::internal::compare::{Batch, FailedPart, Judgement, Policy, TimeOutRule, judge};
use tempter::internal::subject::{Failure, Outcome, Subject, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::parallel::{self, Threads};

use super::schema::Schema;
use crate::program::{
    self, Code, CompileError, FromSource, Harness, HarnessJob, Instrument, Recipe, Source,
};
use crate::syntax::{self, Change, Edit, Kind, Macros, Place, Syntax};

/// A copy is too slow once it takes this many times what the original does, and some more.
const SLOWDOWN: u32 = 10;
/// This is about a tenth of a second of C.
const SPARE_WORK: u64 = 30_000_000;
const POLICY: Policy = Policy::of(TimeOutRule::Excused);

/// A program whose source can be edited.
pub struct Original<'a> {
    pub subject: &'a Subject<'a>,
    pub recipe: &'a Recipe,
    pub code: &'a Code,
    pub syntax: Syntax,
    macros: Macros,
}

impl<'a> Original<'a> {
    /// Returns why not, if no edited copy of `subject` may be run.
    pub fn of(subject: &'a Subject<'a>) -> Result<Self, Message> {
        let (recipe, code) = (subject.recipe().zip(subject.code()))
            .ok_or_else(|| message!("not-editable", file = subject.name()))?;
        let macros = recipe.macros(&code.text);
        let syntax = syntax::parse(recipe.language, &code.text, &macros);
        if !recipe.settings.confinement.covers_runs(true)
            && let Some(Place { file, line }) = program::first_line_that_writes_or_spawns(&syntax)
        {
            return Err(message!("not-safe-to-edit", file = &*code.files[file].name, line = line));
        }
        Ok(Self { subject, recipe, code, syntax, macros })
    }

    /// Returns the tree of an edited copy.
    pub fn parse(&self, text: &str) -> Syntax {
        syntax::parse(self.recipe.language, text, &self.macros)
    }

    /// Builds `text` as the user would. Returns `None` if it does not compile.
    pub fn build(&self, text: &str) -> Result<Option<Subject<'static>>> {
        match Source::Edited(self.recipe, text).build(&self.recipe.settings) {
            Ok(subject) => Ok(Some(subject)),
            Err(error) => error.downcast::<CompileError>().map(|_| None),
        }
    }

    /// Returns the work that a small file may take, beyond what follows from the original's own.
    pub fn spare_work(&self) -> u64 {
        SPARE_WORK / self.subject.pace().case
    }
}

/// The limits of a copy on one file.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The work that the unedited copy did.
    pub usual_work: u64,
    max_work: u64,
    /// The limit for a copy that is built on its own, and so counts no work.
    time: Duration,
    /// The unedited copy passes the file in the shared build.
    is_shared: bool,
}

pub struct Variants<'a> {
    pub original: &'a Original<'a>,
    pub edits: &'a [Edit],
    optimized: SharedBuild<'a>,
    /// Only C and C++ have this build.
    sanitized: Option<SharedBuild<'a>>,
}

impl<'a> Variants<'a> {
    pub fn new(original: &'a Original<'a>, edits: &'a [Edit], threads: Threads) -> Result<Self> {
        let has_undefined_behaviour = original.recipe.language.is_c_or_cpp();
        let instruments = &[Instrument::Optimized, Instrument::Sanitized]
            [..1 + usize::from(has_undefined_behaviour)];
        let build = |&instrument: &Instrument| {
            SharedBuild::new(original.recipe, &original.syntax, edits, instrument)
        };
        let mut builds = parallel::try_map(threads, instruments, build)?.into_iter();
        let optimized = builds.next().context("nothing was built")?;
        Ok(Self { original, edits, optimized, sanitized: builds.next() })
    }

    /// Judges the original on `file`, and checks that the unedited copy does as well. The original
    /// is too slow for the file if that copy needs over `max_work`.
    pub fn measure(&self, file: &Batch, max_work: u64) -> Result<(Judgement, Option<Allowance>)> {
        let copy = self.optimized.subject(&[], max_work);
        let unedited = copy.map(|copy| judge(&copy, file, POLICY)).transpose()?;
        let usual_work = unedited.as_ref().map_or(0, |judgement| judgement.work);
        let is_shared = unedited.as_ref().is_some_and(Judgement::has_passed);
        if let Some(too_slow) = unedited
            .filter(|judgement| judgement.undecided_reason().is_some() && max_work < u64::MAX)
        {
            return Ok((too_slow, None));
        }
        let subject = self.original.subject;
        let judgement = judge(subject, file, Policy::FAIR)?;
        let time = (SLOWDOWN * judgement.cpu)
            .clamp(subject.with_short_limit().time_limit(), subject.time_limit());
        let max_work = u64::from(SLOWDOWN) * usual_work + self.original.spare_work();
        let allowance =
            judgement.has_passed().then_some(Allowance { usual_work, max_work, time, is_shared });
        Ok((judgement, allowance))
    }

    pub fn variant(&self, edit: usize) -> Variant<'_> {
        Variant { variants: self, edit, own_build: OnceLock::new() }
    }
}

/// One edited copy.
pub struct Variant<'a> {
    variants: &'a Variants<'a>,
    edit: usize,
    /// Once this is built, nothing else is run. It holds `None` if the copy does not compile.
    own_build: OnceLock<Option<Subject<'static>>>,
}

impl Variant<'_> {
    /// Returns a subject for experiments. Confirm what they find with [`judge`](Self::judge).
    pub fn subject(&self, allowance: Allowance) -> Result<Option<Subject<'static>>> {
        if self.own_build.get().is_none()
            && allowance.is_shared
            && let Some(shared) = self.variants.optimized.subject(&[self.edit], allowance.max_work)
        {
            return Ok(Some(shared));
        }
        Ok(self.build_alone()?.map(|own| own.with_time_limit(allowance.time)))
    }

    /// Judges the copy, and excuses any time-out. Returns `None` if the copy does not compile.
    pub fn judge(&self, file: &Batch, allowance: Allowance) -> Result<Option<Judgement>> {
        let Some(subject) = self.subject(allowance)? else { return Ok(None) };
        let judgement = judge(&subject, file, POLICY)?;
        interrupt::check()?;
        let Some(failed) = judgement.failed() else { return Ok(Some(judgement)) };
        if self.own_build.get().is_some() || self.holds_in_any_build(failed, allowance)? {
            return Ok(Some(judgement));
        }
        self.build_alone()?;
        self.judge(file, allowance)
    }

    /// Returns whether only its own build can be trusted, so that it may fail only by luck.
    pub fn may_be_undefined(&self) -> bool {
        self.own_build.get().is_some() && self.variants.sanitized.is_some()
    }

    fn holds_in_any_build(&self, failed: &FailedPart, allowance: Allowance) -> Result<bool> {
        let FailedPart { batch, failure, .. } = failed;
        let is_of_the_code =
            matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let Some(sanitized) = &self.variants.sanitized else { return Ok(is_of_the_code) };
        let subject = sanitized.subject(&[self.edit], allowance.max_work);
        let (Some(subject), Some(index), Verdict::WrongAnswer) =
            (subject, failure.index, failure.verdict)
        else {
            return Ok(false);
        };
        // The sanitizers are slow, and what follows the wrong answer does not matter.
        fails_alike(&subject, &batch.part(0..=index), failure)
    }

    fn build_alone(&self) -> Result<Option<&Subject<'static>>> {
        if self.own_build.get().is_none() {
            let Variants { original, edits, .. } = self.variants;
            let built = original
                .build(&Change::apply_to_all(&edits[self.edit].changes, &original.syntax.text))?;
            self.own_build.get_or_init(|| built);
        }
        Ok(self.own_build.get().and_then(Option::as_ref))
    }
}

/// Runs `batch`, and returns whether it fails with the verdict, case and reply of `failure`.
pub fn fails_alike(subject: &Subject<'_>, batch: &Batch, failure: &Failure) -> Result<bool> {
    let Some(again) = batch.run(subject)?.failure else { return Ok(false) };
    Ok((again.verdict, again.index, &again.got) == (failure.verdict, failure.index, &failure.got))
}

/// Edits that break the build without being named are found by halving, for up to this many builds.
const MAX_BUILDS: usize = 24;
/// This is enough to make the harness's start cheap, and few enough to share between cores.
const JOBS_PER_PROCESS: usize = 250;

/// One run of a shared build.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub edits: &'a [usize],
    pub input: &'a [u8],
    /// It times out once it has done this much work.
    pub max_work: u64,
}

pub struct SharedBuild<'a> {
    /// Edits to macros are a part of their own, and edits that do not compile may split a part.
    parts: Vec<(Schema<'a>, Arc<Harness>)>,
    /// These edits can only be built alone.
    pub unfitting: Vec<usize>,
}

impl<'a> SharedBuild<'a> {
    /// Builds the edits that fit and compile, which may be none.
    pub fn new(
        recipe: &Recipe,
        syntax: &'a Syntax,
        edits: &'a [Edit],
        instrument: Instrument,
    ) -> Result<Self> {
        let fitting = Schema::new(syntax, edits, &Vec::from_iter(0..edits.len())).fitting_edits();
        let unfitting = (0..edits.len()).filter(|edit| fitting.binary_search(edit).is_err());
        let mut build = Self { parts: Vec::new(), unfitting: unfitting.collect() };
        // Each copy of a line would repeat all the edits of each macro that it uses.
        let is_in_a_macro =
            |&edit: &usize| syntax.around(&edits[edit].range()).enclosing(Kind::Macro).is_some();
        let (in_macros, others): (Vec<usize>, Vec<usize>) =
            fitting.into_iter().partition(is_in_a_macro);
        let mut groups = if in_macros.is_empty() { vec![others] } else { vec![in_macros, others] };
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
            let places = Code::of(&recipe.project).places_named_in(&error.headings.join("\n"));
            let (blamed, before) = (Schema::edits_at(&text, &places), group.len());
            group.retain(|edit| !blamed.contains(edit));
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

    /// Returns the program with these edits. It times out once it has done `max_work`.
    pub fn subject(&self, edits: &[usize], max_work: u64) -> Option<Subject<'static>> {
        self.select(edits).map(|(part, selection)| self.parts[part].1.subject(selection, max_work))
    }

    /// Does each run, many to a process. [`has`](Self::has) must hold for the edits of each.
    pub fn run_each(&self, runs: &[Run<'_>], threads: Threads) -> Result<Vec<Outcome>> {
        let selected = runs
            .iter()
            .enumerate()
            .filter_map(|(index, run)| Some((self.select(run.edits)?, index)));
        let mut selected: Vec<((usize, String), usize)> = selected.collect();
        selected.sort_by_key(|((part, _), _)| *part);
        let size = selected.len().div_ceil(threads.count()).clamp(1, JOBS_PER_PROCESS);
        let by_part = selected.chunk_by(|((one, _), _), ((next, _), _)| one == next);
        let groups: Vec<_> = by_part.flat_map(|same_part| same_part.chunks(size)).collect();
        let done = parallel::try_map(threads, &groups, |group| {
            let jobs = group.iter().map(|((_, selection), index)| {
                let Run { input, max_work, .. } = runs[*index];
                HarnessJob { selection, input, max_work }
            });
            self.parts[group[0].0.0].1.run_each(&jobs.collect::<Vec<HarnessJob<'_>>>())
        })?;
        let mut outcomes = vec![Outcome::default(); runs.len()];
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
