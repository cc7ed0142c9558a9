//! The formats that are described in XML: FreeProblemSet and Polygon.

use tempter::internal::support::files::MIB;

use super::Tree;
use super::examples::{self, Expected};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{
    self, CHINESE, CHINESE_TITLE, ENGLISH, MEMORY_LIMIT_MIB, ORIGIN, SHORT_NAME, Statement,
    TIME_LIMIT_MS, TIME_LIMIT_SECONDS, TITLE,
};

const CHECKER: &str = include_str!("../../../../assets/check_words.cpp");
const STATEMENT_PATH: &str = "statements/english/problem.html";

/// Writes FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take.
pub fn fps(data: &DataSet) -> Tree {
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
    let document = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}\n</item>\n</fps>\n",
        item.join("\n")
    );
    Tree([("problem.xml".to_owned(), document.into_bytes())].into())
}

/// Importers take the text literally, so nothing is indented.
fn element(name: &str, attributes: &str, text: &str) -> String {
    format!("<{name}{attributes}><![CDATA[{}]]></{name}>", text.replace("]]>", "]]]]><![CDATA[>"))
}

/// Writes a package in the form that Polygon exports, which other judges and tools import.
pub fn polygon(data: &DataSet) -> Tree {
    let mut tree = Tree::default();
    for (number, file) in data.numbered() {
        tree.add_test(format!("tests/{number:02}"), format!("tests/{number:02}.a"), file);
    }
    tree.add(STATEMENT_PATH, statement::web_page(data));
    tree.add("files/check.cpp", CHECKER);
    // These are the exit statuses of testlib.
    tree.add("files/validate.cpp", examples::validator(data, "0", "3"));

    let mut solutions = String::new();
    for (index, example) in examples::all(data).into_iter().enumerate() {
        let tag = match example.expected {
            Expected::Accepted if index == 0 => "main",
            Expected::Accepted => "accepted",
            Expected::WrongAnswer => "wrong-answer",
            Expected::TooSlow | Expected::TooSlowForSomeSubtasks => "time-limit-exceeded",
        };
        let path = format!("solutions/{}", example.name);
        solutions += &format!("      <solution tag=\"{tag}\">{}</solution>\n", source(&path));
        tree.add(path, example.source);
    }
    let (test_set, checker, validator) =
        (test_set(data), source("files/check.cpp"), source("files/validate.cpp"));
    let description = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<problem revision="1" short-name="{SHORT_NAME}">
  <names>
    <name language="english" value="{TITLE}"/>
    <name language="chinese" value="{CHINESE_TITLE}"/>
  </names>
  <statements>
    <statement charset="UTF-8" language="english" path="{STATEMENT_PATH}" type="text/html"/>
  </statements>
  <judging input-file="" output-file="">
{test_set}  </judging>
  <assets>
    <checker name="std::wcmp.cpp" type="testlib">{checker}</checker>
    <validators>
      <validator>{validator}</validator>
    </validators>
    <solutions>
{solutions}    </solutions>
  </assets>
</problem>
"#
    );
    tree.add("problem.xml", description);
    tree
}

fn source(path: &str) -> String {
    format!("<source path=\"{path}\" type=\"cpp.g++17\"/>")
}

fn test_set(data: &DataSet) -> String {
    let (mut tests, mut groups, sample) = (String::new(), String::new(), data.sample());
    for (index, group) in data.shape.groups.iter().enumerate() {
        let name = index + 1;
        groups += &format!(
            "        <group name=\"{name}\" points=\"{}\" points-policy=\"complete-group\"/>\n",
            group.points
        );
        // A group is worth the sum of its tests, so the last of them carries its points.
        let last = data.in_group(index).map(|(number, _)| number).last();
        for (number, file) in data.in_group(index) {
            let points = if Some(number) == last { group.points } else { 0 };
            // Importers take any value of `sample` as true.
            let mark = if file.cases == sample.cases { " sample=\"true\"" } else { "" };
            tests += &format!(
                "        <test method=\"manual\" group=\"{name}\" points=\"{points}\"{mark}/>\n"
            );
        }
    }
    let (count, memory_bytes) = (data.files.len(), u64::from(MEMORY_LIMIT_MIB) * MIB);
    format!(
        r#"    <testset name="tests">
      <time-limit>{TIME_LIMIT_MS}</time-limit>
      <memory-limit>{memory_bytes}</memory-limit>
      <test-count>{count}</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
{tests}      </tests>
      <groups>
{groups}      </groups>
    </testset>
"#
    )
}
