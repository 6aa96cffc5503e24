//! Lists the forms and the templates inside a generator.

use super::{Body, Form, Generator, TemplateId};

/// A generator's variables, fields and cell.
pub(crate) fn forms(generator: &Generator) -> impl Iterator<Item = &Form> {
    let (fields, cell) = match &generator.body {
        Body::Fields(fields) => (fields.as_slice(), None),
        Body::Map(map) => (&[][..], Some(&map.cell)),
        Body::Templates { .. } | Body::Broken => (&[][..], None),
    };
    generator
        .vars
        .iter()
        .chain(fields)
        .map(|field| &field.form)
        .chain(cell)
}

/// Every template of a generator: those of its state, of its variables, then of its body.
pub(crate) fn templates_of(generator: &Generator) -> Vec<TemplateId> {
    let mut ids = Vec::new();
    for value in &generator.state {
        ids.push(value.start);
        ids.extend(value.next);
    }
    ids.extend(forms(generator).flat_map(templates_of_form));
    if let Body::Templates { choices, .. } = &generator.body {
        ids.extend(choices.iter().map(|choice| choice.template));
    }
    ids
}

pub(crate) fn templates_of_form(form: &Form) -> Vec<TemplateId> {
    match form {
        Form::Template { template, .. } => vec![*template],
        Form::Generate { with, .. } | Form::Roll { with, .. } => {
            with.iter().map(|argument| argument.value).collect()
        }
        Form::Pick { filter, .. } => filter
            .iter()
            .flat_map(|tag| tag.values.iter().copied())
            .collect(),
        Form::Broken => Vec::new(),
    }
}
