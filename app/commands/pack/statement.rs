//! The statement and the limits that it gives. Its source is Markdown with only `## headings`, paragraphs and `code`.

use quick_xml::escape::partial_escape;

use super::{DataSet, Group, Level};

pub const TITLE: &str = "Tempter of the Bone";
pub const CHINESE_TITLE: &str = "骨头的诱惑";
pub const ORIGIN: &str = "HDU 1010";
pub const SHORT_NAME: &str = "bone";

pub const TIME_LIMIT_SECONDS: u32 = 1;
pub const TIME_LIMIT_MS: u32 = 1000 * TIME_LIMIT_SECONDS;

/// HDU allows 32 MiB and gives Java more, but these judges have one limit for all languages. A
/// plain Java solution peaks at 54 MiB. DOMjudge keeps 128 MiB back for the JVM, and with less
/// than that it turns Java off for every problem. It imports ICPC packages too.
pub const MEMORY_LIMIT_MIB: u32 = 256;

/// The statement in one language.
pub struct Wording {
    source: &'static str,
    /// Describes the subtask with some number.
    subtask: fn(usize, Group) -> String,
}

pub const ENGLISH: Wording = Wording {
    source: include_str!("../../../assets/statement.en.md"),
    subtask: |number, Group { points, max_side, level, .. }| {
        let more = if level == Level::Hard { " A plain search is too slow for it." } else { "" };
        format!("Subtask {number} has {points} points. N and M are at most {max_side}.{more}")
    },
};
pub const CHINESE: Wording = Wording {
    source: include_str!("../../../assets/statement.zh.md"),
    subtask: |number, Group { points, max_side, level, .. }| {
        let more = if level == Level::Hard { "普通的搜索会超时。" } else { "" };
        format!("子任务 {number}（{points} 分）：N 和 M 不超过 {max_side}。{more}")
    },
};

/// Writes both languages and the sample as one page.
pub fn web_page(data: &DataSet) -> String {
    let [english, chinese] =
        [ENGLISH, CHINESE].map(|wording| Statement::new(&wording, data).html());
    let (input, answers) = (data.sample().input_text(), data.sample().answer_text());
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\"><title>{TITLE}</title></head>\n<body>\n\
         <h1>{TITLE}</h1>\n{english}<h2>Sample input</h2>\n<pre>{input}</pre>\n<h2>Sample output</h2>\n<pre>{answers}</pre>\n\
         <div lang=\"zh\">\n<h1>{CHINESE_TITLE}</h1>\n{chinese}</div>\n</body>\n</html>\n"
    )
}

/// Fills in the limits that a statement or a validator leaves open.
pub fn with_limits(template: &str, max_side: usize) -> String {
    template
        .replace("{MAX_SIDE}", &max_side.to_string())
        .replace("{SECONDS}", &TIME_LIMIT_SECONDS.to_string())
        .replace("{MEMORY}", &MEMORY_LIMIT_MIB.to_string())
}

/// Description, input, output and notes, each with its heading.
pub struct Statement(pub [Section; 4]);

pub struct Section {
    heading: String,
    body: String,
}

impl Statement {
    pub fn new(wording: &Wording, data: &DataSet) -> Self {
        let mut text = with_limits(wording.source, data.max_side());
        if data.shape.has_subtasks() {
            for (number, &group) in (1..).zip(&data.shape.groups) {
                text += &format!("\n{}\n", (wording.subtask)(number, group));
            }
        }
        let mut sections = text.split("## ").filter_map(|section| section.split_once("\n\n"));
        Self([(); 4].map(|()| {
            let (heading, body) = sections.next().expect("a statement has four sections");
            Section { heading: heading.to_owned(), body: body.trim_end().to_owned() }
        }))
    }

    /// Writes the statement with `sample` between the output and the notes.
    pub fn markdown(&self, sample: &str) -> String {
        let text = |section: &Section| format!("## {}\n\n{}\n\n", section.heading, section.body);
        let [description, input, output, notes] = self.0.each_ref().map(text);
        format!("{description}{input}{output}{sample}{}\n", notes.trim_end())
    }

    fn html(&self) -> String {
        let text = |section: &Section| format!("<h2>{}</h2>\n{}", section.heading, section.html());
        self.0.iter().map(text).collect()
    }

    pub fn latex(&self) -> String {
        let body = |section: &Section| mark_code(&section.body, "\\texttt{", "}");
        let rest = self.0[1..]
            .iter()
            .map(|section| format!("\n\\section*{{{}}}\n\n{}\n", section.heading, body(section)));
        format!("\\problemname{{{TITLE}}}\n\n{}\n{}", body(&self.0[0]), rest.collect::<String>())
    }
}

impl Section {
    pub fn html(&self) -> String {
        let paragraph = |text: &str| {
            format!("<p>{}</p>\n", mark_code(&partial_escape(text), "<code>", "</code>"))
        };
        self.body.split("\n\n").map(paragraph).collect()
    }
}

fn mark_code(text: &str, open: &str, close: &str) -> String {
    let marked = |(index, part): (usize, &str)| {
        if index % 2 == 1 { format!("{open}{part}{close}") } else { part.to_owned() }
    };
    text.split('`').enumerate().map(marked).collect()
}
