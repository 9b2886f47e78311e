//! Supervision on Unix: a process group for each child. Linux also catches what leaves its group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

/// Sanitizers make frames several times larger, so the usual 8 MiB would fail sound recursion.
const STACK_BYTES: libc::rlim_t = 64 << 20;

pub struct Family {
    group: libc::pid_t,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // SAFETY: the closure only calls getrlimit and setrlimit, which are safe after a fork, on
        // values on its own stack.
        unsafe {
            command.pre_exec(|| {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                libc::setrlimit(libc::RLIMIT_CORE, &limit);
                if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
                    limit.rlim_cur = STACK_BYTES.min(limit.rlim_max);
                    libc::setrlimit(libc::RLIMIT_STACK, &limit);
                }
                Ok(())
            });
        }
        let child = command.process_group(0).spawn()?;
        let group = child.id() as libc::pid_t;
        Ok((child, Self { group }))
    }

    pub fn kill(self) {
        kill(-self.group);
    }

    #[cfg(target_os = "linux")]
    pub fn resident_bytes(&self) -> u64 {
        // SAFETY: sysconf takes an integer and touches no memory.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
        let members = linux::processes(self.group).filter(|process| process.group == self.group);
        members.map(|process| process.pages * page).max().unwrap_or(0)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn resident_bytes(&self) -> u64 {
        let listing = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output();
        let listing = listing
            .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
            .unwrap_or_default();
        let kibibytes = |line: &str| {
            let (group, size) = line.trim().split_once(' ')?;
            size.trim().parse::<u64>().ok().filter(|_| group.parse() == Ok(self.group))
        };
        listing.lines().filter_map(kibibytes).max().unwrap_or(0) << 10
    }
}

pub fn status_code(status: ExitStatus) -> i32 {
    status.code().or(status.signal().map(|signal| -signal)).unwrap_or(0)
}

fn kill(target: libc::pid_t) {
    // SAFETY: kill takes two integers and touches no memory.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

/// Makes descendants whose parents die into children of this process, not of init.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one integer and touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Ends every child that is left. No supervised process may be running.
pub fn end_orphans() {
    #[cfg(target_os = "linux")]
    linux::end_children();
}

#[cfg(target_os = "linux")]
mod linux {
    pub struct Process {
        id: libc::pid_t,
        parent: libc::pid_t,
        pub group: libc::pid_t,
        pub pages: u64,
    }

    /// The descendants of `root`, and itself. Every process, where the kernel does not list children.
    pub fn processes(root: libc::pid_t) -> impl Iterator<Item = Process> {
        let numbered = |folder: &str| {
            let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
            entries
                .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
                .collect::<Vec<libc::pid_t>>()
        };
        let mut ids = vec![root];
        if std::fs::exists("/proc/thread-self/children").unwrap_or(false) {
            let mut done = 0;
            while let Some(&id) = ids.get(done) {
                for thread in numbered(&format!("/proc/{id}/task")) {
                    let children =
                        std::fs::read_to_string(format!("/proc/{id}/task/{thread}/children"))
                            .unwrap_or_default();
                    ids.extend(
                        children.split(' ').filter_map(|child| child.parse::<libc::pid_t>().ok()),
                    );
                }
                done += 1;
            }
        } else {
            ids = numbered("/proc");
        }
        ids.into_iter().filter_map(|id| {
            let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
            let (parent, group) = (fields.get(1)?.parse().ok()?, fields.get(2)?.parse().ok()?);
            Some(Process { id, parent, group, pages: fields.get(21)?.parse().ok()? })
        })
    }

    /// Each round adopts the children of those that the last one ended.
    pub fn end_children() {
        let own = std::process::id() as libc::pid_t;
        for _ in 0..1000 {
            let children: Vec<_> = processes(own).filter(|process| process.parent == own).collect();
            if children.is_empty() {
                return;
            }
            for child in children {
                super::kill(child.id);
                // SAFETY: waitpid accepts a null status pointer.
                unsafe { libc::waitpid(child.id, std::ptr::null_mut(), 0) };
            }
        }
    }
}
