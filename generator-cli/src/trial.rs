//! Drawing a generator by itself, with no caller to give it variables.

use generator_build::__private::outline::{Generator, Input};
use generator_core::{Catalog, Error};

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

/// A value for each input that only a caller can give.
pub fn example_inputs<'g>(catalog: &Catalog, generator: &'g Generator) -> Vec<(&'g str, String)> {
    let required = generator.inputs.iter().filter(|input| input.is_required);
    required
        .map(|input| (input.name.as_str(), example(catalog, input)))
        .collect()
}

fn example(catalog: &Catalog, input: &Input) -> String {
    if let Some(value) = input.values.first() {
        return value.clone();
    }
    let list = input.list.as_ref().and_then(|list| catalog.list(list).ok());
    match (
        input.kind.trim_matches(['[', ']']),
        list.and_then(|list| list.iter().next()),
    ) {
        (_, Some(entry)) => entry.id().into(),
        ("int" | "float", _) => (input.clamp.as_ref())
            .map_or(1, |it| 1.clamp(*it.start(), *it.end()))
            .to_string(),
        ("bool", _) => "true".into(),
        _ => format!("‹{}›", input.name),
    }
}
