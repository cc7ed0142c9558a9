//! Without `/proc`, a process's usage is only known once it has ended.

use super::bounds::Usage;

pub fn group_usage(_leader: i32) -> Usage {
    Usage::default()
}

pub fn is_busy(_leader: i32) -> bool {
    false
}

pub fn own_peak() -> u64 {
    0
}
