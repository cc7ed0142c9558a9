//! Lets one run have the machine to itself, as far as this process can arrange it.
//!
//! Programs and compilers each hold a share of a lock while they run. A verdict that others could
//! have caused is checked while holding the whole lock, which waits for them and holds back new ones.

use std::cell::Cell;
use std::sync::{Mutex, RwLock};
use std::thread;

use super::interrupt::Stop;

static PROGRAMS: RwLock<()> = RwLock::new(());
static COMPILERS: RwLock<()> = RwLock::new(());
/// A thread holds this from the moment that it asks to run alone, so the first to ask goes first.
static NEXT_ALONE: Mutex<()> = Mutex::new(());

thread_local! {
    static IS_ONLY_PROGRAM: Cell<bool> = const { Cell::new(false) };
}

/// Runs a program beside any others. `run` must not ask to be alone, as it would wait for itself.
pub fn as_a_program<T>(run: impl FnOnce() -> T) -> T {
    let _share = (!IS_ONLY_PROGRAM.get()).then(|| PROGRAMS.read());
    run()
}

pub fn as_a_compiler<T>(run: impl FnOnce() -> T) -> T {
    let _share = COMPILERS.read();
    run()
}

/// Runs `work` with no other program and no compiler running.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    without_other_programs(|| {
        let _whole = COMPILERS.write();
        work()
    })
}

pub fn without_other_programs<T>(work: impl FnOnce() -> T) -> T {
    let _whole = (!IS_ONLY_PROGRAM.get()).then(|| (NEXT_ALONE.lock(), PROGRAMS.write()));
    as_only_program(work)
}

/// Runs `work` with no other program but `company`, which gets a thread of its own.
pub fn only_with<T>(company: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
    let stop = Stop::current();
    without_other_programs(|| {
        thread::scope(|threads| {
            threads.spawn(|| stop.apply_to(|| as_only_program(company)));
            work()
        })
    })
}

fn as_only_program<T>(work: impl FnOnce() -> T) -> T {
    let outer = IS_ONLY_PROGRAM.replace(true);
    let result = work();
    IS_ONLY_PROGRAM.set(outer);
    result
}
