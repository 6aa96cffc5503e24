//! Works out an expression's [`Shape`] from the declarations of what it reads.

use generator_core::__private::{Builtin, Type};

use super::Resolver;
use crate::document::{GeneratorId, Input, InputType, ScalarType, StateType, StateValue};
use crate::ir::{
    Call, Dice, Expr, ExprKind, Generate, GenerateParameter, Link, Literal, Pick, PickParameter,
    RandomParameter, Shape, Signatures, Step, StepKind, VariableId, WholeParameter,
};

impl Resolver<'_, '_> {
    pub(super) fn signatures(&self) -> Signatures<'_> {
        Signatures {
            documents: self.documents,
            functions: self.earlier,
        }
    }

    /// Notes one more thing that `variable` may hold.
    pub(super) fn note_shape(&mut self, variable: VariableId, shape: Shape) {
        let shape = match self.shapes.get(&variable) {
            Some(earlier) => self.either(earlier, &shape),
            None => shape,
        };
        self.shapes.insert(variable, shape);
    }

    /// The same for a template's own variable, which only typed data or a pick from several lists can give a use.
    pub(super) fn note_assigned(&mut self, variable: VariableId, value: &Expr) {
        if self.catalog.has_typed_data || matches!(value.kind, ExprKind::Sequence(_)) {
            self.note_shape(variable, self.shape(value));
        }
    }

    pub(super) fn input_shape(&self, input: &Input) -> Shape {
        let one = match &input.kind {
            InputType::Scalar(scalar) => Shape::Scalar(*scalar),
            InputType::Name => Shape::TEXT,
            InputType::Entry(list) => self.picked_from(Some(list)),
            InputType::Values(name) => Shape::named(name, self.documents),
        };
        one.several_if(input.many).optional_if(input.optional)
    }

    pub(super) fn state_shape(&self, value: &StateValue) -> Shape {
        match (&value.type_name, &value.kind) {
            (Some(name), _) => Shape::named(name, self.documents),
            (None, StateType::Scalar(scalar)) => Shape::Scalar(*scalar),
            (None, StateType::Values(_)) => Shape::TEXT,
        }
    }

    pub(super) fn shape(&self, expr: &Expr) -> Shape {
        match &expr.kind {
            ExprKind::Literal(literal) => match literal {
                Literal::Null => Shape::Null,
                Literal::Bool(_) => Shape::BOOL,
                Literal::Int(_) => Shape::INT,
                Literal::Float(_) => Shape::Scalar(ScalarType::Float),
                Literal::Text(_) => Shape::TEXT,
            },
            ExprKind::Read { variable, .. } => {
                self.shapes.get(variable).cloned().unwrap_or(Shape::Unknown)
            }
            ExprKind::Sequence(items) => self.any_of(items.iter()).several_if(true),
            ExprKind::Template(_) | ExprKind::Concat(_) | ExprKind::Choose(_) => Shape::TEXT,
            ExprKind::Convert { to, .. } => Shape::Scalar(*to),
            ExprKind::Pick(pick) => self.pick_shape(pick),
            ExprKind::Entry { list, .. } => Shape::Entry(*list),
            ExprKind::Generate(call) => self.call_shape(call),
            ExprKind::Roll(_) | ExprKind::Between(_) => Shape::INT,
            ExprKind::Random(call) => match call.argument(RandomParameter::Values) {
                Some(values) => self.item_of(&self.shape(values)),
                None => Shape::Unknown,
            },
            ExprKind::Deal(call) | ExprKind::Drops(call) => {
                let entry =
                    self.picked_from(call.argument(WholeParameter::List).and_then(Expr::as_text));
                entry.several_if(matches!(expr.kind, ExprKind::Drops(_)))
            }
            ExprKind::Times(times) => self.shape(&times.value).several_if(true),
            ExprKind::Unary { operator, operand } => {
                operated(*operator, &self.number(operand), &Shape::INT)
            }
            ExprKind::Binary { head, links } => {
                let step =
                    |left, link: &Link| operated(link.operator, &left, &self.number(&link.operand));
                links.iter().fold(self.number(head), step)
            }
            ExprKind::And(_) | ExprKind::Or(_) | ExprKind::Chance(_) | ExprKind::Probe(_) => {
                Shape::BOOL
            }
            ExprKind::Coalesce(operands) => {
                let any = self.any_of(operands.iter());
                any.present().clone().optional_if(
                    operands
                        .last()
                        .is_some_and(|last| self.shape(last).may_be_null()),
                )
            }
            ExprKind::Conditional { arms, otherwise } => {
                let values = arms
                    .iter()
                    .map(|arm| arm.value.as_ref().unwrap_or(&arm.condition));
                self.any_of(values.chain([&**otherwise]))
            }
            ExprKind::Chain { head, steps } => steps
                .iter()
                .fold(self.shape(head), |subject, step| self.after(&subject, step)),
            ExprKind::State(_)
            | ExprKind::Loop(_)
            | ExprKind::LoopField(..)
            | ExprKind::Mapping(_)
            | ExprKind::Power(_)
            | ExprKind::Arrow(_)
            | ExprKind::Exact(_)
            | ExprKind::Invalid => Shape::Unknown,
        }
    }

    fn number(&self, operand: &Expr) -> Shape {
        self.signatures().expand(&self.shape(operand))
    }

    fn any_of<'e>(&self, values: impl Iterator<Item = &'e Expr>) -> Shape {
        let (texts, others): (Vec<_>, Vec<_>) = values.partition(|value| value.as_text().is_some());
        let others = others.into_iter().map(|value| self.shape(value));
        let any = others.reduce(|any, next| self.either(&any, &next));
        let any = any
            .or(texts.first().map(|_| Shape::TEXT))
            .unwrap_or(Shape::Unknown);
        texts
            .into_iter()
            .fold(any, |any, text| self.or_value(&any, text))
    }

    /// A literal that is one of a type's values is of that type, beside a value that is.
    fn or_value(&self, shape: &Shape, value: &Expr) -> Shape {
        if let (Shape::Variant(id), Some(text)) = (shape.present(), value.as_text())
            && self.documents[*id]
                .values()
                .is_some_and(|all| all.iter().any(|it| it.as_str() == text))
        {
            return shape.clone();
        }
        self.either(shape, &self.shape(value))
    }

    fn either(&self, left: &Shape, right: &Shape) -> Shape {
        let is_optional = left.may_be_null() || right.may_be_null();
        match (left.present(), right.present()) {
            (Shape::Null, only) | (only, Shape::Null) => only.clone().optional_if(true),
            (left, right) if self.signatures().are_same(left, right) => {
                left.clone().optional_if(is_optional)
            }
            _ => Shape::Unknown,
        }
    }

    fn picked_from(&self, list: Option<&str>) -> Shape {
        Shape::picked_from(list, self.documents)
    }

    fn pick_shape(&self, pick: &Pick) -> Shape {
        let one = self.picked_from(pick.argument(PickParameter::List).and_then(Expr::as_text));
        one.several_if(pick.argument(PickParameter::Count).is_some())
    }

    fn call_shape(&self, call: &Generate) -> Shape {
        let callee = call.argument(GenerateParameter::Name).and_then(|name| {
            match (name.as_text(), self.shape(name).present()) {
                (Some(name), _) => self
                    .documents
                    .generator_names
                    .index_of(name)
                    .map(GeneratorId),
                (None, Shape::Like(model)) => Some(*model),
                (None, _) => None,
            }
        });
        callee
            .map_or(Shape::Unknown, Shape::ResultOf)
            .several_if(call.argument(GenerateParameter::Count).is_some())
    }

    /// What a loop or an arrow function takes from a value.
    pub(super) fn item_of(&self, sequence: &Shape) -> Shape {
        match self.signatures().expand(sequence).present() {
            Shape::Several(item) => Shape::clone(item),
            _ => Shape::Unknown,
        }
    }

    pub(super) fn after(&self, subject: &Shape, step: &Step) -> Shape {
        match &step.kind {
            StepKind::Member { key, .. } => {
                let subject = self.signatures().expand(subject);
                let member = key
                    .as_text()
                    .and_then(|name| self.member(subject.present(), name));
                member
                    .unwrap_or_else(|| self.item_of(&subject))
                    .optional_if(subject.may_be_null())
            }
            StepKind::Filter(call) => self.filtered(subject, call),
            StepKind::Test { .. } => Shape::BOOL,
            StepKind::Invalid(_) => Shape::Unknown,
        }
    }

    fn filtered(&self, subject: &Shape, call: &Call) -> Shape {
        let argument = call.arguments.first().map(|argument| &argument.value);
        let item = self.item_of(subject);
        match (
            call.builtin,
            argument.map(|it| &it.kind),
            call.builtin.signature().result,
        ) {
            (Builtin::CountTo, ..) if *subject == Shape::INT => Shape::INT.several_if(true),
            (Builtin::Filter, ..) if item != Shape::Unknown => item.several_if(true),
            (Builtin::Map, Some(ExprKind::Arrow(arrow)), _) if item != Shape::Unknown => {
                self.shape(&arrow.body).several_if(true)
            }
            (Builtin::Min | Builtin::Max, ..) => item,
            // Of an empty sequence these give `false`, which a `value` turns into null.
            (Builtin::First | Builtin::Last, ..) if item != Shape::Unknown => {
                item.optional_if(true)
            }
            (Builtin::Sum, ..) if item == Shape::INT => item,
            (Builtin::Abs, ..) if *subject == Shape::INT => Shape::INT,
            (Builtin::Default, ..) => {
                argument.map_or(Shape::Unknown, |it| self.or_value(subject.present(), it))
            }
            (.., Type::Text) => Shape::TEXT,
            (.., Type::Int) => Shape::INT,
            (.., Type::Bool) => Shape::BOOL,
            (.., Type::Number | Type::Any) => Shape::Unknown,
        }
    }

    fn member(&self, subject: &Shape, name: &str) -> Option<Shape> {
        let field_of = |list| self.catalog.field_of(self.documents, list, name);
        self.signatures().member(subject, name, field_of)
    }

    /// The dice of a `roll()` whose formula is `formula`.
    pub(super) fn held_dice(&self, formula: &Expr) -> Option<Dice> {
        (self.catalog.has_typed_data && *self.shape(formula).present() == Shape::Dice)
            .then_some(Dice::Held)
    }
}

/// What an operator gives. A whole number that overflows becomes a float, so the caller must check.
fn operated(operator: Builtin, left: &Shape, right: &Shape) -> Shape {
    let (Shape::Scalar(left), Shape::Scalar(right), Type::Number) =
        (left, right, operator.signature().result)
    else {
        return match operator.signature().result {
            Type::Bool => Shape::BOOL,
            Type::Int => Shape::INT,
            Type::Text | Type::Number | Type::Any => Shape::Unknown,
        };
    };
    match left.common(*right) {
        Some(ScalarType::Int) if operator != Builtin::Divide => Shape::INT,
        Some(ScalarType::Int | ScalarType::Float) => Shape::Scalar(ScalarType::Float),
        _ => Shape::Unknown,
    }
}
