//! Black-box tests of the command.

mod explain;
mod files;
mod forms;
mod generate;
mod kinds;
mod kit;
mod limits;
mod long;
mod outline;
mod run;
mod solve;
mod tables;
