//! Differential testing of a program: one finding for each verdict, and then warnings.

mod advice;
mod stages;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{iter, slice};

use anyhow::Result;

use self::stages::Job;
use super::{Exam, Failure, Inquiry, Progress, Report, Scope, Totals};
use crate::generate::{Generator, price};
use crate::subject::{Program, Subject, Verdict};
use crate::support::{interrupt, parallel};

/// With the checks for warnings, a run then takes about five seconds.
const DEFAULT_TIME: Duration = Duration::from_secs(4);
/// A costly file proves nothing by timing out, so it gets no longer than this.
const COSTLY_TIME: Duration = Duration::from_secs(1);

pub fn run(
    program: &Program,
    scope: &Scope,
    inquiry: &Inquiry,
    progress: Progress<'_>,
) -> Result<Report> {
    let started = Instant::now();
    let mut campaign = Campaign {
        program,
        scope,
        generator: Generator::mixed(scope.max_side, scope.seed.clone()),
        verdicts: Vec::new(),
        deadline: scope.time.map(|time| started + time),
        slow_path: OnceLock::new(),
    };
    let mut report = Report::default();
    let (planned, rest) = stages::jobs(scope);
    let mut planned = planned.into_iter();
    // The default time cuts short only the generated mazes at the end.
    let is_by_default = scope.time.is_none() && scope.count.is_none();
    let mut rest = rest.take_while(|_| !is_by_default || started.elapsed() < DEFAULT_TIME);
    let mut again: Vec<Job> = Vec::new();
    loop {
        let failed = campaign.hunt(
            again.drain(..).chain(&mut planned).chain(&mut rest),
            &mut report.totals,
            progress,
        )?;
        if failed.is_empty() {
            break;
        }
        for (exam, failure) in failed {
            if failure.verdict != Verdict::WrongAnswer {
                again.push(Job::Fixed(exam.cases.clone()));
            }
            campaign.follow_up(&exam, failure, inquiry, &mut report)?;
        }
    }
    if !report.findings.is_empty() || interrupt::is_requested() {
        return Ok(report);
    }
    if planned.len() > 0 {
        report.skip(program.name(), "later stages", "--time ran out before them".to_owned());
    }
    campaign.advise(inquiry, &mut report).or_else(interrupt::ignore_if_interrupted)?;
    if report.findings.is_empty() {
        report.pass(program.name(), "campaign", &report.totals.clone());
    }
    Ok(report)
}

struct Campaign<'a> {
    program: &'a Program,
    scope: &'a Scope,
    generator: Generator,
    /// Those that have a finding.
    verdicts: Vec<Verdict>,
    deadline: Option<Instant>,
    /// The first long path that timed out. Longer ones are then not tried.
    slow_path: OnceLock<Exam>,
}

/// What a job answered, and a failure with a new verdict.
type Tried = (Totals, Option<(Exam, Failure)>);

