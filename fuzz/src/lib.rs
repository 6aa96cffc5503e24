//! What the fuzz targets do with whatever compiles.

mod catalog;
mod dice;
pub mod game;
mod template;

pub use catalog::{compile, draw, use_catalog};
pub use dice::roll_formula;
pub use template::with_template;
