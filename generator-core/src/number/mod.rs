//! The rules of templates for numbers, which are PHP's.

mod decimal;
mod digits;
mod float;
mod whole;

pub use decimal::whole_part;
pub use digits::Digits;
pub use float::{exact_int, push_float, round, try_parse_float};
pub use whole::{
    floor_divide, number_key, parse_bool, parse_int, parse_whole, push_int, remainder,
};
