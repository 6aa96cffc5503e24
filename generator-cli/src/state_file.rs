//! `--state-file`: a generator's state as a JSON object of texts.

use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use generator_core::State;
use serde_json::Value;

use crate::failure::{Failure, Outcome};
use crate::lock::Lock;
use crate::{encoding, files, terminal};

/// A state file that this command has to itself, from its reading to its writing.
pub struct StateFile<'a> {
    path: &'a Path,
    _turn: Option<Lock>,
}

impl<'a> StateFile<'a> {
    pub fn open(path: &'a Path) -> Outcome<Self> {
        let failure = |cause: &dyn Display| Failure::file("keep the state in", path, cause);
        // A pipe or a device is not replaced, so there is nothing to take turns at.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Self { path, _turn: None });
        }
        match Lock::take(path) {
            Ok(turn) => Ok(Self {
                path,
                _turn: Some(turn),
            }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(failure(&"its folder does not exist"))
            }
            Err(error) => Err(failure(&error)),
        }
    }

    /// The state in the file, or an empty one if the file is not there yet.
    pub fn read(&self) -> Outcome<State> {
        let path = self.path;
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
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(State::default()),
            Err(error) => Err(Failure::file("read", path, error)),
        }
    }

    pub fn write(self, state: &State) -> Outcome {
        let json = serde_json::to_string_pretty(state)
            .map_err(|error| Failure::file("write", self.path, error))?;
        files::replace(self.path, &(json + "\n"))
    }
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
