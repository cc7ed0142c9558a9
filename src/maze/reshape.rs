//! New mazes from old: symmetries, small edits, and every maze of a size.

use super::bits::{self, Cell};
use super::{MAX_SIDE, Maze};

impl Maze {
    /// Moves every cell to where `place` says, dropping those that it gives no place.
    fn remap(
        &self,
        rows: usize,
        cols: usize,
        place: impl Fn(Cell) -> Option<Cell>,
    ) -> Option<Self> {
        let walls =
            bits::cells(self.walls()).filter_map(&place).fold(0, |set, cell| set | cell.bit());
        Self::new(rows, cols, place(self.start_cell())?, place(self.door_cell())?, walls)
    }

    #[doc(hidden)]
    pub fn transposed(&self) -> Self {
        self.remap(self.cols(), self.rows(), |cell| Some(Cell::at(cell.col(), cell.row())))
            .expect("transposing keeps S and D apart and inside")
    }

    fn upside_down(&self) -> Self {
        self.remap(self.rows(), self.cols(), |cell| {
            Some(Cell::at(self.rows() - 1 - cell.row(), cell.col()))
        })
        .expect("mirroring keeps S and D apart and inside")
    }

    /// The eight rotations and mirror images, this maze first.
    #[doc(hidden)]
    pub fn symmetries(&self) -> [Self; 8] {
        let mut images = [*self; 8];
        for index in 1..images.len() {
            let previous = images[index - 1];
            images[index] =
                if index % 2 == 1 { previous.upside_down() } else { previous.transposed() };
        }
        images
    }

    /// With S and D exchanged, which changes no answer.
    #[doc(hidden)]
    pub fn reversed(&self) -> Self {
        self.with_ends(self.door_cell(), self.start_cell()).expect("S and D differ")
    }

    /// The same maze in a larger grid of walls, with its first cell at `corner`. `None` if it does not fit.
    #[doc(hidden)]
    pub fn inside(&self, rows: usize, cols: usize, corner: (usize, usize)) -> Option<Self> {
        let place = |cell: Cell| Cell::at(cell.row() + corner.0, cell.col() + corner.1);
        if self.rows() + corner.0 > rows
            || self.cols() + corner.1 > cols
            || rows.max(cols) > MAX_SIDE
        {
            return None;
        }
        let open: u64 = bits::cells(self.open()).map(|cell| place(cell).bit()).sum();
        Self::new(rows, cols, place(self.start_cell()), place(self.door_cell()), !open)
    }

    /// The same walls with S and D elsewhere. `None` if they would share a cell.
    #[doc(hidden)]
    pub fn with_ends(&self, start: Cell, door: Cell) -> Option<Self> {
        Self::new(self.rows(), self.cols(), start, door, self.walls())
    }

    /// The maze with one row taken out. S or D in that row moves to the row that takes its place.
    pub(crate) fn without_row(&self, row: usize) -> Option<Self> {
        let last = self.rows().checked_sub(2)?;
        let ends = [self.start_cell(), self.door_cell()];
        self.remap(self.rows() - 1, self.cols(), |cell| {
            let new_row = (cell.row() - usize::from(cell.row() > row)).min(last);
            (cell.row() != row || ends.contains(&cell)).then(|| Cell::at(new_row, cell.col()))
        })
    }

    /// The maze with a copy of one row's walls below that row. `None` if it would be too tall.
    pub(crate) fn with_row_doubled(&self, row: usize) -> Option<Self> {
        let taller = self.remap(self.rows() + 1, self.cols(), |cell| {
            Some(Cell::at(cell.row() + usize::from(cell.row() > row), cell.col()))
        })?;
        let walls_of_row =
            self.walls() & (bits::rectangle(1, self.cols()) * Cell::at(row, 0).bit());
        Some(taller.with_walls(taller.walls() | walls_of_row << bits::STRIDE))
    }

    pub(crate) fn without_col(&self, col: usize) -> Option<Self> {
        Some(self.transposed().without_row(col)?.transposed())
    }

    /// Every placing of S and D on a grid with no walls.
    #[doc(hidden)]
    pub fn every_open(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        let cells = bits::cells(bits::rectangle(rows, cols));
        cells.clone().flat_map(move |start| {
            cells.clone().filter_map(move |door| Self::new(rows, cols, start, door, 0))
        })
    }

    /// Every maze of one size.
    #[doc(hidden)]
    pub fn every(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        Self::every_open(rows, cols)
            .flat_map(|open| bits::subsets(open.floor()).map(move |walls| open.with_walls(walls)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn maze(text: &str) -> Maze {
        text.parse().unwrap()
    }

    #[test]
    fn a_lopsided_maze_has_eight_images() {
        let images: HashSet<Maze> = maze("SDX ...").symmetries().into();
        assert_eq!(images.len(), 8);
        assert!(images.contains(&maze("... XDS")) && images.contains(&maze("S. D. X.")));
    }

    #[test]
    fn dropping_a_line_keeps_s_and_d() {
        let tall = maze("S. X. .D");
        assert_eq!(tall.without_row(0), Some(maze("S. .D")));
        assert_eq!(tall.without_row(1), Some(maze("S. .D")));
        assert_eq!(tall.without_row(2), Some(maze("S. XD")));
        assert_eq!(tall.without_col(1), Some(maze("S X D")));
        assert_eq!(maze("S. D.").without_row(0), None);
    }

    #[test]
    fn every_maze_of_a_size_comes_once() {
        assert_eq!(Maze::every(3, 3).collect::<HashSet<_>>().len(), 9216);
        assert_eq!(Maze::every(3, 3).count(), 9216);
    }
}
