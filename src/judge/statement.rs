//! The statement. Its source is Markdown with only `## headings`, paragraphs and `code`.

use quick_xml::escape::partial_escape;

use super::limits::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};

pub const TITLE: &str = "Tempter of the Bone";
pub const CHINESE_TITLE: &str = "骨头的诱惑";
pub const ORIGIN: &str = "HDU 1010";

pub const ENGLISH: &str = include_str!("../../assets/statement.en.md");
pub const CHINESE: &str = include_str!("../../assets/statement.zh.md");

/// Fills in the limits that a statement or a validator leaves open.
pub fn with_limits(template: &str, max_side: usize) -> String {
    template
        .replace("{MAX_SIDE}", &max_side.to_string())
        .replace("{SECONDS}", &TIME_LIMIT_SECONDS.to_string())
        .replace("{MEMORY}", &MEMORY_LIMIT_MIB.to_string())
}

/// Description, input, output and notes, each with its heading.
pub struct Statement([Section; 4]);

pub struct Section {
    heading: String,
    body: String,
}

impl Statement {
    pub fn new(source: &str, max_side: usize) -> Self {
        let text = with_limits(source, max_side);
        let mut sections = text.split("## ").filter_map(|section| section.split_once("\n\n"));
        Self([(); 4].map(|()| {
            let (heading, body) = sections.next().expect("a statement has four sections");
            Section { heading: heading.to_owned(), body: body.trim_end().to_owned() }
        }))
    }

    pub fn sections(&self) -> &[Section; 4] {
        &self.0
    }

    /// With `sample` between the output and the notes.
    pub fn markdown(&self, sample: &str) -> String {
        let [description, input, output, notes] = self
            .0
            .each_ref()
            .map(|section| format!("## {}\n\n{}\n\n", section.heading, section.body));
        format!("{description}{input}{output}{sample}{}\n", notes.trim_end())
    }

    pub fn html(&self) -> String {
        self.0
            .iter()
            .map(|section| format!("<h2>{}</h2>\n{}", section.heading, section.html()))
            .collect()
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
