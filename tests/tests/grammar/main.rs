//! The grammar filters, through templates.

mod accents;
mod adjectives;
mod articles;
mod conformance;
mod custom;
mod elision;
mod entries;
mod plurals;
mod properties;
mod section;
mod support;
