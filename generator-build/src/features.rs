//! Where a catalog uses `fresh` and `deal`, which cost nothing where they are not used.

use generator_core::__private::Builtin;

use crate::document::{Documents, Form, GeneratorId, ListId, forms, templates_of};
use crate::syntax::walk::{self, Part};
use crate::syntax::{Call, Expr, ExprKind, Literal, Templates};

pub(crate) struct Features {
    /// By list, then once more for a computed name, which may be any.
    is_asked_fresh: Vec<bool>,
    /// By generator, then once more for a computed name.
    may_deal: Vec<bool>,
    has_history: bool,
}

impl Features {
    pub fn new(documents: &Documents, templates: &Templates) -> Self {
        let (any_list, any_generator) = (documents.lists.len(), documents.generators.len());
        let mut is_asked_fresh = vec![false; any_list + 1];
        let mut callers = vec![Vec::new(); any_generator + 1];
        let mut dealers = Vec::new();
        for (index, generator) in documents.generators.iter().enumerate() {
            let mut calls = |name: Option<&str>| {
                let callee = name.map_or(Some(any_generator), |name| {
                    Some(documents.find_generator(name).found()?.0)
                });
                if let Some(callee) = callee {
                    callers[callee].push(index);
                }
            };
            for form in forms(generator) {
                if let Form::Generate { generator, .. } = form {
                    calls(Some(generator));
                }
            }
            for tree in templates_of(generator)
                .into_iter()
                .filter_map(|id| templates.get(id))
            {
                walk::block(tree, &mut |part| {
                    let Part::Expr(Expr {
                        kind: ExprKind::Call(call),
                        ..
                    }) = part
                    else {
                        return;
                    };
                    let name = |parameter| call.argument(parameter).and_then(Expr::as_text);
                    match call.builtin {
                        Builtin::Generate => calls(name("name")),
                        Builtin::Deal => dealers.push(index),
                        Builtin::Pick if may_be_fresh(call) => {
                            let list = name("list").map_or(Some(any_list), |name| {
                                Some(documents.find_list(name).found()?.0)
                            });
                            if let Some(list) = list {
                                is_asked_fresh[list] = true;
                            }
                        }
                        _ => {}
                    }
                });
            }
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
            is_asked_fresh,
            may_deal,
            has_history,
        }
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

fn may_be_fresh(call: &Call) -> bool {
    let is_off = |fresh: &Expr| {
        matches!(
            fresh.kind,
            ExprKind::Literal(Literal::Bool(false) | Literal::Null)
        )
    };
    call.argument("fresh").is_some_and(|fresh| !is_off(fresh))
}
