//! One source that holds many edits, of which a run selects some.
//!
//! Each edit belongs to a site: the smallest piece of code around it that can be written once for
//! each edit, behind a test of `tempter_at[SITE]`. So an edit adds about a line to the build, and
//! edits at different sites can be active together.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::syntax::{Change, Edit, Kind, Language, Node, Syntax};

const C_DECLARATIONS: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\
    extern int tempter_at[]; extern long long tempter_work_left;\n\
    __attribute__((noreturn)) void tempter_stop(void);\n#ifdef __cplusplus\n}\n#endif\n";
/// These comments tell which edit a line of the schema belongs to.
const EDIT_MARK: &str = "/*tempter edit ";
const END_MARK: &str = "/*tempter end*/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// A new declaration outside any function. It does no harm where its edit is not active.
    Declaration,
    /// The position between two statements.
    Gap,
    /// The code from a declaration to the end of its block, which may use what it declares.
    RestOfBlock,
    Statement,
    Condition,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct EditSite {
    range: Range<usize>,
    form: Form,
}

impl EditSite {
    fn of(change: &Change, syntax: &Syntax) -> Option<Self> {
        let inner = syntax.around(&change.range);
        let site = |range: Range<usize>, form: Form| Some(Self { range, form });
        let is_local = inner.ancestors().any(|outer| outer.is(Kind::Block));
        if change.is_statement {
            let function = inner.enclosing(Kind::Function);
            let is_gap = is_local && function.is_some_and(|it| it.start() < change.range.start);
            return site(change.range.clone(), if is_gap { Form::Gap } else { Form::Declaration });
        }
        if inner.enclosing(Kind::Macro).is_some() {
            return None;
        }
        for node in inner.ancestors() {
            let parent = node.parent()?;
            let inside = node.without_parentheses();
            let is_written_out = ["if", "for", "while", "do"].contains(&parent.operator());
            if node.role() == "condition"
                && is_written_out
                && inside.start() <= change.range.start
                && change.range.end <= inside.end()
            {
                return site(inside.range(), Form::Condition);
            }
            if is_value(node, parent) && (is_local || syntax.language != Language::C) {
                return site(node.range(), Form::Value);
            }
            // A `switch` would jump to a copy of a label whether or not its edit is active.
            if node.grammar_name() == "case_statement" {
                continue;
            }
            if node.is_statement() && !node.is(Kind::Declaration) {
                return site(node.range(), Form::Statement);
            }
            if node.is_statement() && parent.is(Kind::Block) {
                return site(node.start()..parent.end() - "}".len(), Form::RestOfBlock);
            }
        }
        None
    }

    /// Returns whether `other` is written out within this site's unedited code.
    fn holds(&self, other: &Self) -> bool {
        let (Range { start, end }, inner) = (&self.range, &other.range);
        if inner.is_empty() {
            return *start < inner.start
                && (inner.end < *end || inner.end == *end && self.form == Form::RestOfBlock);
        }
        self != other && *start <= inner.start && inner.end <= *end
    }
}

/// Returns whether it is the first value of a variable or an element, and may be worked out at run
/// time.
fn is_value(node: Node<'_>, parent: Node<'_>) -> bool {
    let is_element = parent.is(Kind::List) && !node.is(Kind::Token);
    let is_first_value = node.role() == "value" && parent.role() == "declarator";
    let Some(declaration) =
        node.enclosing(Kind::Declaration).filter(|_| is_element || is_first_value)
    else {
        return false;
    };
    let head = declaration.text().split('=').next().unwrap_or("");
    let must_be_constant = head.contains("constexpr")
        || is_first_value && (head.contains("const") || head.contains("final"))
        || node.syntax.language == Language::C && head.contains("static");
    !must_be_constant
        && !matches!(node.kind(), Kind::List | Kind::Text)
        && node.grammar_name() != "argument_list"
}

pub struct Schema<'a> {
    syntax: &'a Syntax,
    edits: &'a [Edit],
    /// Each site comes with the indices of its edits.
    sites: Vec<(EditSite, Vec<usize>)>,
    /// Maps each edit that fits to the indices of its sites.
    sites_of: BTreeMap<usize, Vec<usize>>,
    /// The changes that count the work.
    ticks: Vec<Change>,
}

