//! The rule for what is shown to the user. A wrong line does more harm than no line, so:
//!
//! 1. **Of the changes that do equally well, the likeliest is taken** ([`choose`]). If removing some
//!    code does as well, that code is a pruning rule, and another change counts as correcting it only
//!    if the rule still cuts. Otherwise it is a removal in disguise, and the plain removal is shown.
//! 2. **A patch is complete** ([`Judge::complete`]) if, built as the user would build it, it passes the
//!    inputs that failed and the whole campaign, and a sanitizer reports nothing new. A change that
//!    it does not need is left out. It never both removes a rule and adds a test of the next cell,
//!    and never rewrites a line by several guesses.
//! 3. **Of any other patch, a change is kept** ([`Judge::partial`]) only if it cures a whole kind of
//!    failure on mazes that it was not picked on, and breaks no case that passed.

use anyhow::Result;
use tempter::internal::checks::Scope;
use tempter::internal::compare::{Batch, Policy, judge};
use tempter::internal::corpus::{Finding, FollowUp, WarningKind};
use tempter::internal::subject::Subject;
use tempter::internal::support::{interrupt, parallel};

use super::candidates::{Candidate, UNLIKELY};
use super::examples::MayShow;
use super::probes::{DEEP, FIT, Mark, PARITY, Probe, SCREENING, Symptom, WIDE, passes_all};
use super::round::{Round, Trial, unedited_marks};
use super::steps::Patch;
use super::{Fix, Remedy};
use crate::campaign::{self, warnings};
use crate::diagnose::CrashReport;
use crate::program::{FromSource, Instrument};
use crate::syntax::{Kind, Syntax};
use crate::variants::{Original, SharedBuild};

/// A corrected rule still saves at least one in this many of the nodes that the wrong rule saved.
const MIN_SHARE_KEPT: u64 = 5;
/// A change that needs more nodes than another counts as up to this much costlier.
const FOR_MORE_NODES: u64 = 12;
/// Curing fewer cases than this could be chance.
const MIN_CURED: usize = 5;

/// Replaces each change of `trial` by the best that does as well, or drops it. Returns those chosen.
pub fn choose(round: &mut Round<'_>, syntax: &Syntax, mut trial: Trial) -> Result<Vec<Candidate>> {
    let (candidates, mut removed_rules) = (round.candidates, Vec::new());
    let node_of = |index: usize| syntax.around(&candidates[index].changes[0].range);
    for position in (0..trial.candidates.len()).rev() {
        let mut others = trial.candidates.clone();
        let own = others.remove(position);
        let without = round.trial(others)?;
        if without.is_as_good_as(&trial) {
            trial = without;
            continue;
        }
        let mut doing_as_well = |is_rival: &dyn Fn(usize) -> bool| -> Result<Vec<usize>> {
            let rivals: Vec<usize> =
                round.order.iter().copied().filter(|&it| is_rival(it)).collect();
            let trials = round.extend(&without, &rivals)?.into_iter();
            let good = trials.filter(|rival| rival.is_as_good_as(&trial));
            Ok(good.filter_map(|mut rival| rival.candidates.pop()).chain([own]).collect())
        };
        let is_near = |it: usize| {
            node_of(it).enclosing(Kind::Function) == node_of(own).enclosing(Kind::Function)
        };
        let max_cost = candidates[own].cost() + FOR_MORE_NODES as u32;
        let mut rivals = doing_as_well(&|it| {
            candidates[it].is_removal
                || candidates[it].cost() < max_cost
                    && (is_near(it) || without.candidates.is_empty())
        })?;
        // Before a rule is called unsound, every change to the code near it is tried.
        let removals: Vec<usize> =
            rivals.iter().copied().filter(|&it| candidates[it].is_removal).collect();
        if !removals.is_empty() {
            let is_in_a_rule = |it: usize| {
                removals.iter().any(|&rule| node_of(it).shares_function_with(node_of(rule)))
            };
            rivals.extend(doing_as_well(&|it| {
                is_in_a_rule(it) || candidates[it].penalty < UNLIKELY
            })?);
        }
        rivals.sort_unstable();
        rivals.dedup();
        let with = |rival: &usize| [&without.candidates[..], &[*rival]].concat();
        let sets: Vec<Vec<usize>> =
            rivals.iter().map(with).chain([without.candidates.clone()]).collect();
        let mut marks = if rivals.len() > 1 || !removals.is_empty() {
            round.mark(&sets, WIDE..DEEP + 1)?
        } else {
            Vec::new()
        };
        let (best, removes_rule) = match marks.pop() {
            Some(wrong) => best_rival(candidates, rivals.into_iter().zip(marks).collect(), &wrong),
            None => (own, false),
        };
        let is_in_the_search =
            node_of(best).enclosing(Kind::Function).is_some_and(|it| !it.is_named("main"));
        let is_a_rule =
            !node_of(best).is_exit() && (is_in_the_search || !node_of(best).is_statement());
        let is_called_unsound =
            removes_rule && is_a_rule || candidates[best].remedy == Remedy::UnsoundRule;
        // An unsound rule gives wrong answers. One that crashes or loses an answer has another bug.
        if is_called_unsound && (without.shows(Symptom::Crash) || without.shows(Symptom::Count)) {
            trial = without;
            continue;
        }
        removed_rules.extend(is_called_unsound.then_some(best));
        let mut chosen = without.candidates;
        chosen.insert(position, best);
        trial = round.trial(chosen)?;
    }
    let candidate = |&index: &usize| match removed_rules.contains(&index) {
        true => Candidate { remedy: Remedy::UnsoundRule, ..candidates[index].clone() },
        false => candidates[index].clone(),
    };
    trial.candidates.sort_unstable();
    Ok(trial.candidates.iter().map(candidate).collect())
}

