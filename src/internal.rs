//! What the command and the fuzz targets need of the library. It is not part of the API.

pub mod support {
    pub use crate::support::*;
}
pub mod maze {
    pub use crate::maze::*;
}
pub mod hdu {
    pub use crate::hdu::*;
}
pub mod solve {
    pub use crate::solve::*;
}
pub mod generate {
    pub use crate::generate::*;
}
pub mod subject {
    pub use crate::subject::*;
}
pub mod compare {
    pub use crate::compare::*;
}
pub mod shrink {
    pub use crate::shrink::*;
}
pub mod corpus {
    pub use crate::corpus::*;
}
pub mod checks {
    pub use crate::checks::*;
}
