//! The class page: what a coach most wants to know, then each part, and last what the terms mean.

use tempter::internal::maze::Reason;
use tempter::internal::solve::Fault;
use tempter::internal::support::message::message;

use super::page::{definitions, page, tag, verdict_class};
use super::{class, data, mistakes, student};
use crate::commands::grade::class::{ClassGrade, Standing};
use crate::commands::grade::report::{GradeView, words};

const COMMONEST_MISTAKES: usize = 3;

pub fn class_page(view: &GradeView<'_>) -> String {
    let has_class = !view.class.students.is_empty();
    let mut sections = Vec::new();
    if has_class {
        sections.extend([
            ("class", message!("page-class"), class::render(view)),
            ("mistakes", message!("page-mistakes"), mistakes::render(view.class)),
            ("students", message!("page-students"), student::all(view)),
        ]);
    }
    sections.extend([
        ("data", message!("page-data"), data::summary(view)),
        ("coverage", message!("page-coverage"), data::coverage_map(view.grade)),
        ("faults", message!("page-faults"), data::survivors(view.grade)),
        ("terms", message!("page-terms"), terms(has_class)),
    ]);
    sections.retain(|(_, _, content)| !content.is_empty());
    let (mut links, mut body) = (String::new(), String::new());
    for (id, heading, content) in sections {
        links += &(tag(&format!("a href=\"#{id}\""), &heading) + "\n");
        body += &format!("<section id=\"{id}\">\n{}\n{content}</section>\n", tag("h2", heading));
    }
    let results =
        if has_class { results(view.class) + &commonest(view.class) } else { String::new() };
    let top = format!("<header class=\"cards\">\n{results}{}</header>\n", strength(view));
    page(&view.data.display().to_string(), &format!("{top}<nav>\n{links}</nav>\n{body}"))
}

fn results(class: &ClassGrade) -> String {
    let passed = class.count(|standing| matches!(standing, Standing::Accepted));
    let total = |(code, students): (Option<&str>, Vec<usize>)| {
        format!(
            "<li class=\"{}\"><b>{}</b> {}</li>",
            verdict_class(code),
            students.len(),
            words::verdict(code)
        )
    };
    let totals: String = class.by_verdict().into_iter().map(total).collect();
    let headline = tag("h2", message!("page-passed", passed = passed, all = class.students.len()));
    format!("<article>{headline}<ul class=\"totals\">{totals}</ul></article>\n")
}

fn commonest(class: &ClassGrade) -> String {
    let mut items = String::new();
    for (mistake, students) in class.by_mistake().into_iter().take(COMMONEST_MISTAKES) {
        let link = tag(&format!("a href=\"#{}\"", mistake.name()), mistake.title());
        items += &format!(
            "<li>{link} {}</li>",
            tag("small", message!("count-students", count = students.len()))
        );
    }
    if items.is_empty() {
        return items;
    }
    format!("<article>{}<ol>{items}</ol></article>\n", tag("h2", message!("page-commonest")))
}

fn strength(view: &GradeView<'_>) -> String {
    let weaknesses: String = view.weaknesses().iter().map(|weakness| tag("p", weakness)).collect();
    let mending = view
        .mending_command()
        .map(|command| tag("p", message!("page-mend")) + &tag("pre class=\"copy\"", command));
    let kind = if weaknesses.is_empty() { "good" } else { "weak" };
    format!(
        "<article class=\"{kind}\">{}{weaknesses}{}</article>\n",
        tag("h2", view.headline()),
        mending.unwrap_or_default()
    )
}

fn terms(has_class: bool) -> String {
    let verdicts = tag("h3", message!("page-verdicts")) + &definitions(words::verdicts());
    [
        if has_class { verdicts } else { String::new() },
        tag("h3", message!("page-reasons")),
        definitions(Reason::ALL.map(words::reason)),
        tag("h3", message!("page-built-in-faults")),
        definitions(Fault::COMMON.map(|fault| (fault.name(), words::fault(fault)))),
    ]
    .concat()
}
