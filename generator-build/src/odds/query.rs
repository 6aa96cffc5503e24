//! What some expressions read of one variable.
//!
//! A value's *view* is a datum on which they give what they would on the value itself. It may be
//! the value. Or it is a mapping that has the view of each member that they read, and under a
//! float, which no template can use as a key, the outcome of each fold.

use std::fmt::Write;
use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, number_key};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lottery::{is_named, text};
use crate::ir::walk::{self, Node};
use crate::ir::{Arrow, Call, Expr, ExprKind, Literal, Statement, Step, StepKind, VariableId};

/// By the address of what they were made from, and their variable.
pub(super) type Queries<'a> = FxHashMap<(usize, Option<VariableId>), Rc<Query<'a>>>;
/// Visits the nodes that may read a variable.
pub(super) type Readers<'r, 'a> = &'r dyn Fn(&mut dyn FnMut(Node<'a>));

#[derive(Default)]
pub(super) struct Query<'a> {
    pub is_whole: bool,
    /// Whether it is null matters.
    asks_presence: bool,
    /// Whether it is empty, or counts as true, matters.
    pub asks_emptiness: bool,
    pub members: Vec<(Datum, Self)>,
    pub folds: Vec<Fold<'a>>,
    /// What the folds read of each item.
    pub item: Option<Box<Self>>,
    /// Equal for queries that have the same views. None if it has a fold, which may read anything.
    pub signature: Option<Rc<str>>,
}

/// Filters and maps on a sequence, and then one that sums it up item by item.
pub(super) struct Fold<'a> {
    /// Its key in a view.
    pub key: Datum,
    pub stages: Vec<(Builtin, &'a Arrow)>,
    pub end: End<'a>,
    /// Whether it gives the same for stacks, whether or not the equal ones are added up.
    pub survives_merging: bool,
}

#[derive(Clone, Copy)]
pub(super) enum End<'a> {
    /// The first item for which the arrow has this truth decides it. With no arrow, any item does.
    Has(bool, Option<&'a Arrow>),
    Length,
    Sum,
    /// `min` or `max`.
    Extreme(Builtin),
    /// The sequence itself.
    List {
        merges: bool,
    },
    Join,
    /// The different stacks, without their amounts, in an order of no meaning.
    Set,
}

/// The key that makes a mapping a view.
pub(super) const VIEW: Datum = Datum::Float(0);

pub(super) fn address<T>(node: &T) -> usize {
    std::ptr::from_ref(node).addr()
}

impl<'a> Query<'a> {
    pub fn whole() -> Self {
        Self {
            is_whole: true,
            ..Self::default()
        }
        .sealed()
    }

    pub fn of_emptiness() -> Self {
        Self {
            asks_emptiness: true,
            ..Self::default()
        }
        .sealed()
    }

    pub fn of_member(key: Datum) -> Self {
        Self {
            members: vec![(key, Self::whole())],
            ..Self::default()
        }
        .sealed()
    }

    /// One fold, of whole items.
    pub fn ending(end: End<'a>) -> Self {
        Self {
            folds: vec![Fold::bare(end)],
            item: Some(Self::whole().into()),
            ..Self::default()
        }
    }

    /// An arrow function may only be run early if it reads nothing that is set after `variable`.
    pub fn of_variable(
        variable: VariableId,
        readers: Readers<'_, 'a>,
        is_settled: &dyn Fn(VariableId) -> bool,
    ) -> Self {
        let mut query = Self::default();
        query.scan(variable, readers, None, is_settled);
        query.sealed()
    }

    /// `is_tested` says that only the truth of `expr` matters.
    pub fn of_expression(variable: VariableId, expr: &'a Expr, is_tested: bool) -> Self {
        let (mut query, unset) = (Self::default(), parameters_in(expr));
        query.scan(
            variable,
            &|visit| walk::expression(expr, visit),
            is_tested.then_some(expr),
            &|it| it != variable && !unset.contains(&it),
        );
        query.sealed()
    }

