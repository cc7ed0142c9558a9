//! Confines a process on Linux. Landlock limits its files, seccomp its system calls, and an rlimit
//! its processes. None of them needs root.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, io, ptr};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use procfs::Current;
use rustix::fs::{Mode, OFlags};
use rustix::process::{self, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use super::access::Access;
use super::seccomp::Filter;

/// The tests set this to use no more of Landlock than an older kernel has.
const ABI_VARIABLE: &str = "TEMPTER_LANDLOCK_ABI";
/// Later versions add only rules for sockets, which the filter denies.
const NEWEST_ABI: ABI = ABI::V6;
const NOBODY: u32 = 65534;

/// Has the process of `command` confine itself. No other set-up may be added after this.
#[expect(unsafe_code, reason = "a child can only be confined between fork and exec")]
pub fn confine(command: &mut Command, access: &Access) -> io::Result<()> {
    let rules = file_rules(access).map_err(io::Error::other)?;
    let rules = rules.ok_or_else(|| io::Error::other("this kernel has no Landlock"))?;
    let mut filter = Filter::new()?;
    // The kernel counts all of the user's threads, and those of the whole machine are no fewer.
    let load = procfs::LoadAverage::current().map_err(io::Error::other)?;
    let threads = Some(u64::from(load.max) + access.new_threads);
    let enter = move || {
        // Where root may not change its id, as in a rootless container, it only loses its powers.
        let is_nobody = process::geteuid().is_root() && become_nobody().is_ok();
        keep_only(if is_nobody { CapabilitySet::DAC_OVERRIDE } else { CapabilitySet::empty() })?;
        // This fails only if a tighter limit is in force.
        let _ = process::setrlimit(Resource::Nproc, Rlimit { current: threads, maximum: threads });
        thread::set_no_new_privs(true)?;
        restrict_files(&rules)?;
        filter.apply()
    };
    // SAFETY: the closure only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// Returns `None` if the kernel has no Landlock.
fn file_rules(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    let asked = env::var(ABI_VARIABLE).ok().and_then(|version| version.parse::<i32>().ok());
    let abi = asked.map_or(NEWEST_ABI, |version| ABI::from(version).clamp(ABI::V1, NEWEST_ABI));
    let (read, all) = (AccessFs::from_read(abi), AccessFs::from_all(abi));
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let rules = ruleset
        .create()?
        .add_rules(path_beneath_rules(access.all_readable(), read))?
        .add_rules(path_beneath_rules([&*access.writable, "/dev/null".as_ref()], all))?;
    Ok(rules.into())
}

/// The limit on processes does not hold for root. Its files stay within reach, for Landlock to limit.
fn become_nobody() -> io::Result<()> {
    thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    let nobody = Uid::from_raw(NOBODY);
    Ok(thread::set_thread_res_uid(nobody, nobody, nobody)?)
}

fn keep_only(kept: CapabilitySet) -> io::Result<()> {
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: kept };
    thread::set_capabilities(None, sets)?;
    // Only an ambient capability outlasts `exec`.
    Ok(kept.iter().try_for_each(|one| thread::configure_capability_in_ambient_set(one, true))?)
}

/// Also lets the process read `/proc/self`, where the sanitizers find their options and the stack.
#[expect(unsafe_code, reason = "the crate allocates, which is not safe between fork and exec")]
fn restrict_files(rules: &OwnedFd) -> io::Result<()> {
    /// The kernel's `landlock_path_beneath_attr`.
    #[repr(C, packed)]
    struct PathBeneath(u64, i32);
    const RULE_PATH_BENEATH: i32 = 1;

    let own = rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let rule = PathBeneath(AccessFs::from_read(ABI::V1).bits(), own.as_raw_fd());
    let (rules, rule) = (rules.as_raw_fd(), ptr::from_ref(&rule));
    // SAFETY: both files are open, and the rule outlives the call that reads it.
    let has_failed = unsafe {
        libc::syscall(libc::SYS_landlock_add_rule, rules, RULE_PATH_BENEATH, rule, 0) != 0
            || libc::syscall(libc::SYS_landlock_restrict_self, rules, 0) != 0
    };
    if has_failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}
