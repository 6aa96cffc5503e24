//! What the fuzz targets do with whatever compiles.

mod catalog;
mod dice;

pub use catalog::{compile, draw, use_catalog};
pub use dice::roll_formula;
