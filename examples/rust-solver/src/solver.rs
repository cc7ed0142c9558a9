//! A pruned search for "Tempter of the Bone". It needs no crate, so the `tempter` command can build it.

/// A cell is bit `row * STRIDE + column`. The last column is never used, so no shift wraps round.
const STRIDE: usize = 8;

/// Whether a walk can go from S to D in exactly T steps.
pub fn tempter_solve(rows: usize, cols: usize, steps: u32, grid: &[&str]) -> bool {
    // T steps enter T + 1 cells.
    if steps as usize >= rows * cols {
        return false;
    }
    let (mut start, mut door, mut floor, mut parity) = (0, 0, 0, steps as usize);
    for (row, line) in grid.iter().enumerate() {
        for (col, symbol) in line.bytes().enumerate() {
            let cell = 1_u64 << (row * STRIDE + col);
            match symbol {
                b'.' => floor |= cell,
                b'S' => (start, parity) = (cell, parity + row + col),
                b'D' => (door, parity) = (cell, parity + row + col),
                _ => {}
            }
        }
    }
    // Each step changes the colour of a chessboard.
    parity % 2 == 0 && walk(start, door, floor, steps)
}

fn walk(cell: u64, door: u64, floor: u64, steps: u32) -> bool {
    if steps <= 1 {
        return steps == 1 && neighbours(cell) & door != 0;
    }
    // Every step but the last enters a floor cell that can still be reached.
    let floor = reachable(cell, floor);
    if floor.count_ones() < steps - 1 || neighbours(floor) & door == 0 {
        return false;
    }
    let mut exits = neighbours(cell) & floor;
    while exits != 0 {
        let next = 1 << exits.trailing_zeros();
        if walk(next, door, floor & !next, steps - 1) {
            return true;
        }
        exits &= !next;
    }
    false
}

fn reachable(cell: u64, floor: u64) -> u64 {
    let (mut before, mut reached) = (0, neighbours(cell) & floor);
    while reached != before {
        before = reached;
        reached |= neighbours(reached) & floor;
    }
    reached
}

fn neighbours(cells: u64) -> u64 {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}