/// Picks among changes that do equally well, by their marks on the wide and the deep probe. `wrong`
/// has those of the program without any of them. Also returns whether the pick removes a rule.
fn best_rival(
    candidates: &[Candidate],
    rivals: Vec<(usize, Vec<Mark>)>,
    wrong: &[Mark],
) -> (usize, bool) {
    // A run that was stopped would have taken more nodes than any other.
    let nodes = |mark: &Mark| {
        if mark.symptoms.contains_key(&Symptom::Slow) { u64::MAX >> 16 } else { mark.nodes }
    };
    let total = |marks: &[Mark]| marks.iter().map(nodes).sum::<u64>();
    let removals = rivals.iter().filter(|(index, _)| candidates[*index].is_removal);
    let removal = removals.min_by_key(|(index, marks)| (total(marks), candidates[*index].cost()));
    let cuts = |marks: &[Mark], removed: &[Mark], at: usize| {
        nodes(&removed[at]).saturating_sub(nodes(&marks[at]))
    };
    let is_readable = !wrong[0].symptoms.keys().any(|symptom| symptom.hides_answers());
    // The wrong rule cuts most surely on the deep probe, where no search ends early.
    let rule =
        removal.filter(|(_, removed)| is_readable && (0..2).any(|at| cuts(wrong, removed, at) > 0));
    let is_a_correction = |(index, marks): &&(usize, Vec<Mark>)| {
        let Candidate { is_removal, remedy, .. } = candidates[*index];
        let still_cuts = |removed: &[Mark], at: usize| {
            let by_wrong_rule =
                if rule.is_some() && remedy.is_generic() { cuts(wrong, removed, at) } else { 0 };
            cuts(marks, removed, at) >= (by_wrong_rule / MIN_SHARE_KEPT).max(1)
        };
        let has_no_rule = rule.is_none() && !remedy.is_generic();
        !is_removal
            && removal
                .is_none_or(|(_, removed)| has_no_rule || (0..2).any(|at| still_cuts(removed, at)))
    };
    let fewest = rivals.iter().map(|(_, marks)| total(marks)).min().unwrap_or(0);
    let rank = |(index, marks): &&(usize, Vec<Mark>)| {
        let excess = 10 * FOR_MORE_NODES * (total(marks) - fewest) / fewest.max(1);
        (u64::from(candidates[*index].cost()) + excess.min(FOR_MORE_NODES), total(marks))
    };
    match rivals.iter().filter(is_a_correction).min_by_key(rank) {
        Some((correction, _)) => (*correction, false),
        None => (removal.unwrap_or(&rivals[0]).0, rule.is_some()),
    }
}

/// Why a patch that passes every probe is not complete.
pub enum Refusal {
    Fails(Box<Batch>),
    /// A sanitizer reports something that it does not report for the original.
    NewReport,
    DoesNotBuild,
    /// It takes a test out and writes another, which says nothing of what was wrong with the first.
    Rewrites,
}

/// Judges whole patches, each in a build of its own.
pub struct Judge<'a> {
    pub original: &'a Original<'a>,
    /// The first is the one that the user was shown.
    pub findings: &'a [&'a Finding],
    pub probes: &'a [Probe],
    pub instrument: Instrument,
    pub scope: &'a Scope,
    pub may_show: MayShow<'a>,
}