impl<'a> Schema<'a> {
    /// Makes a schema of those `wanted` edits that fit.
    pub fn new(syntax: &'a Syntax, edits: &'a [Edit], wanted: &[usize]) -> Self {
        let (sites, sites_of, ticks) = (Vec::new(), BTreeMap::new(), ticks(syntax));
        let mut schema = Self { syntax, edits, sites, sites_of, ticks };
        for &index in wanted {
            if syntax.language == Language::Python {
                schema.sites_of.insert(index, Vec::new());
            } else if let Some(sites) = outermost_sites(&edits[index], syntax) {
                let own = sites.into_iter().map(|site| schema.add(site, index)).collect();
                schema.sites_of.insert(index, own);
            }
        }
        schema
    }

    fn add(&mut self, site: EditSite, edit: usize) -> usize {
        let index = self.sites.iter().position(|(known, _)| *known == site).unwrap_or_else(|| {
            self.sites.push((site, Vec::new()));
            self.sites.len() - 1
        });
        self.sites[index].1.push(edit);
        index
    }

    pub fn fitting_edits(&self) -> Vec<usize> {
        self.sites_of.keys().copied().collect()
    }

    /// Returns what the harness needs to make just these edits active. Returns `None` if one does
    /// not fit, or overlaps another.
    pub fn selection(&self, edits: &[usize]) -> Option<String> {
        let mut chosen: Vec<(usize, usize)> = Vec::new();
        for &edit in edits {
            for &index in self.sites_of.get(&edit)? {
                let site = &self.sites[index].0;
                if site.form == Form::Declaration {
                    continue;
                }
                let is_in_the_way = |&(other, _): &(usize, usize)| {
                    let other_site = &self.sites[other].0;
                    other == index || other_site.holds(site) || site.holds(other_site)
                };
                if chosen.iter().any(is_in_the_way) {
                    return None;
                }
                chosen.push((index, edit));
            }
        }
        if self.syntax.language == Language::Python {
            let changes = edits.iter().flat_map(|&edit| &self.edits[edit].changes);
            return Some(Change::apply_to_all(self.ticks.iter().chain(changes), &self.syntax.text));
        }
        Some(chosen.iter().map(|(site, edit)| format!("{site} {} ", edit + 1)).collect())
    }

    pub fn text(&self) -> String {
        let all: Vec<usize> = (0..self.sites.len()).collect();
        let declarations = if self.syntax.language.is_c_or_cpp() { C_DECLARATIONS } else { "" };
        declarations.to_owned() + &self.written(0..self.syntax.text.len(), &all)
    }

    /// Returns the edit that each line of `text` belongs to, if any. Lines are counted from 0.
    pub fn edits_by_line(text: &str) -> Vec<Option<usize>> {
        let mut current: Option<usize> = None;
        let owner = |line: &str| {
            if let Some((_, rest)) = line.split_once(EDIT_MARK) {
                current = rest.split('*').next().and_then(|number| number.parse().ok());
            } else if line.contains(END_MARK) {
                current = None;
            }
            current
        };
        text.lines().map(owner).collect()
    }

    /// Returns the code of `range`, with the sites at `indices` written out.
    fn written(&self, range: Range<usize>, indices: &[usize]) -> String {
        let holds = |outer: usize, inner: usize| self.sites[outer].0.holds(&self.sites[inner].0);
        let outermost =
            indices.iter().filter(|&&index| !indices.iter().any(|&other| holds(other, index)));
        let choice = |&index: &usize| {
            let inner: Vec<usize> =
                indices.iter().copied().filter(|&other| holds(index, other)).collect();
            Change::of(self.sites[index].0.range.clone(), self.choice(index, &inner))
        };
        let choices: Vec<Change> = outermost.map(choice).collect();
        Change::apply(self.ticks.iter().chain(&choices), &self.syntax.text, range)
    }

