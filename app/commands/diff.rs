//! The `diff` command, which finds the smallest input that breaks a program or a solver.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, ptr, thread};

use anyhow::{Context, Result, ensure};
use tempter::internal::checks::{self, Report, Scope};
use tempter::internal::corpus::{Finding, Warning, WarningKind};
use tempter::internal::generate::Seed;
use tempter::internal::subject::{BuiltIn, Subject};
use tempter::internal::support::interrupt::{self, Deadline, Interrupted};
use tempter::internal::support::message::message;

use crate::campaign::{self, warnings};
use crate::flags::input;
use crate::flags::options::{self, SeedOption};
use crate::flags::subject::{SubjectOptions, default_side, editable};
use crate::patch::{self, Depth};
use crate::platform::signals;
use crate::program::{FromSource, Project, Settings};
use crate::report::meter::Meter;
use crate::report::{Exit, FixView, ReportView, markup, svg, terminal};
use crate::syntax::Language;

/// The first line of a patch file. The tools skip it, and it tells the file from a diff of the user's own.
const PATCH_SIGNATURE: &str = "A patch from tempter, for `git apply` or `patch -p1`.\n";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tempter diff my.cpp
  tempter diff my.cpp --suggest --patch my.patch
  tempter diff my.cpp --watch --lang zh
  tempter diff -- node my.js
  tempter diff --solver fault:interval
  tempter diff --seed \"$COMMIT\" --count 1000000 --shard 2/8 --junit report.xml")]
