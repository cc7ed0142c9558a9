//! The course of a search: rounds of candidates, and a check of each patch that they offer.

use std::cmp::Reverse;

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Finding, Mistake};
use tempter::internal::subject::Subject;
use tempter::internal::support::interrupt;

use super::Remedy;
use super::candidates::{Candidate, UNLIKELY, candidates};
use super::fix::{self, Fix, Patched};
use super::probes::{Probe, Probes, Score};
use super::round::{Combination, Round};
use super::verify::{self, Verified};
use crate::program::Instrument;
use crate::syntax::{Edit, Language, Syntax};
use crate::variants::{Original, SharedBuild};

const MAX_CHANGES: usize = 3;
// Effort is the unit of `subject/effort.rs`. About three million fill a second of one core.
const EFFORT_TO_BUILD: u64 = 2_400_000;
const EFFORT_TO_BUILD_C: u64 = 600_000;
/// A campaign takes this effort, on top of its builds.
const EFFORT_TO_VERIFY: u64 = 6_000_000;
/// With this much effort left, a round leaves half of it for another.
const EFFORT_FOR_TWO_ROUNDS: u64 = 20_000_000;
const PARTIAL_PATCHES_CHECKED: usize = 2;
/// This many candidates get a build of their own before any round.
const MAX_URGENT: usize = 3;

/// How long to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A few seconds.
    Quick,
    /// Up to half a minute.
    Thorough,
}

impl Depth {
    fn effort(self) -> u64 {
        match self {
            Self::Quick => 11_000_000,
            Self::Thorough => 100_000_000,
        }
    }

    /// Returns how many mazes the campaign generates for a patched C program. Slower languages get
    /// fewer.
    fn mazes(self) -> u64 {
        match self {
            Self::Quick => 8_000,
            Self::Thorough => 40_000,
        }
    }
}

/// Searches for a patch. The first of `findings` is the one that the user was shown.
pub fn search(
    original: &Original<'_>,
    findings: &[&Finding],
    depth: Depth,
    scope: &Scope,
) -> Result<Option<Fix>> {
    const MIN_MAZES: u64 = 1_200;
    let mazes = (depth.mazes() / original.subject.pace().case).max(MIN_MAZES);
    let scope = Scope {
        count: Some(mazes),
        threads: scope.threads,
        clock: scope.clock,
        seeks_weaknesses: false,
        ..Scope::new(scope.seed.clone(), scope.max_side)
    };
    let probes = Probes::new(findings, &scope)?;
    let (effort_left, partial) = (depth.effort(), Vec::new());
    let mut search = PatchSearch { original, findings, depth, scope, probes, effort_left, partial };
    let unchanged = Patched::unchanged(&original.syntax);
    match search.search_from(&unchanged, original.subject, false)? {
        None => search.best_partial(),
        complete => Ok(complete),
    }
}

struct PatchSearch<'a> {
    original: &'a Original<'a>,
    findings: &'a [&'a Finding],
    depth: Depth,
    /// The scope of the campaign that verifies a patch.
    scope: Scope,
    probes: Probes,
    effort_left: u64,
    /// Patches that fix something, each with its fitness and its own build if it has one.
    partial: Vec<(u32, Patched, Option<Subject<'static>>)>,
}

/// A source that is to be patched further.
struct Base<'a> {
    patched: &'a Patched,
    subject: &'a Subject<'a>,
    syntax: &'a Syntax,
    candidates: &'a [Candidate],
}

