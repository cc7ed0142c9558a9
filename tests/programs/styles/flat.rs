// One flat vector with a border of walls.
use std::io::Read;

fn walk(cells: &mut Vec<u8>, at: usize, left: usize) -> bool {
    let here = cells[at];
    if here == b'X' || here == b'D' || left == 0 {
        return here == b'D' && left == 0;
    }
    cells[at] = b'X';
    let found = [at + 1, at - 1, at + 9, at - 9].iter().any(|&next| walk(cells, next, left - 1));
    cells[at] = here;
    found
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    while let Some(rows @ 1..) = words.next().map(|word| word.parse::<usize>().unwrap()) {
        let steps: usize = words.nth(1).unwrap().parse().unwrap();
        let mut cells = vec![b'X'; 81];
        for row in 1..=rows {
            let line = words.next().unwrap().as_bytes();
            cells[9 * row + 1..][..line.len()].copy_from_slice(line);
        }
        let [start, door] = [b'S', b'D'].map(|mark| cells.iter().position(|&cell| cell == mark).unwrap());
        let found = (start + door + steps) % 2 == 0 && walk(&mut cells, start, steps);
        println!("{}", if found { "YES" } else { "NO" });
    }
}
