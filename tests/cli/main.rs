//! Black-box tests of the command.

mod explain;
mod files;
mod forms;
mod generate;
mod limits;
mod outline;
mod run;
mod solve;
mod tables;
