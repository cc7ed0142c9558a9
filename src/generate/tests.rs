use std::collections::{BTreeMap, HashSet};

use super::aim::Aim;
use super::*;
use crate::maze::{self, Case, Maze, Reason};
use crate::solve::{Oracles, frontier};

fn cases(request: Request, count: u64) -> Vec<(Case, bool)> {
    let generator = Generator::new(request, Seed::new("tests")).unwrap();
    (0..count).map(|index| generator.case(index)).collect()
}

fn sized(rows: u32, cols: u32) -> Request {
    Request { rows: Some(Span::only(rows)), cols: Some(Span::only(cols)), ..Request::up_to(7) }
}

#[test]
fn the_default_mix_is_balanced_varied_and_rarely_repeats() {
    let cases = cases(Request::up_to(7), 10_000);
    let mut kinds: BTreeMap<String, u32> = BTreeMap::new();
    for (case, yes) in &cases {
        let lengths = Oracles::QUICK.answer(&case.maze).unwrap().lengths;
        assert_eq!(*yes, lengths.contains(case.steps), "{case:?}");
        let named = Aim::NAMED
            .iter()
            .filter(|(_, aim)| aim.is_met_by(case, lengths))
            .map(|(name, _)| *name);
        for kind in named.chain([Reason::of(case, lengths).map_or("YES", Reason::name)]) {
            *kinds.entry(kind.to_owned()).or_default() += 1;
        }
    }
    assert!((4700..5400).contains(&kinds["YES"]), "{kinds:?}");
    // Six named kinds, YES, and seven reasons for NO, of which parity is also a named kind.
    assert_eq!(kinds.len(), 13, "{kinds:?}");
    assert!(kinds.values().all(|&count| count >= 100), "{kinds:?}");
    let sizes: HashSet<_> =
        cases.iter().map(|(case, _)| (case.maze.rows(), case.maze.cols())).collect();
    assert_eq!(sizes.len(), 36);
    let steps: HashSet<_> = cases.iter().map(|(case, _)| case.steps).collect();
    assert_eq!(steps.len(), 49);
    let repeats = cases.len() - cases.iter().collect::<HashSet<_>>().len();
    assert!(repeats < 100, "{repeats} repeats");
}

#[test]
fn rare_requests_are_built_and_still_vary() {
    let yes = |steps| Request {
        steps: Steps::Within(Span::only(steps)),
        answer: Some(true),
        ..sized(7, 7)
    };
    for request in [
        yes(48),
        Request { family: Some(Family::Uniform), ..yes(47) },
        Request { walls: Some(Span::only(50)), ..yes(24) },
        Request { rows: None, cols: None, ..yes(48) },
        Request { steps: Steps::Aimed(Aim::Gap), walls: Some(Span::only(80)), ..sized(7, 7) },
        Request { family: Some(Family::Sealed), walls: Some(Span::only(4)), ..sized(7, 7) },
    ] {
        let distinct: HashSet<_> = cases(request, 40).into_iter().collect();
        assert!(distinct.len() >= 35, "{request:?} gave {} cases", distinct.len());
    }
}

#[test]
fn impossible_requests_say_why() {
    let aimed = |aim| Request { steps: Steps::Aimed(aim), ..Request::up_to(7) };
    for (request, why) in [
        (
            Request { steps: Steps::Within(Span::only(40)), answer: Some(true), ..sized(2, 2) },
            "needs 41 open cells",
        ),
        (Request { answer: Some(true), ..aimed(Aim::Gap) }, "always has the answer NO"),
        (Request { answer: Some(false), ..aimed(Aim::Longest) }, "always has the answer YES"),
        (Request { family: Some(Family::Sealed), ..aimed(Aim::Over) }, "needs a way to D"),
        (Request { family: Some(Family::Open), ..aimed(Aim::Gap) }, "has no gap"),
        (Request { max_side: 2, ..aimed(Aim::Gap) }, "3x3 or more"),
        (Request { max_side: 6, ..sized(7, 2) }, "--rows must be within 2..6"),
        (Request { walls: Some(Span { low: 9, high: 3 }), ..sized(2, 2) }, "empty range"),
    ] {
        let error = Generator::new(request, Seed::new("1")).err().expect(why).to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_maze_without_walls_has_no_gap() {
    let mazes = maze::sizes(7)
        .filter(|(rows, cols)| rows <= cols)
        .flat_map(|(rows, cols)| Maze::every_open(rows, cols));
    for maze in mazes {
        assert_eq!(frontier::lengths(&maze).gaps().next(), None, "{maze:?}");
    }
}

#[test]
fn each_family_has_its_mark() {
    let mazes = |family| {
        cases(
            Request { family: Some(family), steps: Steps::Aimed(Aim::Parity), ..sized(6, 6) },
            200,
        )
    };
    let reaches_door =
        |(case, _): &(Case, bool)| frontier::lengths(&case.maze).shortest().is_some();
    assert!(mazes(Family::Open).iter().all(|(case, _)| case.maze.walls() == 0));
    assert!(mazes(Family::Planted).iter().all(reaches_door));
    assert!(mazes(Family::Corridors).iter().all(reaches_door));
    let shortest = |(case, _): &(Case, bool)| frontier::lengths(&case.maze).shortest();
    assert!(mazes(Family::Winding).iter().filter(|case| shortest(case) >= Some(15)).count() > 50);
    assert!(!mazes(Family::Sealed).iter().any(reaches_door));
}

#[test]
fn the_varied_mix_has_the_shapes_that_strong_solvers_err_on() {
    let mut draws = Draws::new(&Seed::new("tests"), 0);
    let (mut winding, mut filled, mut near_open, mut guessed_well) = (0, 0, 0, 0);
    for _ in 0..2000 {
        let maze = varied::maze(6, 6, &mut draws);
        let lengths = frontier::lengths(&maze);
        winding += u32::from(lengths.shortest() >= Some(20));
        filled += u32::from(maze.open_count() > 20 && lengths.contains(maze.open_count() - 1));
        near_open += u32::from(maze.loops() >= 16);
        let guess = price::estimate(&maze).min(100_000);
        let price = price::of_maze(&maze, 100_000).unwrap_or(100_000);
        guessed_well += u32::from(price <= 2 * guess && guess <= 2 * price);
    }
    let counts = [winding, filled, near_open, guessed_well];
    assert!(winding > 10 && filled > 100 && near_open > 300 && guessed_well > 1600, "{counts:?}");
}
