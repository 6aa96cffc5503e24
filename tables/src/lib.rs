//! Ready random tables, in English and French.