impl PatchSearch<'_> {
    fn shown(&self) -> &Batch {
        &self.findings[0].batch
    }

    fn spend(&mut self, effort: u64) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }

    fn spend_on_a_build(&mut self) {
        self.spend(match self.original.recipe.language {
            Language::C => EFFORT_TO_BUILD_C,
            Language::Python => 0,
            _ => EFFORT_TO_BUILD,
        });
    }

    /// `subject` is the build of `patched`. With `has_bad_index`, nothing else is left to fix.
    fn search_from(
        &mut self,
        patched: &Patched,
        subject: &Subject<'_>,
        has_bad_index: bool,
    ) -> Result<Option<Fix>> {
        if patched.steps.len() == MAX_CHANGES || self.effort_left == 0 {
            return Ok(None);
        }
        let syntax = &self.original.parse(&patched.text);
        let mut candidates = candidates(syntax);
        // The unlikely ones make the build much longer, which a quick search can afford only in C.
        let takes_unlikely = self.depth == Depth::Thorough || syntax.language == Language::C;
        candidates.retain(|it| takes_unlikely || it.penalty < UNLIKELY);
        let base = Base { patched, subject, syntax, candidates: &candidates };
        let report = verify::crash_report(subject, &[self.shown(), &self.probes.all[0].batch])?;
        let has_report =
            |words: &str| report.as_ref().is_some_and(|report| report.mentions(&[words]));
        log::info!("{} candidates, after {} changes", candidates.len(), patched.steps.len());

        // These fit no shared build, and are likely enough to come first all the same.
        let is_urgent = |it: &&Candidate| {
            it.remedy == Remedy::Direction
                || it.remedy == Remedy::ArraySize
                    && (has_report("out of bounds") || has_report("overflow"))
        };
        let urgent = candidates.iter().filter(is_urgent).take(MAX_URGENT);
        if let Some(fix) = self.try_alone(&base, urgent)? {
            return Ok(Some(fix));
        }
        let instruments: &[Instrument] = match syntax.language.is_c_or_cpp() {
            true if has_bad_index => &[Instrument::TrappingAll],
            true if has_report("without returning") => &[Instrument::TrappingReturns],
            true => &[Instrument::Unoptimized, Instrument::TrappingAll],
            false => &[Instrument::Unoptimized],
        };
        let edits: Vec<Edit> = candidates.iter().map(Candidate::edit).collect();
        let diagnoses = self.findings.iter().flat_map(|finding| &finding.diagnoses);
        let mistakes: Vec<Mistake> = diagnoses.map(|diagnosis| diagnosis.mistake).collect();
        let max_changes = MAX_CHANGES - patched.steps.len();
        for &instrument in instruments {
            self.spend_on_a_build();
            let build = SharedBuild::new(self.original.recipe, syntax, &edits, instrument)?;
            let speed = (subject.pace(), self.scope.threads);
            let mut round = Round::new(build, (syntax, &candidates), &mistakes, max_changes, speed);
            if round.start(&self.probes)? {
                return self.run_round(&base, round);
            }
        }
        let is_likely = |it: &&Candidate| matches!(it.remedy, Remedy::ArraySize | Remedy::Reset);
        self.try_alone(&base, candidates.iter().filter(is_likely))
    }

    fn run_round(&mut self, base: &Base<'_>, mut round: Round<'_>) -> Result<Option<Fix>> {
        let rounds = if self.effort_left >= EFFORT_FOR_TWO_ROUNDS { 2 } else { 1 };
        let share = self.effort_left / rounds;
        let mut spent = 0;
        loop {
            let passing = round.next_passing(&self.probes, share.min(spent + self.effort_left))?;
            self.spend(round.effort - spent);
            spent = round.effort;
            let Some(passing) = passing else { break };
            let patched = self.patched(base, &round, &passing)?;
            if let Some(fix) = self.build_and_try(patched, None)? {
                return Ok(Some(fix));
            }
            if self.effort_left == 0 {
                break;
            }
        }
        log::info!("a round of {} failing combinations took {spent}", round.failing.len());
        // The first combination has no candidates.
        let mut ranked: Vec<&Combination> = round.failing[1..].iter().collect();
        ranked.sort_by_key(|it| Reverse(it.promise()));
        let is_gain = |it: &&Combination| {
            it.is_pure_gain && self.points_to_the_cause(base, it) && round.has_no_harmful_change(it)
        };
        let cures_shown = |it: &&Combination| {
            let copy = round.subject(&it.candidates);
            copy.is_some_and(|copy| self.shown().run(&copy).is_ok_and(|result| result.is_pass()))
        };
        let gains = ranked.iter().copied().filter(is_gain);
        if let Some(gain) = gains.take(PARTIAL_PATCHES_CHECKED + 1).find(cures_shown) {
            self.partial.push((gain.score.fitness, self.patched(base, &round, gain)?, None));
        }
        let unfitting = (0..base.candidates.len()).filter(|&index| !round.has(index));
        let unfitting = unfitting.map(|index| &base.candidates[index]);
        let (likely, others): (Vec<&Candidate>, Vec<&Candidate>) = unfitting.partition(|it| {
            matches!(it.remedy, Remedy::ArraySize | Remedy::Scope) && it.penalty < UNLIKELY
        });
        if let Some(fix) = self.try_alone(base, likely)? {
            return Ok(Some(fix));
        }
        // Changes that meet in one statement cannot be active together, so the best becomes a new
        // base.
        let room = MAX_CHANGES - base.patched.steps.len();
        let next = ranked.into_iter().find(|it| it.candidates.len() < room);
        if let Some(next) = next.filter(|_| self.effort_left > 0) {
            let patched = self.patched(base, &round, next)?;
            if let Some(fix) = self.build_and_try(patched, Some(round.failing[0].score))? {
                return Ok(Some(fix));
            }
        }
        self.try_alone(base, others)
    }

    /// A new rule cures some wrong answers of almost any program, so alone it says nothing of the
    /// cause.
    fn points_to_the_cause(&self, base: &Base<'_>, combination: &Combination) -> bool {
        let adds_a_rule = |&index: &usize| {
            matches!(base.candidates[index].remedy, Remedy::Parity | Remedy::MissingTest)
        };
        self.findings[0].hint().is_some() || !combination.candidates.iter().any(adds_a_rule)
    }

    fn patched(
        &self,
        base: &Base<'_>,
        round: &Round<'_>,
        combination: &Combination,
    ) -> Result<Patched> {
        let indices = &combination.candidates;
        let mut more: Vec<(&Candidate, Option<Batch>)> = Vec::new();
        for (done, &index) in indices.iter().enumerate() {
            let is_the_whole_patch =
                base.patched.steps.len() + indices.len() == 1 && combination.score.failed.is_none();
            let example = match (round.subject(&indices[..done]), round.subject(&indices[..=done]))
            {
                _ if is_the_whole_patch => Some(self.shown().clone()),
                (Some(before), Some(after)) => {
                    fix::example(&before, &after, self.shown(), &self.probes)?
                }
                _ => None,
            };
            more.push((&base.candidates[index], example));
        }
        Ok(base.patched.with(base.syntax, &more))
    }

    /// Gives each candidate a build of its own, while the effort lasts. If none is enough, the
    /// search goes on from the best.
    fn try_alone<'c>(
        &mut self,
        base: &Base<'_>,
        candidates: impl IntoIterator<Item = &'c Candidate>,
    ) -> Result<Option<Fix>> {
        let mut to_beat: Option<Score> = None;
        let mut best: Option<(Patched, Subject<'static>, Score)> = None;
        for candidate in candidates {
            if self.effort_left == 0 {
                break;
            }
            let known = match to_beat {
                Some(known) => known,
                None => *to_beat.insert(verify::score(base.subject, &self.probes)?),
            };
            let patched = base.patched.with(base.syntax, &[(candidate, None)]);
            let Some(subject) = self.build(&patched)? else { continue };
            let score = verify::score(&subject, &self.probes)?;
            // A table of directions that lacks one is wrong, whether or not that shows yet.
            if score.fitness <= known.fitness && candidate.remedy != Remedy::Direction {
                continue;
            }
            let [before, after] = [base.subject, &subject].map(Subject::with_short_limit);
            let example = fix::example(&before, &after, self.shown(), &self.probes)?;
            let patched = base.patched.with(base.syntax, &[(candidate, example)]);
            if score.failed.is_some() {
                (to_beat, best) = (Some(score), Some((patched, subject, score)));
            } else if let Some(fix) = self.verify(patched, subject)? {
                return Ok(Some(fix));
            }
        }
        best.map_or(Ok(None), |(patched, subject, score)| {
            self.verify_or_extend(patched, subject, score)
        })
    }

    fn build(&mut self, patched: &Patched) -> Result<Option<Subject<'static>>> {
        self.spend_on_a_build();
        let built = self.original.build(&patched.text)?;
        interrupt::check()?;
        Ok(built)
    }

    /// Builds a patch from a round. One that failed there must beat the score that it is given.
    fn build_and_try(&mut self, patched: Patched, to_beat: Option<Score>) -> Result<Option<Fix>> {
        let Some(subject) = self.build(&patched)? else { return Ok(None) };
        let Some(to_beat) = to_beat else { return self.verify(patched, subject) };
        let score = verify::score(&subject, &self.probes)?;
        if score.fitness < to_beat.fitness {
            return Ok(None);
        }
        self.verify_or_extend(patched, subject, score)
    }

    fn verify_or_extend(
        &mut self,
        patched: Patched,
        subject: Subject<'static>,
        score: Score,
    ) -> Result<Option<Fix>> {
        if score.failed.is_none() {
            return self.verify(patched, subject);
        }
        if patched.steps.len() == 1 && patched.steps[0].example.is_some() && self.partial.is_empty()
        {
            self.partial.push((score.fitness, patched.clone(), Some(subject.clone())));
        }
        self.search_from(&patched, &subject, false)
    }

    fn verify(&mut self, patched: Patched, subject: Subject<'static>) -> Result<Option<Fix>> {
        self.spend(EFFORT_TO_VERIFY);
        let steps: Vec<_> = patched.steps.iter().map(|step| (step.remedy, &step.places)).collect();
        log::info!("verifying {steps:?}");
        let Self { original, findings, probes, scope, .. } = &*self;
        let verified = verify::verify(original.subject, &subject, findings, probes, scope)?;
        if let Verified::Complete(cases) = verified {
            return Ok(Some(patched.into_fix(Some(cases))));
        }
        self.partial.push((u32::MAX, patched.clone(), Some(subject.clone())));
        match verified {
            Verified::Fails(batch) => {
                log::info!("it fails on {} cases", batch.len());
                self.probes.all.push(Probe::new(*batch));
                Ok(None)
            }
            _ => self.search_from(&patched, &subject, true),
        }
    }

    fn best_partial(mut self) -> Result<Option<Fix>> {
        let mut partial = std::mem::take(&mut self.partial);
        partial.sort_by_key(|&(fitness, ..)| Reverse(fitness));
        for (_, patched, subject) in partial.into_iter().take(PARTIAL_PATCHES_CHECKED) {
            let subject = if subject.is_some() { subject } else { self.build(&patched)? };
            let Self { original, probes, scope, .. } = &self;
            if let Some(subject) = subject
                && verify::is_a_gain(original.subject, &subject, self.shown(), probes, scope)?
            {
                return Ok(Some(patched.into_fix(None)));
            }
        }
        Ok(None)
    }
}
