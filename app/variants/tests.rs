//! Compares shared builds with builds of one copy each. A language that is not installed is
//! skipped.

use std::path::Path;

use tempter::internal::compare::Batch;
use tempter::internal::hdu;
use tempter::internal::solve::Oracles;
use tempter::internal::subject::{Outcome, Subject, Verdict};
use tempter::internal::support::parallel::Threads;

use super::{Original, Run, SharedBuild};
use crate::program::{Instrument, Settings, Source};
use crate::syntax::{Change, Edit, EditKind, Kind, mutations};

fn built(name: &str) -> Option<Subject<'static>> {
    let built =
        Source::File(&Path::new("tests/programs/styles").join(name)).build(&Settings::default());
    let is_required = std::env::var_os("TEMPTER_TEST_ALL").is_some();
    built
        .inspect_err(|error| {
            assert!(!is_required && error.to_string().contains("cannot run"), "{error}")
        })
        .ok()
}

fn run_each(
    build: &SharedBuild<'_>,
    sets: &[Vec<usize>],
    input: &[u8],
    max_work: u64,
) -> Vec<Outcome> {
    let runs: Vec<Run<'_>> = sets.iter().map(|edits| Run { edits, input, max_work }).collect();
    build.run_each(&runs, Threads::One).unwrap()
}

#[test]
#[ignore = "slow"]
fn an_edit_does_the_same_in_a_shared_build_as_on_its_own() {
    let sample = Batch::new(&hdu::sample(), Oracles::QUICK).unwrap();
    for subject in ["flag.c", "Scanning.java", "lines.py"].into_iter().filter_map(built) {
        let original = Original::of(&subject).unwrap();
        let syntax = &original.syntax;
        // These can only change the answers: no index goes out of bounds.
        let is_harmless = |edit: &Edit| {
            edit.kind == EditKind::DropStatement && syntax.text[edit.range()].contains("return")
        };
        let mut edits = mutations(syntax);
        let compared: Vec<usize> =
            (0..edits.len()).filter(|&at| is_harmless(&edits[at])).take(1).collect();
        // Add an edit that does not compile, and one that turns a test off.
        let search = syntax.all(Kind::If).next().unwrap();
        edits.push(Edit::new(EditKind::Other, vec![Change::before(search, "no_such_name();")]));
        let condition = syntax.all(Kind::If).last().unwrap().part("condition").unwrap();
        edits.push(Edit::replace(EditKind::Other, condition.without_parentheses(), "0 == 1"));

        let shared =
            SharedBuild::new(original.recipe, syntax, &edits, Instrument::Unoptimized).unwrap();
        let sets: Vec<Vec<usize>> =
            [vec![]].into_iter().chain((0..edits.len()).map(|at| vec![at])).collect();
        let outcomes = run_each(&shared, &sets, &sample.input(), 100_000);
        assert_eq!(outcomes[0].stdout, "NO\nYES\n");
        let starved = run_each(&shared, &sets[..1], &sample.input(), 3);
        let failure = starved[0].failure.as_ref().unwrap();
        assert_eq!(failure.verdict, Verdict::TimeLimit);
        assert!(sets.iter().filter(|set| shared.has(set)).count() * 4 > edits.len() * 3);
        assert!(!shared.has(&[edits.len() - 2]) || subject.name().ends_with("py"));
        for at in compared.into_iter().chain([edits.len() - 1]) {
            let text = Change::apply_to_all(&edits[at].changes, &syntax.text);
            let alone = original.build(&text).unwrap().unwrap();
            assert_eq!(alone.run(&sample.cases).unwrap().stdout, outcomes[at + 1].stdout);
        }
    }
}

#[test]
fn an_edit_spoils_neither_the_unedited_copy_nor_the_count_of_work() {
    const MAX_WORK: u64 = 1000;
    let Some(subject) = built("flag.c") else { return };
    let original = Original::of(&subject).unwrap();
    let syntax = &original.parse(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int main(void) { switch (getchar()) { case 'a': puts(\"YES\"); } return 0; }",
    );
    let label = syntax.all(Kind::Text).find(|text| text.text() == "'a'").unwrap();
    // A bad index might overwrite the counter like this.
    let overwriting = "{ tempter_work_left = -4000000000LL; exit(0); }";
    let edits = [
        Edit::replace(EditKind::Other, label, "'b'"),
        Edit::replace(EditKind::Other, syntax.all(Kind::Return).next().unwrap(), overwriting),
    ];
    let shared =
        SharedBuild::new(original.recipe, syntax, &edits, Instrument::Unoptimized).unwrap();
    let sets = [vec![], vec![0], vec![1]];
    let outcomes = run_each(&shared, &sets, b"b", MAX_WORK);
    assert_eq!([&outcomes[0].stdout, &outcomes[1].stdout], ["", "YES\n"]);
    assert_eq!(outcomes[2].work, MAX_WORK);
}
