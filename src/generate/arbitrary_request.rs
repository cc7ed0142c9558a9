//! Options for the generator, from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::aim::Aim;
use super::{Family, Request, Span, Steps};
use crate::maze::{MAX_SIDE, MAX_STEPS, MIN_SIDE};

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
        let (rows, cols, walls, steps) =
            (span(MAX_SIDE as u32)?, span(MAX_SIDE as u32)?, span(100)?, span(MAX_STEPS)?);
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
