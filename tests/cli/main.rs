//! Black-box tests of the command.

mod explain;
mod forms;
mod generate;
mod limits;
mod run;
mod solve;
mod tables;
