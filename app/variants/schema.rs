//! One source that holds many edits, of which a run selects some.
//!
//! Each edit belongs to a site: the smallest piece of code around it that can be written once for
//! each edit, behind a test of `tempter_at[SITE]`. So an edit adds about a line to the build, and
//! edits at different sites can be active together.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use crate::syntax::{Change, Edit, Kind, Language, Node, Place, Syntax, files};

/// The harness has room for this many.
const MAX_SITES: usize = 1 << 16;
/// These comments tell which edits a line of the schema belongs to.
const EDIT_MARK: &str = "/*tempter edit ";
const END_MARK: &str = "/*tempter end*/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// A new declaration outside any function. It does no harm where its edit is not active.
    Declaration,
    /// The position between two statements. Each edit gets a site of its own there, which holds its
    /// index, so that several can be active together.
    Gap(usize),
    /// The code from a declaration to the end of its block, which may use what it declares.
    RestOfBlock,
    Statement,
    Condition,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct EditSite {
    range: Range<usize>,
    form: Form,
}

impl EditSite {
    fn of(change: &Change, edit: usize, syntax: &Syntax) -> Option<Self> {
        let inner = syntax.around(&change.range);
        let site = |range: Range<usize>, form: Form| Some(Self { range, form });
        let is_local = inner.ancestors().any(|outer| outer.is(Kind::Block));
        if is_constant(inner) || change.is_statement && inner.enclosing(Kind::Macro).is_some() {
            return None;
        }
        if change.is_statement {
            let function = inner.enclosing(Kind::Function);
            let is_gap = is_local && function.is_some_and(|it| it.start() < change.range.start);
            return site(
                change.range.clone(),
                if is_gap { Form::Gap(edit) } else { Form::Declaration },
            );
        }
        let is_an_item = |node: &Node<'_>| matches!(node.kind(), Kind::Macro | Kind::Function);
        for node in inner.ancestors().take_while(|node| !is_an_item(node)) {
            let parent = node.parent()?;
            let inside = node.without_parentheses();
            let is_written_out = ["if", "for", "while", "do"].contains(&parent.operator());
            if node.role() == "condition"
                && is_written_out
                && !node.grammar_name().starts_with("let_")
                && inside.start() <= change.range.start
                && change.range.end <= inside.end()
            {
                return site(inside.range(), Form::Condition);
            }
            let is_a_value = match syntax.language {
                Language::Rust => is_rust_value(node, parent),
                Language::C => is_local && is_value(node, parent),
                _ => is_value(node, parent),
            };
            if is_a_value || is_whole_macro_body(node, parent) {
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

/// Returns whether the compiler works `node` out, so that no run can choose it.
fn is_constant(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| {
        let head = outer.is(Kind::Function).then(|| outer.text().split('(').next()).flatten();
        head.is_some_and(|head| head.contains("const fn"))
            || matches!(outer.grammar_name(), "const_item" | "static_item")
    })
}

/// Returns whether it is the body of a macro such as `#define OFF(r) (r < 0)`. Without the brackets,
/// a choice would change how the body binds where it is used.
fn is_whole_macro_body(node: Node<'_>, parent: Node<'_>) -> bool {
    let definition = parent.parent().and_then(Node::parent).filter(|it| it.is(Kind::Macro));
    definition.is_some_and(|definition| definition.part("parameters").is_some())
        && node.is(Kind::Parentheses)
        && !matches!(node.without_parentheses().kind(), Kind::Index | Kind::Member | Kind::Name)
}

fn is_rust_value(node: Node<'_>, parent: Node<'_>) -> bool {
    match (parent.grammar_name(), node.role()) {
        ("let_declaration" | "match_arm", "value") | ("closure_expression", "body") => true,
        (_, role) => parent.is(Kind::List) && node.is(Kind::Number) && role != "length",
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
    /// The changes that count the work, in the order of the text.
    ticks: Vec<Change>,
}

impl<'a> Schema<'a> {
    /// Makes a schema of those `wanted` edits that fit.
    pub fn new(syntax: &'a Syntax, edits: &'a [Edit], wanted: &[usize]) -> Self {
        let (sites, sites_of, ticks) = (Vec::new(), BTreeMap::new(), ticks(syntax));
        let mut schema = Self { syntax, edits, sites, sites_of, ticks };
        let mut indices: HashMap<EditSite, usize> = HashMap::new();
        for &edit in wanted {
            let sites = match syntax.language {
                Language::Python => Some(Vec::new()),
                _ => outermost_sites(&edits[edit], edit, syntax),
            };
            let Some(sites) = sites.filter(|new| indices.len() + new.len() <= MAX_SITES) else {
                continue;
            };
            let add = |site: EditSite| {
                let index = *indices.entry(site).or_insert_with_key(|site| {
                    schema.sites.push((site.clone(), Vec::new()));
                    schema.sites.len() - 1
                });
                schema.sites[index].1.push(edit);
                index
            };
            let own = sites.into_iter().map(add).collect();
            schema.sites_of.insert(edit, own);
        }
        schema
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
            let in_order = BTreeSet::from_iter(edits);
            let changes = in_order.iter().flat_map(|&&edit| &self.edits[edit].changes);
            if Change::overlap(changes.clone()) {
                return None;
            }
            return Some(Change::apply_to_all(self.ticks.iter().chain(changes), &self.syntax.text));
        }
        Some(chosen.iter().map(|(site, edit)| format!("{site} {} ", edit + 1)).collect())
    }

    pub fn text(&self) -> String {
        let all: Vec<usize> = (0..self.sites.len()).collect();
        self.written(0..self.syntax.text.len(), &all)
    }

    /// Returns the edits that these lines of `text` belong to.
    pub fn edits_at(text: &str, places: &[Place]) -> Vec<usize> {
        let (mut edits, mut current) = (Vec::new(), "");
        for (start, place) in files::lines(text) {
            let line = text[start..].lines().next().unwrap_or("");
            if let Some((_, rest)) = line.rsplit_once(EDIT_MARK) {
                current = rest.split('*').next().unwrap_or("");
            } else if line.contains(END_MARK) {
                current = "";
            }
            if places.contains(&place) {
                edits.extend(current.split(' ').filter_map(|number| number.parse::<usize>().ok()));
            }
        }
        edits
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
        Change::apply(self.ticks_in(&range).iter().chain(&choices), &self.syntax.text, range)
    }

    fn ticks_in(&self, range: &Range<usize>) -> &[Change] {
        let first = self.ticks.partition_point(|tick| tick.range.start < range.start);
        &self.ticks[first..self.ticks.partition_point(|tick| tick.range.start <= range.end)]
    }

    /// Returns the code that chooses between a site as it is, with the `inner` sites, and each of
    /// its edits.
    fn choice(&self, index: usize, inner: &[usize]) -> String {
        let (site @ EditSite { range, form }, edits) = &self.sites[index];
        let edited = |&edit: &usize| {
            // A gap at the edge of another site is a site of its own.
            let is_own = |change: &&Change| {
                let gap = EditSite { range: change.range.clone(), form: Form::Gap(edit) };
                !change.is_statement || range.is_empty() || site.holds(&gap)
            };
            let own = self.edits[edit].changes.iter().filter(is_own);
            let ticks = self.ticks_in(range).iter().filter(|_| !range.is_empty());
            Change::apply(ticks.chain(own), &self.syntax.text, range.clone())
        };
        if *form == Form::Declaration {
            let mut declarations: Vec<String> = edits.iter().map(edited).collect();
            declarations.sort();
            declarations.dedup();
            return declarations.concat();
        }
        let (language, is_statement) =
            (self.syntax.language, !matches!(form, Form::Condition | Form::Value));
        let (open, close) = match form {
            _ if is_statement => ("{", "}"),
            // A stream and a number are both conditions, but have no type in common.
            Form::Condition if language.is_c_or_cpp() => ("!!(", ")"),
            _ => ("(", ")"),
        };
        let is_in_a_macro = self.syntax.around(range).enclosing(Kind::Macro).is_some();
        let line_break = if is_in_a_macro { "\\\n" } else { "\n" };
        let marked = |owners: &[usize], code: String| {
            let owners: Vec<String> = owners.iter().map(usize::to_string).collect();
            let owners = owners.join(" ");
            format!(
                "{line_break}{EDIT_MARK}{owners}*/{open}{code}{line_break}{close}{line_break}{END_MARK}"
            )
        };
        let unedited =
            if range.is_empty() { String::new() } else { self.written(range.clone(), inner) };
        // Where a value must be a constant, the choice itself is the error, and all its edits must go.
        let unedited = if *form == Form::Value {
            marked(edits, unedited)
        } else {
            format!("{open}{unedited}{line_break}{close}")
        };
        let edited_branches = edits.iter().map(|edit| (edit + 1, marked(&[*edit], edited(edit))));
        let active = match language {
            Language::Java => format!("tempter.Harness.at[{index}]"),
            Language::Rust => format!("crate::tempter_harness::at({index})"),
            _ => format!("tempter_at[{index}]"),
        };
        let mut choice = String::new();
        for (branch, (number, code)) in
            [(0, unedited)].into_iter().chain(edited_branches).enumerate()
        {
            let is_last = branch == edits.len();
            choice += &match language {
                Language::Rust if is_last => format!("_ => {code} }}"),
                Language::Rust if branch == 0 => format!("match {active} {{ 0 => {code}, "),
                Language::Rust => format!("{number} => {code}, "),
                _ if is_last => code,
                _ if is_statement => format!("if ({active} == {number}) {code} else "),
                _ => format!("{active} == {number} ? {code} : "),
            };
        }
        // A gap may follow a comment that ends its line.
        if is_statement { format!("{line_break}{{{choice}}}") } else { format!("({choice})") }
    }
}

/// Returns `None` if some change has no site, or has one that cannot be repeated.
fn outermost_sites(edit: &Edit, index: usize, syntax: &Syntax) -> Option<Vec<EditSite>> {
    let mut sites: Vec<EditSite> = edit
        .changes
        .iter()
        .map(|change| EditSite::of(change, index, syntax))
        .collect::<Option<_>>()?;
    let all = sites.clone();
    sites.retain(|site| !all.iter().any(|other| other.holds(site)));
    sites.dedup();
    sites.iter().all(|site| syntax.is_self_contained(&site.range)).then_some(sites)
}

/// Returns the changes that count each call and each iteration of a loop.
fn ticks(syntax: &Syntax) -> Vec<Change> {
    let (count_work, count_node) = match syntax.language {
        Language::Java => (
            "if (--tempter.Harness.workLeft < 0) tempter.Harness.stop();",
            "tempter.Harness.nodes++;",
        ),
        Language::Python => ("tempter_tick()", "tempter_node(); "),
        Language::Rust => ("crate::tempter_harness::tick();", "crate::tempter_harness::node();"),
        _ => ("if (--tempter_work_left < 0) tempter_stop();", "tempter_nodes++;"),
    };
    let tick = |node: Node<'_>| {
        let body =
            node.body().filter(|_| !node.is_unparsed() && node.enclosing(Kind::Macro).is_none())?;
        // Nothing may come before `super()`, and nothing can be counted at compile time.
        let function = node.enclosing(Kind::Function);
        let is_constexpr = function.is_some_and(|function| {
            function.text().split('(').next().is_some_and(|head| head.contains("constexpr"))
        });
        let count = &format!("{}{count_work}", if node.is_recursive() { count_node } else { "" });
        match node.kind() {
            _ if is_constexpr
                || is_constant(node)
                || node.grammar_name() == "constructor_declaration" =>
            {
                None
            }
            _ if syntax.language == Language::Python => {
                Some(Change::before(*body.statements().first()?, count))
            }
            // It goes right after the head, so that it stays when an edit puts braces round the
            // body.
            Kind::Loop if syntax.language != Language::Rust => {
                let head = node.children().rfind(|part| part.end() <= body.start())?;
                Some(Change::insert(head.end(), format!(" {count} else ")))
            }
            _ => body.is(Kind::Block).then(|| Change::insert(body.start() + "{".len(), count)),
        }
    };
    let repeated = syntax.nodes().filter(|node| matches!(node.kind(), Kind::Loop | Kind::Function));
    let mut ticks: Vec<Change> = repeated.filter_map(tick).collect();
    ticks.sort_by_key(|tick| tick.range.start);
    ticks
}
