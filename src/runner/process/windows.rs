//! Supervision on Windows: a job object for each child, which ends its processes when it closes.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION as JobLimits,
    JobObjectExtendedLimitInformation as EXTENDED, QueryInformationJobObject,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

const LIMITS_SIZE: u32 = size_of::<JobLimits>() as u32;

pub struct Family {
    job: OwnedHandle,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // SAFETY: both pointers may be null.
        let job = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is new and valid, and nothing else owns it.
        let family = Self { job: unsafe { OwnedHandle::from_raw_handle(job) } };
        let mut limits = JobLimits::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open, and the pointer and size describe `limits`.
        let assigned = unsafe {
            SetInformationJobObject(job, EXTENDED, (&raw const limits).cast(), LIMITS_SIZE) != 0
                && AssignProcessToJobObject(job, child.as_raw_handle()) != 0
        };
        if !assigned {
            let error = io::Error::last_os_error();
            child.kill()?;
            return Err(error);
        }
        Ok((child, family))
    }

    pub fn kill(self) {
        drop(self.job);
    }

    pub fn resident_bytes(&self) -> u64 {
        let (job, mut limits) = (self.job.as_raw_handle(), JobLimits::default());
        // SAFETY: the handle is open, the pointer and size describe `limits`, and the last may be null.
        unsafe {
            QueryInformationJobObject(
                job,
                EXTENDED,
                (&raw mut limits).cast(),
                LIMITS_SIZE,
                std::ptr::null_mut(),
            )
        };
        limits.PeakProcessMemoryUsed as u64
    }
}

pub fn status_code(status: ExitStatus) -> i32 {
    const ACCESS_VIOLATION: i32 = 0xC000_0005_u32 as i32;
    match status.code().unwrap_or(0) {
        ACCESS_VIOLATION => -11,
        // Any other exception counts as an abort.
        ..0 => -6,
        code => code,
    }
}

/// A process cannot leave its job, so there are no orphans.
pub fn adopt_orphans() {}

pub fn end_orphans() {}
