//! A data set's grade as a person reads it.

use super::summary::{self, facts, files_where, headline};
use super::table;
use crate::class::ClassGrade;
use crate::cli::output::summary as run_summary;
use crate::cli::output::terminal::{self, BAD, CAUTION, GOOD, field, verbatim_field};
use crate::hdu::format_part;
use crate::judge::Grade;
use crate::support::text::{counted, grouped};

pub fn report(grade: &Grade, class: &ClassGrade) -> String {
    let problems = || fields(&summary::problems(grade));
    if !grade.is_whole {
        let files = counted(grade.files.len(), "file");
        return format!("{CAUTION}Interrupted{CAUTION:#} after {files}.\n{}", problems());
    }
    if grade.totals.cases == 0 {
        return format!("{BAD}No case could be read.{BAD:#}\n{}", problems());
    }
    let style = if grade.has_findings() { BAD } else { GOOD };
    format!("{style}{}{style:#}\n{}{}", headline(grade), text(grade), table::render(grade, class))
}

pub fn text(grade: &Grade) -> String {
    let mut text = [
        field("files", &grouped(grade.files.len() as u64)),
        run_summary::cases(&grade.totals),
        field("duplicates", &grouped(grade.duplicates)),
        run_summary::judged(&grade.totals),
        fields(&facts(grade)),
    ]
    .concat();
    for (fault, cases) in grade.survivors() {
        let doubt = if grade.is_undecided(fault) { " (over budget on some cases)" } else { "" };
        let input = format_part(&cases).replace('\n', " ");
        text += &verbatim_field("survives", &format!("{}{doubt}\n  add: {input}", fault.name()));
    }
    text
}

pub fn note_side_seven(grade: &Grade) {
    if let Some(names) = files_where(grade, |file| file.has_side_seven(grade.max_side)) {
        terminal::note_side_seven(&names);
    }
}

fn fields(facts: &[(&str, String)]) -> String {
    facts.iter().map(|(label, text)| field(label, text).replace('\u{A0}', " ")).collect()
}
