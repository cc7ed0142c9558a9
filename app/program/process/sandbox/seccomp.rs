//! The system calls that a confined process may make.
//!
//! Landlock does not cover UDP, a file's mode and times, `setsid` or, before Linux 6.12, signals.
//! So calls are allowed by name. Any other fails as if the kernel did not have it, and the C library
//! then falls back from a newer call such as `clone3` to one whose arguments can be checked.
//! No call makes a link or a FIFO, so tempter never meets one in a program's folder.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::{env, io};

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// Stands for the process's own id, which is not known until it has forked. No real id is so large.
const OWN_ID: c_int = 0x7E57_1D00;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files that are open, or that Landlock checks.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_recvfrom, SYS_sendto, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_unlinkat, SYS_renameat2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2,
    // Its own memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_personality,
    // Its own threads and children.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_restart_syscall,
    // The time, and facts about itself and the machine.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_getrusage, SYS_getrandom, SYS_uname, SYS_sysinfo,
    SYS_getcpu, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getgroups,
];
/// Older forms of the same calls, which newer processors lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_ON_X86: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_unlink, SYS_rmdir, SYS_rename, SYS_renameat,
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl,
    SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];

/// A call is allowed if its argument at `index`, under `mask`, has one of `values`.
struct Limited {
    call: c_long,
    index: u8,
    mask: c_int,
    values: Vec<c_int>,
}

fn limited_calls() -> Vec<Limited> {
    let masked = |call, index, mask, values: &[c_int]| Limited {
        call,
        index,
        mask,
        values: values.to_vec(),
    };
    let exact = |call, index, values: &[c_int]| masked(call, index, !0, values);
    // Before Linux 6.2, Landlock lets a file be emptied if it is opened only for reading.
    let open = |call, index| {
        let values = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
        masked(call, index, O_RDONLY | O_WRONLY | O_RDWR | O_TRUNC, &values)
    };
    // A folder that its owner cannot open could be neither measured nor removed.
    let make_folder = |call, index| masked(call, index, 0o700, &[0o700]);
    let namespaces = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
    let terminal = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    vec![
        open(SYS_openat, 2),
        make_folder(SYS_mkdirat, 2),
        #[cfg(target_arch = "x86_64")]
        open(SYS_open, 1),
        #[cfg(target_arch = "x86_64")]
        make_folder(SYS_mkdir, 1),
        // With CLONE_PARENT, tempter would get a child that it does not know of.
        masked(SYS_clone, 0, CLONE_PARENT | namespaces, &[0]),
        // `abort` signals its own process, and 0 is its own group.
        exact(SYS_kill, 0, &[OWN_ID, 0]),
        exact(SYS_tgkill, 0, &[OWN_ID]),
        exact(SYS_tkill, 0, &[OWN_ID]),
        exact(SYS_prlimit64, 0, &[0]),
        // Java and rustc need a connected pair. A datagram socket could send to any address.
        masked(SYS_socketpair, 1, !(SOCK_CLOEXEC | SOCK_NONBLOCK), &[SOCK_STREAM, SOCK_SEQPACKET]),
        // Other commands send signals, take locks, or change a file's attributes.
        exact(SYS_fcntl, 1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]),
        exact(SYS_ioctl, 1, &terminal.map(|command| command as c_int)),
        exact(SYS_prctl, 0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_VMA]),
    ]
}

fn compile() -> Result<BpfProgram, BackendError> {
    let mut calls: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    calls.extend(ALLOWED.iter().map(|&call| (call, Vec::new())));
    #[cfg(target_arch = "x86_64")]
    calls.extend(ALLOWED_ON_X86.iter().map(|&call| (call, Vec::new())));
    for Limited { call, index, mask, values } in limited_calls() {
        let rule = |value: c_int| {
            let (mask, value) = (mask.cast_unsigned().into(), value.cast_unsigned().into());
            let test = SeccompCmpOp::MaskedEq(mask);
            SeccompRule::new(vec![SeccompCondition::new(
                index,
                SeccompCmpArgLen::Dword,
                test,
                value,
            )?])
        };
        calls.insert(call, values.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    // A call in another processor's convention kills the process.
    let (denied, processor) = (SeccompAction::Errno(ENOSYS as u32), env::consts::ARCH.try_into()?);
    SeccompFilter::new(calls, denied, SeccompAction::Allow, processor)?.try_into()
}

pub struct Filter(BpfProgram);

impl Filter {
    pub fn new() -> io::Result<Self> {
        static COMPILED: LazyLock<Result<BpfProgram, BackendError>> = LazyLock::new(compile);
        let compiled = COMPILED.as_ref().map_err(io::Error::other)?;
        Ok(Self(compiled.clone()))
    }

    /// Applies it to this process. It does not allocate, so it may be called between fork and exec.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|it| it.k == OWN_ID.cast_unsigned()) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}
