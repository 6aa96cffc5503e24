//! Who calls whom, and what that means for decks and for `fresh`.

use super::walk::{self, Node};
use super::{ExprKind, Function, Literal, Name, Pick, PickParameter};
use crate::components::components;
use crate::document::{GeneratorId, ListId};

#[derive(Debug)]
pub(crate) struct CallGraph {
    /// By generator: its cycle, if it is in one. A call never leads to a higher number.
    components: Vec<usize>,
    /// By generator: those that it calls by a literal name.
    edges: Vec<Vec<usize>>,
    /// By generator, then once more for a computed name, which may be any.
    may_deal: Vec<bool>,
    /// By list, then once more for a computed name.
    is_asked_fresh: Vec<bool>,
    has_history: bool,
}

impl CallGraph {
    pub(super) fn new(functions: &[Function], lists: usize) -> Self {
        let any_generator = functions.len();
        let mut edges = vec![Vec::new(); any_generator];
        let mut callers = vec![Vec::new(); any_generator + 1];
        let mut is_asked_fresh = vec![false; lists + 1];
        let mut dealers = Vec::new();
        for (caller, function) in functions.iter().enumerate() {
            walk::function(function, &mut |node| {
                let Node::Expr(expr) = node else { return };
                match &expr.kind {
                    ExprKind::Generate(call) => match call.target {
                        Name::Known(callee) => {
                            edges[caller].push(callee.0);
                            callers[callee.0].push(caller);
                        }
                        Name::Computed { .. } => callers[any_generator].push(caller),
                        Name::Missing => {}
                    },
                    ExprKind::Deal(_) => dealers.push(caller),
                    ExprKind::Pick(pick) if may_be_fresh(pick) => match pick.target.list {
                        Name::Known(list) => is_asked_fresh[list.0] = true,
                        Name::Computed { .. } => is_asked_fresh[lists] = true,
                        Name::Missing => {}
                    },
                    ExprKind::Literal(_)
                    | ExprKind::Read { .. }
                    | ExprKind::State(_)
                    | ExprKind::Loop(_)
                    | ExprKind::LoopField(..)
                    | ExprKind::Sequence(_)
                    | ExprKind::Mapping(_)
                    | ExprKind::Template(_)
                    | ExprKind::Convert { .. }
                    | ExprKind::Pick(_)
                    | ExprKind::Roll(_)
                    | ExprKind::Between(_)
                    | ExprKind::Random(_)
                    | ExprKind::Drops(_)
                    | ExprKind::Entry { .. }
                    | ExprKind::Times(_)
                    | ExprKind::Exact(_)
                    | ExprKind::Chance(_)
                    | ExprKind::Probe(_)
                    | ExprKind::Choose(_)
                    | ExprKind::Arrow(_)
                    | ExprKind::Unary { .. }
                    | ExprKind::Binary { .. }
                    | ExprKind::Power(_)
                    | ExprKind::Concat(_)
                    | ExprKind::And(_)
                    | ExprKind::Or(_)
                    | ExprKind::Coalesce(_)
                    | ExprKind::Conditional { .. }
                    | ExprKind::Chain { .. }
                    | ExprKind::Invalid => {}
                }
            });
        }
        let has_history = !dealers.is_empty() || is_asked_fresh.contains(&true);
        dealers.extend((!dealers.is_empty()).then_some(any_generator));
        let mut may_deal = vec![false; any_generator + 1];
        while let Some(dealer) = dealers.pop() {
            if !std::mem::replace(&mut may_deal[dealer], true) {
                dealers.append(&mut callers[dealer]);
            }
        }
        Self {
            components: components(&edges),
            edges,
            may_deal,
            is_asked_fresh,
            has_history,
        }
    }

    /// Every generator, after those that it calls by a literal name, cycles apart.
    pub fn callees_first(&self) -> Vec<GeneratorId> {
        let mut order: Vec<_> = (0..self.components.len()).map(GeneratorId).collect();
        order.sort_by_key(|id| self.components[id.0]);
        order
    }

    /// By generator: the most calls that it can put inside one another with no cycle, and the first.
    pub fn longest_ways(&self) -> Vec<(usize, Option<GeneratorId>)> {
        let mut longest = vec![(0, None); self.edges.len()];
        for GeneratorId(caller) in self.callees_first() {
            let callees = self.edges[caller].iter().copied();
            let onward = callees.filter(|&it| self.components[it] != self.components[caller]);
            if let Some(callee) = onward.max_by_key(|&it| longest[it].0) {
                longest[caller] = (longest[callee].0 + 1, Some(GeneratorId(callee)));
            }
        }
        longest
    }

    /// Whether a result must remember its picks from this list, for a `fresh` one to leave out.
    pub fn is_remembered(&self, list: ListId) -> bool {
        self.is_asked_fresh[list.0] || self.is_asked_fresh.last() == Some(&true)
    }

    /// Whether it, or a generator that it may call, deals. Its state then has decks.
    pub fn may_deal(&self, generator: GeneratorId) -> bool {
        self.may_deal[generator.0]
    }

    /// Whether a dropped duplicate can have picks or deals to undo.
    pub const fn has_history(&self) -> bool {
        self.has_history
    }
}

fn may_be_fresh(pick: &Pick) -> bool {
    pick.argument(PickParameter::Fresh).is_some_and(|fresh| {
        !matches!(
            fresh.kind,
            ExprKind::Literal(Literal::Bool(false) | Literal::Null)
        )
    })
}
