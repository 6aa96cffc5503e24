//! The properties that a row sets on its stacks.

use super::Resolver;
use super::form::Setting;
use crate::document::{self, Field, Form, ScalarType, TypeId};
use crate::finding::Code;
use crate::ir::{Expr, ExprKind, Literal, Location, Shape};

impl<'a> Resolver<'a, '_> {
    pub(super) fn property(
        &mut self,
        set: &'a Field,
        props: Option<TypeId>,
    ) -> Option<(usize, Expr)> {
        let (documents, name) = (self.documents, &set.name);
        let Some(props) = props else {
            self.findings
                .report(
                    Code::UnknownField,
                    name,
                    format!("this table has no `props`, so a row cannot set `{name}`"),
                )
                .help("name a type with `fields` as its `props`, beside `of`");
            return None;
        };
        let fields = documents[props].fields()?;
        let Some(index) = fields
            .iter()
            .position(|field| field.name.value == name.value)
        else {
            self.findings
                .report(
                    Code::UnknownField,
                    name,
                    format!(
                        "the type `{}` has no field `{name}`",
                        documents[props].header.name
                    ),
                )
                .suggest(name, fields.iter().map(|field| field.name.as_str()))
                .help("add it to the type's `fields`");
            return None;
        };
        let wanted = Shape::of_field(&fields[index].value, documents)
            .present()
            .clone();
        let value = self
            .plain_property(set, &wanted)
            .unwrap_or_else(|| self.form_in(&set.form, name, Setting::Field));
        let given = self.shape(&value);
        let is_variant =
            matches!(wanted, Shape::Variant(id) if self.place_among(id, &value).is_some());
        if is_variant
            || matches!(value.kind, ExprKind::Invalid)
            || Self::calls_broken(&value)
            || self
                .signatures()
                .are_same(self.signatures().expand(&given).present(), &wanted)
        {
            return Some((index, value));
        }
        let help = if wanted == Shape::Dice {
            "read it from an entry's `dice` field, with `{ value: … }`"
        } else {
            "change the value, or its type in `props`; a template gives a text, and `{ value: … }` keeps a type"
        };
        let [given, wanted] = [&given, &wanted].map(|shape| self.signatures().describe(shape));
        let message = format!("`{name}` is declared as {wanted}, but this gives {given}");
        self.findings
            .report(Code::WrongType, value.location.place(), message)
            .help(help);
        None
    }

    /// A property that is written as one scalar is read by its type.
    fn plain_property(&mut self, set: &'a Field, wanted: &Shape) -> Option<Expr> {
        let &Form::Template {
            template,
            read_as: ScalarType::Text,
        } = &set.form
        else {
            return None;
        };
        let text = &self.documents[template];
        match (wanted, text.contains("{{") || text.contains("{%")) {
            (Shape::Scalar(ScalarType::Int), false) => {
                document::is_spelled_as_formula(text, Code::BadDice, self.findings)
                    .then(|| self.rolled(text))
                    .or_else(|| Some(self.node(ExprKind::Invalid, Location::of(text))))
            }
            (Shape::Scalar(ScalarType::Float), false) if text.contains(['/', '*', '@']) => {
                let expression = text.replace('@', "");
                self.findings
                    .report(
                        Code::WrongType,
                        text,
                        format!(
                            "a formula gives a whole number, and `{}` is a float",
                            set.name
                        ),
                    )
                    .help(format!("write `\"{{{{ {expression} }}}}\"`"));
                Some(self.node(ExprKind::Invalid, Location::of(text)))
            }
            (Shape::Scalar(scalar), _) => Some(self.typed_template(template, *scalar, &set.name)),
            (Shape::Entry(list), false) => Some(self.entry(Some(*list), text)),
            (Shape::Variant(id), false) => {
                let mut value = self.literal(text);
                let place = self.place_among(*id, &value)?;
                value.kind = ExprKind::Literal(Literal::Text(
                    self.documents[*id].values()?[place].to_string(),
                ));
                Some(value)
            }
            _ => None,
        }
    }
}
