//! What macOS tells of a process group.

use super::usage::Usage;

/// A harness and its fork are two. More are a learner's own children.
const MOST_MEMBERS: usize = 256;

pub fn usage(group: libc::pid_t) -> Usage {
    let mut members: [libc::pid_t; MOST_MEMBERS] = [0; MOST_MEMBERS];
    let size = size_of_val(&members) as libc::c_int;
    // SAFETY: the pointer and size describe `members`.
    unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size) };
    let tasks: Vec<_> = members.into_iter().filter(|&id| id > 0).filter_map(task).collect();
    if tasks.is_empty() {
        return Usage::default();
    }
    let ticks = tasks.iter().map(|task| task.pti_total_user + task.pti_total_system).sum();
    Usage {
        resident_bytes: tasks.iter().map(|task| task.pti_resident_size).max().unwrap_or(0),
        cpu: duration_of(ticks),
        is_running: Some(tasks.iter().any(|task| task.pti_numrunning > 0)),
    }
}

fn task(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: the struct holds only integers, so zeroes are valid. The pointer and size describe it.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let filled =
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (filled == size).then_some(task)
    }
}

/// A tick is a nanosecond on Intel, and longer on Apple's own processors.
fn duration_of(ticks: u64) -> Option<std::time::Duration> {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [0; 2];
    // SAFETY: it fills in a struct of two 32-bit integers.
    unsafe { mach_timebase_info(&mut ratio) };
    let [numerator, denominator] = ratio.map(u64::from);
    Some(std::time::Duration::from_nanos(ticks.checked_mul(numerator)?.checked_div(denominator)?))
}
