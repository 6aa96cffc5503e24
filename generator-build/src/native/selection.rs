//! Which generators are to have native code.

use crate::document::normalize;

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
