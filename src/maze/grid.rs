//! The maze itself, and the ways to make one maze from another. Every constructor checks its
//! input, so a `Maze` is always valid.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use super::MAX_SIDE;
use super::bits::{self, Cell};
use crate::support::message::{Message, message};

/// What stands on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `X`
    Wall,
    /// `S`
    Start,
    /// `D`
    Door,
}

impl Tile {
    #[doc(hidden)]
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => 'X',
            Self::Start => 'S',
            Self::Door => 'D',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Result<Self, MazeError> {
        match symbol {
            '.' => Ok(Self::Floor),
            'X' | 'x' => Ok(Self::Wall),
            'S' | 's' => Ok(Self::Start),
            'D' | 'd' => Ok(Self::Door),
            _ => Err(MazeError::Symbol(symbol)),
        }
    }
}

/// Why some rows are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum MazeError {
    /// A side is 0 or above 7, or the rows differ in length.
    Shape,
    /// A character is not a cell.
    Symbol(char),
    /// There is no `S`, or no `D`.
    Missing(char),
    /// There are two of `S`, or two of `D`.
    Repeated(char),
}

impl MazeError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Shape => message!("maze-shape", most = MAX_SIDE),
            Self::Symbol(symbol) => message!("maze-symbol", found = format!("{symbol:?}")),
            Self::Missing(symbol) => message!("maze-missing", symbol = symbol.to_string()),
            Self::Repeated(symbol) => message!("maze-repeated", symbol = symbol.to_string()),
        }
    }
}

/// A grid of up to 7x7 with exactly one start and one door.
///
/// It parses from, and displays as, its rows. Positions are `(row, column)`, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Maze {
    /// Every cell that is not a wall, S and D included.
    open: u64,
    /// This is cached because nearly every solver asks for it first, for each T.
    open_count: u8,
    rows: u8,
    cols: u8,
    start: Cell,
    door: Cell,
}

impl Maze {
    /// Builds a maze, ignoring walls on S, on D or outside the grid. Returns `None` if a side is
    /// too long, or if S and D are not two cells of the grid.
    pub(crate) fn new(
        rows: usize,
        cols: usize,
        start: Cell,
        door: Cell,
        walls: u64,
    ) -> Option<Self> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return None;
        }
        let walled =
            Self { open: 0, open_count: 0, rows: rows as u8, cols: cols as u8, start, door };
        (start != door && walled.ends() & !walled.grid() == 0).then(|| walled.with_walls(walls))
    }

    /// Builds a maze from its tiles in reading order.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to 7, the tiles do not fill the grid, or there is not exactly one
    /// start and one door.
    pub fn from_tiles(rows: usize, cols: usize, tiles: &[Tile]) -> Result<Self, MazeError> {
        if rows > MAX_SIDE || cols > MAX_SIDE || tiles.is_empty() || tiles.len() != rows * cols {
            return Err(MazeError::Shape);
        }
        let holding = |wanted: Tile| {
            bits::cells(bits::rectangle(rows, cols))
                .zip(tiles)
                .filter(|&(_, &tile)| tile == wanted)
                .fold(0, |set, (cell, _)| set | cell.bit())
        };
        let only = |tile: Tile| match holding(tile) {
            0 => Err(MazeError::Missing(tile.symbol())),
            set if set.is_power_of_two() => Ok(Cell::first_of(set)),
            _ => Err(MazeError::Repeated(tile.symbol())),
        };
        Self::new(rows, cols, only(Tile::Start)?, only(Tile::Door)?, holding(Tile::Wall))
            .ok_or(MazeError::Shape)
    }

    /// Returns the number of rows, N.
    pub fn rows(&self) -> usize {
        usize::from(self.rows)
    }

    /// Returns the number of columns, M.
    pub fn cols(&self) -> usize {
        usize::from(self.cols)
    }

    /// Returns the position of S.
    pub fn start(&self) -> (usize, usize) {
        (self.start.row(), self.start.col())
    }

    /// Returns the position of D.
    pub fn door(&self) -> (usize, usize) {
        (self.door.row(), self.door.col())
    }

    /// Returns the tile at a position. Everything outside the grid is wall.
    #[inline]
    pub fn tile(&self, row: usize, col: usize) -> Tile {
        if row >= self.rows() || col >= self.cols() {
            return Tile::Wall;
        }
        match Cell::at(row, col) {
            cell if cell == self.start => Tile::Start,
            cell if cell == self.door => Tile::Door,
            cell if cell.bit() & self.open != 0 => Tile::Floor,
            _ => Tile::Wall,
        }
    }
}

