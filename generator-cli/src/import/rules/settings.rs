//! A symbol whose rules do nothing but give the same variables plain texts, as one that chooses
//! pronouns does. It reads best as a list with a field for each variable.

use std::collections::BTreeMap;

use super::{Piece, Rule, Symbol, SymbolId, plain};
use crate::import::names;

/// The texts that one rule gives each variable.
pub type Settings<'a> = BTreeMap<SymbolId, Vec<&'a str>>;

/// The settings of each rule, if `symbol` is of that kind. `variables` names each variable.
pub fn of<'a>(
    symbol: &'a Symbol,
    variables: &BTreeMap<SymbolId, String>,
) -> Option<Vec<Settings<'a>>> {
    let rules: Vec<_> = symbol.rules.iter().map(of_rule).collect::<Option<_>>()?;
    let first = rules.first().filter(|first| !first.is_empty())?;
    let are_fields = first.keys().all(|id| !names::is_entry_key(&variables[id]));
    (are_fields && rules.iter().all(|rule| rule.keys().eq(first.keys()))).then_some(rules)
}

fn of_rule(rule: &Rule) -> Option<Settings<'_>> {
    let settings = rule.pieces.iter().map(|piece| match piece {
        Piece::Set { symbol, choices } => Some((
            *symbol,
            choices
                .iter()
                .map(|choice| plain(choice))
                .collect::<Option<_>>()?,
        )),
        _ => None,
    });
    rule.odds.is_none().then(|| settings.collect())?
}
