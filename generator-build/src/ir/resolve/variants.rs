//! Compares the values of a `values` type in written order.

use generator_core::__private::Builtin;

use super::Resolver;
use crate::document::TypeId;
use crate::finding::Code;
use crate::ir::{Expr, ExprKind, Link, Literal, Shape, Step, StepKind};

impl Resolver<'_, '_> {
    fn variant_type(&self, expr: &Expr) -> Option<TypeId> {
        match self.signatures().expand(&self.shape(expr)).present() {
            Shape::Variant(id) => Some(*id),
            _ => None,
        }
    }

    /// The one type that has this word among its values. Nobody means such a word's place in the alphabet.
    fn type_having(&self, literal: &Expr) -> Option<TypeId> {
        let word = literal
            .as_text()
            .filter(|text| text.starts_with(char::is_alphabetic))?;
        self.catalog.type_of_value.get(word).copied().flatten()
    }

    /// Makes a comparison of a type's `values` one of their places, and checks the texts in it.
    pub(super) fn compare_variants(&mut self, head: &mut Expr, link: &mut Link) {
        use Builtin::{
            Compare, Equal, Greater, GreaterOrEqual, In, Less, LessOrEqual, NotEqual, NotIn,
        };
        let is_order = matches!(
            link.operator,
            Less | LessOrEqual | Greater | GreaterOrEqual | Compare
        );
        let is_membership = matches!(link.operator, In | NotIn);
        let types = [self.variant_type(head), self.variant_type(&link.operand)];
        let by_literal = || {
            [&*head, &link.operand]
                .into_iter()
                .find_map(|it| self.type_having(it))
        };
        let Some(id) = types[0]
            .or(types[1])
            .or_else(|| by_literal().filter(|_| is_order))
        else {
            return;
        };
        if !(is_order || is_membership || matches!(link.operator, Equal | NotEqual)) {
            return;
        }
        if let [Some(left), Some(right)] = types
            && left != right
        {
            let [left, right] = [left, right].map(|id| &self.documents[id].header.name);
            let message = format!("this compares a value of `{left}` with one of `{right}`");
            self.findings
                .report(Code::WrongType, link.location.place(), message)
                .help("compare two values of one type");
            return;
        }
        for operand in [head, &mut link.operand] {
            let place = match (&operand.kind, is_membership) {
                (ExprKind::Sequence(items), true) => {
                    for item in items {
                        self.place_among(id, item);
                    }
                    None
                }
                (_, true) => None,
                (_, false) => self.place_among(id, operand),
            };
            if is_order {
                self.rank(id, operand, place);
            }
        }
    }

    /// The place of a literal among a type's values. It reports one that has none.
    pub(super) fn place_among(&mut self, id: TypeId, value: &Expr) -> Option<usize> {
        let text = if let ExprKind::Literal(Literal::Int(number)) = value.kind {
            number.to_string()
        } else {
            value.as_text()?.to_owned()
        };
        self.mention_value(id, &text, &value.location);
        let named = &self.documents[id];
        let place = named.values()?.iter().position(|other| {
            crate::document::normalize(other) == crate::document::normalize(&text)
        });
        if place.is_none() {
            named.report_no_value(&text, value.unquoted(), self.findings);
        }
        Some(place.unwrap_or(0))
    }

    /// Replaces `operand` by its place: `{common: 0, rare: 1}[operand]`.
    fn rank(&mut self, id: TypeId, operand: &mut Expr, known: Option<usize>) {
        let location = operand.location.clone();
        let whole = |place: usize| ExprKind::Literal(Literal::Int(place.try_into().unwrap_or(0)));
        if let Some(place) = known {
            operand.kind = whole(place);
            return;
        }
        let values = self.documents[id].values().unwrap_or_default();
        if !self.afford(values.len(), &location) {
            return;
        }
        let pairs = values.iter().enumerate().map(|(place, value)| {
            let key = ExprKind::Literal(Literal::Text(value.to_string()));
            (
                self.node(key, location.clone()),
                self.node(whole(place), location.clone()),
            )
        });
        let places = ExprKind::Mapping(pairs.collect());
        let head = self.node(places, location.clone()).into();
        let key = std::mem::replace(operand, self.node(ExprKind::Invalid, location.clone()));
        let steps = vec![Step {
            kind: StepKind::Member {
                key,
                is_guarded: false,
            },
            location,
        }];
        operand.kind = ExprKind::Chain { head, steps };
    }
}
