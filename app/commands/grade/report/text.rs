//! A data set's grade as a person reads it.

use tempter::internal::hdu::format_part;
use tempter::internal::support::message::message;
use tempter::internal::support::text::grouped;

use super::summary::{self, facts, files_where};
use super::table::fields;
use super::{GradeView, table};
use crate::commands::grade::data::Grade;
use crate::report::summary as run_summary;
use crate::report::terminal::{self, BAD, CAUTION, GOOD, field, verbatim_field};

pub fn report(view: &GradeView<'_>) -> String {
    let grade = view.grade;
    let problems = fields(&summary::problems(grade));
    if !grade.is_whole {
        let files = message!("count-files", count = grade.files.len());
        let headline = message!("interrupted-after", files = files);
        return format!("{CAUTION}{headline}{CAUTION:#}\n{problems}");
    }
    if grade.totals.cases == 0 {
        let headline = message!("data-has-no-case");
        return format!("{BAD}{headline}{BAD:#}\n{problems}{}", table::render(view));
    }
    let weaknesses = view.weaknesses();
    let style = match (grade.has_findings(), weaknesses.is_empty()) {
        (true, _) => BAD,
        (false, false) => CAUTION,
        (false, true) => GOOD,
    };
    let mut report = format!("{style}{}{style:#}\n{}", view.headline(), text(grade));
    for weakness in weaknesses {
        report += &field(message!("label-weak"), &weakness.to_string());
    }
    if let Some(command) = view.mending_command() {
        report += &verbatim_field(message!("label-mend"), &command);
    }
    if grade.scoring.source.is_some() || !view.class.students.is_empty() {
        report += &fields(&summary::scoring(grade));
    }
    report + &table::render(view)
}

pub fn text(grade: &Grade) -> String {
    let mut text = [
        field(message!("label-files"), &grouped(grade.files.len() as u64)),
        run_summary::cases(&grade.totals),
        field(message!("label-duplicates"), &grouped(grade.duplicates)),
        run_summary::judged(&grade.totals),
        fields(&facts(grade)),
    ]
    .concat();
    for (fault, cases) in grade.survivors() {
        let name = match grade.is_undecided(fault) {
            true => message!("survivor-undecided", fault = fault.name()).to_string(),
            false => fault.name().to_owned(),
        };
        let add = message!("survivor-add", input = format_part(&cases).replace('\n', " "));
        text += &verbatim_field(message!("label-survives"), &format!("{name}\n  {add}"));
    }
    text
}

pub fn note_side_seven(grade: &Grade) {
    if let Some(names) = files_where(grade, |file| file.has_side_seven(grade.max_side)) {
        terminal::note_side_seven(&names);
    }
}
