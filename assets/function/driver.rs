
// Makes a program of `tempter_solve`, as driver.c does. It is appended to the user's source, and is
// valid in every edition.
fn main() {
    use std::io::Read;

    unsafe extern "C" {
        #[cfg_attr(windows, link_name = "_dup")]
        fn dup(file: i32) -> i32;
        #[cfg_attr(windows, link_name = "_dup2")]
        fn dup2(from: i32, to: i32) -> i32;
        #[cfg_attr(windows, link_name = "_write")]
        fn write(file: i32, bytes: *const u8, count: usize) -> isize;
    }
    // Whatever the function prints goes to standard error, so it is never taken for an answer.
    let answers = unsafe { dup(1) };
    unsafe { dup2(2, 1) };
    let mut text = String::new();
    let flush = |text: &mut String| {
        assert_eq!(unsafe { write(answers, text.as_ptr(), text.len()) } as i32, text.len() as i32);
        text.clear();
    };

    let solve: fn(usize, usize, u32, &[&str]) -> bool = crate::tempter_solve;
    let asks_every_t = std::env::args_os().count() > 1;
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let (mut words, mut grid) = (input.split_ascii_whitespace(), Vec::new());
    loop {
        let [rows, cols, steps] = [(); 3].map(|()| words.next().map_or(0, |word| word.parse().unwrap()));
        if rows == 0 {
            break;
        }
        grid.clear();
        grid.extend(words.by_ref().take(rows));
        if asks_every_t {
            let bit = |steps: u32| u64::from(solve(rows, cols, steps, &grid)) << steps;
            text += &format!("{}\n", (1..=49).map(bit).sum::<u64>());
        } else {
            text += if solve(rows, cols, steps as u32, &grid) { "YES\n" } else { "NO\n" };
        }
        if text.len() >= 4096 {
            flush(&mut text);
        }
    }
    // Without this line, tempter knows that the function ended the process.
    text += "END\n";
    flush(&mut text);
}
