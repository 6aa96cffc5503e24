//! End-to-end tests of the `generator` binary.

mod balance;
mod check;
mod conventions;
mod diff;
mod doc;
mod draw;
mod explain;
mod golden;
mod imports;
mod lsp;
mod manual;
mod maps;
mod markdown;
mod perchance;
mod project;
mod roll;
mod rows;
mod sheets;
mod state_file;
mod support;
mod tracery;
mod translate;
mod watch;
