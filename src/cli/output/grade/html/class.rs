//! Each submission's verdict on each file.

use crate::class::{ClassGrade, FileVerdict, ProgramGrade};
use crate::cli::output::grade::summary::short_names;
use crate::cli::output::markup::escaped;
use crate::judge::Grade;
use crate::support::text::counted;

pub fn render(grade: &Grade, class: &ClassGrade) -> String {
    let totals: String = class
        .by_verdict()
        .iter()
        .map(|(code, programs)| {
            format!("<li class=\"{code}\"><b>{}</b> {code}</li>", programs.len())
        })
        .collect();
    let files: Vec<String> = short_names(grade).iter().map(|name| escaped(name)).collect();
    let headings: String = (1..)
        .zip(&files)
        .map(|(number, name)| format!("<th title=\"{name}\">{number}</th>"))
        .collect();
    let rows: String =
        class.programs.iter().map(|program| row(program, &files, grade.readable_files())).collect();
    let passed_over = match class.passed_over.join(", ") {
        names if names.is_empty() => names,
        names => format!("<p>Passed over, as they are not source code: {}</p>\n", escaped(&names)),
    };
    format!(
        "<ul class=\"totals\">{totals}</ul>\n\
         <p>{} on {}, numbered as <a href=\"#files\">below</a>. A dot is a pass.</p>\n\
         <div class=\"wide\" tabindex=\"0\"><table class=\"results\">\n\
         <thead><tr><th>Submission</th><th>Verdict</th><th>Passed</th><th>Slowest</th>\
         <th>Mistake</th>{headings}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>\n{passed_over}",
        counted(class.programs.len(), "submission"),
        counted(files.len(), "file")
    )
}

fn row(program: &ProgramGrade, files: &[String], readable: usize) -> String {
    let cell = |(run, file): (&Option<FileVerdict>, &String)| match run {
        Some(run) => {
            let (code, seconds) = (run.code(), run.cpu.as_secs_f64());
            let shown = if run.verdict.is_some() { code } else { "·" };
            format!(
                "<td class=\"run {code}\" title=\"{file}: {code}, {seconds:.2} s\">{shown}</td>"
            )
        }
        None => "<td></td>".to_owned(),
    };
    let code = program.standing.code().unwrap_or("not run");
    let slowest = program.slowest().map(|cpu| format!("{:.2} s", cpu.as_secs_f64()));
    let mistake = program
        .diagnosis()
        .map(|diagnosis| format!("<a href=\"#{0}\">{0}</a>", diagnosis.mistake.name()));
    format!(
        "<tr><th scope=\"row\">{}</th><td class=\"{code}\">{code}</td><td>{}/{}</td><td>{}</td><td>{}</td>{}</tr>\n",
        escaped(&program.label),
        program.passed(),
        readable,
        slowest.unwrap_or_default(),
        mistake.unwrap_or_default(),
        program.files.iter().zip(files).map(cell).collect::<String>()
    )
}
