//! A legacy ICPC package, plus what DOMjudge needs: a time limit, and a statement that is not LaTeX.

use super::{Tree, icpc};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{self, TIME_LIMIT_SECONDS};

pub fn render(data: &DataSet) -> Tree {
    let mut tree = icpc::legacy(data, false);
    tree.add("problem_statement/problem.html", statement::web_page(data));
    tree.add("domjudge-problem.ini", format!("timelimit = {TIME_LIMIT_SECONDS}\n"));
    tree
}
