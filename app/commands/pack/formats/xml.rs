//! The formats that are described in XML: FreeProblemSet and Polygon.

use quick_xml::escape::escape;
use tempter::internal::subject::Verdict;
use tempter::internal::support::files::MIB;

use super::{Tree, examples};
use crate::commands::pack::DataSet;
use crate::commands::pack::statement::{self, CHINESE, ENGLISH, ORIGIN, SHORT_NAME, Statement};
use crate::platform::encoding;
use crate::syntax::Language;

const CHECKER: &str = include_str!("../../../../assets/check_words.cpp");
const STATEMENT_PATH: &str = "statements/english/problem.html";

/// Writes FreeProblemSet XML, in the one shape that HUSTOJ, Hydro and QDUOJ all take.
pub fn fps(data: &DataSet) -> Tree {
    let statements = [ENGLISH, CHINESE].map(|wording| Statement::new(&wording, data));
    let section = |index: usize| {
        statements.iter().map(|statement| statement.0[index].html()).collect::<String>()
    };
    let (unit, time) = match data.problem.has_whole_seconds() {
        true => ("s", data.problem.time.as_secs().into()),
        false => ("ms", data.problem.time.as_millis()),
    };
    let mut item = vec![
        element("title", "", data.problem.title()),
        format!("<time_limit unit=\"{unit}\">{time}</time_limit>"),
        format!("<memory_limit unit=\"mb\">{}</memory_limit>", data.problem.memory_mib),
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
    item.extend([element("hint", "", &section(3)), element("source", "", ORIGIN)]);
    // The format has room only for accepted solutions of one file.
    for solution in examples::solutions(data).iter().filter(|it| it.verdicts.is_empty()) {
        if let [(_, bytes)] = &solution.files[..] {
            let language = format!(" language=\"{}\"", names_of(solution.language).0);
            let mut source = encoding::decode_source(bytes);
            source.retain(|symbol| !symbol.is_control() || "\n\t".contains(symbol));
            item.push(element("solution", &language, &source));
        }
    }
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
    for (index, solution) in examples::solutions(data).iter().enumerate() {
        let tag = match solution.verdicts[..] {
            [] if index == 0 => "main",
            [] => "accepted",
            [Verdict::WrongAnswer] => "wrong-answer",
            [Verdict::TimeLimit] => "time-limit-exceeded",
            _ => "rejected",
        };
        let main = source(&format!("solutions/{}", solution.files[0].0), solution.language);
        solutions += &format!("      <solution tag=\"{tag}\">{main}</solution>\n");
        tree.add_solution("solutions", solution);
    }
    let [checker, validator] =
        ["files/check.cpp", "files/validate.cpp"].map(|path| source(path, Language::Cpp));
    let (test_set, [title, chinese_title]) =
        (test_set(data), [ENGLISH, CHINESE].map(|it| escape(it.title(data))));
    let description = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<problem revision="1" short-name="{SHORT_NAME}">
  <names>
    <name language="english" value="{title}"/>
    <name language="chinese" value="{chinese_title}"/>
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

fn source(path: &str, language: Language) -> String {
    format!("<source path=\"{}\" type=\"{}\"/>", escape(path), names_of(language).1)
}

/// Returns what FreeProblemSet and Polygon call a language.
fn names_of(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C => ("C", "c.gcc"),
        Language::Cpp => ("C++", "cpp.g++17"),
        Language::Java => ("Java", "java11"),
        Language::Python => ("Python", "python.3"),
        Language::Rust => ("Rust", "rust"),
    }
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
    let (count, memory_bytes) = (data.files.len(), data.problem.memory_mib * MIB);
    let time_ms = data.problem.time.as_millis();
    format!(
        r#"    <testset name="tests">
      <time-limit>{time_ms}</time-limit>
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