impl Judge<'_> {
    /// The first `unchecked` steps were taken before the others, which may have made them needless.
    pub fn complete(&self, patch: &Patch<'_>, unchecked: usize) -> Result<Result<Fix, Refusal>> {
        if let Some(smaller) = self.without_needless_steps(patch, unchecked)? {
            return self.complete(&smaller, smaller.steps.len());
        }
        let has = |remedies: &[Remedy]| patch.steps.iter().any(|it| remedies.contains(&it.remedy));
        let replaces_a_rule =
            has(&[Remedy::UnsoundRule]) && has(&[Remedy::Bounds, Remedy::MissingTest]);
        if replaces_a_rule || patch.rewrites_a_line() {
            return Ok(Err(Refusal::Rewrites));
        }
        let patch = in_a_tutors_order(patch);
        let Some(patched) = self.original.build(&patch.text())? else {
            return Ok(Err(Refusal::DoesNotBuild));
        };
        for finding in self.findings {
            // A failure that comes now and then must stay away for as many runs as it was measured on.
            for _ in 0..finding.rate.map_or(1, |rate| rate.runs) {
                if !judge(&patched, &finding.batch, Policy::FAIR)?.has_passed() {
                    interrupt::check()?;
                    return Ok(Err(Refusal::Fails(Box::new(finding.batch.clone()))));
                }
            }
        }
        let report = campaign::run(&patched, self.scope, &FollowUp::default(), &|_| {})?;
        interrupt::check()?;
        if let Some(finding) = report.findings.first() {
            return Ok(Err(Refusal::Fails(Box::new(failing_part(&patched, finding)?))));
        }
        let mut files = vec![&self.probes[SCREENING].batch, &self.probes[WIDE].batch];
        files.extend(self.findings.iter().map(|finding| &finding.batch));
        let warned = report.warnings.iter().find(|it| it.kind == WarningKind::UndefinedBehaviour);
        let reported = match warned {
            Some(warning) => Some(warning.line.clone()),
            None => crash_report(&patched, &files)?.map(|report| report.line),
        };
        if let Some(line) = &reported {
            // A sanitizer stops at its first report, so each file may show another of the original's.
            let old = files.iter().map(|&file| crash_report(self.original.subject, &[file]));
            let text = line.as_ref().map(|line| &line.text);
            let old: Vec<Option<CrashReport>> = old.collect::<Result<_>>()?;
            if !old.iter().flatten().any(|old| old.line.as_ref().map(|line| &line.text) == text) {
                return Ok(Err(Refusal::NewReport));
            }
        }
        let mut steps = patch.steps.clone();
        if let [only] = &mut steps[..] {
            let Finding { batch, diagnoses, .. } = self.findings[0];
            (only.example, only.is_example_clear) = (Some(batch.clone()), true);
            only.fixes = diagnoses.iter().map(|diagnosis| diagnosis.mistake).collect();
        } else {
            steps = self.with_examples(&patch)?;
        }
        let (text, passed_cases) = (patch.text(), Some(report.totals.cases));
        Ok(Ok(Fix { steps, text, passed_cases, harmless_line: reported.flatten() }))
    }

    /// Returns a smaller patch that passes every probe too. The steps on one line are also left out
    /// together, as one may only take back another.
    fn without_needless_steps<'p>(
        &self,
        patch: &Patch<'p>,
        unchecked: usize,
    ) -> Result<Option<Patch<'p>>> {
        let line = |step: usize| patch.steps[step].places.first();
        let all = 0..patch.steps.len();
        let mut rests: Vec<Vec<usize>> = Vec::new();
        for step in 0..unchecked {
            rests.push(all.clone().filter(|&other| line(other) != line(step)).collect());
            rests.push(all.clone().filter(|&other| other != step).collect());
        }
        rests.retain(|rest| !rest.is_empty());
        rests.dedup();
        let passes = parallel::try_map(self.scope.threads, &rests, |rest| {
            let marks = self.marks(&patch.only(rest), self.probes)?;
            Ok(marks.is_some_and(|marks| passes_all(&marks)))
        })?;
        Ok(rests.iter().zip(passes).find(|(_, passes)| *passes).map(|(rest, _)| patch.only(rest)))
    }

    pub fn partial(&self, patch: &Patch<'_>) -> Result<Option<Fix>> {
        let (patch, fresh) = (in_a_tutors_order(patch), &self.probes[..=WIDE]);
        let mut kept: Vec<usize> = Vec::new();
        let Some(mut before) = (!patch.steps.is_empty())
            .then(|| self.marks(&patch.only(&[]), fresh))
            .transpose()?
            .flatten()
        else {
            return Ok(None);
        };
        for (index, step) in patch.steps.iter().enumerate() {
            let steps = [&kept[..], &[index]].concat();
            let after = self.marks(&patch.only(&steps), fresh)?;
            if let Some(after) = after.filter(|after| cures_a_kind(step.remedy, &before, after)) {
                (kept, before) = (steps, after);
            }
        }
        let patch = patch.only(&kept);
        let built = if kept.is_empty() { None } else { self.original.build(&patch.text())? };
        let Some(patched) = built else { return Ok(None) };
        // With undefined behaviour, the user's own build may act otherwise than these did.
        let wide = &self.probes[WIDE];
        let mark = |subject: &&Subject<'_>| Ok(wide.mark(&subject.run(&wide.batch.cases)?));
        let marks =
            parallel::try_map(self.scope.threads, &[self.original.subject, &patched], mark)?;
        if !marks[1].keeps(&marks[0]) {
            return Ok(None);
        }
        let steps = self.with_examples(&patch)?;
        Ok(Some(Fix { steps, text: patch.text(), passed_cases: None, harmless_line: None }))
    }

    /// Returns how `patch` does on `probes`, or `None` if it does not build.
    pub fn marks(&self, patch: &Patch<'_>, probes: &[Probe]) -> Result<Option<Vec<Mark>>> {
        let syntax = self.original.parse(&patch.text());
        let build = SharedBuild::new(self.original.recipe, &syntax, &[], self.instrument)?;
        build.has(&[]).then(|| unedited_marks(&build, probes)).transpose()
    }
}

