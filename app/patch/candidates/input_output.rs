//! Changes to how the cases are read and the answers are printed.

use tempter::internal::hdu::word;

use super::proposals::{Proposals, inside, statement_of};
use crate::diagnose::answers_in;
use crate::patch::Remedy;
use crate::syntax::{self, Change, Kind, Language, Node, Syntax};

const PRINTERS: [&str; 7] = ["printf", "puts", "putchar", "print", "println", "cout", "write"];
/// A statement that calls one of these sends the program's input or output to a file.
const REDIRECTIONS: [&str; 3] = ["freopen", "setIn", "setOut"];
/// A program may end with these, after its last case.
const LAST_CALLS: [&str; 5] = ["close", "system", "getchar", "getch", "flush"];

pub fn propose(proposals: &mut Proposals<'_>) {
    case_loop(proposals);
    local_files(proposals);
    answer_words(proposals);
    stray_output(proposals);
    let calls = proposals.syntax.all(Kind::Call).filter(|call| call.is_named("sync_with_stdio"));
    proposals.add(Remedy::MixedStreams, calls.filter_map(Node::statement).map(removal));
}

fn removal(statement: Node<'_>) -> Change {
    Change::replace(statement, statement.syntax.language.empty_statement())
}

/// Returns each statement that is just an expression.
fn simple_statements(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> + Clone {
    syntax.nodes().filter(|node| node.is_statement() && inside(*node) != *node)
}

/// Puts a loop round a program that reads one case.
fn case_loop(proposals: &mut Proposals<'_>) {
    let (syntax, style) = (proposals.syntax, proposals.style);
    let Some(header) = proposals.roles.header.as_ref().filter(|_| style.language != Language::Rust)
    else {
        return;
    };
    let Some(block) = header.rows.statement().and_then(Node::parent) else { return };
    let function = block.enclosing(Kind::Function);
    let is_in_a_loop = |node: Node<'_>| node.enclosing(Kind::Loop).is_some();
    let calls = function
        .and_then(Node::function_name)
        .into_iter()
        .flat_map(|name| syntax.all(Kind::Call).filter(move |call| call.is_named(name.text())));
    let reads = [header.rows, header.steps].map(|name| statement_of(block, name));
    let [Some(mut first), Some(last_read)] = reads else { return };
    // Python often reads the line in one statement, and splits it in the next.
    let reads_a_line = |statement: Node<'_>| {
        statement
            .below(Kind::Call)
            .any(|it| it.is_named("input") || it.is_named("readline") || it.is_named("readLine"))
    };
    let statements = block.statements();
    if let Some(&before) =
        statements.iter().rfind(|it| it.end() <= first.start() && reads_a_line(**it))
        && !reads_a_line(first)
    {
        first = before;
    }
    let ends_the_program = |statement: &&Node<'_>| {
        statement.is(Kind::Return)
            || inside(**statement).is(Kind::Call)
                && LAST_CALLS.iter().any(|name| inside(**statement).is_named(name))
    };
    let Some(&last) = statements.iter().rfind(|it| !ends_the_program(it)) else { return };
    if is_in_a_loop(header.rows)
        || calls.clone().any(is_in_a_loop)
        || last.start() <= last_read.start()
        || header.rows.enclosing(Kind::Parameter).is_some()
    {
        return;
    }

    let (margin, step) = (syntax::indentation(&syntax.text, first.start()), style.indent);
    let inner = format!("\n{margin}{step}");
    let (has_more, read) =
        (style.expression(&format!(" && {} != 0", header.rows.text())), inside(first));
    let is_one_call = first == last_read && style.language.is_c_or_cpp() && read != first;
    let mut changes = if is_one_call {
        let count = if read.is(Kind::Call) { style.expression(" == 3") } else { String::new() };
        // The read itself is kept, as a later change may be within it.
        let rest = Change::of(read.end()..first.end(), format!("{count}{has_more}) {{"));
        vec![Change::insert(first.start(), "while ("), rest]
    } else {
        let head = if style.is_python() {
            "while True:".to_owned()
        } else {
            format!("while ({}) {{", style.truth(true))
        };
        let stop = style.when(&format!("{} == 0", header.rows.text()), &style.statement("break"));
        let stop = format!("\n{stop}").replace('\n', &inner);
        vec![Change::insert(first.start(), head + &inner), Change::insert(last_read.end(), stop)]
    };
    // A `return` after an early answer would now skip the other cases.
    let body =
        statements.iter().filter(|it| (last_read.end()..=last.start()).contains(&it.start()));
    let exits = body.flat_map(|it| it.below(Kind::Return));
    let exits = exits.filter(|exit| !is_in_a_loop(*exit) && exit.shares_function_with(first));
    changes.extend(exits.map(|exit| Change::replace(exit, style.statement("continue"))));
    let lines = syntax.text[first.start()..last.end()]
        .match_indices('\n')
        .map(|(at, _)| first.start() + at + 1);
    let lines = lines.filter(|&start| !syntax.text[start..].starts_with(['\n', '#']));
    let candidate = proposals.add(Remedy::CaseLoop, changes);
    candidate.helpers.extend(lines.map(|start| Change::insert(start, step)));
    candidate
        .helpers
        .extend((!style.is_python()).then(|| Change::insert(last.end(), format!("\n{margin}}}"))));
    candidate.is_certain = true;
}

