//! The maze itself. Every constructor checks it, so a `Maze` is always valid.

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
    /// Kept because nearly every solver asks for it first, for each T.
    open_count: u8,
    rows: u8,
    cols: u8,
    start: Cell,
    door: Cell,
}

impl Maze {
    /// Walls on S, on D or outside the grid are ignored. `None` if a side is too long, or if S
    /// and D are not two cells of the grid.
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

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        usize::from(self.rows)
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        usize::from(self.cols)
    }

    /// Where S is.
    pub fn start(&self) -> (usize, usize) {
        (self.start.row(), self.start.col())
    }

    /// Where D is.
    pub fn door(&self) -> (usize, usize) {
        (self.door.row(), self.door.col())
    }

    /// What stands at a position. Everything outside the grid is wall.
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

    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        bits::cells(self.grid()).map(move |cell| self.tile(cell.row(), cell.col()))
    }

    #[doc(hidden)]
    pub fn start_cell(&self) -> Cell {
        self.start
    }

    #[doc(hidden)]
    pub fn door_cell(&self) -> Cell {
        self.door
    }

    #[doc(hidden)]
    pub fn grid(&self) -> u64 {
        bits::rectangle(self.rows(), self.cols())
    }

    #[doc(hidden)]
    pub fn open(&self) -> u64 {
        self.open
    }

    #[doc(hidden)]
    pub fn open_count(&self) -> u32 {
        self.open_count.into()
    }

    #[doc(hidden)]
    pub fn walls(&self) -> u64 {
        self.grid() & !self.open
    }

    #[doc(hidden)]
    pub fn floor(&self) -> u64 {
        self.open & !self.ends()
    }

    fn ends(&self) -> u64 {
        self.start.bit() | self.door.bit()
    }

    #[doc(hidden)]
    pub fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    #[doc(hidden)]
    pub fn longer_side(&self) -> usize {
        self.rows().max(self.cols())
    }

    /// The cells that S can reach, even through D.
    #[doc(hidden)]
    pub fn reachable(&self) -> u64 {
        bits::flood(self.start.bit(), self.open)
    }

    /// The independent loops among those cells. A search's time grows exponentially with them.
    #[doc(hidden)]
    pub fn loops(&self) -> u32 {
        let cells = self.reachable();
        let edges =
            (cells & cells >> 1).count_ones() + (cells & cells >> bits::STRIDE).count_ones();
        edges + 1 - cells.count_ones()
    }

    /// The steps from S to D if there were no walls.
    #[doc(hidden)]
    pub fn distance(&self) -> u32 {
        self.start.distance(self.door)
    }

    /// The same grid, S and D with other walls.
    #[doc(hidden)]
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

#[cfg(test)]
mod tests {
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
}
