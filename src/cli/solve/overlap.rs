//! Keeps reading and writing from holding up the computing.

/// Does both, and gives the result of `own`, which stays on this thread. `other` goes to another
/// if the job is `large` and there is a core for it.
pub fn both<T>(large: bool, other: impl FnOnce() + Send, own: impl FnOnce() -> T) -> T {
    if large && rayon::current_num_threads() > 1 {
        return rayon::in_place_scope(|scope| {
            scope.spawn(|_| other());
            own()
        });
    }
    let result = own();
    other();
    result
}