/// Returns whether a change has taken a whole kind of failure away, and broken nothing.
fn cures_a_kind(remedy: Remedy, before: &[Mark], after: &[Mark]) -> bool {
    let (old, new) = (&before[WIDE], &after[WIDE]);
    let hides_answers = |mark: &Mark| mark.symptoms.keys().any(|symptom| symptom.hides_answers());
    // A program that does not search does not crash either, so many answers must be correct.
    let searches = new.fitness > FIT / 2;
    let is_cured = |(&symptom, &cases): (&Symptom, &usize)| {
        !new.symptoms.contains_key(&symptom)
            && match symptom {
                Symptom::Form => remedy.usually_cures(symptom) && new.correct.contains(&true),
                Symptom::WrongYes | Symptom::WrongNo => {
                    cases >= MIN_CURED && !hides_answers(old) && !hides_answers(new)
                }
                _ => remedy.usually_cures(symptom) && searches && !hides_answers(new),
            }
    };
    let cures_parity = before[PARITY].symptoms.contains_key(&Symptom::Slow)
        && after[PARITY].is_pass
        && remedy == Remedy::Parity;
    let breaks_nothing = before.iter().zip(after).all(|(old, new)| new.keeps(old));
    breaks_nothing && (cures_parity || old.symptoms.iter().any(is_cured))
}

/// A program must print and read correctly before any other mistake of its can be shown.
fn in_a_tutors_order<'a>(patch: &Patch<'a>) -> Patch<'a> {
    let mut steps: Vec<usize> = (0..patch.steps.len()).collect();
    steps.sort_by_key(|&step| patch.steps[step].remedy.stage());
    patch.only(&steps)
}

/// Returns the first report of the debug build.
pub fn crash_report(subject: &Subject<'_>, files: &[&Batch]) -> Result<Option<CrashReport>> {
    let Some(debug) = warnings::prepared(WarningKind::UndefinedBehaviour, subject) else {
        return Ok(None);
    };
    for file in files {
        let stderr = debug.with_short_limit().run(&file.cases)?.stderr;
        if let Some(report) = CrashReport::in_stderr(&stderr, subject.code()) {
            return Ok(Some(report));
        }
    }
    Ok(None)
}

/// Returns the blamed case, with no more of those before it than it needs to fail.
fn failing_part(subject: &Subject<'_>, Finding { batch, failure, .. }: &Finding) -> Result<Batch> {
    let Some(index) = failure.index else { return Ok(batch.clone()) };
    for first in [index, index.saturating_sub(1)] {
        let part = batch.part(first..=index);
        if !part.run(subject)?.is_pass() {
            return Ok(part);
        }
    }
    Ok(batch.part(0..=index))
}
