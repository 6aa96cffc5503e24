//! Turns a forced choice into the number that gives it.

use alloc::vec::Vec;

use super::{Forced, Script};
use crate::error::Quoted;
use crate::image::layout::{Choice, Generator};
use crate::image::{Image, ListView, Pool, Weights};
use crate::pool::{Candidates, Tally, Urn, can_roll};
use crate::random::{Event, Site, Source};

impl Source for Script {
    fn below(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }

    fn choose(&mut self, site: Site<'_>, bound: u64) -> u64 {
        // Spent even for a forced choice, so that forcing it does not shift the others.
        let unforced = self.rng.below(bound);
        self.answer(site, bound).unwrap_or(unforced)
    }

    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, image: &Image<'_>, event: Event<'_>) {
        if let Event::Invent { list, .. } = event
            && let Some(forced) = self.next_entry(ListView {
                image: *image,
                at: list,
            })
        {
            self.fail(&forced, format_args!("that list invents its words"));
        }
    }
}

impl Script {
    fn answer(&mut self, site: Site<'_>, bound: u64) -> Option<u64> {
        match site {
            Site::Die { sides, low, label } => self.face(sides, low, label),
            Site::Between { min } => {
                let forced = self.next(|forced| matches!(forced, Forced::Between(_)))?;
                self.number(&forced, min, bound)
            }
            Site::Entry { image, pool } => {
                let (image, pool) = (*image, Pool::at(*image, pool));
                let (list, candidates) = (
                    ListView {
                        image,
                        at: pool.list,
                    },
                    Candidates::Stored(pool),
                );
                self.entry_ticket(list, |entry| {
                    ticket(&candidates, &Tally::default(), entry, bound)
                })
            }
            Site::Remainder {
                list,
                candidates,
                tally,
            } => self.entry_ticket(*list, |entry| ticket(candidates, tally, entry, bound)),
            Site::Several(urns) => self.joint_ticket(urns),
            Site::Scored(urns) => self.joint_ticket(urns).map(|ticket| ticket + 1),
            Site::Rolled { list, modifier } => self.entry_ticket(*list, |entry| {
                can_roll(*list, modifier, entry).then_some(u64::from(entry) + 1)
            }),
            Site::Drop { list, entry, wins } => self.drop_ticket(*list, entry, wins, bound),
            Site::Template {
                image,
                generator,
                choice,
            } => self.template_ticket(*image, generator, choice),
            Site::Row {
                image,
                generator,
                first_ticket,
            } => self.row_ticket(
                image.str(image.read::<Generator>(generator).name),
                first_ticket,
            ),
            Site::Chance {
                image,
                generator,
                wins,
            } => self.chance_ticket(
                image.str(image.read::<Generator>(generator).name),
                wins,
                bound,
            ),
            Site::Number | Site::Other => None,
        }
    }

    /// Takes the first pending choice that `is_due`.
    fn next(&mut self, is_due: impl Fn(&Forced) -> bool) -> Option<Forced> {
        let position = self.pending.iter().position(is_due)?;
        Some(self.pending.remove(position))
    }

    fn next_entry(&mut self, from: ListView<'_>) -> Option<Forced> {
        self.next(|forced| matches!(forced, Forced::Entry { list, .. } if list == from.name()))
    }

    fn face(&mut self, count: u64, low: i64, given: Option<&str>) -> Option<u64> {
        let forced = self
            .next(|forced| matches!(forced, Forced::LabelledFace { label, .. } if given == Some(label)))
            .or_else(|| self.next(|forced| matches!(forced, Forced::Face { sides, .. } if *sides == count)))?;
        self.number(&forced, low, count)
    }

    /// The place of a forced number among the `count` that start at `low`.
    fn number(&mut self, forced: &Forced, low: i64, count: u64) -> Option<u64> {
        let (Forced::Face { face: number, .. }
        | Forced::LabelledFace { face: number, .. }
        | Forced::Between(number)) = *forced
        else {
            return None;
        };
        let high = low.wrapping_add_unsigned(count - 1);
        let answer = (low..=high).contains(&number).then(|| number.abs_diff(low));
        if answer.is_none() {
            self.fail(forced, format_args!("it goes from {low} to {high}"));
        }
        answer
    }

    /// `ticket` gives the answer for an entry that can come.
    fn entry_ticket(
        &mut self,
        list: ListView<'_>,
        ticket: impl Fn(u32) -> Option<u64>,
    ) -> Option<u64> {
        let forced = self.next_entry(list)?;
        let Forced::Entry { entry, .. } = &forced else {
            return None;
        };
        let answer = self.named(list, entry, &forced).find_map(ticket);
        if answer.is_none() {
            let reason =
                "a filter, an exclusion, a weight, the dice or an earlier deal rules it out";
            self.fail(&forced, format_args!("it could not come: {reason}"));
        }
        answer
    }

