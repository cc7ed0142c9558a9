//! `corpus/` is built into the binary, and cargo would not notice a file that is added to it.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
}
