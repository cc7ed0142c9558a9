//! Finds where in a file a failure begins.
//!
//! A program that dies loses its buffered output, so it cannot say which case it was on.

/// The fewest cases from the start of a file that still fail. All `length` of them are known to.
///
/// `fails` is only asked about lengths below any that has failed.
pub fn shortest_failing_prefix<E>(
    length: usize,
    mut fails: impl FnMut(usize) -> Result<bool, E>,
) -> Result<usize, E> {
    let (mut passing, mut failing) = (0, length);
    while passing + 1 < failing {
        let middle = usize::midpoint(passing, failing);
        if fails(middle)? {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    Ok(failing)
}
