//! Filters, tests and operators: at the build if the operands are few, and else at the draw.

use std::cell::RefCell;

use generator_core::__private::{
    Builtin, Datum, Declared, Kind, Markup, ResolvedLocale, resolve_locale,
};

use super::{FEW_CELLS, Specializer};
use crate::document::Text;
use crate::native::cure::{Cure, Wanted};
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::Grammar;
use crate::native::table::Table;
use crate::native::value::{Piece, Value, shape_of};

/// The most bytes of a text that is sure to fit a state.
pub(super) const STATE_TEXT_BYTES: usize = 1024;

/// How closely a built-in looks at its subject.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scrutiny {
    Presence,
    Type,
    Emptiness,
    Truth,
}

impl Specializer<'_> {
    pub(super) fn apply(&mut self, builtin: Builtin, arguments: &[Value]) -> Outcome<Value> {
        self.apply_marked(builtin, None, arguments)
    }

    /// With `markup`, a filter steps over those tags.
    pub(super) fn apply_marked(
        &mut self,
        builtin: Builtin,
        markup: Option<Markup>,
        arguments: &[Value],
    ) -> Outcome<Value> {
        let settled = arguments.iter().map(|argument| self.settle(argument));
        let mut arguments: Vec<Value> = settled.collect::<Outcome<_>>()?;
        for (index, argument) in arguments.iter().enumerate() {
            if let Value::Maybe(is_defined, inner, absent) = argument {
                return self.branch(is_defined, |this, is_defined| {
                    let mut arguments = arguments.clone();
                    arguments[index] = defined_if(is_defined, inner, absent);
                    this.apply_marked(builtin, markup, &arguments)
                });
            }
        }
        if builtin.signature().kind == Kind::Grammar {
            self.grammar(builtin)?;
            self.coarsen(builtin, &mut arguments)?;
        }
        let tables = arguments.iter().filter_map(Value::as_table);
        let few = tables.fold(FEW_CELLS, |few, table| few.max(table.cells().len()));
        let is_small = self.fits(&arguments, few);
        // An escape is only ever in a text.
        let is_collection = arguments
            .first()
            .is_some_and(|it| it.as_sequence().is_some());
        if let Some(markup) = markup.filter(|_| !(builtin.cuts() && is_collection)) {
            return self.apply_over_tags(builtin, markup, &arguments, is_small);
        }
        let is_tabulated = arguments.iter().all(|it| it.as_table().is_some());
        if !(is_small && is_tabulated)
            && let Some(value) = self.apply_by_parts(builtin, &arguments, is_small)?
        {
            return Ok(value);
        }
        if !is_small && let Some(value) = self.apply_at_the_draw(builtin, &arguments)? {
            return Ok(value);
        }
        let tables = self.tabulate_all(&arguments)?;
        let table = self.evaluate_builtin(builtin, &tables.iter().collect::<Vec<_>>());
        table.map(Value::Table)
    }

    /// Where the result follows from the outline of the subject, or from each part alone.
    fn apply_by_parts(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
        is_small: bool,
    ) -> Outcome<Option<Value>> {
        let scrutiny = match (builtin, arguments) {
            (Builtin::IsDefined | Builtin::IsNull | Builtin::IsNone, _) => Scrutiny::Presence,
            (Builtin::IsIterable, _) => Scrutiny::Type,
            (Builtin::IsEmpty, _) => Scrutiny::Emptiness,
            (Builtin::Not, _) => Scrutiny::Truth,
            (Builtin::Default, [subject, fallback]) => {
                return self.default(subject, fallback).map(Some);
            }
            (Builtin::Concatenate, [left, right]) => {
                let pieces = [self.pieces(left)?, self.pieces(right)?];
                return Ok(Some(Value::text(pieces.concat())));
            }
            (Builtin::TidyLines | Builtin::Chomp, [text @ Value::Text(pieces)])
                if shape_of(pieces).is_tidy =>
            {
                return Ok(Some(text.clone()));
            }
            (_, [Value::Text(pieces)]) => return self.recase_by_pieces(builtin, pieces),
            _ => return self.select(builtin, arguments, is_small),
        };
        let stand_in = self.stand_in(&arguments[0], scrutiny)?;
        let truth = self.evaluate_builtin(builtin, &[&stand_in])?;
        Ok(Some(Value::Table(truth)))
    }

    fn apply_at_the_draw(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
    ) -> Outcome<Option<Value>> {
        if let Some(value) = self.calculate(builtin, arguments)? {
            return Ok(Some(value));
        }
        if let Some(value) = self.list_items(builtin, arguments)? {
            return Ok(Some(value));
        }
        if let Some(value) = self.word(builtin, arguments)? {
            return Ok(Some(value));
        }
        self.work_on_text(builtin, None, arguments)
    }

    /// Few values that a built-in of this `scrutiny` cannot tell from `value`.
    fn stand_in(&mut self, value: &Value, scrutiny: Scrutiny) -> Outcome<Table<Datum>> {
        let text = |&is_blank: &bool| Datum::Text(if is_blank { "" } else { "x" }.into());
        Ok(match (value, scrutiny) {
            (Value::Int(_) | Value::Numeral(_), Scrutiny::Truth) => {
                let is_zero = self.test_with(Builtin::Equal, &[value.clone(), Value::int(0)])?;
                is_zero.map(|&is_zero| Datum::Int((!is_zero).into()))
            }
            (Value::Int(_) | Value::Numeral(_), _) | (Value::Built(..), Scrutiny::Presence) => {
                Table::constant(Datum::Int(1))
            }
            (Value::Items(items), _) => self.outline_of_items(*items),
            (Value::Text(_), Scrutiny::Presence | Scrutiny::Type) => Table::constant(text(&false)),
            (Value::Text(pieces), Scrutiny::Emptiness) => self.text_is(pieces, "")?.map(text),
            (Value::Text(pieces), Scrutiny::Truth) => {
                let blanks = [self.text_is(pieces, "")?, self.text_is(pieces, "0")?];
                let either = |blanks: &[bool]| Ok(text(&blanks.contains(&true)));
                self.builder.combine(&[&blanks[0], &blanks[1]], either)?
            }
            _ => match super::collection::outline(value) {
                Some((outline, _)) => outline,
                None => self.tabulate(value)?,
            },
        })
    }

    fn default(&mut self, subject: &Value, fallback: &Value) -> Outcome<Value> {
        let stand_in = self.stand_in(subject, Scrutiny::Emptiness)?;
        let is_replaced = self.evaluate(&[&stand_in], |evaluator, subject| {
            let kept =
                evaluator.apply(Builtin::Default, &[subject[0].clone(), Datum::Bool(true)])?;
            Ok(kept != subject[0])
        })?;
        self.branch(&is_replaced, |this, is_replaced| match fallback {
            _ if !is_replaced => this.settle(subject),
            Value::Table(_) => {
                this.apply(Builtin::Default, &[Value::undefined(), fallback.clone()])
            }
            _ => Ok(fallback.clone()),
        })
    }

    /// Has the evaluator speak the language of the generator that is being run.
    pub(super) fn grammar(&mut self, builtin: Builtin) -> Outcome<Grammar> {
        let source = self.context.source;
        let generator = &source.documents[self.frame.id];
        let locale = source.documents.locale_of(generator);
        let locale = locale.map_or(source.options.locale.as_str(), Text::as_str);
        let Some(ResolvedLocale::BuiltIn(language)) =
            resolve_locale(locale, &source.options.grammars)
        else {
            return refuse("it uses a grammar of your own");
        };
        self.evaluator().enter(&generator.header.name)?;
        self.effects.has_grammar |= !matches!(
            builtin,
            Builtin::Plural
                | Builtin::Enumerate
                | Builtin::Words
                | Builtin::Ordinal
                | Builtin::Grouped
                | Builtin::Headline
        );
        let words = self.evaluator().extra_words().into();
        Ok(Grammar { language, words })
    }

    /// Puts few values in place of an argument of which the grammar reads little.
    fn coarsen(&mut self, builtin: Builtin, arguments: &mut [Value]) -> Outcome<()> {
        match (builtin, arguments) {
            (Builtin::Plural, [_, count]) => {
                if let Some(few) = self.none_one_or_many(count)? {
                    *count = Value::Table(self.builder.compress(&few));
                }
            }
            (Builtin::Verb, [_, who, _]) => self.coarsen_subject(who)?,
            (Builtin::Agree | Builtin::Words | Builtin::Ordinal, [_, Value::Table(nouns), ..])
                if nouns.as_constant().is_none() =>
            {
                let models = RefCell::new(Vec::new());
                let alike = self.evaluate(&[nouns], |evaluator, noun| {
                    let (noun, mut models) = (&noun[0], models.borrow_mut());
                    if !noun.is_set() {
                        return Ok(noun.clone());
                    }
                    let agreement = evaluator.agreement(noun)?;
                    if let Some((_, model)) = models.iter().find(|(it, _)| *it == agreement) {
                        return Ok(Datum::clone(model));
                    }
                    models.push((agreement, noun.clone()));
                    Ok(noun.clone())
                })?;
                *nouns = self.builder.compress(&alike);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn test(&mut self, builtin: Builtin, value: &Value) -> Outcome<Table<bool>> {
        self.test_with(builtin, std::slice::from_ref(value))
    }

    pub(super) fn test_with(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
    ) -> Outcome<Table<bool>> {
        let truth = self.apply(builtin, arguments)?;
        Ok(self.tabulate(&truth)?.map(|it| *it == Datum::Bool(true)))
    }

    pub(super) fn truth(&mut self, value: &Value) -> Outcome<Table<bool>> {
        Ok(self.test(Builtin::Not, value)?.map(|is_false| !is_false))
    }

    /// Whether it is neither undefined nor null.
    pub(super) fn is_set(&mut self, value: &Value) -> Outcome<Table<bool>> {
        match self.settle(value)? {
            Value::Maybe(is_defined, ..) => Ok(is_defined),
            value => Ok(self
                .stand_in(&value, Scrutiny::Presence)?
                .map(Datum::is_set)),
        }
    }

    /// Whether `pieces` may hold an input of any length.
    fn may_be_long(&self, pieces: &[Piece]) -> bool {
        self.has_long_input && pieces.iter().any(|it| matches!(it, Piece::Free(_)))
    }

    /// `value`, as the type that an input, a state value or a field is declared with.
    pub(super) fn conform(&mut self, value: &Value, declared: Declared) -> Outcome<Value> {
        let value = self.settle(value)?;
        match (&value, declared) {
            (Value::Maybe(is_defined, inner, absent), _) => {
                return self.branch(is_defined, |this, is_defined| {
                    this.conform(&defined_if(is_defined, inner, absent), declared)
                });
            }
            (Value::Int(_), Declared::Int) | (Value::Text(_), Declared::Text) => return Ok(value),
            (Value::Numeral(local), Declared::Int) => return self.settle(&Value::Int(*local)),
            (Value::Int(local) | Value::Numeral(local), Declared::Text | Declared::StateText) => {
                return Ok(Value::digits(*local));
            }
            (Value::Text(pieces), Declared::StateText)
                if shape_of(pieces).bytes <= STATE_TEXT_BYTES as u64
                    && !self.may_be_long(pieces) =>
            {
                return Ok(value);
            }
            (Value::Text(pieces), Declared::StateText)
                if self.context.is_total
                    && !self.fits(std::slice::from_ref(&value), usize::MAX) =>
            {
                let refusal = Refusal::new("a text is not proven short enough for its state");
                return Err(refusal.hinting(self.origin_of(pieces), Wanted::Among(Vec::new())));
            }
            (Value::Text(pieces), Declared::Int) => match value.as_digits() {
                Some(local) => return self.settle(&Value::Int(local)),
                None if !self.fits(std::slice::from_ref(&value), usize::MAX) => {
                    let refusal =
                        Refusal::failing("a text may not be a whole number", Cure::OptOut);
                    return Err(refusal.hinting(self.origin_of(pieces), Wanted::Number));
                }
                None => {}
            },
            _ => {}
        }
        let values = self.tabulate(&value)?;
        let conformed = self.evaluate(&[&values], |evaluator, value| {
            Ok(evaluator.conform(&value[0], declared)?)
        });
        conformed.map(Value::Table)
    }
}

fn defined_if(is_defined: bool, inner: &Value, absent: &Datum) -> Value {
    if is_defined {
        inner.clone()
    } else {
        Value::constant(absent.clone())
    }
}
