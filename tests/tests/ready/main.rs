//! The ready tables and the example catalogs.

mod content;
mod draws;
mod examples;
mod languages;
mod listings;
mod option;
mod oracle;
mod prose;
mod support;
