//! A card for each kind of mistake, with who made it and a maze that shows it.

use tempter::internal::corpus::Finding;
use tempter::internal::support::message::{Message, message};

use super::page::{link_to_student, tag};
use crate::commands::grade::class::ClassGrade;
use crate::report::svg;

pub fn render(class: &ClassGrade) -> String {
    let by_kind = class.by_mistake();
    let mut cards: Vec<String> = by_kind
        .iter()
        .map(|(kind, students)| card(kind.name(), kind.title(), students, class))
        .collect();
    let is_undiagnosed = |&place: &usize| {
        let program = class.students[place].program();
        program.finding.is_some() && program.diagnosis().is_none()
    };
    let undiagnosed: Vec<usize> = (0..class.students.len()).filter(is_undiagnosed).collect();
    if !undiagnosed.is_empty() {
        cards.push(card("undiagnosed", message!("kind-undiagnosed"), &undiagnosed, class));
    }
    if cards.is_empty() {
        String::new()
    } else {
        format!("<div class=\"cards large\">\n{}</div>\n", cards.concat())
    }
}

/// It gives no advice, which differs from student to student. Each name leads to their own.
fn card(id: &str, title: Message, places: &[usize], class: &ClassGrade) -> String {
    let names: Vec<String> =
        places.iter().map(|&place| link_to_student(place, &class.students[place].name)).collect();
    let findings = places
        .iter()
        .map(|&place| &class.students[place])
        .filter_map(|student| Some((student, student.program().finding.as_ref()?)));
    let cells = |finding: &Finding| -> usize {
        finding.batch.cases.iter().map(|case| case.maze.area()).sum()
    };
    let example = findings.min_by_key(|(_, finding)| cells(finding)).map(|(student, finding)| {
        tag("p class=\"faint\"", message!("page-example", student = &*student.name))
            + &svg::input_of(finding)
    });
    format!(
        "<article id=\"{id}\"><h3>{} {}</h3>\n<p>{}</p>\n{}</article>\n",
        tag("span", title),
        tag("small", message!("count-students", count = places.len())),
        names.join(", "),
        example.unwrap_or_default()
    )
}
