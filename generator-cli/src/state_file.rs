//! `--state-file`: a generator's state as a JSON object of texts.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use generator_core::State;
use serde_json::Value;

use crate::failure::{Failure, Outcome};
use crate::{encoding, files, terminal};

/// The state in the file, or an empty one if the file is not there yet.
pub fn read(path: &Path) -> Outcome<State> {
    match fs::read(path) {
        Ok(bytes) if bytes.trim_ascii().is_empty() => {
            terminal::note(format_args!(
                "note: {} is empty, so the state starts afresh",
                path.display()
            ));
            Ok(State::default())
        }
        Ok(bytes) => {
            parse(&bytes).map_err(|reason| Failure::file("read the state in", path, reason))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Failure::file("read", path, error))
        }
        Err(_) if files::folder(path).is_dir() => Ok(State::default()),
        Err(_) => Err(Failure::file(
            "keep the state in",
            path,
            "its folder does not exist",
        )),
    }
}

pub fn write(path: &Path, state: &State) -> Outcome {
    let json =
        serde_json::to_string_pretty(state).map_err(|error| Failure::file("write", path, error))?;
    files::replace(path, &(json + "\n"))
}

fn parse(bytes: &[u8]) -> Result<State, String> {
    let text = encoding::decode(bytes)?;

    let json = serde_json::from_str(&text).map_err(|error| format!("it is not JSON: {error}"))?;
    let Value::Object(mut values) = json else {
        return Err(r#"it must be one object, like {"day": "3"}"#.into());
    };
    // Somebody who edits the file writes 3 for "3", and null to clear a value.
    values.retain(|_, value| !value.is_null());
    for value in values
        .values_mut()
        .filter(|value| value.is_number() || value.is_boolean())
    {
        *value = value.to_string().into();
    }
    let nested = values
        .iter()
        .find(|(_, value)| !value.is_string())
        .map(|(name, _)| name.clone());
    serde_json::from_value(values.into()).map_err(|error| match nested {
        Some(name) => format!("`{name}` must be a text"),
        None => error.to_string(),
    })
}
