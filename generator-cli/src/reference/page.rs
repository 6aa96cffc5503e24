//! Fills the page's template in, a piece at a time: its values take far more room than its HTML.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Environment, State, Value, context};
use serde_json::Value as Json;

use crate::failure::{Failure, Outcome};

const TEMPLATE: &str = include_str!("../../assets/reference.html");
const STYLE: &str = include_str!("../../assets/reference.css");
/// More than a browser opens.
const MOST_BYTES: usize = 128 << 20;

/// Calls the template's macros.
pub struct Page<'a, 't, 'e> {
    state: &'a mut State<'t, 'e>,
    bytes: usize,
}

impl Page<'_, '_, '_> {
    /// The rows of a list's table, which then go into its [`article`](Self::article).
    pub fn rows(&mut self, list: &Json, entries: impl Iterator<Item = Json>) -> Outcome<String> {
        let (list, mut rows) = (Value::from(Serde(list)), String::new());
        for entry in entries {
            rows += &self.call("row", &[list.clone(), Serde(&entry).into()])?;
            check_size(self.bytes + rows.len())?;
        }
        Ok(rows)
    }

    pub fn article(&mut self, kind: &str, item: Json) -> Outcome<Value> {
        let (name, value) = (Value::from(Serde(&item["name"])), Serde(&item).into());
        drop(item);
        let html = self.call(&format!("{kind}_article"), &[value])?;
        self.bytes += html.len();
        check_size(self.bytes)?;
        Ok(context! { name, html })
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Outcome<String> {
        self.state.call_macro(name, arguments).map_err(failure)
    }
}

/// The whole page, with the values that `fill` gives.
pub fn render(
    fill: impl FnOnce(&mut Page<'_, '_, '_>) -> Outcome<BTreeMap<&'static str, Value>>,
) -> Outcome<String> {
    let environment = Environment::new();
    // The name's extension turns escaping on.
    let template = environment.template_from_named_str("reference.html", TEMPLATE);
    let template = template.map_err(failure)?;
    let nothing = || Value::from(Vec::<Value>::new());
    let blank = context! { generators => nothing(), lists => nothing(), rolls => nothing(), types => nothing() };
    let mut macros = template.render_captured(blank).map_err(failure)?;
    let mut values = macros.with_state_mut(|state| fill(&mut Page { state, bytes: 0 }))?;
    values.insert("style", STYLE.into());
    template.render(values).map_err(failure)
}

fn check_size(bytes: usize) -> Outcome {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let limit = MOST_BYTES >> 20;
    Err(failure(format!(
        "it would be larger than {limit} MiB; give `doc` a part of the catalog"
    )))
}

fn failure(cause: impl std::fmt::Display) -> Failure {
    Failure::failed(format!("cannot make the page: {cause}"))
}
