//! Answers an editor's questions from the compiler's own tables. The protocol is the command line's.
//!
//! Each answer starts from the files as they are now. Only YAML trees and the last index are kept,
//! and both are checked against their texts before they are used.

mod completion;
mod config;
mod declared;
mod diagnostics;
mod files;
mod help;
mod highlight;
mod hints;
mod hover;
mod index;
mod navigation;
mod reading;
mod rename;
mod symbols;
mod workspace;

pub use completion::{Candidate, Completions, YamlPlace};
pub use config::Settings;
pub use diagnostics::{Diagnostic, Fix};
pub use files::Site;
pub use highlight::Class;
pub use hints::Hint;
pub use hover::Hover;
pub use symbols::Heading;
pub use workspace::Workspace;