    pub fn of_steps(steps: &'a [Step]) -> Self {
        let calls = steps.iter().filter_map(|it| {
            if let StepKind::Filter(call) = &it.kind {
                Some(call)
            } else {
                None
            }
        });
        let unset: Vec<_> = calls
            .flat_map(|it| &it.arguments)
            .flat_map(|it| parameters_in(&it.value))
            .collect();
        let mut query = Self::default();
        query.follow(steps, false, &|it| !unset.contains(&it));
        query.sealed()
    }

    pub fn is_idle(&self) -> bool {
        !(self.is_whole || self.asks_presence || self.asks_emptiness)
            && self.members.is_empty()
            && self.folds.is_empty()
    }

    fn sealed(mut self) -> Self {
        if self.is_whole {
            self = Self {
                is_whole: true,
                ..Self::default()
            };
        }
        // A sequence is empty unless it has some item.
        if self.asks_emptiness {
            self.folds.push(Fold::bare(End::Has(true, None)));
        }
        self.item =
            (!self.folds.is_empty()).then(|| self.item.take().unwrap_or_default().sealed().into());
        let mut signature = self.folds.iter().all(|it| it.key == VIEW).then(|| {
            [self.is_whole, self.asks_presence, self.asks_emptiness]
                .map(|it| if it { "1" } else { "0" })
                .concat()
        });
        for (key, member) in &mut self.members {
            *member = std::mem::take(member).sealed();
            signature = signature
                .zip(member.signature.as_ref())
                .map(|(mut outer, inner)| {
                    _ = write!(outer, "({key:?}{inner})");
                    outer
                });
        }
        Self {
            signature: signature.map(Into::into),
            ..self
        }
    }

    fn scan(
        &mut self,
        variable: VariableId,
        readers: Readers<'_, 'a>,
        tested: Option<&Expr>,
        is_settled: &dyn Fn(VariableId) -> bool,
    ) {
        let mut tested: FxHashSet<usize> = tested.map(address).into_iter().collect();
        let mut head = None;
        readers(&mut |node| {
            tested.extend(conditions(node).into_iter().map(address));
            if let Node::Statement(Statement::Inherit { value, .. }) = node {
                self.is_whole |= is_read_of(value, variable);
            }
            let Node::Expr(expr) = node else { return };
            if let Some(steps) = steps_on(expr, variable).filter(|_| head != Some(address(expr))) {
                self.follow(steps, tested.contains(&address(expr)), is_settled);
                if let ExprKind::Chain { head: read, .. } = &expr.kind {
                    head = Some(address(&**read));
                }
            }
        });
    }

    fn follow(
        &mut self,
        steps: &'a [Step],
        is_tested: bool,
        is_settled: &dyn Fn(VariableId) -> bool,
    ) {
        let Some((step, rest)) = steps.split_first() else {
            *if is_tested {
                &mut self.asks_emptiness
            } else {
                &mut self.is_whole
            } = true;
            return;
        };
        if let Some(name) = member_name(step) {
            let found = self.members.iter().position(|(key, _)| is_named(key, name));
            let place = found.unwrap_or_else(|| {
                self.members.push((text(name), Self::default()));
                self.members.len() - 1
            });
            self.members[place].1.follow(rest, is_tested, is_settled);
        } else if let StepKind::Test { call, .. } = &step.kind {
            *match call.builtin {
                Builtin::IsNull | Builtin::IsNone | Builtin::IsDefined => &mut self.asks_presence,
                Builtin::IsEmpty => &mut self.asks_emptiness,
                _ => &mut self.is_whole,
            } = true;
        } else if let Some(fold) =
            Fold::at(steps).filter(|it| it.arrows().all(|arrow| reads_only(arrow, is_settled)))
        {
            self.item.get_or_insert_default().read_by(&fold, is_settled);
            self.folds.push(fold);
        } else {
            self.is_whole = true;
        }
    }

