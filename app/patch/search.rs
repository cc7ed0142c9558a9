//! The loop that proposes changes, tests them and takes the best, as a tutor would.
//!
//! Each iteration starts from the patch so far. It takes the changes that do best on the probes,
//! which may fix only the mistake that hid the others. Once a patch passes every probe it goes to
//! the campaign, and an input that fails there becomes one more probe. A count of effort ends the
//! loop, and never the clock. `accept.rs` decides what of the result is shown.

use anyhow::{Result, ensure};
use tempter::internal::checks::Scope;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Finding, Mistake};
use tempter::internal::support::message::message;

use super::accept::{self, Judge, Refusal};
use super::candidates::{Candidate, NOT_REPORTED, UNLIKELY, candidates};
use super::examples::MayShow;
use super::probes::{self, Mark, Probe, SCREENING, passes_all};
use super::round::Round;
use super::steps::Patch;
use super::{Fix, Remedy};
use crate::diagnose::CrashReport;
use crate::program::Instrument;
use crate::syntax::{Edit, Kind, Language, Syntax};
use crate::variants::{Original, SharedBuild};

const MAX_CHANGES: usize = 9;
/// Longer code has too many candidates to build.
const MAX_NAMES: usize = 6_000;
// Effort is the unit of `subject/effort.rs`. About three million fill a second of one core.
const EFFORT_TO_BUILD: u64 = 2_400_000;
const EFFORT_TO_BUILD_C: u64 = 600_000;
/// A campaign takes this effort, on top of its builds.
const EFFORT_TO_VERIFY: u64 = 6_000_000;
/// No iteration takes more than this share of the whole effort.
const MAX_SHARE_PERCENT: u64 = 40;
/// Each iteration gives at most this many candidates a build of their own.
const MAX_BUILT_ALONE: usize = 4;
const MIN_MAZES: u64 = 1_200;

/// How long to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A few seconds.
    Quick,
    /// Up to about half a minute.
    Thorough,
}

impl Depth {
    fn effort(self) -> u64 {
        match self {
            Self::Quick => 20_000_000,
            Self::Thorough => 120_000_000,
        }
    }

    /// Returns how many mazes the campaign generates for a patched C program. Slower languages get
    /// fewer.
    fn mazes(self) -> u64 {
        match self {
            Self::Quick => 8_000,
            Self::Thorough => 20_000,
        }
    }
}

/// Searches for a patch. The first of `findings` is the one that the user was shown.
pub fn search(
    original: &Original<'_>,
    findings: &[&Finding],
    depth: Depth,
    scope: &Scope,
    may_show: MayShow<'_>,
) -> Result<Option<Fix>> {
    ensure!(
        original.syntax.all(Kind::Name).count() <= MAX_NAMES,
        message!("too-long-to-patch", most = MAX_NAMES)
    );
    // A program that only waits would do so in every copy, and slowly.
    if findings[0].is_idle() {
        return Ok(None);
    }
    let scope = &Scope {
        count: Some((depth.mazes() / original.subject.pace().case).max(MIN_MAZES)),
        threads: scope.threads,
        clock: scope.clock,
        seeks_weaknesses: false,
        ..Scope::new(scope.seed.clone(), scope.max_side)
    };
    let mut search = Search::new(original, findings, depth, scope, may_show)?;
    let mut patch = Patch::empty(&original.syntax);
    while search.effort_left > 0 && patch.steps.len() < MAX_CHANGES {
        let syntax = &original.parse(&patch.text());
        let candidates = search.propose(&patch, syntax);
        let (chosen, passes) = match search.test(&patch, syntax, &candidates)? {
            Tested::Better { chosen, passes } => (chosen, passes),
            Tested::NothingFails if search.try_stricter_build() => continue,
            Tested::NothingFails | Tested::NothingBetter => break,
        };
        let better = patch.with(syntax, &Vec::from_iter(&chosen));
        log::info!(
            "took {:?}",
            Vec::from_iter(better.steps.iter().map(|it| (it.remedy, it.places[0].line)))
        );
        if !passes {
            patch = better;
            continue;
        }
        search.spend(EFFORT_TO_VERIFY);
        match search.judge().complete(&better, patch.steps.len())? {
            Ok(fix) => return Ok(Some(fix)),
            Err(Refusal::Fails(batch)) if search.is_new(&batch) => {
                search.probes.push(Probe::new(*batch))
            }
            Err(Refusal::NewReport) if search.try_stricter_build() => {}
            Err(_) if chosen.is_empty() => break,
            Err(_) => {
                search.refused.extend(chosen.iter().map(|it| patch.with(syntax, &[it]).text()))
            }
        }
    }
    search.judge().partial(&patch)
}

