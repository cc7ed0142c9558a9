//! A card for each kind of mistake, with who made it and a maze that shows it.

use crate::class::{ClassGrade, ProgramGrade, Standing};
use crate::cli::output::markup::escaped;
use crate::cli::output::svg;
use crate::findings::Finding;
use crate::support::text::counted;

pub fn render(class: &ClassGrade) -> String {
    let mut cards: Vec<String> =
        class.by_mistake().iter().map(|(kind, programs)| card(kind, programs)).collect();
    let is_undiagnosed = |program: &&ProgramGrade| {
        matches!(program.standing, Standing::Failed(_)) && program.diagnosis().is_none()
    };
    let undiagnosed: Vec<&ProgramGrade> = class.programs.iter().filter(is_undiagnosed).collect();
    if !undiagnosed.is_empty() {
        cards.push(card("undiagnosed", &undiagnosed));
    }
    for program in &class.programs {
        if let Some(cause) = program.standing.cause() {
            let (code, name) =
                (program.standing.code().unwrap_or("not run"), escaped(&program.label));
            cards.push(format!(
                "<article><h3>{code}: {name}</h3><pre>{}</pre></article>\n",
                escaped(cause)
            ));
        }
    }
    if cards.is_empty() {
        return "<p>Every submission passes this data.</p>\n".to_owned();
    }
    format!("<div class=\"cards\">\n{}</div>\n", cards.concat())
}

fn card(kind: &str, programs: &[&ProgramGrade]) -> String {
    let name = |program: &&ProgramGrade| {
        let line = program.diagnosis().and_then(|diagnosis| diagnosis.line.as_ref());
        escaped(&program.label)
            + &line.map_or(String::new(), |line| format!(" (line {})", line.number))
    };
    let cells = |finding: &&Finding| -> usize {
        finding.batch.cases.iter().map(|case| case.maze.area()).sum()
    };
    let smallest = programs.iter().filter_map(|program| program.finding.as_ref()).min_by_key(cells);
    format!(
        "<article id=\"{kind}\"><h3>{kind} <small>{}</small></h3>\n<p>{}</p>\n{}</article>\n",
        counted(programs.len(), "submission"),
        programs.iter().map(name).collect::<Vec<String>>().join(", "),
        smallest.map(svg::finding_in_a_column).unwrap_or_default()
    )
}
