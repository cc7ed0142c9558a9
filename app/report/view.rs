//! A report, with what the command line adds to it.

use std::env;
use std::path::Path;

use serde_json::Value;
use tempter::internal::checks::Report;
use tempter::internal::corpus::Finding;
use tempter::internal::generate::Seed;
use tempter::internal::maze::{Case, JUDGE_SIDE};
use tempter::internal::subject::Verdict;

use super::FixView;
use crate::platform::shell;
use crate::syntax::Language;

#[derive(Default)]
pub struct ReportView {
    pub command: &'static str,
    pub seed: Option<Seed>,
    /// The names of what was tested.
    pub subjects: Vec<String>,
    /// The subject is a program, whatever it is called, and not a built-in solver.
    pub is_program: bool,
    /// The program was given as a file, and not as a command.
    pub is_file: bool,
    /// Every finding is shown in full, where normally a program's report leads with one.
    pub shows_all_findings: bool,
    /// The command is the full test of a program, so the report points to no further one.
    pub is_full_test: bool,
    /// Whether its runs were confined. `None` for a built-in solver.
    pub sandbox: Option<bool>,
    /// The flags that run a finding the same way again, apart from `--solver`.
    /// It is `None` if no command can name the subject.
    pub replay_flags: Option<Vec<String>>,
    pub denies_warnings: bool,
    pub report: Report,
    /// `None` if no patch was searched for.
    pub fix: Option<FixView>,
    pub section: Option<Section>,
}

/// A command's own part of the report, such as the measurements of `bench`.
pub struct Section {
    /// The name of its JUnit test case.
    pub name: &'static str,
    /// This text replaces the summary of a run with no finding.
    pub text: Option<String>,
    /// The keys of this object are added to the JSON report.
    pub json: Value,
    /// Says why the command must exit 1 even with no finding.
    pub failure: Option<String>,
}

impl ReportView {
    /// Returns the finding that a program's report leads with.
    pub fn lead(&self) -> Option<&Finding> {
        let findings =
            self.report.findings.iter().filter(|_| self.is_program && !self.shows_all_findings);
        let diagnosed = findings.clone().find(|found| !found.diagnoses.is_empty());
        diagnosed
            .or_else(|| findings.min_by_key(|found| found.failure.verdict != Verdict::WrongAnswer))
    }

    pub fn is_lead(&self, finding: &Finding) -> bool {
        self.lead().is_some_and(|lead| std::ptr::eq(lead, finding))
    }

    /// Returns a shell command that shows `finding` again.
    pub fn replay_command(&self, finding: &Finding) -> Option<String> {
        let mut words = vec![own_name(), "replay".to_owned()];
        words.extend(stored_at(finding.path.as_ref()?));
        if !self.is_program && self.subjects.contains(&finding.subject) {
            words.extend(["--solver".to_owned(), finding.subject.clone()]);
        }
        words.extend(self.replay_flags.clone()?);
        shell::join(&words)
    }

    /// Returns a shell command that searches for the line to change, unless this command does so.
    pub fn line_command(&self) -> Option<String> {
        let finding =
            self.lead().or(self.report.findings.first()).filter(|_| !self.is_full_test)?;
        Language::of(Path::new(&finding.subject)).filter(|_| self.is_file)?;
        let mut words = vec![own_name(), "diff".to_owned()];
        let stored = finding.path.as_deref().and_then(stored_at);
        words.extend(stored.into_iter().flat_map(|path| ["--from".to_owned(), path]));
        let side = Case::longest_side(&finding.batch.cases);
        words.extend((side > JUDGE_SIDE).then(|| format!("--max-side={side}")));
        words.extend(self.replay_flags.clone()?);
        shell::join(&words)
    }
}

/// Returns the path to replay. For a file in a zip that is the zip, and a built-in case has none.
fn stored_at(path: &Path) -> Option<String> {
    path.ancestors().find(|&file| file.is_file() || file == path && file.exists()).map(as_argument)
}

/// Returns the word that starts this program in a shell. On Windows it is often not on PATH.
pub fn own_name() -> String {
    let off_the_path = || {
        let own = env::current_exe().ok().filter(|_| cfg!(windows))?;
        let folder = own.parent()?;
        if env::split_paths(&env::var_os("PATH")?).any(|listed| listed == folder) {
            return None;
        }
        let is_here = env::current_dir().is_ok_and(|current| current == folder);
        let name =
            if is_here { Path::new(".").join(own.file_name()?) } else { shell::short_name(&own) };
        // PowerShell would print a quoted name, and not run it.
        shell::for_windows(name.to_str()?).filter(|word| !word.starts_with('"'))
    };
    off_the_path().unwrap_or_else(|| "tempter".to_owned())
}

/// Returns `path` as an argument that cannot be mistaken for a flag.
pub fn as_argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') { format!("./{text}") } else { text }
}
