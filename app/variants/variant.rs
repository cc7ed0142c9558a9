//! Judges edited copies so that each failure would hold in the user's own build.
//!
//! A shared build may differ from the user's only where the code has undefined behaviour. So in C
//! and C++ a failure there counts at once if a second shared build, with the sanitizers and with
//! other values in unset variables, gives the same wrong answer and reports nothing. After any other
//! failure, the copy is built on its own and judged again.

use crate::program;
use std::sync::OnceLock;
use std::time::Duration;

use crate::program::FromSource;
use anyhow::{Context, Result};
use tempter::internal::compare::{Batch, FailedPart, Judgement, Policy, TimeOuts, judge};
use tempter::internal::subject::{Failure, Subject, Verdict};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::parallel::{self, Threads};

use super::SharedBuild;
use crate::program::{CompileError, Instrument, Recipe, Source};
use crate::syntax::{self, Change, Edit, Language, Macros, Syntax};

/// A copy is too slow once it takes this many times what the original does, and some more.
const SLOWDOWN: u32 = 10;
/// This is about a tenth of a second of C.
const SPARE_WORK: u64 = 30_000_000;
const POLICY: Policy = Policy::of(TimeOuts::Excused);

/// A program whose source can be edited.
pub struct Original<'a> {
    pub subject: &'a Subject<'a>,
    pub recipe: &'a Recipe,
    pub syntax: Syntax,
}

impl<'a> Original<'a> {
    /// Returns why not, if no edited copy of `subject` may be run.
    pub fn of(subject: &'a Subject<'a>) -> Result<Self, Message> {
        let recipe = subject.recipe().filter(|recipe| recipe.language != Language::Rust);
        let (recipe, code) = recipe
            .zip(subject.code())
            .ok_or_else(|| message!("not-editable", file = subject.name()))?;
        let syntax = parse(recipe, &code.text);
        if !recipe.settings.confinement.covers_runs(true)
            && let Some((file, line)) = program::line_with_effects(recipe, &syntax)
        {
            return Err(message!("not-safe-to-edit", file = file, line = line));
        }
        Ok(Self { subject, recipe, syntax })
    }

    /// Returns the tree of an edited copy.
    pub fn parse(&self, text: &str) -> Syntax {
        parse(self.recipe, text)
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

fn parse(recipe: &Recipe, text: &str) -> Syntax {
    syntax::parse(recipe.language, text, &Macros::with_flags(&recipe.settings.flags))
}

/// The limits of a copy on one file.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The work that the unedited copy did.
    pub usual_work: u64,
    most_work: u64,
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

    /// Judges the original on `file`, and checks that the unedited copy does as well. The original is
    /// too slow for the file if that copy needs over `most_work`.
    pub fn measure(&self, file: &Batch, most_work: u64) -> Result<(Judgement, Option<Allowance>)> {
        let copy = self.optimized.subject(&[], most_work);
        let unedited = copy.map(|copy| judge(&copy, file, POLICY)).transpose()?;
        let usual_work = unedited.as_ref().map_or(0, |judgement| judgement.work);
        let is_shared = unedited.as_ref().is_some_and(Judgement::has_passed);
        if let Some(too_slow) =
            unedited.filter(|judgement| judgement.doubt().is_some() && most_work < u64::MAX)
        {
            return Ok((too_slow, None));
        }
        let subject = self.original.subject;
        let judgement = judge(subject, file, Policy::FAIR)?;
        let time = (SLOWDOWN * judgement.cpu)
            .clamp(subject.with_short_limit().time_limit(), subject.time_limit());
        let most_work = u64::from(SLOWDOWN) * usual_work + self.original.spare_work();
        let allowance =
            judgement.has_passed().then_some(Allowance { usual_work, most_work, time, is_shared });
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
            && let Some(shared) = self.variants.optimized.subject(&[self.edit], allowance.most_work)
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
        let subject = sanitized.subject(&[self.edit], allowance.most_work);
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