pub struct Args {
    /// A solution to test: C, C++, Java, Python or Rust source, or an executable. C, C++ and Rust may
    /// define tempter_solve in place of main
    #[arg(id = "solution", value_name = "PROGRAM", group = "subject")]
    program: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedOption,
    /// Mazes to generate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), hide_short_help = true)]
    count: Option<u64>,
    /// Stop searching after this long [default: about 5, unless --count is given]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<Duration>,
    /// The longest side [default: 6 for a whole program, or else 7]
    #[arg(long, value_name = "N", value_parser = options::side(), hide_short_help = true)]
    max_side: Option<usize>,
    #[command(flatten)]
    shard: options::ShardOption,
    #[command(flatten)]
    findings: options::FindingOptions,
    /// Try the cases of this file or folder first
    #[arg(long, value_name = "PATH", hide_short_help = true)]
    from: Option<PathBuf>,
    /// Search longer for a patch, and show it
    #[arg(long)]
    suggest: bool,
    /// Search longer for a patch, and write the patch to FILE as a unified diff
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    patch: Option<PathBuf>,
    /// Do not search for the line to change
    #[arg(long, conflicts_with_all = ["suggest", "patch"], hide_short_help = true)]
    no_fix: bool,
    /// Run again each time that the program's file is saved
    #[arg(long)]
    watch: bool,
    /// Draw the finding into FILE, as SVG
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    svg: Option<PathBuf>,
    /// Exit 1 on a warning too
    #[arg(long, hide_short_help = true)]
    deny_warnings: bool,
    #[command(flatten)]
    report: options::ReportOptions,
    #[command(flatten)]
    subject: SubjectOptions,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        self.subject.program = self.subject.program.or(self.program.take());
        let (junit, out) = (&self.report.junit, Some(self.findings.out.out.clone()));
        input::keep_all_apart([junit, &self.svg, &self.patch, &out].into_iter().flatten())?;
        let _graceful = signals::graceful();
        if !self.watch {
            return self.run_once();
        }
        let file =
            self.subject.program.as_ref().context("--watch needs a program's file to watch")?;
        watch(file, &self.subject.program_settings()?, || self.run_once())
    }

    fn run_once(&self) -> Result<Exit> {
        let seed = self.seed.announce()?;
        let mut reporter = self.report.reporter()?;
        let create = |path: &Option<PathBuf>, signature: &str| {
            path.as_deref().map(|path| markup::create(path, signature)).transpose()
        };
        let (picture, patch) =
            (create(&self.svg, svg::SIGNATURE)?, create(&self.patch, PATCH_SIGNATURE)?);
        let subjects = interrupt::ignore_if_interrupted(self.subjects())?.unwrap_or_default();
        let scope = self.scope(&seed, &subjects)?;
        let time_ends = scope.users_deadline();
        let report = match subjects.is_empty() {
            true => None,
            false => interrupt::ignore_if_interrupted(self.diff(&subjects, &scope))?,
        };
        let mut view = ReportView {
            seed: Some(seed),
            is_full_test: true,
            denies_warnings: self.deny_warnings,
            ..self.subject.view("diff", report.unwrap_or_default())
        };
        reporter.print_so_far(&view);
        let to_fix = subjects.first().filter(|_| !self.no_fix);
        view.fix = to_fix.and_then(|subject| self.fix(subject, &view, &scope, time_ends));
        if let Some(FixView { fix: Ok(fix), refutes_diagnosis, .. }) = &mut view.fix {
            for finding in &mut view.report.findings {
                *refutes_diagnosis |= fix.drop_refuted(finding);
            }
        }
        let exit = reporter.finish(&view)?;
        match (picture, view.lead().or(view.report.findings.first())) {
            (Some(file), Some(finding)) => {
                file.finish(svg::finding(finding, view.fix.as_ref()).as_bytes())?
            }
            (Some(_), None) => terminal::note(message!("nothing-to-draw")),
            (None, _) => {}
        }
        if let Some(file) = patch {
            match view.fix.as_ref().map(FixView::patch).transpose()?.flatten() {
                Some(diff) => {
                    file.finish(&[PATCH_SIGNATURE.into(), diff].concat())?;
                    terminal::note(message!("patch-written"));
                }
                None => terminal::note(message!("no-patch-written")),
            }
        }
        Ok(exit)
    }

    fn wants_a_patch(&self) -> bool {
        self.suggest || self.patch.is_some()
    }

    fn subjects(&self) -> Result<Vec<Subject<'static>>> {
        let subjects = self.subject.subjects(BuiltIn::QUICK)?;
        let is_editable = subjects[0].recipe().is_some();
        ensure!(is_editable || !self.wants_a_patch(), message!("patch-needs-source"));
        ensure!(
            self.from.is_none() || self.subject.is_program(),
            "--from needs a program; for a built-in solver, use replay"
        );
        Ok(subjects)
    }

    fn scope(&self, seed: &Seed, subjects: &[Subject<'_>]) -> Result<Scope> {
        let listing = self.from.as_deref().map(crate::data::list).transpose()?;
        listing.iter().for_each(input::note_unused);
        Ok(Scope {
            count: self.count,
            time: self.time,
            shard: self.shard.get(),
            first_inputs: listing.map_or(Vec::new(), |listing| listing.entries),
            ..Scope::new(seed.clone(), self.max_side.unwrap_or(default_side(subjects)))
        })
    }

    /// Searches for a patch. Returns `None` if nothing failed, or there is no source to search in.
    fn fix(
        &self,
        subject: &Subject<'_>,
        view: &ReportView,
        scope: &Scope,
        time_ends: Deadline,
    ) -> Option<FixView> {
        let shown = view.lead().filter(|_| !interrupt::is_requested())?;
        let code = subject.code()?.clone();
        let original = match editable(subject) {
            Ok(original) => original,
            Err(why) => {
                return Some(FixView {
                    code,
                    fix: Err(why),
                    shows_the_change: false,
                    refutes_diagnosis: false,
                });
            }
        };
        let others = view.report.findings.iter().filter(|&other| !ptr::eq(other, shown));
        let findings: Vec<&Finding> = [shown].into_iter().chain(others).collect();
        let (depth, deadline) = match self.wants_a_patch() {
            true => (Depth::Thorough, Deadline::NEVER),
            false => (Depth::Quick, time_ends.later_by(interrupt::GRACE)),
        };
        let _meter = Meter::busy(&message!("looking-for-the-line").to_string());
        let fix = match interrupt::at_deadline(deadline, || {
            patch::search(&original, &findings, depth, scope, &|_| true)
        }) {
            Ok(Some(fix)) => Ok(fix),
            Ok(None) if depth == Depth::Quick => Err(message!("no-fix-yet")),
            Ok(None) => Err(message!("no-fix")),
            Err(_) if interrupt::is_requested() => Err(message!("fix-cut-short")),
            Err(error) if error.is::<Interrupted>() => Err(message!("fix-out-of-time")),
            Err(error) => Err(message!("fix-failed", error = format!("{error:#}"))),
        };
        Some(FixView { code, fix, shows_the_change: self.suggest, refutes_diagnosis: false })
    }

    fn diff(&self, subjects: &[Subject<'_>], scope: &Scope) -> Result<Report> {
        let is_program = self.subject.is_program();
        let follow_up = self.findings.follow_up(is_program, scope.max_side, Some(&scope.seed));
        let mazes = message!("unit-mazes").to_string();
        let meter = scope.count.map_or_else(
            || Meter::open_ended(&mazes),
            |count| Meter::counting(scope.shard.share(count), &mazes),
        );
        let progress = &|mazes| meter.reach(mazes);
        let mut report = match subjects {
            [only] if only.is_program() => campaign::run(only, scope, &follow_up, progress)?,
            solvers => checks::diff(solvers, scope, &follow_up, progress)?,
        };
        report.warnings.extend(subjects.iter().flat_map(warnings::of_source));
        if report.is_unfinished && !interrupt::is_requested() {
            report
                .warnings
                .push(Warning::new(WarningKind::Unfinished, message!("advice-unfinished")));
        }
        Ok(report)
    }
}

const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// Calls `run` each time that `file` or one of its headers is saved, until an interrupt. An error,
/// such as a source that does not compile, is only shown.
fn watch(file: &Path, settings: &Settings, run: impl Fn() -> Result<Exit>) -> Result<Exit> {
    loop {
        let project = Language::of(file).and_then(|it| Project::of_file(file, it, settings).ok());
        let helpers = project.iter().flat_map(|project| &project.helpers);
        let files: Vec<&Path> = helpers.map(|helper| &*helper.name).chain([file]).collect();
        let modified = |file: &&Path| fs::metadata(file).and_then(|it| it.modified()).ok();
        let saved_at = || files.iter().map(modified).collect::<Vec<Option<SystemTime>>>();
        let (tested, started) = (saved_at(), Instant::now());
        if let Err(error) = run() {
            interrupt::check()?;
            terminal::error(&error);
        }
        interrupt::check()?;
        let time = chrono::Local::now().format("%H:%M:%S").to_string();
        let seconds = format!("{:.1}", started.elapsed().as_secs_f64());
        let watching = message!("watching", time = time, seconds = seconds, file = file);
        terminal::status(format!("\n{watching}"));
        // An editor may remove the file and write it in steps, so this waits until it stops
        // changing.
        let mut previous = tested.clone();
        loop {
            thread::sleep(POLL_INTERVAL);
            interrupt::check()?;
            let modified = saved_at();
            if file.exists() && modified != tested && modified == previous {
                break;
            }
            previous = modified;
        }
    }
}