/// Removes every `freopen`, or the `#define LOCAL` that switches them on.
fn local_files(proposals: &mut Proposals<'_>) {
    let syntax = proposals.syntax;
    let redirects = |statement: &Node<'_>| {
        let opens = statement.below(Kind::Call).any(|call| call.is_named("open"));
        REDIRECTIONS
            .iter()
            .any(|name| inside(*statement).is_named(name) && inside(*statement).is(Kind::Call))
            || statement.text().starts_with("sys.std")
                && inside(*statement).is(Kind::Assignment)
                && opens
    };
    let statements: Vec<Node<'_>> = simple_statements(syntax).filter(redirects).collect();
    let Some(first) = statements.first() else { return };
    let directive =
        syntax.text[..first.start()].lines().rev().find(|line| line.trim_start().starts_with('#'));
    let tested = directive.and_then(|line| line.trim().strip_prefix("#ifdef")).map(str::trim);
    let switch = syntax.all(Kind::Macro).find(|it| it.part("name").map(Node::text) == tested);
    let changes = match switch {
        Some(definition) => vec![Change::replace(definition, "")],
        None => statements.into_iter().map(removal).collect(),
    };
    proposals.add(Remedy::LocalFile, changes).is_certain = switch.is_some();
}

/// Returns the answer that a string holds, in any letter case and among any other words.
fn answer_in(literal: Node<'_>) -> Option<&'static str> {
    match answers_in(&literal.text().replace("\\n", " "))[..] {
        [yes] => Some(word(yes)),
        _ => None,
    }
}

/// Writes YES and NO in capitals, alone, and with a line break.
fn answer_words(proposals: &mut Proposals<'_>) {
    let texts =
        proposals.syntax.all(Kind::Text).filter(|text| text.text().starts_with(['"', '\'']));
    let literals: Vec<(Node<'_>, &str)> =
        texts.filter_map(|it| Some((it, answer_in(it)?))).collect();
    for adds_break in [false, true] {
        let tidied = |&(literal, word): &(Node<'_>, &str)| {
            let quote = &literal.text()[..1];
            let line_end = if adds_break || literal.text().contains("\\n") { "\\n" } else { "" };
            Some(Change::replace(literal, format!("{quote}{word}{line_end}{quote}")))
                .filter(|new| new.text != literal.text())
        };
        let changes: Vec<Change> = literals.iter().filter_map(tidied).collect();
        for change in changes.iter().filter(|_| adds_break) {
            proposals.add(Remedy::AnswerWord, [change.clone()]).penalty = 1;
        }
        proposals.add(Remedy::AnswerWord, changes);
    }
}

/// Removes prompts, labels and debugging lines: all at once, and each alone.
fn stray_output(proposals: &mut Proposals<'_>) {
    let syntax = proposals.syntax;
    let is_stray = |statement: &Node<'_>| {
        let mut texts = statement.below(Kind::Text);
        statement.below(Kind::Name).take(3).any(|name| PRINTERS.contains(&name.text()))
            && texts.all(|text| answer_in(text).is_none())
    };
    let has_words = |statement: &Node<'_>| {
        statement
            .below(Kind::Text)
            .any(|text| !matches!(text.text().trim_matches(['"', '\'']), "\\n" | "%s" | "%s\\n"))
    };
    let strays = simple_statements(syntax).filter(is_stray);
    let inputs = syntax.all(Kind::Call).filter(|call| call.is_named("input"));
    let prompts =
        inputs.filter_map(|call| call.arguments().pop()).map(|text| Change::replace(text, ""));
    proposals
        .add(Remedy::StrayOutput, strays.clone().filter(has_words).map(removal).chain(prompts));
    for statement in strays {
        proposals.add(Remedy::StrayOutput, [removal(statement)]).penalty = 1;
    }
}
