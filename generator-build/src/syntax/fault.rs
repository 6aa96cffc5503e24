//! A mistake in one template, before it is placed in a file.

use std::fmt::Write;

use super::Extent;
use crate::document::Text;
use crate::finding::{Code, Findings};

/// Boxed, to keep the frames of the recursive parser small.
#[derive(Debug)]
pub(crate) struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    code: Code,
    extent: Extent,
    message: String,
    help: Option<String>,
    /// An unknown word, and the words that could stand in its place.
    choices: Option<(String, Vec<&'static str>)>,
}

impl Fault {
    pub(super) fn new(code: Code, extent: Extent, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            code,
            extent,
            message: message.into(),
            help: None,
            choices: None,
        }))
    }

    pub(super) fn syntax(extent: Extent, message: impl Into<String>) -> Self {
        Self::new(Code::TemplateSyntax, extent, message)
    }

    pub(super) fn curly_quote(extent: Extent, quote: char) -> Self {
        Self::new(
            Code::CurlyQuotes,
            extent,
            format!("the curly quote {quote} cannot open or close a text"),
        )
        .help("write a straight quote, ' or \", and turn off your editor's smart quotes")
    }

    pub(super) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Suggests one of `names` for `word`, or else lists them after `introduction`.
    pub(super) fn allowed(
        mut self,
        word: &str,
        introduction: &str,
        names: Vec<&'static str>,
    ) -> Self {
        let mut help = introduction.to_owned();
        for (index, name) in names.iter().enumerate() {
            let separator = if index == 0 { " " } else { ", " };
            _ = write!(help, "{separator}`{name}`");
        }
        self.0.choices = Some((word.to_owned(), names));
        self.help(help)
    }

    /// Reports it at its place in `text`.
    pub(crate) fn report(self, text: &Text, findings: &mut Findings) {
        let Details {
            code,
            extent,
            message,
            help,
            choices,
        } = *self.0;
        let mut draft = findings.report(code, text.at(extent.range()), message);
        if let Some(help) = help {
            draft.help(help);
        }
        if let Some((word, names)) = choices {
            draft.suggest(&word, names);
        }
    }

    #[cfg(test)]
    pub(super) fn code_and_extent(&self) -> (Code, Extent) {
        (self.0.code, self.0.extent)
    }
}
