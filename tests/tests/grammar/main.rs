//! The grammar filters, through templates.

mod accents;
mod adjectives;
mod articles;
mod conformance;
mod custom;
mod elision;
mod entries;
mod headlines;
mod lengths;
mod locales;
mod numbers;
mod plurals;
mod pronouns;
mod properties;
mod section;
mod support;
mod verbs;
