//! Starts, watches and kills a process tree as a Job Object.

#![expect(unsafe_code, reason = "the standard library has no jobs, and cannot resume a process")]

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::Diagnostics::Debug as errors;
use windows_sys::Win32::System::{
    JobObjects as jobs, ProcessStatus as memory, Threading as threads,
};

use super::bounds::{Bounds, Ending, ProcessTree, SPARE_MAPPED_BYTES, Usage};
use super::sandbox::SandboxPolicy;

/// Windows counts time in these.
const NANOSECONDS_PER_TICK: u64 = 100;
/// The memory of any more processes than this in one job is not counted.
const MAX_COUNTED_PROCESSES: usize = 64;

pub struct JobObject {
    /// Closing it kills the whole tree, even if this process is killed first.
    job: OwnedHandle,
    child: Child,
    main_thread: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_COUNTED_PROCESSES],
}

// The documented way to a child's thread lists every thread of the system, which is too slow for
// thousands of runs. This call has been there since Vista.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtGetNextThread(
        process: HANDLE,
        after: HANDLE,
        rights: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

impl ProcessTree for JobObject {
    fn start(command: &mut Command, bounds: Bounds, _: &SandboxPolicy) -> io::Result<Self> {
        let job = new_job(bounds)?;
        // SAFETY: it takes no pointer. Children inherit the mode, so a crash opens no dialog.
        unsafe {
            errors::SetErrorMode(errors::SEM_FAILCRITICALERRORS | errors::SEM_NOGPFAULTERRORBOX)
        };
        // Suspended, it cannot start anything outside the job. In a group of its own, it does not
        // get the user's Ctrl-C, which would look like a crash.
        command.creation_flags(threads::CREATE_SUSPENDED | threads::CREATE_NEW_PROCESS_GROUP);
        let mut child = command.spawn()?;
        let main_thread = resume_in(&job, &child).inspect_err(|_| drop(child.kill()))?;
        Ok(Self { job, child, main_thread })
    }

    fn first_process(&mut self) -> &mut Child {
        &mut self.child
    }

    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    fn usage(&mut self) -> Usage {
        let resident = |process: OwnedHandle| memory_of(&process).WorkingSetSize as u64;
        Usage { cpu: self.cpu(), memory_bytes: self.processes().map(resident).sum() }
    }

    fn is_busy(&mut self) -> Option<bool> {
        None
    }

    fn end(mut self) -> io::Result<(Ending, Usage)> {
        self.kill();
        let code = self.child.wait()?.code().unwrap_or(-1);
        let memory_bytes = memory_of(&self.child).PeakWorkingSetSize as u64;
        Ok((ended_with(code), Usage { cpu: self.cpu(), memory_bytes }))
    }
}

impl JobObject {
    /// Wine keeps no account of a job, so the main thread's time stands in where it is more.
    fn cpu(&self) -> Duration {
        let mut account = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(jobs::JobObjectBasicAccountingInformation, &mut account);
        let of_job = (account.TotalUserTime + account.TotalKernelTime).unsigned_abs();

        let mut times = [FILETIME::default(); 4];
        let [created, exited, kernel, user] = &mut times;
        // SAFETY: the handle is open, and each time has a place.
        unsafe {
            threads::GetThreadTimes(self.main_thread.as_raw_handle(), created, exited, kernel, user)
        };
        let ticks = |time: &FILETIME| {
            u64::from(time.dwHighDateTime) << u32::BITS | u64::from(time.dwLowDateTime)
        };
        Duration::from_nanos(of_job.max(ticks(kernel) + ticks(user)) * NANOSECONDS_PER_TICK)
    }

