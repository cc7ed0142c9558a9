
// Lets an edited Rust source reach harness.c. It is appended to that source.
mod tempter_harness {
    unsafe extern "C" {
        static tempter_at: [i32; 1 << 16];
        static mut tempter_work_left: i64;
        static mut tempter_nodes: i64;
        fn tempter_stop() -> !;
    }

    #[inline(always)]
    pub fn at(site: usize) -> i32 {
        unsafe { tempter_at[site] }
    }

    #[inline(always)]
    pub fn node() {
        unsafe { tempter_nodes += 1 }
    }

    #[inline(always)]
    pub fn tick() {
        unsafe {
            tempter_work_left -= 1;
            if tempter_work_left < 0 {
                tempter_stop();
            }
        }
    }
}
