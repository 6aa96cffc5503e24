//! Every choice that the VM makes itself.

use super::{STEP, Val, Vm};
use crate::error::Result;
use crate::image::layout::{Choice, PlainDice};
use crate::image::{Image, Pool, Weights};
use crate::random::{Event, Site};

impl Vm<'_, '_> {
    /// A number below `bound`, for `site`.
    #[inline]
    pub(crate) fn choose(&mut self, site: Site<'_>, bound: u64) -> u64 {
        if self.watched {
            self.source.choose(site, bound)
        } else {
            self.source.below(bound)
        }
    }

    /// The same, for a site that borrows the image. An unwatched draw does not build it.
    #[inline]
    fn choose_in_image(
        &mut self,
        site: impl for<'a> FnOnce(&'a Image<'a>) -> Site<'a>,
        bound: u64,
    ) -> u64 {
        if self.watched {
            self.source.choose(site(&self.heap.image), bound)
        } else {
            self.source.below(bound)
        }
    }

    /// The index of an entry of `pool`, which is not empty.
    #[inline]
    pub(crate) fn choose_entry(&mut self, pool: Pool<'_>) -> u32 {
        let ticket = self.choose_in_image(
            |image| Site::Entry {
                image,
                pool: pool.at,
            },
            pool.weights.tickets(),
        );
        pool.find(ticket)
    }

    /// Counts a pick, and notes its credit.
    pub(crate) fn picked(&mut self, list: u32, index: u32) -> Result<Val> {
        self.budget.spend(STEP)?;
        if self.credits.is_some() {
            self.credit(self.heap.list(list).credit(index));
        }
        let pc = self.pc;
        self.tell(Event::Pick { list, index, pc });
        Ok(Val::Entry { list, index })
    }

    /// The first instruction of one of the templates of the choice at `at`.
    #[inline]
    pub(super) fn choose_template(&mut self, at: u32) -> u32 {
        let image = self.heap.image;
        let choice: Choice = image.read(at);
        let record = choice.weights;
        let weights = Weights { image, record };
        let generator = self.generator;
        let ticket = self.choose_in_image(
            |image| Site::Template {
                image,
                generator,
                choice: at,
            },
            weights.tickets(),
        );
        let index = weights.find(ticket);
        let pc = image.table::<u32>(choice.targets).get(index);
        self.tell(Event::Template { index, pc });
        pc
    }

    /// Rolls the plain dice at `at`, exactly as the dice evaluator would.
    #[inline]
    pub(super) fn roll_plain(&mut self, at: u32, pc: u32) -> Result<i64> {
        let dice: PlainDice = self.heap.image.read(at);
        self.budget.spend((u64::from(dice.count) + 1) * STEP)?;
        let sides = dice.sides.into();
        let mut total = dice.bonus;
        for _ in 0..dice.count {
            let face = self.choose(
                Site::Die {
                    sides,
                    low: 1,
                    label: None,
                },
                sides,
            ) + 1;
            total += face.cast_signed();
        }
        if self.watched {
            let formula = self.heap.image.str(dice.source);
            self.tell(Event::Roll { formula, total, pc });
        }
        Ok(total)
    }
}
