//! The exit statuses. Scripts rely on them, so they must not change.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Clean = 0,
    Found = 1,
    Failed = 2,
    Interrupted = 130,
}

impl Exit {
    pub fn found_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Clean }
    }
}
