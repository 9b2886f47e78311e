//! What a solution can do instead of answering, and what a file can hold beside it.

mod calls;
mod finding;
mod loading;
mod support;
mod types;
mod verdicts;
