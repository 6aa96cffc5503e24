//! What a row gives to its table: an item of one of its kinds, or the stacks of another table.

use std::rc::Rc;

use super::Resolver;
use crate::document::{self, Count, Kind, Text};
use crate::finding::{Code, Place, listed};
use crate::ir::{Action, Expr, ExprKind, Items, Location, Name, Shape, StackType};
use crate::source::Span;

impl<'a> Resolver<'a, '_> {
    pub(super) fn own_entry(&mut self, id: &Text, of: Items) -> Expr {
        match of {
            Items::List(list) => self.entry(Some(list), id),
            Items::Kinds(kinds) => {
                let message = format!(
                    "`{}` has several kinds, so an id alone does not name an entry",
                    self.documents[kinds].header.name
                );
                self.findings
                    .report(Code::WrongKind, id, message)
                    .help(format!("write `{{ pick: LIST, id: {id} }}`"));
                self.node(ExprKind::Invalid, Location::of(id))
            }
        }
    }

    pub(super) fn give(&mut self, item: Expr, row: &'a document::Row, stacks: StackType) -> Action {
        let written = self.shape(&item);
        let (one, is_each) = match &written {
            Shape::Several(one) => (&**one, true),
            one => (one, false),
        };
        if let Shape::Several(inner) = self.signatures().expand(one)
            && let Shape::Stack(theirs) = *inner
        {
            return self.adopt(item, theirs, row, stacks, is_each);
        }
        // A generator that may give nothing, or several, gives as many stacks.
        let expanded = self.signatures().expand(one);
        let mut kind = self.kind_for(one, stacks.of);
        let mut is_each = is_each;
        if let (None, Shape::Several(inner) | Shape::Optional(inner), false) =
            (&kind, &expanded, is_each)
        {
            kind = self.kind_for(inner, stacks.of);
            is_each = !expanded.may_be_null();
        }
        if kind.is_none()
            && !matches!(
                (&item.kind, one),
                (_, Shape::Unknown) | (ExprKind::Invalid, _)
            )
            && !Self::calls_broken(&item)
        {
            self.report_kind(&expanded, item.location.place(), stacks.of);
        }
        let amount = match &row.amount {
            Some(amount) => self.quantity(amount),
            None => self.whole(1, &item.location),
        };
        Action::Give {
            kind: kind.filter(|kind| !kind.is_empty()),
            item,
            is_each,
            amount,
        }
    }

    pub(super) fn calls_broken(item: &Expr) -> bool {
        matches!(&item.kind, ExprKind::Generate(call) if matches!(call.target, Name::Missing))
    }

    /// The name of the kind that an item of this shape has in a table. That of one list is `""`.
    fn kind_for(&self, shape: &Shape, of: Items) -> Option<Rc<str>> {
        let signatures = self.signatures();
        let kinds = match of {
            Items::List(list) => {
                return signatures
                    .are_same(shape, &Shape::Entry(list))
                    .then(|| "".into());
            }
            Items::Kinds(id) => self.documents[id].kinds()?,
        };
        // One text is not another, so there the generator itself tells the kind.
        let is_scalar = matches!(signatures.expand(shape), Shape::Scalar(_) | Shape::Unknown);
        let exact = kinds
            .iter()
            .find(|kind| Shape::of_kind(&kind.value, self.documents) == *shape);
        let alike = || {
            kinds.iter().find(|kind| {
                !is_scalar
                    && signatures.are_same(&Shape::of_kind(&kind.value, self.documents), shape)
            })
        };
        Some(exact.or_else(alike)?.name.value.clone())
    }

    fn report_kind(&mut self, shape: &Shape, place: Place, of: Items) {
        let name = of.name(self.documents);
        let message = format!(
            "this gives {}, which a table of `{name}` cannot hold",
            self.signatures().describe(shape)
        );
        let help = match of {
            Items::List(_) => {
                "to give several sorts of thing, make `of` a type with `kinds`".to_owned()
            }
            Items::Kinds(id) => {
                let kinds = self.documents[id].kinds().unwrap_or_default().iter();
                format!(
                    "add a kind for it to `{name}`, which has {}",
                    listed(kinds.map(|kind| kind.name.as_str()))
                )
            }
        };
        self.findings
            .report(Code::WrongKind, place, message)
            .help(help);
    }

    fn adopt(
        &mut self,
        call: Expr,
        theirs: StackType,
        row: &document::Row,
        ours: StackType,
        is_counted: bool,
    ) -> Action {
        let (documents, place) = (self.documents, call.location.place());
        if let Some(span) = row
            .amount
            .as_ref()
            .map(span_of)
            .or(is_counted.then_some(row.span))
        {
            let message = "a row that gives a table has no `amount` or `count`";
            self.findings
                .report(Code::UnknownKey, span, message)
                .help("write `times`, to run the table again");
        }
        if let Some(props) = theirs.props.filter(|&props| Some(props) != ours.props) {
            let name = &documents[props].header.name;
            let message = format!(
                "the stacks of this table have the props `{name}`, which would be lost here"
            );
            self.findings
                .report(Code::WrongKind, place.clone(), message)
                .help(format!("write `props: {name}` beside `of`"));
        }
        let given: Vec<(Rc<str>, Shape)> = match theirs.of {
            Items::List(list) => vec![("".into(), Shape::Entry(list))],
            Items::Kinds(id) => {
                let kinds = documents[id].kinds().unwrap_or_default().iter();
                kinds
                    .map(|kind: &document::Named<Kind>| {
                        (
                            kind.name.value.clone(),
                            Shape::of_kind(&kind.value, self.documents),
                        )
                    })
                    .collect()
            }
        };
        let mut kinds = Vec::new();
        for (name, shape) in given {
            if let Some(own) = (theirs.of == ours.of)
                .then(|| name.clone())
                .or_else(|| self.kind_for(&shape, ours.of))
            {
                kinds.push((name, own));
            } else {
                self.report_kind(&shape, place, ours.of);
                break;
            }
        }
        Action::Adopt {
            stacks: call,
            kinds,
        }
    }
}

const fn span_of(count: &Count) -> Span {
    match count {
        Count::Fixed(count) => count.span,
        Count::Dice(formula) => formula.span,
    }
}
