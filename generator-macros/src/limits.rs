//! The options `limits` and `compile_limits`.

use std::time::Duration;

use generator_build::CompileLimits;
use generator_core::Limits;
use syn::parse::{Parse, ParseStream};
use syn::{Error, LitInt, LitStr, Result};

use crate::values::mapping;

pub fn for_draws(input: ParseStream<'_>) -> Result<Limits> {
    let mut limits = Limits::new();
    for (name, value) in mapping(input, LitInt::parse)? {
        let time = || value.base10_parse().map(Duration::from_millis).map(Some);
        match name.value().as_str() {
            "depth" => limits.depth = value.base10_parse()?,
            "steps_per_result" => limits.steps_per_result = value.base10_parse()?,
            "steps_per_request" => limits.steps_per_request = value.base10_parse()?,
            "text_length" => limits.text_length = value.base10_parse()?,
            "memory_per_result" => limits.memory_per_result = value.base10_parse()?,
            "memory_per_request" => limits.memory_per_request = value.base10_parse()?,
            "nesting" => limits.nesting = value.base10_parse()?,
            "results" => limits.results = value.base10_parse()?,
            "map_size" => limits.map_size = value.base10_parse()?,
            "attempts" => limits.attempts = value.base10_parse()?,
            "time_per_result_ms" => limits.time_per_result = time()?,
            "time_per_request_ms" => limits.time_per_request = time()?,
            _ => {
                return Err(unknown(
                    &name,
                    "the fields of `Limits`, with `_ms` after a time",
                ));
            }
        }
    }
    Ok(limits)
}

pub fn for_compiling(input: ParseStream<'_>) -> Result<CompileLimits> {
    let mut limits = CompileLimits::new();
    for (name, value) in mapping(input, LitInt::parse)? {
        match name.value().as_str() {
            "file_bytes" => limits.file_bytes = value.base10_parse()?,
            "nesting" => limits.nesting = value.base10_parse()?,
            "alias_nodes" => limits.alias_nodes = value.base10_parse()?,
            "memory" => limits.memory = value.base10_parse()?,
            _ => {
                return Err(unknown(
                    &name,
                    "`file_bytes`, `nesting`, `alias_nodes` and `memory`",
                ));
            }
        }
    }
    Ok(limits)
}

fn unknown(name: &LitStr, known: &str) -> Error {
    let message = format!(
        "there is no limit `{}`; the limits are {known}",
        name.value()
    );
    Error::new(name.span(), message)
}
