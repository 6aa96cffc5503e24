//! `pick`, with as much of its pool as the build can work out.

use generator_core::__private::{Builtin, Opcode};

use super::Codegen;
use super::draw::{Direct, positions};
use crate::document::normalize;
use crate::ir::{ExprKind, Pick, PickParameter};
use crate::lower::lists::StoredPool;

impl<'a> Codegen<'_, 'a> {
    pub(super) fn pick(&mut self, pick: &'a Pick) {
        if let Some(direct) = self.direct_pick(pick) {
            return self.code.op(direct.pushing, 0, direct.operand);
        }
        if self.tagged_pick(pick).is_some() {
            return;
        }
        let is_sifted = pick.is_sifted();
        let mut builtin = Builtin::Pick;
        for argument in &pick.arguments {
            let value = &argument.value;
            match argument.parameter {
                PickParameter::List => self.list(&pick.target.list, value),
                PickParameter::Where => match self.pool(pick) {
                    Some(pool) => self.code.reference(pool.at),
                    None => self.named_values(value, pick.spelling),
                },
                PickParameter::Weight => {
                    builtin = Builtin::PickWeighed;
                    match (
                        self.weighed_pool(pick).filter(|_| !is_sifted),
                        value.as_text(),
                    ) {
                        (Some(pool), _) => self.code.reference(pool.at),
                        (None, Some(field)) => self.code.constant(&*normalize(field)),
                        (None, None) => self.value(value),
                    }
                }
                PickParameter::Count
                | PickParameter::Not
                | PickParameter::Modifier
                | PickParameter::Fresh
                | PickParameter::Distinct
                | PickParameter::Times => self.value(value),
            }
        }
        if self.may_be_stable(pick) {
            builtin = Builtin::PickStable;
        } else if pick.target.is_joint {
            builtin = Builtin::PickSeveral;
        } else if is_sifted {
            builtin = Builtin::PickSifted;
        }
        self.locate_field(pick);
        self.code.call_with(builtin, positions(pick));
    }

    fn may_be_stable(&self, pick: &Pick) -> bool {
        let known = pick.target.list.known();
        known.map_or(self.catalog.lists.is_any_stable, |id| {
            self.catalog.documents[id].is_stable
        })
    }

    /// One instruction can pick from a stored pool that has entries, if nothing need remember it.
    pub(super) fn direct_pick(&mut self, pick: &Pick) -> Option<Direct> {
        let list = pick
            .target
            .list
            .known()
            .filter(|_| !self.may_be_stable(pick))?;
        let mut is_weighed = false;
        for argument in &pick.arguments {
            match argument.parameter {
                PickParameter::List | PickParameter::Where => {}
                PickParameter::Weight => is_weighed = true,
                PickParameter::Count
                | PickParameter::Not
                | PickParameter::Modifier
                | PickParameter::Fresh
                | PickParameter::Distinct
                | PickParameter::Times => return None,
            }
        }
        let pool = if is_weighed {
            self.weighed_pool(pick)?
        } else {
            self.pool(pick)?
        };
        let is_direct = !pool.is_empty && !self.catalog.program.calls.is_remembered(list);
        let is_printable = self.catalog.lists.is_printable(list);
        is_direct.then(|| Direct {
            operand: pool.at,
            pushing: Opcode::Pick,
            printing: is_printable.then_some(Opcode::PrintPick),
        })
    }

    /// A pick whose only option is one tag with a computed value needs no mapping.
    fn tagged_pick(&mut self, pick: &'a Pick) -> Option<()> {
        let list = pick
            .target
            .list
            .known()
            .filter(|_| !self.may_be_stable(pick))?;
        let ExprKind::Mapping(pairs) = &pick.argument(PickParameter::Where)?.kind else {
            return None;
        };
        let ([(tag, value)], [_, _], None) = (&pairs[..], &pick.arguments[..], &pick.target.tags)
        else {
            return None;
        };
        let is_remembered = self.catalog.program.calls.is_remembered(list);
        let column = self.catalog.lists.pooled_tag(list, tag.as_text()?);
        let column = column.filter(|_| !is_remembered)?;
        self.value(value);
        self.locate_field(pick);
        self.on_column(Builtin::PickTagged, list, column, false);
        Some(())
    }

    /// The pool of a pick whose list and `where:` are literal.
    fn pool(&mut self, pick: &Pick) -> Option<StoredPool> {
        let (list, tags) = (pick.target.list.known()?, pick.target.tags.as_ref()?);
        self.catalog.lists.pool(list, tags, &mut self.catalog.data)
    }

    /// The same, with the weights of a literal `weight:`.
    fn weighed_pool(&mut self, pick: &Pick) -> Option<StoredPool> {
        let (list, tags) = (pick.target.list.known()?, pick.target.tags.as_ref()?);
        let field = pick.argument(PickParameter::Weight)?.as_text()?;
        (self.catalog.lists).weighed(list, tags, field, &mut self.catalog.data)
    }
}
