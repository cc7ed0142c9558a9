//! A legacy ICPC package, plus what DOMjudge needs: a time limit, and a statement that is not LaTeX.

use super::{Tree, icpc};
use crate::judge::DataSet;
use crate::judge::limits::TIME_LIMIT_SECONDS;
use crate::judge::statement::{CHINESE, CHINESE_TITLE, ENGLISH, Statement, TITLE};

pub fn render(data: &DataSet) -> Tree {
    let [english, chinese] =
        [ENGLISH, CHINESE].map(|source| Statement::new(source, data.max_side).html());
    let (input, answers) = (&data.files[0].input, &data.files[0].answers);
    let page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\"><title>{TITLE}</title></head>\n<body>\n\
         <h1>{TITLE}</h1>\n{english}<h2>Sample input</h2>\n<pre>{input}</pre>\n<h2>Sample output</h2>\n<pre>{answers}</pre>\n\
         <div lang=\"zh\">\n<h1>{CHINESE_TITLE}</h1>\n{chinese}</div>\n</body>\n</html>\n"
    );
    let mut tree = icpc::legacy(data);
    tree.insert("problem_statement/problem.html".to_owned(), page);
    tree.insert("domjudge-problem.ini".to_owned(), format!("timelimit = {TIME_LIMIT_SECONDS}\n"));
    tree
}
