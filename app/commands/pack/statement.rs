//! The statement. Its source is Markdown with only `## headings`, paragraphs and `code`.

use quick_xml::escape::partial_escape;

use super::problem::TITLE;
use super::{DataSet, Group, Level};

pub const ORIGIN: &str = "HDU 1010";
pub const SHORT_NAME: &str = "bone";

/// The statement in one language.
pub struct Wording {
    source: &'static str,
    usual_title: &'static str,
    /// This comes before the author's name.
    set_by: &'static str,
    /// Describes the subtask with some number, and the most cases in one of its files.
    subtask: fn(usize, Group, usize) -> String,
}

pub const ENGLISH: Wording = Wording {
    source: include_str!("../../../assets/statement.en.md"),
    usual_title: TITLE,
    set_by: "Set by: ",
    subtask: |number, Group { points, max_side, level, .. }, cases| {
        let more = if level == Level::Hard { " A plain search is too slow for it." } else { "" };
        format!(
            "Subtask {number} has {points} points. N and M are at most {max_side}, \
             and the number of cases in a file is at most {cases}.{more}"
        )
    },
};
pub const CHINESE: Wording = Wording {
    source: include_str!("../../../assets/statement.zh.md"),
    usual_title: "骨头的诱惑",
    set_by: "出题人：",
    subtask: |number, Group { points, max_side, level, .. }, cases| {
        let more = if level == Level::Hard { "普通的搜索会超时。" } else { "" };
        format!(
            "子任务 {number}（{points} 分）：N 和 M 不超过 {max_side}，每个文件最多 {cases} 组数据。{more}"
        )
    },
};

impl Wording {
    pub fn title<'a>(&self, data: &'a DataSet) -> &'a str {
        data.problem.title.as_deref().unwrap_or(self.usual_title)
    }
}

/// Writes both languages and the sample as one page.
pub fn web_page(data: &DataSet) -> String {
    let [english, chinese] =
        [ENGLISH, CHINESE].map(|wording| Statement::new(&wording, data).html());
    let [title, chinese_title] =
        [ENGLISH, CHINESE].map(|wording| partial_escape(wording.title(data)));
    let (input, answers) = (data.sample().input_text(), data.sample().answer_text());
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\"><title>{title}</title></head>\n<body>\n\
         <h1>{title}</h1>\n{english}<h2>Sample input</h2>\n<pre>{input}</pre>\n<h2>Sample output</h2>\n<pre>{answers}</pre>\n\
         <div lang=\"zh\">\n<h1>{chinese_title}</h1>\n{chinese}</div>\n</body>\n</html>\n"
    )
}

/// Fills in the limits that a statement or a validator leaves open.
pub fn with_limits(template: &str, data: &DataSet) -> String {
    template
        .replace("{MAX_SIDE}", &data.max_side().to_string())
        .replace("{MAX_CASES}", &data.max_cases(None).to_string())
        .replace("{SECONDS}", &data.problem.seconds().to_string())
        .replace("{MEMORY}", &data.problem.memory_mib.to_string())
}

/// Description, input, output and notes, each with its heading.
pub struct Statement(pub [Section; 4]);

pub struct Section {
    heading: String,
    body: String,
    /// A last paragraph with the user's own text, which is never read as Markdown.
    credit: Option<String>,
}

impl Statement {
    pub fn new(wording: &Wording, data: &DataSet) -> Self {
        let mut text = with_limits(wording.source, data);
        let has_subtasks = data.shape.has_subtasks() && !data.problem.is_all_or_nothing;
        for (index, &group) in data.shape.groups.iter().enumerate().filter(|_| has_subtasks) {
            text += &format!(
                "\n{}\n",
                (wording.subtask)(index + 1, group, data.max_cases(Some(index)))
            );
        }
        let mut parts = text.split("## ").filter_map(|section| section.split_once("\n\n"));
        let mut sections = [(); 4].map(|()| {
            let (heading, body) = parts.next().expect("a statement has four sections");
            Section { heading: heading.to_owned(), body: body.trim_end().to_owned(), credit: None }
        });
        sections[3].credit =
            data.problem.author.as_ref().map(|name| format!("{}{name}", wording.set_by));
        Self(sections)
    }

    /// Writes the statement with `sample` between the output and the notes.
    pub fn markdown(&self, sample: &str) -> String {
        let text = |Section { heading, body, credit }: &Section| {
            let credit = credit.iter().map(|text| as_markdown(text) + "\n\n");
            format!("## {heading}\n\n{body}\n\n{}", String::from_iter(credit))
        };
        let [description, input, output, notes] = self.0.each_ref().map(text);
        format!("{description}{input}{output}{sample}{}\n", notes.trim_end())
    }

    fn html(&self) -> String {
        let text = |section: &Section| format!("<h2>{}</h2>\n{}", section.heading, section.html());
        self.0.iter().map(text).collect()
    }

    pub fn latex(&self, title: &str) -> String {
        let body = |section: &Section| {
            let credit = section.credit.iter().map(|text| format!("\n\n{}", as_latex(text)));
            mark_code(&section.body, "\\texttt{", "}") + &String::from_iter(credit)
        };
        let rest = self.0[1..]
            .iter()
            .map(|section| format!("\n\\section*{{{}}}\n\n{}\n", section.heading, body(section)));
        format!(
            "\\problemname{{{}}}\n\n{}\n{}",
            as_latex(title),
            body(&self.0[0]),
            String::from_iter(rest)
        )
    }
}

impl Section {
    pub fn html(&self) -> String {
        let marked = |text: &str| mark_code(&partial_escape(text), "<code>", "</code>");
        let credit = self.credit.iter().map(|text| partial_escape(text).into_owned());
        self.body
            .split("\n\n")
            .map(marked)
            .chain(credit)
            .map(|text| format!("<p>{text}</p>\n"))
            .collect()
    }
}

pub fn as_markdown(text: &str) -> String {
    let escaped = |symbol: char| {
        if "\\`*_[]<>#&$~|!".contains(symbol) { format!("\\{symbol}") } else { symbol.into() }
    };
    text.chars().map(escaped).collect()
}

fn as_latex(text: &str) -> String {
    let escaped = |symbol: char| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        '|' => "\\textbar{}".to_owned(),
        _ => symbol.into(),
    };
    text.chars().map(escaped).collect()
}

fn mark_code(text: &str, open: &str, close: &str) -> String {
    let marked = |(index, part): (usize, &str)| {
        if index % 2 == 1 { format!("{open}{part}{close}") } else { part.to_owned() }
    };
    text.split('`').enumerate().map(marked).collect()
}