impl Campaign<'_> {
    fn is_over(&self) -> bool {
        interrupt::is_requested() || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Runs jobs until some fail in a new way. When it returns, nothing is running.
    fn hunt(
        &self,
        mut jobs: impl Iterator<Item = Job> + Send,
        totals: &mut Totals,
        progress: Progress<'_>,
    ) -> Result<Vec<(Exam, Failure)>> {
        let (mut failed, mut error) = (Vec::new(), None);
        let jobs = iter::from_fn(|| if self.is_over() { None } else { jobs.next() });
        parallel::in_order(
            jobs,
            |job| self.attempt(job),
            |tried| {
                match tried {
                    Ok((answered, failure)) => {
                        totals.add(&answered);
                        progress(totals);
                        failed.extend(failure);
                    }
                    Err(cause) => error = Some(cause),
                }
                if failed.is_empty() && error.is_none() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        error.map_or(Ok(()), interrupt::ignore_if_interrupted).map(|()| failed)
    }

    fn attempt(&self, job: Job) -> Result<Tried> {
        let is_costly = matches!(&job, Job::LongPath(case) if !price::is_cheap(&[*case]));
        if !self.verdicts.is_empty() && (is_costly || matches!(job, Job::Parity(_))) {
            return Ok(Tried::default());
        }
        let exam = job.exam(&self.generator, self.scope);
        if is_costly && self.slow_path.get().is_some() {
            let mut totals = Totals { over_budget: 1, ..Totals::default() };
            totals.note_gave_up(self.program.name(), 1);
            return Ok((totals, None));
        }
        let program = match self.program {
            program if is_costly => program.with_time(program.time().min(COSTLY_TIME)),
            program if self.verdicts.contains(&Verdict::TimeLimit) => program.with_short_limit(),
            program => program.clone(),
        };
        let path = is_costly.then(|| exam.clone());
        let tried = self.search(&Subject::Program(program), exam)?;
        if let Some(path) = path.filter(|_| tried.0.over_budget > 0) {
            self.slow_path.get_or_init(|| path);
        }
        Ok(tried)
    }

    /// A crash or a time-out loses a file's answers. Once that verdict is known, the file is split,
    /// coarsely first, until the parts get through, so that it cannot hide a wrong answer.
    fn search(&self, subject: &Subject<'_>, exam: Exam) -> Result<Tried> {
        let (mut totals, mut queue) = (Totals::default(), VecDeque::from([exam]));
        while let Some(exam) = queue.pop_front() {
            let mut marks = exam.put_to(slice::from_ref(subject))?;
            totals.add(&marks.totals);
            match marks.failures.pop() {
                Some((_, failure)) if !self.verdicts.contains(&failure.verdict) => {
                    return Ok((totals, Some((exam, failure))));
                }
                Some(_) if !self.verdicts.contains(&Verdict::WrongAnswer) => {
                    queue.extend(exam.split(&exam.places()).iter().map(|places| exam.part(places)))
                }
                _ => {}
            }
            if self.is_over() {
                break;
            }
        }
        Ok((totals, None))
    }

    fn advise(self, inquiry: &Inquiry, report: &mut Report) -> Result<()> {
        let is_first_shard = self.scope.shard.share(1) == 1;
        if is_first_shard {
            let wrong;
            (report.warnings, wrong) = advice::warnings(self.program, self.scope, inquiry)?;
            if let Some(exam) = wrong {
                report.findings =
                    inquiry.shrink_exam(&[Subject::Program(self.program.clone())], &exam)?.findings;
            }
        }
        let is_fair = |exam: &Exam| {
            self.program.time() <= COSTLY_TIME
                && price::of_file(&exam.cases, price::FAIR_FILE).is_some()
        };
        if let Some(exam) = self.slow_path.into_inner().filter(is_fair) {
            report.warnings.push(advice::long_path(exam, self.program, inquiry)?);
        }
        Ok(())
    }

    fn follow_up(
        &mut self,
        exam: &Exam,
        failure: Failure,
        inquiry: &Inquiry,
        report: &mut Report,
    ) -> Result<()> {
        if self.verdicts.contains(&failure.verdict) {
            return Ok(());
        }
        let subject = Subject::Program(self.program.clone());
        let failure = match failure.verdict {
            // Only a time-out that happens again with nothing else running is believed.
            Verdict::TimeLimit => exam
                .put_to(slice::from_ref(&subject))
                .ok()
                .and_then(|mut marks| Some(marks.failures.pop()?.1)),
            _ => Some(failure),
        };
        let Some(failure) = failure.filter(|failure| !self.verdicts.contains(&failure.verdict))
        else {
            return Ok(());
        };
        self.verdicts.push(failure.verdict);
        report.findings.push(inquiry.investigate(&subject, &exam.cases, failure)?);
        // The user is waiting, so the look for other verdicts is short. Most of it is for a wrong answer.
        let millis = match self.verdicts.as_slice() {
            found if found.contains(&Verdict::WrongAnswer) => 250,
            found if found.contains(&Verdict::TimeLimit) => 3000,
            _ => 800,
        };
        self.deadline = Some(Instant::now() + Duration::from_millis(millis));
        Ok(())
    }
}
