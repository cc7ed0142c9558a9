//! Mazes and requests from a fuzzer's bytes. Any bytes will do, and zeros give the simplest.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::aim::Aim;
use super::{Family, Request, Span, Steps};
use crate::maze::{Cell, MAX_SIDE, MIN_SIDE, Maze, bits};

impl<'a> Arbitrary<'a> for Maze {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (rows, cols) =
            (bytes.int_in_range(MIN_SIDE..=MAX_SIDE)?, bytes.int_in_range(MIN_SIDE..=MAX_SIDE)?);
        let mut cells: Vec<Cell> = bits::cells(bits::rectangle(rows, cols)).collect();
        let start = cells.remove(bytes.choose_index(cells.len())?);
        let door = *bytes.choose(&cells)?;
        // A byte for each row, so that flipping a bit adds or removes one wall.
        let walls = u64::from_le_bytes(bytes.arbitrary()?);
        Ok(Self::new(rows, cols, start, door, walls).expect("S and D are two cells of the grid"))
    }
}

impl<'a> Arbitrary<'a> for Request {
    /// Numbers go a little past their limits, and ranges may be empty.
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let mut span = |most: u32| -> Result<Option<Span>> {
            let (is_given, low, width) = (
                bytes.arbitrary::<bool>()?,
                bytes.int_in_range(0..=most + 1)?,
                bytes.int_in_range(0..=most)?,
            );
            Ok(is_given.then_some(Span {
                low,
                high: if width == most { low / 2 } else { low + width * width / most },
            }))
        };
        let (rows, cols, walls, steps) = (span(7)?, span(7)?, span(100)?, span(49)?);
        let kinds: Vec<Steps> = [Steps::Mixed, Steps::All]
            .into_iter()
            .chain(Aim::NAMED.map(|(_, aim)| Steps::Aimed(aim)))
            .collect();
        let (kind, family) = (*bytes.choose(&kinds)?, bytes.choose(&Family::MIX)?.0);
        Ok(Self {
            rows,
            cols,
            walls,
            steps: steps.map_or(kind, Steps::Within),
            family: bytes.arbitrary::<bool>()?.then_some(family),
            answer: bytes.arbitrary()?,
            max_side: MAX_SIDE - bytes.int_in_range(0..=MAX_SIDE - MIN_SIDE)?,
        })
    }
}
