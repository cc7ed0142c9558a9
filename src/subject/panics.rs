//! Catches a solver's panics in silence. Shrinking brings one about hundreds of times, and under
//! libFuzzer the usual hook would abort at the first.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

pub struct Panic {
    pub message: String,
    /// The file, line and column.
    pub place: Option<String>,
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static LAST_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn catch(work: impl FnOnce()) -> Option<Panic> {
    install_hook();
    let was_catching = IS_CATCHING.replace(true);
    let payload = panic::catch_unwind(AssertUnwindSafe(work)).err();
    IS_CATCHING.set(was_catching);
    payload
        .map(|payload| Panic { message: message(&*payload).to_owned(), place: LAST_PLACE.take() })
}

/// Any other panic still goes to the hook that was there before.
fn install_hook() {
    static INSTALL: Once = Once::new();
    // Where a panic aborts, its message is all the report that there will be.
    if cfg!(panic = "unwind") {
        INSTALL.call_once(|| {
            let earlier = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if IS_CATCHING.get() {
                    LAST_PLACE.set(info.location().map(ToString::to_string));
                } else {
                    earlier(info);
                }
            }));
        });
    }
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
