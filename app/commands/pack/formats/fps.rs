//! FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take.

use super::{Tree, examples};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{
    CHINESE, ENGLISH, MEMORY_LIMIT_MIB, ORIGIN, Statement, TIME_LIMIT_SECONDS, TITLE,
};

pub fn render(data: &DataSet) -> Tree {
    let mut tree = Tree::default();
    tree.add("problem.xml", document(data));
    tree
}

fn document(data: &DataSet) -> String {
    let statements = [ENGLISH, CHINESE].map(|wording| Statement::new(&wording, data));
    let section = |index: usize| {
        statements.iter().map(|statement| statement.0[index].html()).collect::<String>()
    };
    let mut item = vec![
        element("title", "", TITLE),
        format!("<time_limit unit=\"s\">{TIME_LIMIT_SECONDS}</time_limit>"),
        format!("<memory_limit unit=\"mb\">{MEMORY_LIMIT_MIB}</memory_limit>"),
        element("description", "", &section(0)),
        element("input", "", &section(1)),
        element("output", "", &section(2)),
        element("sample_input", "", &data.sample().input_text()),
        element("sample_output", "", &data.sample().answer_text()),
    ];
    // QDUOJ needs each input next to its output.
    for (number, file) in data.numbered() {
        let name = format!(" name=\"{number}\"");
        item.extend([
            element("test_input", &name, &file.input_text()),
            element("test_output", &name, &file.answer_text()),
        ]);
    }
    item.extend([
        element("hint", "", &section(3)),
        element("source", "", ORIGIN),
        element("solution", " language=\"C++\"", examples::ACCEPTED),
    ]);
    // QDUOJ takes no version above 1.2.
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}\n</item>\n</fps>\n",
        item.join("\n")
    )
}

/// Importers take the text literally, so nothing is indented.
fn element(name: &str, attributes: &str, text: &str) -> String {
    format!("<{name}{attributes}><![CDATA[{}]]></{name}>", text.replace("]]>", "]]]]><![CDATA[>"))
}
