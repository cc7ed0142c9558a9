//! Users' text stays text.

use quick_xml::escape::escape;

use crate::support::text::printable;

/// Safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    escape(printable(text)).into_owned()
}