    /// Adds what `fold` reads of each item. After a `map`, it reads what that gave.
    fn read_by(&mut self, fold: &Fold<'a>, is_settled: &dyn Fn(VariableId) -> bool) {
        let mut read = |arrow: &'a Arrow, is_tested: bool| {
            let (item, body) = (arrow.parameters[0], &arrow.body);
            self.scan(
                item,
                &|visit| walk::expression(body, visit),
                is_tested.then_some(body),
                &|it| it != item && is_settled(it),
            );
        };
        for &(stage, arrow) in &fold.stages {
            read(arrow, stage == Builtin::Filter);
            if stage == Builtin::Map {
                return;
            }
        }
        match fold.end {
            End::Has(_, Some(arrow)) => read(arrow, true),
            End::Has(_, None) | End::Length => {}
            End::Sum | End::Extreme(_) | End::List { .. } | End::Join | End::Set => {
                self.is_whole = true;
            }
        }
    }

    /// Reads all of each stack but its amount.
    pub fn of_set() -> Self {
        let members = ["kind", "item", "props"]
            .map(|name| (text(name), Self::whole()))
            .into();
        Self {
            item: Some(
                Self {
                    members,
                    ..Self::default()
                }
                .sealed()
                .into(),
            ),
            ..Self::ending(End::Set)
        }
    }

    pub fn reads_amount(&self) -> bool {
        self.is_whole || self.members.iter().any(|(key, _)| is_named(key, "amount"))
    }
}

impl<'a> Fold<'a> {
    const fn bare(end: End<'a>) -> Self {
        Self {
            key: VIEW,
            stages: Vec::new(),
            end,
            survives_merging: matches!(end, End::Has(..)),
        }
    }

    /// The one that `steps` start with.
    pub fn at(steps: &'a [Step]) -> Option<Self> {
        let mut stages = Vec::new();
        for step in steps {
            let (call, is_negated) = match &step.kind {
                StepKind::Filter(call) => (call, false),
                StepKind::Test { call, is_negated } => (call, *is_negated),
                StepKind::Member { .. } | StepKind::Invalid(_) => return None,
            };
            let end = (match (call.builtin, arrow_of(call)) {
                (Builtin::IsEmpty, _) if !stages.is_empty() => Some(End::Has(is_negated, None)),
                (stage @ (Builtin::Filter | Builtin::Map), Some(arrow)) => {
                    stages.push((stage, arrow));
                    continue;
                }
                (has @ (Builtin::HasSome | Builtin::HasEvery), Some(arrow)) => {
                    Some(End::Has(has == Builtin::HasSome, Some(arrow)))
                }
                (Builtin::Length, _) => Some(End::Length),
                (Builtin::Sum, _) => Some(End::Sum),
                (extreme @ (Builtin::Min | Builtin::Max), _) => Some(End::Extreme(extreme)),
                _ => None,
            })?;
            let mut fold = Self {
                key: Self::key_at(&steps[0]),
                stages,
                end,
                survives_merging: false,
            };
            fold.survives_merging = fold.ignores_merging();
            return Some(fold);
        }
        None
    }

    pub fn key_at(first: &Step) -> Datum {
        Datum::Float(address(first) as u64)
    }

    /// How many steps it is.
    pub const fn len(&self) -> usize {
        self.stages.len() + 1
    }

    fn arrows(&self) -> impl Iterator<Item = &'a Arrow> {
        let last = if let End::Has(_, arrow) = self.end {
            arrow
        } else {
            None
        };
        self.stages.iter().map(|it| it.1).chain(last)
    }

    fn ignores_merging(&self) -> bool {
        match (self.end, &self.stages[..]) {
            (End::Has(..) | End::Extreme(_), _) => {
                let mut item = Query::default();
                item.read_by(self, &|_| true);
                !item.reads_amount()
            }
            (End::Sum, [filters @ .., (Builtin::Map, term)]) => {
                let is_blind = |&(stage, arrow): &(Builtin, &Arrow)| {
                    stage == Builtin::Filter && ignores_amount(&arrow.body, arrow.parameters[0])
                };
                filters.iter().all(is_blind) && is_proportional(&term.body, term.parameters[0])
            }
            _ => false,
        }
    }
}

fn ignores_amount(expr: &Expr, stack: VariableId) -> bool {
    !Query::of_expression(stack, expr, false).reads_amount()
}

