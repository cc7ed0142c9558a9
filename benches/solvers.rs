//! The solvers side by side. `scripts/bench` turns these timings into ratios.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempter::{Case, Maze, feasible_lengths, measure, read_cases};

const CLIMBS: usize = 100;
const MOVES: usize = 600;

type Solve = fn(&Case) -> bool;

const FAST: (&str, Solve) = ("fast", |case| measure(case, false).0);
const PRUNED: (&str, Solve) = ("pruned", |case| measure(case, true).0);
const FRONTIER: (&str, Solve) =
    ("frontier", |case| feasible_lengths(&case.maze).contains(case.steps));

fn square(cells: &[u8]) -> Maze {
    let rows: Vec<&[u8]> = cells.chunks(cells.len().isqrt()).collect();
    String::from_utf8_lossy(&rows.join(&b' ')).parse().expect("the cells hold one S and one D")
}

fn random_cells(side: usize, most_walls: u32, random: &mut ChaCha8Rng) -> Vec<u8> {
    let percent = random.random_range(0..=most_walls);
    let mut cells: Vec<u8> = (2..side * side)
        .map(|_| if random.random_ratio(percent, 100) { b'X' } else { b'.' })
        .collect();
    for end in *b"SD" {
        cells.insert(random.random_range(0..=cells.len()), end);
    }
    cells
}

/// Hill climbing on the nodes that `fast` needs for a maze's worst T.
fn climb(random: &mut ChaCha8Rng) -> Case {
    let worst = |cells: &[u8]| {
        let maze = square(cells);
        let scored = (1..=49)
            .map(|steps| Case::new(maze, steps))
            .map(|case| (measure(&case, false).1, case));
        scored.max_by_key(|&(nodes, _)| nodes).expect("there are 49 cases")
    };
    let mut cells = random_cells(7, 15, random);
    let mut best = worst(&cells);
    for _ in 0..MOVES {
        let mut next = cells.clone();
        let movable: Vec<usize> = (0..49).filter(|&at| next[at] != b'.').collect();
        let (from, to) =
            (movable[random.random_range(0..movable.len())], random.random_range(0..49));
        match (random.random_range(0..4), next[from], next[to]) {
            (0, b'X', _) => next[from] = b'.',
            (1, _, b'.') => next[to] = b'X',
            _ => next.swap(from, to),
        }
        let score = worst(&next);
        if score.0 >= best.0 {
            (best, cells) = (score, next);
        }
    }
    best.1
}

fn compare(criterion: &mut Criterion, name: &str, cases: &[Case], solvers: &[(&str, Solve)]) {
    let mut group = criterion.benchmark_group(name);
    for (solver, solve) in solvers {
        group.bench_function(*solver, |bencher| {
            bencher.iter(|| black_box(cases).iter().filter(|case| solve(case)).count())
        });
    }
    group.finish();
}

fn main() {
    let brief = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
    let criterion = &mut brief.measurement_time(Duration::from_secs(1)).configure_from_args();
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let stored = |bytes: &[u8]| read_cases(bytes).expect("the corpus is well formed");

    let uniform = (0..10_000)
        .map(|_| Case::new(square(&random_cells(6, 25, random)), random.random_range(1..=49)));
    compare(criterion, "random-6x6", &uniform.collect::<Vec<Case>>(), &[FAST, PRUNED]);
    compare(
        criterion,
        "hard-7x7",
        &stored(include_bytes!("../corpus/hard-7x7.in")),
        &[FAST, FRONTIER],
    );
    let mut climbed: Vec<Case> = (0..CLIMBS).map(|_| climb(random)).collect();
    climbed.sort_by_key(|case| measure(case, false).1);
    compare(criterion, "climbed", &climbed, &[FAST, FRONTIER]);
    compare(criterion, "climbed-1", &climbed[CLIMBS - 1..], &[FAST, FRONTIER]);
    let worst = stored(include_bytes!("../corpus/hard-for-fast.in"));
    compare(criterion, "worst-20", &worst, &[FAST, FRONTIER]);
    compare(criterion, "worst-1", &worst[..1], &[FAST, FRONTIER]);
    let open = square(&[&b"S"[..], &[b'.'; 47], b"D"].concat());
    compare(criterion, "open-7x7", &[Case::new(open, 48)], &[FRONTIER]);
    criterion.final_summary();
}
