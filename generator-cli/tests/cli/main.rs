//! End-to-end tests of the `generator` binary.

mod balance;
mod check;
mod conventions;
mod doc;
mod draw;
mod explain;
mod golden;
mod manual;
mod maps;
mod perchance;
mod project;
mod roll;
mod sheets;
mod state_file;
mod support;
mod tracery;
mod watch;
