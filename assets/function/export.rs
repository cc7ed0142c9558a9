
// Gives fuzz.c the user's function. It is appended to the user's source.
#[unsafe(export_name = "tempter_solve")]
extern "C" fn tempter_solve_for_c(rows: i32, cols: i32, steps: i32, grid: *const *const u8) -> i32 {
    let (rows, cols) = (rows as usize, cols as usize);
    let mut lines = [""; 7];
    for row in 0..rows {
        lines[row] = unsafe { ::std::str::from_utf8_unchecked(::std::slice::from_raw_parts(*grid.add(row), cols)) };
    }
    let solve: fn(usize, usize, u32, &[&str]) -> bool = crate::tempter_solve;
    solve(rows, cols, steps as u32, &lines[..rows]) as i32
}
