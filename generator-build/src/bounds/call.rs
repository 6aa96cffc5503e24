//! Follows `pick`, `generate`, `roll` and the other functions.

use generator_core::__private::Builtin;

use super::generator::Run;
use super::lists::Picks;
use super::number::Number;
use super::prover::{Caller, Task};
use super::value::{MOST_TEXTS, Members, Texts, Value};
use crate::document::normalize;
use crate::syntax::{Call, Expr, ExprKind, Pattern};

/// A computed name that is longer than this is judged by its pattern.
const LONGEST_NAME: usize = 256;

impl<'a> Run<'_, 'a> {
    pub fn function(&mut self, call: &'a Call) -> Value<'a> {
        let mut argument = |name| call.argument(name).map(|expr| self.value(expr));
        match call.builtin {
            Builtin::Pick => {
                let (count, tags) = (argument("count"), argument("where"));
                self.lists(call).pick(count.as_ref(), &asked(tags.as_ref()))
            }
            Builtin::Deal => self.lists(call).entry,
            Builtin::Drops => {
                let picks = self.lists(call);
                Value::sequence(picks.len, picks.entry)
            }
            Builtin::Generate => {
                let (count, with) = (argument("count"), argument("with"));
                let names = self.names(call.argument("name"));
                self.generate(names, count.as_ref(), with.as_ref())
            }
            Builtin::Roll => Value::number(match argument("formula").unwrap_or_default().texts {
                Texts::None => Number::Never,
                Texts::Among(formulas) => (formulas.iter())
                    .map(|formula| self.prover.total(formula))
                    .fold(Number::Never, Number::join),
                Texts::Any => Number::WHOLE,
            }),
            Builtin::Between => {
                let [min, max] = ["min", "max"].map(|end| argument(end).unwrap_or_default().number);
                Value::number(min.join(max).whole())
            }
            _ => Value::unknown(),
        }
    }

    pub fn generate(
        &mut self,
        names: Vec<Pattern>,
        count: Option<&Value<'a>>,
        with: Option<&Value<'a>>,
    ) -> Value<'a> {
        let caller = with.map_or(Caller::Bare, |_| Caller::Anyone);
        let results = names.into_iter().map(|pattern| {
            if !matches!(pattern, Pattern::Exactly(_)) {
                return self.prover.need(Task::AnyOf(pattern, caller));
            }
            let Some(&id) = self.prover.generators(&pattern).first() else {
                return Value::default();
            };
            let followed = with.and_then(|with| self.follow(id, with));
            followed.unwrap_or_else(|| self.prover.need(Task::One(id, caller)))
        });
        counted(results.collect(), count, u64::MAX)
    }

    fn lists(&mut self, call: &'a Call) -> Picks<'a> {
        let names = self.names(call.argument("list")).into_iter();
        let each = names.map(|pattern| self.prover.picks(pattern));
        each.fold(Picks::default(), |any, next| any.join(&next))
    }

    /// The names that `name` can give: one by one if they are few, and else by how it is written.
    fn names(&mut self, name: Option<&'a Expr>) -> Vec<Pattern> {
        let Some(name) = name else {
            return Vec::new();
        };
        let parts = match &name.kind {
            ExprKind::Concat(parts) => parts,
            _ => std::slice::from_ref(name),
        };
        let mut names = vec![String::new()];
        for part in parts {
            let endings = match self.value(part).texts {
                Texts::None => return Vec::new(),
                Texts::Among(endings) if names.len() * endings.len() <= MOST_TEXTS => endings,
                _ => return Pattern::of(name),
            };
            let longest = |texts: &mut dyn Iterator<Item = usize>| texts.max().unwrap_or(0);
            let start = longest(&mut names.iter().map(String::len));
            if start + longest(&mut endings.iter().map(|ending| ending.len())) > LONGEST_NAME {
                return Pattern::of(name);
            }
            let longer = names
                .iter()
                .flat_map(|start| endings.iter().map(move |ending| format!("{start}{ending}")));
            names = longer.collect();
        }
        let exactly = |name: &String| Pattern::Exactly(normalize(name).into());
        names.iter().map(exactly).collect()
    }
}

impl<'a> Picks<'a> {
    /// `tags` are those that an invented word carries.
    pub fn pick(self, count: Option<&Value<'a>>, tags: &Value<'a>) -> Value<'a> {
        let Some(size) = self.word else {
            return counted(self.entry, count, self.len);
        };
        let text = Value::text(size);
        let mut one = text
            .clone()
            .with_members([("text", text), ("tags", tags.clone())]);
        if self.gives_entries {
            one = one.join(&self.entry);
        }
        counted(one, count, u64::MAX)
    }
}

/// The tags of a word that was invented for `filter`: its keys, with values that are not followed.
fn asked<'a>(filter: Option<&Value<'a>>) -> Value<'a> {
    match filter.and_then(Value::members).as_deref() {
        None => Value::default(),
        Some(Members {
            named: Some(named), ..
        }) if named.len() <= MOST_TEXTS => {
            Value::record(named.keys().map(|&name| (name, Value::unknown())))
        }
        Some(_) => Value::unknown(),
    }
}

/// One result, or a sequence of as many as `count` asks for. A null count is none.
fn counted<'a>(one: Value<'a>, count: Option<&Value<'a>>, most: u64) -> Value<'a> {
    let Some(count) = count else { return one };
    let several = Value::sequence(count.number.count().min(most), one.clone());
    if count.may_be_null {
        several.join(&one)
    } else {
        several
    }
}