// These methods are for tempter itself. A `u64` is a set of cells, as in `bits`.
#[doc(hidden)]
impl Maze {
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        bits::cells(self.grid()).map(move |cell| self.tile(cell.row(), cell.col()))
    }

    pub fn start_cell(&self) -> Cell {
        self.start
    }

    pub fn door_cell(&self) -> Cell {
        self.door
    }

    pub fn grid(&self) -> u64 {
        bits::rectangle(self.rows(), self.cols())
    }

    pub fn open(&self) -> u64 {
        self.open
    }

    pub fn open_count(&self) -> u32 {
        self.open_count.into()
    }

    pub fn walls(&self) -> u64 {
        self.grid() & !self.open
    }

    pub fn floor(&self) -> u64 {
        self.open & !self.ends()
    }

    fn ends(&self) -> u64 {
        self.start.bit() | self.door.bit()
    }

    pub fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    pub fn longer_side(&self) -> usize {
        self.rows().max(self.cols())
    }

    /// Returns the cells that S can reach, even through D.
    pub fn reachable(&self) -> u64 {
        bits::flood(self.start.bit(), self.open)
    }

    /// Counts the independent loops among the cells that S can reach. The time of a search grows
    /// exponentially with them.
    pub fn loops(&self) -> u32 {
        let cells = self.reachable();
        let edges =
            (cells & cells >> 1).count_ones() + (cells & cells >> bits::STRIDE).count_ones();
        edges + 1 - cells.count_ones()
    }

    /// Returns the steps from S to D if there were no walls.
    pub fn distance(&self) -> u32 {
        self.start.distance(self.door)
    }

    /// Returns the same grid, S and D with other walls.
    #[inline]
    pub fn with_walls(&self, walls: u64) -> Self {
        let open = self.grid() & !walls | self.ends();
        Self { open, open_count: open.count_ones() as u8, ..*self }
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    /// Reads rows that are separated by whitespace.
    fn from_str(text: &str) -> Result<Self, MazeError> {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let tiles: Vec<Tile> =
            rows.concat().chars().map(Tile::from_symbol).collect::<Result<_, _>>()?;
        match rows.first() {
            Some(first) if rows.iter().all(|row| row.len() == first.len()) => {
                Self::from_tiles(rows.len(), first.len(), &tiles)
            }
            _ => Err(MazeError::Shape),
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                out.write_char(self.tile(row, col).symbol())?;
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.to_string().trim_end().replace('\n', "/"))
    }
}

// These methods make new mazes: by symmetry, by a small edit, or by listing all of one size.
#[doc(hidden)]
impl Maze {
    /// Moves every cell to where `moved` says, and drops those for which it returns `None`.
    fn remap(
        &self,
        rows: usize,
        cols: usize,
        moved: impl Fn(Cell) -> Option<Cell>,
    ) -> Option<Self> {
        let walls =
            bits::cells(self.walls()).filter_map(&moved).fold(0, |set, cell| set | cell.bit());
        Self::new(rows, cols, moved(self.start_cell())?, moved(self.door_cell())?, walls)
    }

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

    /// Returns the eight rotations and mirror images, this maze first.
    pub fn symmetries(&self) -> [Self; 8] {
        let mut images = [*self; 8];
        for index in 1..images.len() {
            let previous = images[index - 1];
            images[index] =
                if index % 2 == 1 { previous.upside_down() } else { previous.transposed() };
        }
        images
    }

    /// Swaps S and D, which changes no answer.
    pub fn reversed(&self) -> Self {
        self.with_ends(self.door_cell(), self.start_cell()).expect("S and D differ")
    }

    /// Puts the maze into a larger grid of walls, with its first cell at `corner`. Returns `None`
    /// if it does not fit.
    pub fn inside(&self, rows: usize, cols: usize, corner: (usize, usize)) -> Option<Self> {
        let moved = |cell: Cell| Cell::at(cell.row() + corner.0, cell.col() + corner.1);
        if self.rows() + corner.0 > rows
            || self.cols() + corner.1 > cols
            || rows.max(cols) > MAX_SIDE
        {
            return None;
        }
        let open: u64 = bits::cells(self.open()).map(|cell| moved(cell).bit()).sum();
        Self::new(rows, cols, moved(self.start_cell()), moved(self.door_cell()), !open)
    }

    /// Moves S and D. Returns `None` if they would share a cell.
    pub fn with_ends(&self, start: Cell, door: Cell) -> Option<Self> {
        Self::new(self.rows(), self.cols(), start, door, self.walls())
    }

    /// Removes one row. If S or D is in it, that moves to the row that replaces it.
    pub(crate) fn without_row(&self, row: usize) -> Option<Self> {
        let last = self.rows().checked_sub(2)?;
        let ends = [self.start_cell(), self.door_cell()];
        self.remap(self.rows() - 1, self.cols(), |cell| {
            let new_row = (cell.row() - usize::from(cell.row() > row)).min(last);
            (cell.row() != row || ends.contains(&cell)).then(|| Cell::at(new_row, cell.col()))
        })
    }

    /// Inserts a copy of one row's walls below that row. Returns `None` if the maze would be too
    /// tall.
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

    /// Returns every maze of one size that has no walls.
    pub fn every_open(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        let cells = bits::cells(bits::rectangle(rows, cols));
        cells.clone().flat_map(move |start| {
            cells.clone().filter_map(move |door| Self::new(rows, cols, start, door, 0))
        })
    }

    /// Returns every maze of one size.
    pub fn every(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        Self::every_open(rows, cols)
            .flat_map(|open| bits::subsets(open.floor()).map(move |walls| open.with_walls(walls)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn only_valid_mazes_parse() {
        for (text, error) in [
            ("", MazeError::Shape),
            ("SD ...", MazeError::Shape),
            ("SD......", MazeError::Shape),
            ("S. ..", MazeError::Missing('D')),
            ("SD S.", MazeError::Repeated('S')),
            ("SD #.", MazeError::Symbol('#')),
        ] {
            assert_eq!(text.parse::<Maze>(), Err(error), "{text}");
        }
    }

    #[test]
    fn positions_are_row_then_column() {
        let maze: Maze = ".SX D..".parse().unwrap();
        assert_eq!((maze.rows(), maze.cols(), maze.start(), maze.door()), (2, 3, (0, 1), (1, 0)));
        assert_eq!(
            [maze.tile(0, 2), maze.tile(1, 2), maze.tile(9, 0)],
            [Tile::Wall, Tile::Floor, Tile::Wall]
        );
    }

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
