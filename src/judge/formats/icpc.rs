//! The ICPC problem package. No one package suits both versions' checkers.

use super::{Tree, submissions};
use crate::judge::DataSet;
use crate::judge::limits::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::judge::statement::{CHINESE, CHINESE_TITLE, ENGLISH, ORIGIN, Statement, TITLE};
use crate::support::text::fingerprint;

const ANSWER_VALIDATOR: &str = include_str!("../../../assets/validate_answer.cpp");

/// It has no key for the time limit, which the judge derives from the accepted submissions.
pub fn legacy(data: &DataSet) -> Tree {
    let mut tree = shared(data);
    let config =
        format!("name: {TITLE}\n{}validator_flags: case_sensitive\n{}", identity(data), limits());
    tree.insert("problem.yaml".to_owned(), config);
    tree.insert(
        "problem_statement/problem.en.tex".to_owned(),
        Statement::new(ENGLISH, data.max_side).latex(),
    );
    tree
}

pub fn version_2025(data: &DataSet) -> Tree {
    let mut tree = shared(data);

    let config = format!(
        "problem_format_version: 2025-09\nname: {TITLE}\n{}{}  time_limit: {TIME_LIMIT_SECONDS}\n",
        identity(data),
        limits()
    );
    tree.insert("problem.yaml".to_owned(), config);
    tree.insert(
        "statement/problem.en.tex".to_owned(),
        Statement::new(ENGLISH, data.max_side).latex(),
    );

    tree.insert("answer_validators/validate.cpp".to_owned(), ANSWER_VALIDATOR.to_owned());
    for group in ["sample", "secret"] {
        tree.insert(
            format!("data/{group}/test_group.yaml"),
            "output_validator_args: [case_sensitive]\n".to_owned(),
        );
    }
    tree
}

fn shared(data: &DataSet) -> Tree {
    let mut tree = submissions::programs(data);
    // As a statement it would have to be LaTeX, and then the package would not build without CJK fonts.
    let chinese = Statement::new(CHINESE, data.max_side).markdown("");
    tree.insert(
        "attachments/statement-zh.md".to_owned(),
        format!("# {CHINESE_TITLE}\n\n{chinese}"),
    );
    for (file, number) in data.files.iter().zip(1_u32..) {
        // Tests run in the order of their names. The mark tells them from a user's own.
        let stem = if number == 1 {
            "data/sample/1".to_owned()
        } else {
            format!("data/secret/{number:02}-tempter-{}", file.purpose)
        };
        tree.insert(format!("{stem}.in"), file.input.clone());
        tree.insert(format!("{stem}.ans"), file.answers.clone());
    }
    tree
}

/// The UUID (version 8) follows from the data, so that one seed gives one package.
fn identity(data: &DataSet) -> String {
    let high = fingerprint(
        data.files.iter().flat_map(|file| file.input.bytes()).collect::<Vec<u8>>().as_slice(),
    );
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
