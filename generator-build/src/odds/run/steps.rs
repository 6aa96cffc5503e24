//! The members, filters and tests that follow a value.

use std::rc::Rc;

use generator_core::__private::{
    Builtin, Datum, Kind, Markup, ResolvedLocale, is_tidy, resolve_locale,
};

use crate::document::{GeneratorId, Text};
use crate::ir::{Arrow, Call, Step, StepKind};
use crate::odds::lens::Lens;
use crate::odds::lottery::{Form, Lottery, TextFilter, is_named, pairs_of, text, turns_of};
use crate::odds::parts::Keeping;
use crate::odds::query::{Fold, Query, VIEW, address, arrow_of, member_name};
use crate::odds::solver::{Solver, Work};
use crate::odds::variables::Variables;

impl<'a> Solver<'a> {
    pub(super) fn steps(
        &mut self,
        mut subject: Lottery,
        mut steps: &'a [Step],
        variables: &mut Variables,
    ) -> Work<Lottery> {
        while let Some(step) = steps.first() {
            let mut taken = 1;
            subject = if let Some(datum) = subject.as_sure() {
                if let Some((outcome, fold)) = folded(datum, steps) {
                    taken = fold.len();
                    match outcome {
                        Datum::Undefined => {
                            self.fail(|| format!("`{}` fails", step.location.text()))
                        }
                        _ => Lottery::Sure(outcome.clone()),
                    }
                } else {
                    self.step(datum, step, variables)?
                }
            } else if let (StepKind::Filter(call), true) = (&step.kind, subject.is_text())
                && takes_any_text(call)
            {
                self.filter(&subject, call, variables)?
            } else {
                let query = self.memory.queries.entry((address(step), None));
                let query = query
                    .or_insert_with(|| Rc::new(Query::of_steps(steps)))
                    .clone();
                let views = self.split(
                    &subject,
                    &query,
                    &mut Lens::new(variables, Keeping::Nothing),
                )?;
                return self.each_part(&views, &mut |this, view| {
                    this.steps(Lottery::Sure(view.clone()), steps, variables)
                });
            };
            steps = &steps[taken..];
        }
        Ok(subject)
    }

