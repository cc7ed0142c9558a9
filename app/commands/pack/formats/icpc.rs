//! The ICPC problem package. No one package suits both versions' checkers.

use tempter::internal::support::text::fingerprint;

use super::{Tree, examples, icpc_scoring};
use crate::commands::pack::statement::{
    CHINESE, CHINESE_TITLE, ENGLISH, MEMORY_LIMIT_MIB, ORIGIN, Statement, TIME_LIMIT_SECONDS, TITLE,
};
use crate::commands::pack::{DataFile, DataSet};

const ANSWER_VALIDATOR: &str = include_str!("../../../../assets/validate_answer.cpp");
const CASE_SENSITIVE_2025: &str = "output_validator_args: [case_sensitive]\n";

/// The legacy version has no key for the time limit, which the judge derives from the accepted submissions.
pub fn legacy(data: &DataSet, is_scored: bool) -> Tree {
    let mut tree = shared(data, is_scored);
    let (identity, kind, limits) = (identity(data), kind(is_scored), limits());
    let config =
        format!("name: {TITLE}\n{identity}{kind}validator_flags: case_sensitive\n{limits}");
    let grading = if is_scored { "grading:\n  show_test_data_groups: true\n" } else { "" };
    tree.add("problem.yaml", config + grading);
    tree.add("problem_statement/problem.en.tex", Statement::new(&ENGLISH, data).latex());
    let partial_folder = if is_scored { "partially_accepted" } else { "time_limit_exceeded" };
    examples::add_as_in_icpc(data, partial_folder, &mut tree);
    if is_scored {
        icpc_scoring::add_legacy(data, &mut tree);
    }
    tree
}

pub fn version_2025(data: &DataSet) -> Tree {
    let is_scored = data.shape.has_subtasks();
    let mut tree = shared(data, is_scored);
    let (identity, kind, limits) = (identity(data), kind(is_scored), limits());
    let config = format!(
        "problem_format_version: 2025-09\nname: {TITLE}\n{identity}{kind}{limits}  time_limit: {TIME_LIMIT_SECONDS}\n"
    );
    tree.add("problem.yaml", config);
    tree.add("statement/problem.en.tex", Statement::new(&ENGLISH, data).latex());
    examples::add_as_in_icpc(data, "time_limit_exceeded", &mut tree);
    tree.add("answer_validators/validate.cpp", ANSWER_VALIDATOR);
    for group in ["sample", "secret"] {
        tree.add(format!("data/{group}/test_group.yaml"), CASE_SENSITIVE_2025);
    }
    if is_scored {
        icpc_scoring::add_2025(data, CASE_SENSITIVE_2025, &mut tree);
    }
    tree
}

fn shared(data: &DataSet, is_scored: bool) -> Tree {
    let (mut tree, sample) = (Tree::default(), data.sample());
    // As a statement it would have to be LaTeX, and then the package would not build without CJK fonts.
    let chinese = Statement::new(&CHINESE, data).markdown("");
    tree.add("attachments/statement-zh.md", format!("# {CHINESE_TITLE}\n\n{chinese}"));
    let mut add = |stem: String, file: &DataFile| {
        tree.add_test(format!("{stem}.in"), format!("{stem}.ans"), file);
    };
    add("data/sample/1".to_owned(), &sample);
    // Tests run in the order of their names.
    let digits = data.files.len().to_string().len().max(2);
    for (number, file) in data.numbered() {
        let folder =
            if is_scored { icpc_scoring::folder(file.group) } else { "data/secret".into() };
        if file.cases != sample.cases || data.in_group(file.group).count() == 1 {
            // The mark tells them from a user's own.
            add(format!("{folder}/{number:0digits$}-tempter-{}", file.purposes[0].name()), file);
        }
    }
    tree
}

fn kind(is_scored: bool) -> &'static str {
    if is_scored { "type: scoring\n" } else { "" }
}

/// The UUID (version 8) follows from the data, so that one seed gives one package.
fn identity(data: &DataSet) -> String {
    let high =
        fingerprint(data.files.iter().map(DataFile::input_text).collect::<String>().as_bytes());
    let hex = format!("{high:016x}{:016x}", fingerprint(&high.to_le_bytes()));
    let uuid =
        format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    format!(
        "uuid: {uuid}\nsource: {ORIGIN}\nlicense: permission\nrights_owner: The tempter authors\n"
    )
}

fn limits() -> String {
    format!("limits:\n  memory: {MEMORY_LIMIT_MIB}\n")
}
