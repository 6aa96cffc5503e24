//! Follows `pick`, `generate`, `roll` and the other functions.

use super::function::Interpreter;
use super::inference::{Caller, Task, totals};
use super::lists::Picks;
use super::number::Number;
use super::value::{MOST_TEXTS, Members, Texts, Value};
use crate::document::{GeneratorId, ListId, normalize};
use crate::ir::{
    Between, BetweenParameter, Dice, Expr, ExprKind, Generate, GenerateParameter, Name, Pattern,
    Pick, PickParameter, Random, RandomParameter, Roll, RollParameter, Spelling, Whole,
    WholeParameter,
};

/// A computed name that is longer than this is judged by its pattern.
const LONGEST_NAME: usize = 256;

impl<'a> Interpreter<'_, 'a> {
    pub fn pick(&mut self, pick: &'a Pick) -> Value<'a> {
        let count = pick.argument(PickParameter::Count).map(|it| self.value(it));
        let tags = pick.argument(PickParameter::Where).map(|tags| {
            // Only its keys matter, and a field writes them out.
            match pick.spelling {
                Spelling::Field => self.aside(|this| this.value(tags)),
                Spelling::Call | Spelling::Count => self.value(tags),
            }
        });
        for argument in &pick.arguments {
            if argument.parameter.only_changes_odds() {
                self.visit(&argument.value);
            }
        }
        let mut picks = self.lists(&pick.target.list, pick.argument(PickParameter::List));
        if pick.target.is_joint {
            // No list is longer than the longest.
            let names = pick
                .argument(PickParameter::List)
                .map(|it| self.aside(|this| this.value(it)));
            let lists = names
                .and_then(|it| it.collection())
                .map_or(1, |it| it.len.max(1));
            picks.len = picks.len.saturating_mul(lists);
        }
        picks.pick(count.as_ref(), &asked(tags.as_ref()))
    }

    pub fn whole_list(&mut self, call: &'a Whole) -> Picks<'a> {
        self.lists(&call.target, call.argument(WholeParameter::List))
    }

    pub fn between(&mut self, call: &'a Between) -> Value<'a> {
        let ends = call.arguments.iter().map(|end| match end.parameter {
            BetweenParameter::Min | BetweenParameter::Max => self.value(&end.value).number,
        });
        Value::number(ends.fold(Number::Never, Number::join).whole())
    }

    pub fn random(&mut self, call: &'a Random) -> Value<'a> {
        let mut chosen = Value::default();
        for argument in &call.arguments {
            match argument.parameter {
                RandomParameter::Values => {
                    let values = self.value(&argument.value).collection();
                    chosen = values.map(|it| it.item.clone()).unwrap_or_default();
                }
                RandomParameter::Weights => self.visit(&argument.value),
            }
        }
        chosen
    }

    pub fn roll(&mut self, roll: &'a Roll) -> Number {
        let mut total = Number::Never;
        for argument in &roll.arguments {
            match argument.parameter {
                RollParameter::Formula => total = self.total(&roll.target, &argument.value),
                RollParameter::With => self.visit(&argument.value),
            }
        }
        total
    }

    fn total(&mut self, dice: &Dice, formula: &'a Expr) -> Number {
        let texts = match dice {
            Dice::Formula(compiled) => return totals(compiled),
            Dice::Named(Name::Known(roll)) => return self.inference.named_total(*roll),
            Dice::Named(Name::Missing) => return Number::Never,
            Dice::Named(Name::Computed { .. }) | Dice::Held => match self.value(formula).texts {
                Texts::None => return Number::Never,
                Texts::Among(texts) => texts,
                Texts::Any => return Number::WHOLE,
            },
        };
        let size = texts.iter().map(|text| 1 + text.len()).sum();
        let room = self.inference.room_for_formulas.checked_sub(size);
        if let (Some(types), Some(room)) = (&mut self.types, room) {
            self.inference.room_for_formulas = room;
            let texts = texts.iter().map(|&text| text.into()).collect();
            types.formulas.insert(formula.id, texts);
        }
        let each = texts.iter().map(|text| self.inference.total(text));
        each.fold(Number::Never, Number::join)
    }

    pub fn generate(&mut self, call: &'a Generate) -> Value<'a> {
        let (mut name, mut count, mut with) = (None, None, None);
        for argument in &call.arguments {
            match argument.parameter {
                GenerateParameter::Name => name = Some(&argument.value),
                GenerateParameter::Count | GenerateParameter::Times => {
                    count = Some(self.value(&argument.value));
                }
                GenerateParameter::With => with = Some(self.value(&argument.value)),
            }
        }
        let with = with.as_ref();
        let result = match &call.target {
            _ if self.is_aside => Value::unknown(),
            Name::Known(id) => self.call(*id, with),
            Name::Missing => Value::default(),
            Name::Computed { among } => (self.names(name, among).into_iter())
                .map(|pattern| self.call_any(pattern, with))
                .collect(),
        };
        counted(result, count.as_ref(), u64::MAX)
    }

    fn call(&mut self, id: GeneratorId, with: Option<&Value<'a>>) -> Value<'a> {
        let followed = with.and_then(|with| self.follow(id, with));
        followed.unwrap_or_else(|| self.inference.need(Task::One(id, caller(with))))
    }

    fn call_any(&mut self, pattern: Pattern, with: Option<&Value<'a>>) -> Value<'a> {
        if !matches!(pattern, Pattern::Exactly(_)) {
            return self.inference.need(Task::AnyOf(pattern, caller(with)));
        }
        let found = self.inference.generators(&pattern).pop();
        found.map(|id| self.call(id, with)).unwrap_or_default()
    }

    fn lists(&mut self, list: &Name<ListId>, name: Option<&'a Expr>) -> Picks<'a> {
        match list {
            Name::Known(id) => self.inference.picks_of(*id),
            Name::Missing => Picks::default(),
            Name::Computed { among } => (self.names(name, among).into_iter())
                .map(|pattern| self.inference.picks(pattern))
                .fold(Picks::default(), |any, next| any.join(&next)),
        }
    }

    /// The names that `name` can give: one by one if they are few, and else those it is `among`.
    fn names(&mut self, name: Option<&'a Expr>, among: &[Pattern]) -> Vec<Pattern> {
        let Some(name) = name else {
            return Vec::new();
        };
        let parts = if let ExprKind::Concat(parts) = &name.kind {
            parts
        } else {
            std::slice::from_ref(name)
        };
        let mut names = vec![String::new()];
        for part in parts {
            let endings = match self.value(part).texts {
                Texts::None => return Vec::new(),
                Texts::Among(endings) if names.len() * endings.len() <= MOST_TEXTS => endings,
                _ => return among.to_vec(),
            };
            let longest = |texts: &mut dyn Iterator<Item = usize>| texts.max().unwrap_or(0);
            let start = longest(&mut names.iter().map(String::len));
            if start + longest(&mut endings.iter().map(|ending| ending.len())) > LONGEST_NAME {
                return among.to_vec();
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

fn caller(with: Option<&Value<'_>>) -> Caller {
    with.map_or(Caller::Bare, |_| Caller::Anyone)
}

impl<'a> Picks<'a> {
    /// `tags` are those that an invented word carries.
    pub fn pick(self, count: Option<&Value<'a>>, tags: &Value<'a>) -> Value<'a> {
        let Some(size) = self.word else {
            return counted(self.entry, count, self.len);
        };
        let (text, weight) = (Value::text(size), Value::number(Number::Whole(1, 1)));
        let mut one =
            text.clone()
                .with_members([("text", text), ("tags", tags.clone()), ("weight", weight)]);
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
