//! Drawing a generator by itself, with no caller to give it variables.

use generator_build::__private::outline::Generator;
use generator_core::Error;

/// Whether `generator` has an input that only a caller can give.
pub fn needs_inputs(generator: &Generator) -> bool {
    generator.inputs.iter().any(|input| input.is_required)
}

/// Whether `error` only says that a variable which callers pass is not there.
pub fn lacks_caller(generator: &Generator, error: &Error) -> bool {
    let message = error.to_string();
    generator
        .passed
        .iter()
        .any(|name| message.contains(&format!("`{name}`")))
}
