//! The ready tables and the example catalogs.

mod content;
mod draws;
mod examples;
mod listings;
mod languages;
mod option;
mod oracle;
mod prose;
mod support;
