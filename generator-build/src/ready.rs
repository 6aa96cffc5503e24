//! The `ready_tables` option.

use std::collections::BTreeSet;

use generator_core::__private::normalise_locale;
use generator_tables::{ALL, Table};

use crate::finding::{Code, Findings, Place};
use crate::input::Input;

/// Which ready tables a catalog takes: all (`true`), none (`false`), or those named.
///
/// The names are `encounter`, `fortune`, `hook`, `loot`, `magic-item`, `oracle`, `rumour` and
/// `shop`. They come in the catalog's language, English or French.
///
/// ```
/// use generator_build::Loader;
///
/// let everything = Loader::new().ready_tables(true).load()?;
/// assert!(everything.generator("table.hook").is_ok());
///
/// let some = Loader::new().ready_tables(["oracle", "shop"]).locale("fr").load()?;
/// assert!(some.generator("table.shop").is_ok());
/// assert!(some.generator("table.hook").is_err());
/// # Ok::<(), generator_build::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadyTables {
    all: bool,
    named: BTreeSet<String>,
}

impl From<bool> for ReadyTables {
    fn from(all: bool) -> Self {
        let named = BTreeSet::new();
        Self { all, named }
    }
}

impl<Name: Into<String>> FromIterator<Name> for ReadyTables {
    fn from_iter<Names: IntoIterator<Item = Name>>(names: Names) -> Self {
        Self {
            all: false,
            named: names.into_iter().map(Into::into).collect(),
        }
    }
}

impl<Name: Into<String>, const N: usize> From<[Name; N]> for ReadyTables {
    fn from(names: [Name; N]) -> Self {
        Self::from_iter(names)
    }
}

impl<Name: Into<String>> From<Vec<Name>> for ReadyTables {
    fn from(names: Vec<Name>) -> Self {
        Self::from_iter(names)
    }
}

impl ReadyTables {
    /// The documents to read for a catalog in `locale`, in one order however they were asked for.
    ///
    /// After a mistake it stands in every table, in English if it must, so that the calls in the
    /// user's templates are not reported too.
    pub(crate) fn inputs(&self, locale: &str, findings: &mut Findings) -> Vec<Input> {
        if *self == Self::default() {
            return Vec::new();
        }
        let language = language_for(locale, findings);
        let tables = || ALL.iter().filter(|table| table.language() == language);
        let known: Vec<&str> = tables().map(Table::name).collect();
        let mut all = self.all;
        for name in &self.named {
            if !known.contains(&name.as_str()) {
                all = true;
                let message = format!("there is no ready table `{}`", name.escape_debug());
                findings
                    .report(Code::UnknownReadyTable, Place::Nowhere, message)
                    .help(format!("the ready tables are {}", quoted(&known)))
                    .suggest(name, known.iter().copied());
            }
        }
        tables()
            .filter(|table| all || self.named.contains(table.name()))
            .map(|table| Input::BuiltIn {
                name: format!("<ready>/{}/{}.yaml", table.language(), table.name()),
                text: table.yaml(),
            })
            .collect()
    }
}

/// The language of the tables that serve `locale`: `fr_CA` takes the French ones.
fn language_for(locale: &str, findings: &mut Findings) -> &'static str {
    let normal = normalise_locale(locale);
    let wanted = normal.split('_').next().unwrap_or_default();
    let mut languages: Vec<&str> = ALL.iter().map(Table::language).collect();
    languages.dedup();
    if let Some(language) = languages.iter().find(|language| **language == wanted) {
        return language;
    }
    let message = format!("there are no ready tables in `{}`", locale.escape_debug());
    findings
        .report(Code::NoReadyTables, Place::Nowhere, message)
        .help(format!(
            "they come in {}; `generator init --tables en` copies them out to be translated",
            quoted(&languages)
        ));
    "en"
}

fn quoted(names: &[&str]) -> String {
    format!("`{}`", names.join("`, `"))
}
