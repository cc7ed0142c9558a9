//! The ICPC problem package, and DOMjudge's form of it. No one package suits the checkers of both
//! versions. Each subtask is a folder, with a file of settings.

use tempter::internal::support::text::fingerprint;

use super::{Tree, as_yaml, examples};
use crate::commands::grade::scoring::FULL_POINTS;
use crate::commands::pack::problem::Solution;
use crate::commands::pack::statement::{self, CHINESE, ENGLISH, ORIGIN, Statement, as_markdown};
use crate::commands::pack::{DataFile, DataSet, Group};

const ANSWER_VALIDATOR: &str = include_str!("../../../../assets/validate_answer.cpp");
const CASE_SENSITIVE_2025: &str = "output_validator_args: [case_sensitive]\n";
/// Each file of a group's settings starts with this, which tells it from a user's own.
pub const GROUP_FILE_MARK: &str = "# Written by tempter.\n";

/// The legacy version has no key for the time limit. By custom it goes in a file of its own, but a
/// judge may instead derive one from the accepted submissions.
pub fn legacy(data: &DataSet, is_scored: bool) -> Tree {
    let (mut tree, problem) = (shared(data, is_scored), &data.problem);
    let mut config = about(data, "author", is_scored);
    config +=
        &format!("validator_flags: case_sensitive\nlimits:\n  memory: {}\n", problem.memory_mib);
    if !problem.solutions.is_empty() {
        // These are the margins that the data was made for.
        config += "  time_multiplier: 2\n  time_safety_margin: 2\n";
    }
    let grading = if is_scored { "grading:\n  show_test_data_groups: true\n" } else { "" };
    tree.add("problem.yaml", config + grading);
    tree.add(".timelimit", format!("{}\n", problem.seconds()));
    tree.add(
        "problem_statement/problem.en.tex",
        Statement::new(&ENGLISH, data).latex(problem.title()),
    );
    let folder = |solution: &Solution| {
        if is_scored && solution.earns_a_part {
            "partially_accepted"
        } else {
            examples::folder(solution)
        }
    };
    examples::add_as_in_icpc(data, folder, &mut tree);
    if is_scored {
        add_legacy_scores(data, &mut tree);
    }
    tree
}

pub fn version_2025(data: &DataSet) -> Tree {
    let is_scored = data.shape.has_subtasks();
    let (mut tree, problem) = (shared(data, is_scored), &data.problem);
    let mut config =
        format!("problem_format_version: 2025-09\n{}", about(data, "credits", is_scored));
    config += &format!(
        "limits:\n  memory: {}\n  time_limit: {}\n",
        problem.memory_mib,
        problem.seconds()
    );
    if !problem.has_whole_seconds() {
        // The limit must be a multiple of this, which is otherwise one second.
        config += &format!("  time_resolution: {}\n", problem.seconds());
    }
    tree.add("problem.yaml", config);
    tree.add("statement/problem.en.tex", Statement::new(&ENGLISH, data).latex(problem.title()));
    // Here each of the other folders allows only one way to fail.
    let folder = |solution: &Solution| {
        if solution.verdicts.len() > 1 { "rejected" } else { examples::folder(solution) }
    };
    examples::add_as_in_icpc(data, folder, &mut tree);
    tree.add("answer_validators/validate.cpp", ANSWER_VALIDATOR);
    for group in ["sample", "secret"] {
        tree.add(format!("data/{group}/test_group.yaml"), CASE_SENSITIVE_2025);
    }
    if is_scored {
        add_2025_scores(data, &mut tree);
    }
    tree
}

fn shared(data: &DataSet, is_scored: bool) -> Tree {
    let (mut tree, sample) = (Tree::default(), data.sample());
    // As a statement it would have to be LaTeX, and then the package would not build without CJK fonts.
    let chinese = Statement::new(&CHINESE, data).markdown("");
    tree.add(
        "attachments/statement-zh.md",
        format!("# {}\n\n{chinese}", as_markdown(CHINESE.title(data))),
    );
    let mut add = |stem: String, file: &DataFile| {
        tree.add_test(format!("{stem}.in"), format!("{stem}.ans"), file);
    };
    add("data/sample/1".to_owned(), &sample);
    // Tests run in the order of their names.
    let digits = data.files.len().to_string().len().max(2);
    for (number, file) in data.numbered() {
        let folder = if is_scored { subtask_folder(file.group) } else { "data/secret".into() };
        if file.cases != sample.cases || data.in_group(file.group).count() == 1 {
            // The mark tells them from a user's own.
            add(format!("{folder}/{number:0digits$}-tempter-{}", file.purposes[0].name()), file);
        }
    }
    tree
}

/// Writes the keys that both versions share. The UUID (version 8) follows from the data and the title, so that one
/// seed gives one package.
fn about(data: &DataSet, author_key: &str, is_scored: bool) -> String {
    let texts = data.files.iter().map(DataFile::input_text);
    let high = fingerprint((texts.collect::<String>() + data.problem.title()).as_bytes());
    let hex = format!("{high:016x}{:016x}", fingerprint(&high.to_le_bytes()));
    let uuid =
        format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    let (name, author) =
        (as_yaml(data.problem.title()), data.problem.author.as_deref().map(as_yaml));
    let credit = String::from_iter(author.iter().map(|author| format!("{author_key}: {author}\n")));
    let owner = author.as_deref().unwrap_or("The tempter authors");
    let kind = if is_scored { "type: scoring\n" } else { "" };
    format!(
        "name: {name}\nuuid: {uuid}\n{credit}source: {ORIGIN}\nlicense: permission\nrights_owner: {owner}\n{kind}"
    )
}

/// Writes a legacy ICPC package, plus what DOMjudge needs: a time limit, and a statement that is not LaTeX.
pub fn domjudge(data: &DataSet) -> Tree {
    let mut tree = legacy(data, false);
    tree.add("problem_statement/problem.html", statement::web_page(data));
    tree.add("domjudge-problem.ini", format!("timelimit = {}\n", data.problem.seconds()));
    tree
}

fn subtask_folder(group: usize) -> String {
    format!("data/secret/subtask{}", group + 1)
}

fn add_legacy_scores(data: &DataSet, tree: &mut Tree) {
    let mut add = |folder: &str, settings: String| {
        tree.add(format!("{folder}/testdata.yaml"), format!("{GROUP_FILE_MARK}{settings}"));
    };
    let sum = format!("on_reject: continue\nrange: 0 {FULL_POINTS}\n");
    add("data", format!("{sum}grader_flags: ignore_sample\n"));
    add("data/sample", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n".to_owned());
    add("data/secret", format!("{sum}grader_flags: first_error accept_if_any_accepted\n"));
    for (index, Group { points, max_side, .. }) in data.shape.groups.iter().enumerate() {
        let cases = data.max_cases(Some(index));
        let settings = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n\
             input_validator_flags: side={max_side} cases={cases}\n"
        );
        add(&subtask_folder(index), settings);
    }
}

fn add_2025_scores(data: &DataSet, tree: &mut Tree) {
    for (index, Group { points, max_side, .. }) in data.shape.groups.iter().enumerate() {
        let cases = data.max_cases(Some(index));
        let settings = format!(
            "max_score: {points}\ninput_validator_args: [side={max_side}, cases={cases}]\n"
        );
        let path = format!("{}/test_group.yaml", subtask_folder(index));
        tree.add(path, format!("{GROUP_FILE_MARK}{CASE_SENSITIVE_2025}{settings}"));
    }
}
