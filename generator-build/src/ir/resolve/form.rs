//! The forms of a field, a variable or a cell, as the expressions that they stand for.

use super::Resolver;
use super::draw::{Naming, with_tags};
use crate::document::{self, Count, Form, ScalarType, TagFilter, TemplateId, Text};
use crate::ir::{
    Argument, Draw, Expr, ExprKind, GenerateParameter, Literal, Location, Parameter, PickParameter,
    RollParameter, Spelling,
};
use crate::yaml::Style;

impl Resolver<'_, '_> {
    pub(super) fn form(&mut self, form: &Form, name: &str) -> Expr {
        match form {
            Form::Template {
                template,
                read_as: ScalarType::Text,
            } => self.template_text(*template),
            Form::Template { template, read_as } => {
                let kind = ExprKind::Convert {
                    template: self.template(*template),
                    to: *read_as,
                    name: name.into(),
                };
                self.node(kind, self.template.clone())
            }
            Form::Generate {
                generator,
                count,
                with,
            } => {
                let count = count.as_ref().map(|count| self.count(count));
                let options = [
                    (GenerateParameter::Count, count),
                    (GenerateParameter::With, self.with(with, generator)),
                ];
                let callee = self.callee(Naming::Literal(generator));
                let call = self.field_draw(generator, callee, options);
                self.node(ExprKind::Generate(call.into()), Location::of(generator))
            }
            Form::Pick {
                list,
                count,
                filter,
            } => {
                let count = count.as_ref().map(|count| self.count(count));
                let options = [
                    (PickParameter::Count, count),
                    (PickParameter::Where, self.filter(filter, list)),
                ];
                let pick = self.field_draw(list, self.pool(Naming::Literal(list)), options);
                self.node(ExprKind::Pick(with_tags(pick).into()), Location::of(list))
            }
            Form::Roll { formula, with } => self.roll(formula, with, Spelling::Field),
            Form::Broken => self.node(ExprKind::Invalid, self.template.clone()),
        }
    }

    pub(super) fn count(&mut self, count: &Count) -> Expr {
        match count {
            Count::Dice(formula) => self.roll(formula, &[], Spelling::Count),
            Count::Fixed(count) => {
                let digits = Text {
                    value: count.value.to_string().into(),
                    span: count.span,
                    style: Style::Plain,
                };
                let number = ExprKind::Literal(Literal::Int(count.value.into()));
                self.node(number, Location::of(&digits))
            }
        }
    }

    fn roll(&mut self, formula: &Text, with: &[document::Argument], spelling: Spelling) -> Expr {
        let options = [(RollParameter::With, self.with(with, formula))];
        let dice = self.dice(Naming::Literal(formula));
        let mut roll = self.field_draw(formula, dice, options);
        roll.spelling = spelling;
        self.node(ExprKind::Roll(roll.into()), Location::of(formula))
    }

    /// A draw whose first argument is `name`, followed by the `options` that are given.
    fn field_draw<T, P: Parameter>(
        &mut self,
        name: &Text,
        target: T,
        options: impl IntoIterator<Item = (P, Option<Expr>)>,
    ) -> Draw<T, P> {
        let first = (P::ALL[0], Some(self.literal(name)));
        let arguments = [first].into_iter().chain(options);
        let given = arguments.filter_map(|(parameter, value)| {
            let value = value?;
            Some(Argument { parameter, value })
        });
        Draw {
            target,
            arguments: given.collect(),
            location: Location::of(name),
            spelling: Spelling::Field,
        }
    }

    fn with(&mut self, with: &[document::Argument], owner: &Text) -> Option<Expr> {
        let pairs = (with.iter()).map(|it| (self.literal(&it.name), self.template_text(it.value)));
        let pairs = pairs.collect();
        self.mapping_of(pairs, owner)
    }

    fn filter(&mut self, filter: &[TagFilter], owner: &Text) -> Option<Expr> {
        let pairs = filter.iter().map(|asked| {
            let values = if let [only] = asked.values[..] {
                self.template_text(only)
            } else {
                let values = asked.values.iter().map(|&it| self.template_text(it));
                let values = ExprKind::Sequence(values.collect());
                self.node(values, Location::of(&asked.tag))
            };
            (self.literal(&asked.tag), values)
        });
        let pairs = pairs.collect();
        self.mapping_of(pairs, owner)
    }

    fn mapping_of(&mut self, pairs: Vec<(Expr, Expr)>, owner: &Text) -> Option<Expr> {
        (!pairs.is_empty()).then(|| self.node(ExprKind::Mapping(pairs), Location::of(owner)))
    }

    fn literal(&mut self, text: &Text) -> Expr {
        let literal = ExprKind::Literal(Literal::Text(text.to_string()));
        self.node(literal, Location::of(text))
    }

    fn template_text(&mut self, id: TemplateId) -> Expr {
        let template = ExprKind::Template(self.template(id));
        self.node(template, self.template.clone())
    }
}