    /// Returns the code that chooses between a site as it is, with the `inner` sites, and each of
    /// its edits.
    fn choice(&self, index: usize, inner: &[usize]) -> String {
        let (site @ EditSite { range, form }, edits) = &self.sites[index];
        let edited = |&edit: &usize| {
            // A gap at the edge of another site is a site of its own.
            let is_own = |change: &&Change| {
                let gap = EditSite { range: change.range.clone(), form: Form::Gap };
                !change.is_statement || range.is_empty() || site.holds(&gap)
            };
            let own = self.edits[edit].changes.iter().filter(is_own);
            let ticks = self.ticks.iter().filter(|_| !range.is_empty());
            Change::apply(ticks.chain(own), &self.syntax.text, range.clone())
        };
        if *form == Form::Declaration {
            let mut declarations: Vec<String> = edits.iter().map(edited).collect();
            declarations.sort();
            declarations.dedup();
            return declarations.concat();
        }
        let is_java = self.syntax.language == Language::Java;
        let (open, close) = match form {
            // A stream and a number are both conditions, but have no type in common.
            Form::Condition if !is_java => ("!!(", ")"),
            Form::Condition | Form::Value => ("(", ")"),
            _ => ("{", "}"),
        };
        let unedited =
            if range.is_empty() { String::new() } else { self.written(range.clone(), inner) };
        let marked = |edit: &usize| format!("\n{EDIT_MARK}{edit}*/{}\n{END_MARK}", edited(edit));
        let edited_branches = edits.iter().map(|edit| (edit + 1, marked(edit)));
        let branches = [(0, unedited + "\n")].into_iter().chain(edited_branches);
        let active = if is_java { "tempter.Harness.at" } else { "tempter_at" };
        let mut choice = String::new();
        for (branch, (number, code)) in branches.enumerate() {
            choice += &match (branch == edits.len(), open) {
                (true, _) => format!("{open}{code}{close}"),
                (false, "{") => format!("if ({active}[{index}] == {number}) {{{code}}} else "),
                (false, _) => format!("{active}[{index}] == {number} ? {open}{code}{close} : "),
            };
        }
        // A gap may follow a comment that ends its line.
        if open == "{" { format!("\n{{{choice}}}") } else { format!("({choice})") }
    }
}

/// Returns `None` if some change has no site, or has one that cuts an `#if` in two.
fn outermost_sites(edit: &Edit, syntax: &Syntax) -> Option<Vec<EditSite>> {
    let mut sites: Vec<EditSite> =
        edit.changes.iter().map(|change| EditSite::of(change, syntax)).collect::<Option<_>>()?;
    let all = sites.clone();
    sites.retain(|site| !all.iter().any(|other| other.holds(site)));
    sites.dedup();
    let is_whole = |site: &EditSite| {
        let code = &syntax.text[site.range.clone()];
        code.matches("#if").count() == code.matches("#endif").count()
    };
    sites.iter().all(is_whole).then_some(sites)
}

/// Returns the changes that count each call and each iteration of a loop.
fn ticks(syntax: &Syntax) -> Vec<Change> {
    let count = match syntax.language {
        Language::Java => "if (--tempter.Harness.workLeft < 0) tempter.Harness.stop();",
        Language::Python => "tempter_tick()",
        _ => "if (--tempter_work_left < 0) tempter_stop();",
    };
    let tick = |node: Node<'_>| {
        let body =
            node.body().filter(|_| !node.is_unparsed() && node.enclosing(Kind::Macro).is_none())?;
        // Nothing may come before `super()`, and nothing can be counted at compile time.
        let function = node.enclosing(Kind::Function);
        let is_constant = function.is_some_and(|function| {
            function.text().split('(').next().is_some_and(|head| head.contains("constexpr"))
        });
        match node.kind() {
            _ if is_constant || node.grammar_name() == "constructor_declaration" => None,
            _ if syntax.language == Language::Python => {
                Some(Change::before(*body.statements().first()?, count))
            }
            // It goes right after the head, so that it stays when an edit puts braces round the
            // body.
            Kind::Loop => {
                let head = node.children().rfind(|part| part.end() <= body.start())?;
                Some(Change::insert(head.end(), format!(" {count} else ")))
            }
            _ => body.is(Kind::Block).then(|| Change::insert(body.start() + "{".len(), count)),
        }
    };
    let repeated = syntax.nodes().filter(|node| matches!(node.kind(), Kind::Loop | Kind::Function));
    repeated.filter_map(tick).collect()
}