struct Search<'a> {
    original: &'a Original<'a>,
    findings: &'a [&'a Finding],
    depth: Depth,
    /// The scope of the campaign that verifies a patch.
    scope: &'a Scope,
    may_show: MayShow<'a>,
    probes: Vec<Probe>,
    /// What a sanitizer says of the user's own program.
    report: Option<CrashReport>,
    instrument: Instrument,
    /// These texts were refused for a reason that no probe can show.
    refused: Vec<String>,
    effort_left: u64,
}

enum Tested {
    Better {
        chosen: Vec<Candidate>,
        /// With them, the patch passes every probe.
        passes: bool,
    },
    NothingBetter,
    /// This build hides the failure.
    NothingFails,
}

impl<'a> Search<'a> {
    fn new(
        original: &'a Original<'a>,
        findings: &'a [&'a Finding],
        depth: Depth,
        scope: &'a Scope,
        may_show: MayShow<'a>,
    ) -> Result<Self> {
        let probes = probes::probes(findings, scope)?;
        let report = accept::crash_report(
            original.subject,
            &[&findings[0].batch, &probes[SCREENING].batch],
        )?;
        // Almost any change can hide undefined behaviour by luck, unless the build traps it.
        let instrument = match findings[0].main_diagnosis().map(|diagnosis| diagnosis.mistake) {
            _ if !original.recipe.language.is_c_or_cpp() => Instrument::Unoptimized,
            Some(Mistake::UndefinedBehaviour) => Instrument::TrappingAll,
            _ => Instrument::TrappingReturns,
        };
        let (refused, effort_left) = (Vec::new(), depth.effort());
        Ok(Self {
            original,
            findings,
            depth,
            scope,
            may_show,
            probes,
            report,
            instrument,
            refused,
            effort_left,
        })
    }

    fn judge(&self) -> Judge<'_> {
        let Self { original, findings, scope, instrument, may_show, .. } = *self;
        Judge { original, findings, probes: &self.probes, instrument, scope, may_show }
    }

    fn is_new(&self, batch: &Batch) -> bool {
        self.probes.iter().all(|probe| probe.batch.cases != batch.cases)
    }

    fn spend(&mut self, effort: u64) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }

    fn spend_on_a_build(&mut self) {
        self.spend(match self.original.recipe.language {
            Language::C | Language::Python => EFFORT_TO_BUILD_C,
            _ => EFFORT_TO_BUILD,
        });
    }

    /// Moves on to a build in which more undefined behaviour fails. Returns whether there is one.
    fn try_stricter_build(&mut self) -> bool {
        self.instrument = match self.instrument {
            Instrument::TrappingReturns => Instrument::TrappingAll,
            Instrument::TrappingAll => Instrument::Optimized,
            _ => return false,
        };
        true
    }

    fn propose(&self, patch: &Patch<'_>, syntax: &Syntax) -> Vec<Candidate> {
        // The unlikely ones make the build much longer, which a quick search can afford only in C.
        let takes_unlikely = self.depth == Depth::Thorough || syntax.language == Language::C;
        let mut all = candidates(syntax, self.report.as_ref());
        all.retain(|it| {
            (takes_unlikely || it.penalty < UNLIKELY)
                // Only the optimizer shows this failure, and any other change might just upset that.
                && (self.instrument != Instrument::Optimized || matches!(it.remedy, Remedy::Return | Remedy::Reset))
                && patch.can_take(syntax, it)
                && (patch.steps.is_empty() || !patch.with(syntax, &[it]).rewrites_a_line())
                && (self.refused.is_empty() || !self.refused.contains(&patch.with(syntax, &[it]).text()))
        });
        log::info!("{} candidates, after {} changes", all.len(), patch.steps.len());
        all
    }

    fn test(&mut self, patch: &Patch<'_>, syntax: &Syntax, all: &[Candidate]) -> Result<Tested> {
        // The source alone shows these to be mistakes, so they need not gain anything yet.
        let mut certain: Vec<&Candidate> = all.iter().filter(|it| it.is_certain).collect();
        // The header may be read once before a loop, and again at its end.
        if certain.iter().any(|it| it.remedy == Remedy::CaseLoop) && self.answers_many(patch)? {
            certain.retain(|it| it.remedy != Remedy::CaseLoop);
        }
        if let Some(better) = self.test_alone(patch, syntax, &certain, &|_| true)? {
            return Ok(better);
        }
        let is_reported =
            |it: &&Candidate| it.remedy == Remedy::ArraySize && it.penalty < NOT_REPORTED;
        let reported: Vec<&Candidate> = all.iter().filter(is_reported).collect();
        if let Some(better) = self.test_alone(patch, syntax, &reported, &passes_all)? {
            return Ok(better);
        }
        self.spend_on_a_build();
        let edits: Vec<Edit> = all.iter().map(Candidate::edit).collect();
        let build = SharedBuild::new(self.original.recipe, syntax, &edits, self.instrument)?;
        let Some(mut round) =
            Round::start(self.original, (build, all), &self.probes, self.scope.threads)?
        else {
            return Ok(Tested::NothingBetter);
        };
        if round.root().failed().is_none() {
            // The limits on work are looser for the unedited copy, so only now may the patch pass.
            let is_patched = !patch.steps.is_empty() && self.refused.is_empty();
            return Ok(if is_patched {
                Tested::Better { chosen: Vec::new(), passes: true }
            } else {
                Tested::NothingFails
            });
        }
        let diagnoses = self.findings.iter().flat_map(|finding| &finding.diagnoses);
        round.prefer(&diagnoses.map(|diagnosis| diagnosis.mistake).collect::<Vec<Mistake>>());
        let max_effort = self.effort_left.min(self.depth.effort() * MAX_SHARE_PERCENT / 100);
        let best = round.best(MAX_CHANGES - patch.steps.len(), max_effort)?;
        let passes = best.failed().is_none();
        let chosen = accept::choose(&mut round, syntax, best)?;
        let mut unfitting: Vec<&Candidate> = round.unfitting().iter().map(|&it| &all[it]).collect();
        let removes_rule = chosen.iter().any(|it| it.remedy == Remedy::UnsoundRule);
        let may_correct_it = |it: &Candidate| removes_rule && it.remedy == Remedy::Brackets;
        unfitting.retain(|it| !it.is_certain && (!passes || may_correct_it(it)));
        let (unedited, effort) = (round.unedited, round.effort);
        self.spend(effort);
        let fitness = |marks: &[Mark]| marks.iter().map(|mark| mark.fitness).sum::<u32>();
        let gains = |marks: &[Mark]| {
            fitness(marks) > fitness(&unedited) && marks[SCREENING].keeps(&unedited[SCREENING])
        };
        // One change that fits no shared build is likelier than several that only gain a little.
        let alone = self.test_alone(patch, syntax, &unfitting, &gains)?;
        Ok(match alone {
            Some(better @ Tested::Better { passes: true, .. }) => better,
            _ if !chosen.is_empty() => Tested::Better { chosen, passes },
            alone => alone.unwrap_or(Tested::NothingBetter),
        })
    }

    fn answers_many(&self, patch: &Patch<'_>) -> Result<bool> {
        let marks = self.judge().marks(patch, &self.probes[..=SCREENING])?;
        Ok(marks.is_none_or(|marks| marks[SCREENING].correct[1..].contains(&true)))
    }

    /// Gives the first few candidates a build each. Returns one whose marks are good enough.
    fn test_alone(
        &mut self,
        patch: &Patch<'_>,
        syntax: &Syntax,
        candidates: &[&Candidate],
        is_good: &dyn Fn(&[Mark]) -> bool,
    ) -> Result<Option<Tested>> {
        for &candidate in candidates.iter().take(MAX_BUILT_ALONE) {
            self.spend_on_a_build();
            let marks = self.judge().marks(&patch.with(syntax, &[candidate]), &self.probes)?;
            if let Some(marks) = marks.filter(|marks| is_good(marks)) {
                let passes = passes_all(&marks);
                return Ok(Some(Tested::Better { chosen: vec![candidate.clone()], passes }));
            }
        }
        Ok(None)
    }
}
