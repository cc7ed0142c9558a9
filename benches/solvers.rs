//! The solvers side by side. `scripts/bench` turns these timings into ratios.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempter::{Case, Maze, feasible_lengths, measure, read_cases};

type Solve = fn(&Case) -> bool;

const FAST: (&str, Solve) = ("fast", |case| measure(case, false));
const PRUNED: (&str, Solve) = ("pruned", |case| measure(case, true));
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
    let worst = stored(include_bytes!("../corpus/hard-for-fast.in"));
    compare(criterion, "worst-20", &worst, &[FAST, FRONTIER]);
    compare(criterion, "worst-1", &worst[..1], &[FAST, FRONTIER]);
    let open = square(&[&b"S"[..], &[b'.'; 47], b"D"].concat());
    compare(criterion, "open-7x7", &[Case::new(open, 48)], &[FRONTIER]);
    criterion.final_summary();
}