    fn joint_ticket(&mut self, urns: &[(ListView<'_>, Urn<'_>)]) -> Option<u64> {
        let is_from = |forced: &Forced, from: &ListView<'_>| matches!(forced, Forced::Entry { list, .. } if list == from.name());
        let mut pending = self.pending.iter();
        let at =
            pending.find_map(|forced| urns.iter().position(|(list, _)| is_from(forced, list)))?;
        let earlier: u64 = urns[..at].iter().map(|(_, urn)| urn.weight()).sum();
        let (list, urn) = &urns[at];
        let (candidates, tally) = urn.parts();
        self.entry_ticket(*list, |entry| {
            let bound = urn.tickets()?;
            Some(earlier + ticket(candidates, tally, entry, bound)?)
        })
    }

    /// The entries with this id or text. It is a failure if there is none.
    fn named<'a>(
        &mut self,
        list: ListView<'a>,
        name: &str,
        forced: &Forced,
    ) -> impl Iterator<Item = u32> + use<'a> {
        let mut entries = list
            .with_id(name)
            .into_iter()
            .chain(list.with_text(name))
            .peekable();
        if entries.peek().is_none() {
            self.fail(
                forced,
                format_args!("that list has no entry {}", Quoted(name)),
            );
        }
        entries
    }

    fn drop_ticket(
        &mut self,
        from: ListView<'_>,
        entry: u32,
        wins: u64,
        bound: u64,
    ) -> Option<u64> {
        if entry == from.candidates().member(0) {
            self.dropping = self.next_drops(from);
        }
        let (forced, entries) = self.dropping.as_ref()?;
        if !entries.contains(&entry) {
            return Some(bound - 1);
        }
        if wins == 0 {
            let text = Quoted(from.text(entry));
            self.fail(
                &forced.clone(),
                format_args!("{text} has no chance to come"),
            );
        }
        Some(0)
    }

    fn next_drops(&mut self, from: ListView<'_>) -> Option<(Forced, Vec<u32>)> {
        let forced = self
            .next(|forced| matches!(forced, Forced::Drops { list, .. } if list == from.name()))?;
        let Forced::Drops { entries, .. } = &forced else {
            return None;
        };
        let entries = entries
            .iter()
            .filter_map(|name| self.named(from, name, &forced).next())
            .collect::<Vec<_>>();
        let is_retired = |&&entry: &&u32| from.candidates().position(entry).is_none();
        if let Some(&entry) = entries.iter().find(is_retired) {
            let text = Quoted(from.text(entry));
            self.fail(&forced, format_args!("{text} is retired"));
        }
        Some((forced, entries))
    }

    fn row_ticket(
        &mut self,
        name: &str,
        first_ticket: &dyn Fn(usize) -> Option<u64>,
    ) -> Option<u64> {
        let forced = self.next(|forced| matches!(forced, Forced::Template { generator, .. } | Forced::Row { generator, .. } if generator == name))?;
        let (Forced::Template { index, .. } | Forced::Row { index, .. }) = forced else {
            return None;
        };
        let ticket = first_ticket(index);
        if ticket.is_none() {
            self.fail(
                &forced,
                format_args!("there is no such row, or it is left out"),
            );
        }
        ticket
    }

    fn chance_ticket(&mut self, name: &str, wins: u64, bound: u64) -> Option<u64> {
        let forced = self.next(
            |forced| matches!(forced, Forced::Chance { generator, .. } if generator == name),
        )?;
        let passes = matches!(forced, Forced::Chance { passes: true, .. });
        let ticket = if passes { 0 } else { bound - 1 };
        if (ticket < wins) != passes {
            self.fail(&forced, format_args!("its chance is {wins} in {bound}"));
        }
        Some(ticket)
    }

    fn template_ticket(&mut self, image: Image<'_>, generator: u32, choice: u32) -> Option<u64> {
        let name = image.str(image.read::<Generator>(generator).name);
        let forced = self.next(
            |forced| matches!(forced, Forced::Template { generator, .. } if generator == name),
        )?;
        let Forced::Template { index, .. } = forced else {
            return None;
        };
        let record = image.read::<Choice>(choice).weights;
        let index = u32::try_from(index)
            .ok()
            .filter(|&index| index < record.len);
        if index.is_none() {
            self.fail(
                &forced,
                format_args!("its templates go from 0 to {}", record.len - 1),
            );
        }
        index.map(|index| Weights { image, record }.sum(index))
    }
}

/// The first ticket below `bound` that gives `entry`. Entries ascend with their tickets.
fn ticket(candidates: &Candidates<'_>, tally: &Tally, entry: u32, bound: u64) -> Option<u64> {
    let (mut low, mut high) = (0, bound - 1);
    while low < high {
        let middle = low + (high - low) / 2;
        if tally.find(candidates, middle) < entry {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (tally.find(candidates, low) == entry).then_some(low)
}
