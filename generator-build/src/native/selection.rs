//! Which generators are to have native code.

use super::{Plan, Source};
use crate::document::normalize;
use crate::finding::{Code, Findings, Place};

/// Which generators are compiled to native Rust: none with `false`, all that can be with `true`,
/// or just those named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NativeCode(pub(crate) Selection);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    None,
    /// As many as add little to the build.
    WithinBudget,
    All,
    Named(Vec<String>),
}

impl Selection {
    pub fn includes(&self, name: &str) -> bool {
        match self {
            Self::None => false,
            Self::WithinBudget | Self::All => true,
            Self::Named(names) => names.iter().any(|other| other == name),
        }
    }

    /// Reports each generator that was named, and that `plan` has no native code for.
    pub fn check(&self, source: &Source<'_>, plan: &Plan, findings: &mut Findings) {
        let Self::Named(names) = self else { return };
        let (documents, locale) = (source.documents, &source.options.locale);
        for name in names {
            let id = documents.find_generator(name).found();
            let cause = match id.and_then(|id| plan.entries.get(&id)) {
                _ if id.is_some_and(|id| documents[id].is_infallible()) => continue,
                Some(Ok(_)) => continue,
                Some(Err(refusal)) => refusal.explain(&documents.sources),
                None => "there is no such generator".into(),
            };
            let message = format!("`native` names `{name}`, but in `{locale}` {cause}");
            findings.report(Code::BadOption, Place::Nowhere, message).help("take it out of `native`; `generator list` shows which generators can be native");
        }
    }
}

impl From<bool> for NativeCode {
    fn from(is_on: bool) -> Self {
        Self(if is_on {
            Selection::All
        } else {
            Selection::None
        })
    }
}

impl<S: Into<String>> From<Vec<S>> for NativeCode {
    fn from(names: Vec<S>) -> Self {
        let names = names.into_iter().map(|name| normalize(&name.into()).into());
        Self(Selection::Named(names.collect()))
    }
}

impl<S: Into<String>, const N: usize> From<[S; N]> for NativeCode {
    fn from(names: [S; N]) -> Self {
        Vec::from(names).into()
    }
}
