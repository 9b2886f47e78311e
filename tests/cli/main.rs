//! Black-box tests of the command.

mod forms;
mod limits;
mod run;
mod solve;
mod tables;
