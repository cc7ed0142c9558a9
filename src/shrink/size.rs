//! What "smaller" means.

use crate::maze::Case;

/// Ordered field by field. Cases and cells come first because they are what a person has to read,
/// then T because it is what they have to trace. Text order makes the smallest one unique.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    cases: usize,
    cells: usize,
    steps: u64,
    walls: u32,
    text: String,
}

impl Size {
    pub fn cells(&self) -> usize {
        self.cells
    }
}

pub fn size(cases: &[Case]) -> Size {
    Size {
        cases: cases.len(),
        cells: cases.iter().map(|case| case.maze.area()).sum(),
        steps: cases.iter().map(|case| u64::from(case.steps)).sum(),
        walls: cases.iter().map(|case| case.maze.walls().count_ones()).sum(),
        text: crate::hdu::format_part(cases),
    }
}

/// Whether `one` is smaller than `other`. It builds their text only if it must.
pub fn is_smaller(one: &Case, other: &Case) -> bool {
    let rough = |case: &Case| (case.maze.area(), case.steps);
    let walls = |case: &Case| case.maze.walls().count_ones();
    rough(one)
        .cmp(&rough(other))
        .then_with(|| walls(one).cmp(&walls(other)))
        .then_with(|| size(&[*one]).cmp(&size(&[*other])))
        .is_lt()
}
