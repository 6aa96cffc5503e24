//! The filters for numbers, nouns and verbs, on values that are too many for a table.

use std::cell::RefCell;

use generator_core::__private::{Builtin, Datum, Markup};
use generator_core::grammar::{Article, Count, Gender};

use super::Specializer;
use super::text::{ELISION_GROWTH, grown};
use crate::native::builder::MOST_CELLS;
use crate::native::refusal::Outcome;
use crate::native::routine::{Numeral, Str, Wording, Write};
use crate::native::value::{Piece, Shape, Value, shape_of};
use crate::types::longest_numeral;

/// A sign or a separator adds at most this many times the bytes of the digits.
const DIGIT_GROWTH: u64 = 2;
/// The room for a number in words that is worth reserving.
const USUAL_NUMERAL: u64 = 32;

impl Specializer<'_> {
    /// None unless the draw can do `builtin` on these values.
    pub(super) fn word(&mut self, builtin: Builtin, arguments: &[Value]) -> Outcome<Option<Value>> {
        match (builtin, arguments) {
            (Builtin::Signed | Builtin::Grouped, [number]) => self.mark_digits(builtin, number),
            (Builtin::Words, [number, noun]) => self.spell(builtin, number, noun, None),
            (Builtin::Ordinal, [number, noun, short]) => {
                self.spell(builtin, number, noun, Some(short))
            }
            _ => self.inflect(builtin, None, arguments),
        }
    }

    /// `article` or `plural` at the draw, which only a proof does. Elsewhere a guard can make a
    /// table of the text, which is faster.
    pub(super) fn inflect(
        &mut self,
        filter: Builtin,
        markup: Option<Markup>,
        arguments: &[Value],
    ) -> Outcome<Option<Value>> {
        let [text @ Value::Text(pieces), options @ ..] = arguments else {
            return Ok(None);
        };
        match filter {
            _ if !self.context.is_total || self.fits(std::slice::from_ref(text), MOST_CELLS) => {
                Ok(None)
            }
            Builtin::Article => self.with_article(pieces, markup, options),
            Builtin::Plural => self.plural(pieces, markup, &options[0]),
            _ => Ok(None),
        }
    }

    /// None unless it is in the singular, of a kind and a gender that the build knows.
    fn with_article(
        &mut self,
        noun: &[Piece],
        markup: Option<Markup>,
        options: &[Value],
    ) -> Outcome<Option<Value>> {
        let [kind, gender, rest @ ..] = options else {
            return Ok(None);
        };
        let (Some(kind), Some(gender), true) = (
            term(kind, Article::from_name),
            term(gender, Gender::from_name),
            rest.iter().all(Value::is_undefined),
        ) else {
            return Ok(None);
        };
        let (grammar, text) = (self.grammar(Builtin::Article)?, self.contiguous(noun));
        let bytes =
            grown(noun, ELISION_GROWTH).saturating_add(grammar.language.growth().article.into());
        let wording = Wording::Article(
            grammar,
            markup,
            text,
            (kind.unwrap_or(Article::Definite), gender),
        );
        Ok(Some(self.rewritten(
            noun,
            vec![Write::Worded(wording)],
            bytes,
            false,
        )))
    }

    /// `count` has been coarsened to few values.
    fn plural(
        &mut self,
        noun: &[Piece],
        markup: Option<Markup>,
        count: &Value,
    ) -> Outcome<Option<Value>> {
        let grammar = self.grammar(Builtin::Plural)?;
        // A name would bring its gender.
        self.effects.has_grammar = true;
        let is_plural = self.tabulate(count)?.try_map(|count| match count.as_int() {
            Some(count) => Some(
                grammar
                    .language
                    .grammar()
                    .is_plural(Count::new(count.unsigned_abs())),
            ),
            None => (!count.is_set()).then_some(true),
        });
        let Some(is_plural) = is_plural else {
            return Ok(None);
        };
        // Each word may grow by the rules, or become one that the document gives.
        let longest = grammar.words.lines().map(str::len).max().unwrap_or(0) as u64;
        let bytes = grown(
            noun,
            1 + u64::from(grammar.language.growth().plural) + longest,
        );
        let form = self.branch(&is_plural, |this, is_plural| {
            if !is_plural {
                return Ok(Value::text(noun.to_vec()));
            }
            let wording = Wording::Plural(grammar.clone(), markup, this.contiguous(noun));
            Ok(this.rewritten(noun, vec![Write::Worded(wording)], bytes, false))
        });
        form.map(Some)
    }

    /// The whole number that `value` is. A text that only the draw knows asks for a guard.
    fn counted(&mut self, value: &Value) -> Outcome<Option<super::number::Number>> {
        match value {
            Value::Text(_) => self.operand(value),
            _ => Ok(self.number(value)),
        }
    }

    fn mark_digits(&mut self, filter: Builtin, number: &Value) -> Outcome<Option<Value>> {
        if self.counted(number)?.is_none() {
            return Ok(None);
        }
        let pieces = self.pieces(number)?;
        let digits = self.contiguous(&pieces);
        let wording = match filter {
            Builtin::Signed => Wording::Signed(digits),
            _ => Wording::Grouped(self.grammar(filter)?.language, digits),
        };
        let bytes = shape_of(&pieces).bytes.saturating_mul(DIGIT_GROWTH);
        Ok(Some(self.rewritten(
            &pieces,
            vec![Write::Worded(wording)],
            bytes,
            true,
        )))
    }

    /// `words`, or with `short` an `ordinal`.
    fn spell(
        &mut self,
        filter: Builtin,
        number: &Value,
        noun: &Value,
        short: Option<&Value>,
    ) -> Outcome<Option<Value>> {
        let Some(number) = self.counted(number)? else {
            return Ok(None);
        };
        let (language, nouns) = (self.grammar(filter)?.language, self.tabulate(noun)?);
        let forms = self.evaluate(&[&nouns], |evaluator, noun| {
            Ok(evaluator.agreement(&noun[0])?)
        })?;
        let numeral = Numeral {
            language,
            number: number.scalar,
            is_feminine: forms.map(|it| it.0 == Some(Gender::Feminine)).scalar(),
            is_plural: forms.map(|it| it.1).scalar(),
        };
        let wording = match short {
            Some(short) => Wording::Ordinal(numeral, self.truth(short)?.scalar()),
            None => Wording::Words(numeral),
        };
        let shape = Shape {
            bytes: longest_numeral(language),
            usual_bytes: USUAL_NUMERAL,
            is_tidy: true,
            may_be_empty: false,
        };
        self.effects.node(shape.bytes);
        let buffer = self.write_out(vec![Write::Worded(wording)], shape.usual_bytes);
        let text = Piece::free(Str::Buffer(buffer), shape, number.origin);
        Ok(Some(Value::text([text])))
    }

    /// Puts few values in place of the subject of a verb.
    pub(super) fn coarsen_subject(&mut self, who: &mut Value) -> Outcome<()> {
        if matches!(who, Value::Int(_) | Value::Numeral(_))
            && let Some(few) = self.none_one_or_many(who)?
        {
            *who = Value::Table(few);
        }
        let Value::Table(subjects) = who else {
            return Ok(());
        };
        // Subjects that take the same form of `be` do so of every English verb.
        let models = RefCell::new(Vec::new());
        let alike = self.evaluate(&[subjects], |evaluator, who| {
            let form =
                evaluator.apply(Builtin::Verb, &[Datum::Text("be".into()), who[0].clone()])?;
            let mut models = models.borrow_mut();
            if let Some((_, model)) = models.iter().find(|(it, _)| *it == form) {
                return Ok(Datum::clone(model));
            }
            models.push((form, who[0].clone()));
            Ok(who[0].clone())
        })?;
        *subjects = self.builder.compress(&alike);
        Ok(())
    }
}

/// An optional argument that is one of a few words, if the build knows it.
#[expect(clippy::option_option, reason = "unknown, left out, or given")]
fn term<T>(argument: &Value, from_name: fn(&str) -> Option<T>) -> Option<Option<T>> {
    match argument.as_constant()? {
        Datum::Undefined => Some(None),
        given => from_name(&given.plain_text()?).map(Some),
    }
}