    fn step(
        &mut self,
        subject: &Datum,
        step: &'a Step,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        match &step.kind {
            StepKind::Member { key, is_guarded } => {
                if let Some(name) = member_name(step) {
                    let held = pairs_of(subject)
                        .and_then(|pairs| pairs.iter().find(|it| is_named(&it[0], name)));
                    let member = match held {
                        Some([_, member]) => member.clone(),
                        None => self.member(subject, &text(name))?,
                    };
                    if *is_guarded || member != Datum::Undefined {
                        return Ok(Lottery::Sure(member));
                    }
                }
                let (key, builtin) = (
                    self.value(key, variables)?,
                    if *is_guarded {
                        Builtin::TryMember
                    } else {
                        Builtin::Member
                    },
                );
                self.then(&key, &mut |this, key| {
                    this.apply(builtin, &[subject.clone(), key.clone()])
                        .map(Lottery::sure_or_failed)
                })
            }
            StepKind::Filter(call) => self.filter(&Lottery::Sure(subject.clone()), call, variables),
            StepKind::Test { call, is_negated } => {
                let truth = self.filter(&Lottery::Sure(subject.clone()), call, variables)?;
                self.then(&truth, &mut |this, truth| {
                    Ok(Lottery::Sure(Datum::Bool(
                        this.is_true(truth) != *is_negated,
                    )))
                })
            }
            StepKind::Invalid(_) => Err(self.obstacle("a mistake")),
        }
    }

    pub(super) fn filter(
        &mut self,
        subject: &Lottery,
        call: &'a Call,
        variables: &mut Variables,
    ) -> Work<Lottery> {
        if let Some(arrow) = arrow_of(call) {
            return self.then(subject, &mut |this, subject| {
                this.over_items(subject, call.builtin, arrow, variables)
                    .map(Lottery::sure_or_failed)
            });
        }
        if subject.is_text() && takes_any_text(call) {
            return self.filtered(subject.clone(), call.builtin, call.markup);
        }
        let mut arguments =
            vec![Lottery::Sure(Datum::Undefined); 1 + call.builtin.signature().parameters.len()];
        arguments[0] = subject.clone();
        for argument in &call.arguments {
            arguments[argument.parameter + 1] = self.value(&argument.value, variables)?;
        }
        self.with_all(arguments, &mut |this, arguments| {
            this.call_filter(this.generator, call.builtin, call.markup, arguments)
                .map(Lottery::sure_or_failed)
        })
    }

    /// Applies a filter that takes any text, and lists no outcome for it.
    pub(super) fn filtered(
        &mut self,
        text: Lottery,
        builtin: Builtin,
        markup: Option<Markup>,
    ) -> Work<Lottery> {
        let filter = TextFilter {
            builtin,
            markup,
            generator: self.generator,
        };
        self.notes.has_grammar |= builtin.signature().kind == Kind::Grammar;
        match text.as_sure() {
            Some(sure) => self.filter_text(sure, filter).map(Lottery::sure_or_failed),
            None => Ok(Lottery::of(Form::Filtered(text, filter))),
        }
    }

    pub(in crate::odds) fn filter_text(
        &mut self,
        text: &Datum,
        filter: TextFilter,
    ) -> Work<Option<Datum>> {
        if filter.builtin == Builtin::Tidy && matches!(text, Datum::Text(text) if is_tidy(text)) {
            return Ok(Some(text.clone()));
        }
        self.call_filter(
            filter.generator,
            filter.builtin,
            filter.markup,
            std::slice::from_ref(text),
        )
    }

    fn call_filter(
        &mut self,
        generator: GeneratorId,
        builtin: Builtin,
        markup: Option<Markup>,
        arguments: &[Datum],
    ) -> Work<Option<Datum>> {
        if builtin.signature().kind == Kind::Grammar {
            let (generator, options) = (&self.documents[generator], self.options);
            let locale = self
                .documents
                .locale_of(generator)
                .map_or(options.locale.as_str(), Text::as_str);
            if !matches!(
                resolve_locale(locale, &options.grammars),
                Some(ResolvedLocale::BuiltIn(_))
            ) {
                return Err(self.obstacle("a grammar of your own"));
            }
            self.notes.has_grammar = true;
            self.evaluate(|evaluator| evaluator.enter(&generator.header.name))?;
        }
        match markup {
            Some(markup) => {
                self.evaluate(|evaluator| evaluator.apply_over_tags(builtin, markup, arguments))
            }
            None => self.apply(builtin, arguments),
        }
    }

    /// `filter`, `map` or a `has`, on a value that is known.
    fn over_items(
        &mut self,
        subject: &Datum,
        builtin: Builtin,
        arrow: &'a Arrow,
        variables: &mut Variables,
    ) -> Work<Option<Datum>> {
        let is_mapping = pairs_of(subject).is_some();
        if !is_mapping && !matches!(subject, Datum::Sequence(_)) {
            return self.apply(builtin, std::slice::from_ref(subject));
        }
        let mut kept = Vec::new();
        for [key, item] in turns_of(subject) {
            let Some(answer) = self.answer(arrow, [key.clone(), item.clone()], variables)? else {
                return Ok(None);
            };
            match (builtin, builtin == Builtin::Map || self.is_true(&answer)) {
                (Builtin::Map, _) => kept.push([key, answer]),
                (Builtin::Filter, true) => kept.push([key, item]),
                (Builtin::HasSome, truth @ true) | (Builtin::HasEvery, truth @ false) => {
                    return Ok(Some(Datum::Bool(truth)));
                }
                _ => {}
            }
        }
        Ok(Some(match builtin {
            Builtin::HasSome | Builtin::HasEvery => Datum::Bool(builtin == Builtin::HasEvery),
            _ if is_mapping => Datum::Mapping(kept.into()),
            _ => Datum::Sequence(kept.into_iter().map(|[_, item]| item).collect()),
        }))
    }
}

fn takes_any_text(call: &Call) -> bool {
    call.arguments.is_empty()
        && (call.builtin.changes_case()
            || matches!(
                call.builtin,
                Builtin::TidyLines
                    | Builtin::Chomp
                    | Builtin::Trim
                    | Builtin::Elide
                    | Builtin::Headline
            ))
}

/// The outcome of the fold that `steps` start with, if `subject` is a view that has it.
fn folded<'d, 'a>(subject: &'d Datum, steps: &'a [Step]) -> Option<(&'d Datum, Fold<'a>)> {
    let (pairs, key) = (
        pairs_of(subject).filter(|it| it.first().is_some_and(|it| it[0] == VIEW))?,
        Fold::key_at(&steps[0]),
    );
    Some((&pairs.iter().find(|it| it[0] == key)?[1], Fold::at(steps)?))
}
