//! The forms of a field, a variable or a cell, as the expressions that they stand for.

use super::Resolver;
use super::draw::Naming;
use super::scope::Layer;
use crate::document::{Count, Exact, Form, ListId, Rule, ScalarType, TemplateId, Text, Wanted};
use crate::ir::{
    Arm, Dice, Expr, ExprKind, Literal, Location, RollParameter, Shape, Spelling, Statement,
    Template, Times,
};
use crate::source::Style;
use crate::syntax::{self, NodeKind};

/// Where a form stands. A row hands its table's variables to what it calls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Field,
    Row,
}

impl<'a> Resolver<'a, '_> {
    pub(super) fn form(&mut self, form: &'a Form, name: &str) -> Expr {
        self.form_in(form, name, Setting::Field)
    }

    pub(super) fn form_in(&mut self, form: &'a Form, name: &str, setting: Setting) -> Expr {
        match form {
            Form::Template { template, read_as } => self.typed_template(*template, *read_as, name),
            Form::Generate {
                generator,
                held,
                count,
                with,
            } => self.generate(generator, *held, count.as_ref(), with, setting),
            Form::Pick {
                list,
                count,
                filter,
                options,
            } => self.pick(list, count.as_ref(), filter, options.as_deref()),
            Form::Entry { list, id } => {
                let list = Wanted::List.require(self.documents, list, self.findings);
                self.entry(list.map(ListId), id)
            }
            Form::Roll {
                formula,
                held: None,
                with,
            } => self.roll(formula, with),
            Form::Roll {
                formula,
                held: Some(field),
                with,
            } => self.held_roll(formula, *field, with),
            Form::Value(expression) => self.kept_value(*expression, name),
            Form::Times(count, form) => {
                let (count, value) = (self.quantity(count), self.form(form, name));
                let (bindings, location) = (Vec::new(), value.location.clone());
                self.node(
                    ExprKind::Times(
                        Times {
                            bindings,
                            count,
                            value,
                        }
                        .into(),
                    ),
                    location,
                )
            }
            Form::Maybe(rule, form) => {
                let (gate, value) = (self.gate(rule, None), self.form(form, name));
                let (Some(condition), location) = (gate, value.location.clone()) else {
                    return value;
                };
                let arms = vec![Arm {
                    condition,
                    value: Some(value),
                }];
                let otherwise = self
                    .node(ExprKind::Literal(Literal::Null), location.clone())
                    .into();
                self.node(ExprKind::Conditional { arms, otherwise }, location)
            }
            Form::Broken => self.node(ExprKind::Invalid, self.template.clone()),
        }
    }

    pub(super) fn typed_template(&mut self, id: TemplateId, to: ScalarType, name: &str) -> Expr {
        if to == ScalarType::Text {
            return self.template_text(id);
        }
        let (template, name) = (self.template(id), name.into());
        self.node(
            ExprKind::Convert { template, to, name },
            self.template.clone(),
        )
    }

    /// The expression of a template that is one `{{ … }}` and nothing more.
    pub(super) fn sole(&self, id: TemplateId) -> Option<&'a syntax::Expr> {
        let mut nodes =
            self.templates.get(id)?.iter().filter(
                |node| !matches!(&node.kind, NodeKind::Text(text) if text.trim().is_empty()),
            );
        match (&nodes.next()?.kind, nodes.next()) {
            (NodeKind::Print(value), None) => Some(value),
            _ => None,
        }
    }

    pub(super) fn inline_with(
        &mut self,
        id: TemplateId,
        resolve: impl FnOnce(&mut Self, &'a syntax::Expr) -> Expr,
    ) -> Expr {
        self.template = Location::of(&self.documents[id]);
        self.scope.layers.push(Layer::new());
        let value = match self.sole(id) {
            Some(value) => resolve(self, value),
            None => self.node(ExprKind::Invalid, self.template.clone()),
        };
        self.scope.layers.clear();
        value
    }

    /// A template's one expression, as a value and not as its text.
    pub(super) fn inline(&mut self, id: TemplateId) -> Expr {
        self.inline_with(id, Self::expression)
    }

    /// The same, or the text of any other template.
    pub(super) fn inline_or_text(&mut self, id: TemplateId) -> Expr {
        if self.sole(id).is_some() {
            self.inline(id)
        } else {
            self.template_text(id)
        }
    }

    /// An expression in which a declared field that is absent reads as null.
    pub(super) fn lenient(&mut self, id: TemplateId) -> Expr {
        let value = self.inline(id);
        if !self.shape(&value).may_be_null() {
            return value;
        }
        let guarded = self
            .silently(|this| this.inline_with(id, |this, value| this.maybe_guarded(value, true)));
        let null = self.node(ExprKind::Literal(Literal::Null), value.location.clone());
        let is_end = |step: &crate::ir::Step| matches!(step.kind, crate::ir::StepKind::Filter(_));
        let kind = if matches!(&guarded.kind, ExprKind::Chain { steps, .. } if steps.last().is_some_and(is_end))
        {
            ExprKind::Conditional {
                arms: vec![Arm {
                    condition: guarded,
                    value: None,
                }],
                otherwise: null.into(),
            }
        } else {
            ExprKind::Coalesce(vec![guarded, null])
        };
        self.node(kind, value.location)
    }

    fn kept_value(&mut self, id: TemplateId, name: &str) -> Expr {
        let value = self.lenient(id);
        let is_read = matches!(value.kind, ExprKind::Read { .. } | ExprKind::Literal(_));
        if is_read || self.shape(&value) != Shape::INT {
            return value;
        }
        // Arithmetic that overflows gives a float, which must fail and not pass for a whole number.
        let location = value.location.clone();
        let template = Template {
            id,
            block: Some(vec![Statement::Print(value)]),
            is_collapsed: true,
        };
        self.node(
            ExprKind::Convert {
                template,
                to: ScalarType::Int,
                name: name.into(),
            },
            location,
        )
    }

    pub(super) fn condition(&mut self, rule: &Rule) -> Option<Expr> {
        let condition = self.lenient(rule.when?);
        self.refuse_draws(&condition, "a condition");
        Some(condition)
    }

    /// All that must hold for a row or a field to come: its `when`, then `probe`, then its `chance`.
    pub(super) fn gate(&mut self, rule: &'a Rule, probe: Option<Expr>) -> Option<Expr> {
        let when = self.condition(rule);
        let chance = rule.chance.as_ref().map(|chance| {
            let value = self.exact(chance);
            self.node(ExprKind::Chance(value.into()), Location::of(&chance.text))
        });
        let mut parts: Vec<Expr> = [when, probe, chance].into_iter().flatten().collect();
        let location = parts.first()?.location.clone();
        if parts.len() == 1 {
            parts.pop()
        } else {
            Some(self.node(ExprKind::And(parts), location))
        }
    }

    pub(super) fn exact(&mut self, exact: &'a Exact) -> Expr {
        let with = self.formula_variables(exact.compiled.program(), &exact.text);
        let mut roll = self.field_draw(
            &exact.text,
            Dice::Formula(exact.compiled.clone()),
            [(RollParameter::With, with)],
        );
        roll.arguments[0].value.kind =
            ExprKind::Literal(Literal::Text(exact.compiled.text.clone()));
        self.node(ExprKind::Exact(roll.into()), Location::of(&exact.text))
    }

    /// A `count`. Only dice that read the generator's variables are a roll like any other.
    pub(super) fn count(&mut self, count: &'a Count) -> Expr {
        match count {
            Count::Dice(formula) if formula.contains('@') => self.rolled(formula),
            _ => self.closed_count(count),
        }
    }

    pub(super) fn closed_count(&mut self, count: &'a Count) -> Expr {
        let Count::Dice(formula) = count else {
            return self.quantity(count);
        };
        let dice = self.dice(Naming::Literal(formula));
        let mut roll = self.field_draw(formula, dice, [(RollParameter::With, None)]);
        roll.spelling = Spelling::Count;
        self.node(ExprKind::Roll(roll.into()), Location::of(formula))
    }

    pub(super) fn quantity(&mut self, count: &'a Count) -> Expr {
        match count {
            Count::Dice(formula) => self.rolled(formula),
            Count::Fixed(count) => {
                let digits = Text {
                    value: count.value.to_string().into(),
                    span: count.span,
                    style: Style::Plain,
                };
                self.whole(count.value.into(), &Location::of(&digits))
            }
        }
    }

    pub(super) fn whole(&mut self, number: i64, location: &Location) -> Expr {
        self.node(ExprKind::Literal(Literal::Int(number)), location.clone())
    }

    pub(super) fn rolled(&mut self, formula: &Text) -> Expr {
        self.roll(formula, &[])
    }

    pub(super) fn literal(&mut self, text: &Text) -> Expr {
        let literal = ExprKind::Literal(Literal::Text(text.to_string()));
        self.node(literal, Location::of(text))
    }

    /// The text of a template that names something.
    pub(super) fn collapsed_text(&mut self, id: TemplateId) -> Expr {
        let template = ExprKind::Template(self.template(id));
        self.node(template, self.template.clone())
    }

    pub(super) fn template_text(&mut self, id: TemplateId) -> Expr {
        let template = ExprKind::Template(self.prose(id));
        self.node(template, self.template.clone())
    }
}