    fn processes(&self) -> impl Iterator<Item = OwnedHandle> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; _] };
        self.query(jobs::JobObjectBasicProcessIdList, &mut list);
        let rights = threads::PROCESS_QUERY_INFORMATION | threads::PROCESS_SYNCHRONIZE;
        // SAFETY: it takes no pointer, and its handle is new.
        let open =
            move |id: usize| unsafe { owned(threads::OpenProcess(rights, 0, id as u32)) }.ok();
        list.ids.into_iter().take(list.listed as usize).filter_map(open)
    }

    /// `answer` stays as it is if the call fails.
    fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS, answer: &mut T) {
        let (place, bytes): (*mut c_void, u32) =
            (ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: at most `bytes` are written, and the callers' types hold only integers.
        unsafe {
            jobs::QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                place,
                bytes,
                ptr::null_mut(),
            )
        };
    }

    /// Waits for them to go, as their files cannot be removed until then.
    fn kill(&self) {
        const MAX_WAIT_MS: u32 = 5000;
        let processes: Vec<OwnedHandle> = self.processes().collect();
        // SAFETY: the handles are open.
        unsafe {
            jobs::TerminateJobObject(self.job.as_raw_handle(), 1);
            for process in processes {
                threads::WaitForSingleObject(process.as_raw_handle(), MAX_WAIT_MS);
            }
        }
    }
}

impl Drop for JobObject {
    fn drop(&mut self) {
        self.kill();
    }
}

fn new_job(bounds: Bounds) -> io::Result<OwnedHandle> {
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let flags = &mut limits.BasicLimitInformation.LimitFlags;
    *flags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if bounds.limits_mappings {
        *flags |= jobs::JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit =
            (bounds.memory_bytes + SPARE_MAPPED_BYTES).try_into().unwrap_or(usize::MAX);
    }
    // SAFETY: null stands for the defaults, the handle is new, and the limits have the size given.
    unsafe {
        let job = owned(jobs::CreateJobObjectW(ptr::null(), ptr::null()))?;
        checked(jobs::SetInformationJobObject(
            job.as_raw_handle(),
            jobs::JobObjectExtendedLimitInformation,
            ptr::from_ref(&limits).cast(),
            size_of_val(&limits) as u32,
        ))?;
        Ok(job)
    }
}

/// Puts a suspended child in the job and lets it run. Returns its only thread.
fn resume_in(job: &OwnedHandle, child: &Child) -> io::Result<OwnedHandle> {
    let rights = threads::THREAD_SUSPEND_RESUME | threads::THREAD_QUERY_INFORMATION;
    let mut thread: HANDLE = ptr::null_mut();
    // SAFETY: every handle is open or new, and a null thread asks for the first.
    unsafe {
        checked(jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()))?;
        NtGetNextThread(child.as_raw_handle(), ptr::null_mut(), rights, 0, 0, &mut thread);
        let thread = owned(thread)?;
        checked((threads::ResumeThread(thread.as_raw_handle()) != u32::MAX).into())?;
        Ok(thread)
    }
}

/// Returns all zeros if the system does not answer.
fn memory_of(process: &impl AsRawHandle) -> memory::PROCESS_MEMORY_COUNTERS {
    let mut counters = memory::PROCESS_MEMORY_COUNTERS::default();
    let bytes = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the counters have the size given.
    unsafe { memory::K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, bytes) };
    counters
}

/// A crash ends a process with the code of its exception. `return -1` is outside their range.
fn ended_with(code: i32) -> Ending {
    let name = match code.cast_unsigned() {
        0xC000_0005 => "STATUS_ACCESS_VIOLATION",
        0xC000_001D => "STATUS_ILLEGAL_INSTRUCTION",
        0xC000_0094 => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        0xC000_00FD => "STATUS_STACK_OVERFLOW",
        0xC000_0135 => "STATUS_DLL_NOT_FOUND",
        0xC000_0374 => "STATUS_HEAP_CORRUPTION",
        // Its name is that of a buffer overrun, but a failed assert or an uncaught exception gives it too.
        0xC000_0409 => "an abort",
        0x8000_0001..=0x8000_FFFF | 0xC000_0000..=0xC0FF_FFFF => "an exception",
        _ => return Ending::Exited(code),
    };
    Ending::Killed(format!("{name} ({code:#010X})"))
}

/// # Safety
///
/// `handle` must come straight from the call that opened it.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null()).into())?;
    // SAFETY: it is open, and nothing else will close it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