/// Whether `expr` is a stack's amount times something that does not depend on the amount.
fn is_proportional(expr: &Expr, stack: VariableId) -> bool {
    if let ExprKind::Binary { head, links } = &expr.kind {
        let factors = links.iter().map(|link| &link.operand).chain([&**head]);
        let mut varying = factors.filter(|it| !ignores_amount(it, stack));
        links.iter().all(|link| link.operator == Builtin::Multiply)
            && varying.next().is_some_and(|it| is_proportional(it, stack))
            && varying.next().is_none()
    } else if let ExprKind::Conditional { arms, otherwise } = &expr.kind {
        is_proportional(otherwise, stack)
            && arms.iter().all(|arm| {
                ignores_amount(&arm.condition, stack)
                    && arm
                        .value
                        .as_ref()
                        .is_some_and(|it| is_proportional(it, stack))
            })
    } else {
        matches!(expr.kind, ExprKind::Literal(Literal::Int(0)))
            || matches!(steps_on(expr, stack), Some([only]) if member_name(only) == Some("amount"))
    }
}

/// Those of the arrow functions in `expr`, which have no value before it runs.
fn parameters_in(expr: &Expr) -> Vec<VariableId> {
    let mut parameters = Vec::new();
    walk::expression(expr, &mut |node| {
        if let Node::Expr(Expr {
            kind: ExprKind::Arrow(arrow),
            ..
        }) = node
        {
            parameters.extend(arrow.parameters);
        }
    });
    parameters
}

fn is_read_of(expr: &Expr, wanted: VariableId) -> bool {
    matches!(expr.kind, ExprKind::Read { variable, .. } if variable == wanted)
}

/// The steps that `expr` applies to `variable`, if it starts with that.
pub(super) fn steps_on(expr: &Expr, variable: VariableId) -> Option<&[Step]> {
    if let ExprKind::Chain { head, steps } = &expr.kind {
        is_read_of(head, variable).then_some(steps)
    } else {
        is_read_of(expr, variable).then_some(&[])
    }
}

pub(super) fn member_name(step: &Step) -> Option<&str> {
    let StepKind::Member { key, .. } = &step.kind else {
        return None;
    };
    key.as_text().filter(|name| number_key(name).is_none())
}

pub(super) fn arrow_of(call: &Call) -> Option<&Arrow> {
    let ExprKind::Arrow(arrow) = &call.arguments.first()?.value.kind else {
        return None;
    };
    Some(arrow)
}

/// The operands of which `node` only takes the truth.
fn conditions(node: Node<'_>) -> Vec<&Expr> {
    if let Node::Statement(Statement::If { branches, .. }) = node {
        return branches.iter().map(|it| &it.condition).collect();
    }
    let Node::Expr(Expr { kind, .. }) = node else {
        return Vec::new();
    };
    if let ExprKind::And(operands) | ExprKind::Or(operands) = kind {
        operands.iter().collect()
    } else if let ExprKind::Conditional { arms, .. } = kind {
        arms.iter()
            .filter(|it| it.value.is_some())
            .map(|it| &it.condition)
            .collect()
    } else if let ExprKind::Unary {
        operator: Builtin::Not,
        operand,
    } = kind
    {
        vec![operand]
    } else {
        Vec::new()
    }
}

/// Whether `arrow` reads only its item and settled variables. Its key would tell the item's place.
fn reads_only(arrow: &Arrow, is_settled: &dyn Fn(VariableId) -> bool) -> bool {
    let (mut own, mut holds) = (vec![arrow.parameters[0]], true);
    walk::expression(&arrow.body, &mut |node| {
        let Node::Expr(Expr { kind, .. }) = node else {
            return;
        };
        if let ExprKind::Arrow(inner) = kind {
            own.extend(inner.parameters);
        } else if let ExprKind::Read { variable, .. } = kind {
            holds &=
                own.contains(variable) || *variable != arrow.parameters[1] && is_settled(*variable);
        }
        holds &= !matches!(
            kind,
            ExprKind::State(_) | ExprKind::Loop(_) | ExprKind::LoopField(..)
        );
    });
    holds
}
