//! One weighted choice, of an entry or of a template.

use super::{FEW_CELLS, Specializer};
use crate::native::routine::{Local, Op, Operator, Pool, Range, Scalar, Scoring, whole};
use crate::native::table::Table;

/// A table from tickets to candidates may be this many times as long as the candidates.
const GUIDE_GROWTH: usize = 16;

/// A lone candidate spends nothing, whatever it weighs.
fn weights(pool: &Pool) -> impl Iterator<Item = (usize, u64)> {
    let is_lone = pool.len() == 1;
    (pool.iter()).map(move |&(position, weight)| (position, if is_lone { 1 } else { weight }))
}

fn tickets(pool: &Pool) -> usize {
    let total = weights(pool).fold(0, |total: u64, (_, weight)| total.saturating_add(weight));
    total.try_into().unwrap_or(usize::MAX)
}

impl Specializer<'_> {
    /// A position below `count`, from the pool of this draw less what `except` gives.
    pub(super) fn draw(&mut self, pools: &Table<Pool>, count: usize, except: Vec<Scalar>) -> Local {
        self.draw_scored(pools, count, except, None)
    }

    /// The same, by score if there is a `scoring`.
    pub(super) fn draw_scored(
        &mut self,
        pools: &Table<Pool>,
        count: usize,
        except: Vec<Scalar>,
        scoring: Option<Scoring>,
    ) -> Local {
        let to = self.builder.local(Range::below(count), None);
        let (distinct, which) = pools.distinct();
        let candidates: usize = distinct.iter().map(|pool| pool.len()).sum();
        let all_tickets = distinct.iter().map(tickets).fold(0, usize::saturating_add);
        self.builder.work += candidates;
        if scoring.is_none()
            && except.is_empty()
            && all_tickets <= FEW_CELLS.max(candidates * GUIDE_GROWTH)
        {
            let position = self.guided(&distinct, &which);
            self.builder.ops.push(Op::Set(to, position));
        } else {
            self.builder.ops.push(Op::Pick {
                to,
                pools: distinct,
                which: which.scalar(),
                except,
                scoring,
            });
        }
        self.builder.relate(pools, to, |pool, position| {
            pool.binary_search_by_key(&position, |&(other, _)| whole(other))
                .is_ok()
        });
        to
    }

    /// Draws a ticket, and looks up whose it is.
    fn guided(&mut self, pools: &[Pool], which: &Table<i64>) -> Scalar {
        let (mut guide, mut starts) = (Vec::new(), Vec::new());
        for pool in pools {
            starts.push(whole(guide.len()));
            for (position, weight) in weights(pool) {
                guide.extend((0..weight).map(|_| whole(position)));
            }
        }
        let by_pool =
            |values: &[i64]| which.filter_map(|&at| values.get(usize::try_from(at).ok()?).copied());
        let bounds: Vec<i64> = pools.iter().map(|pool| whole(tickets(pool))).collect();
        let most = bounds.iter().copied().max().unwrap_or(1);
        let ticket = self.builder.local(Range::new(0, most - 1), None);
        if most > 1 {
            self.builder
                .ops
                .push(Op::Below(ticket, by_pool(&bounds).scalar()));
        }
        let ticket = if most > 1 {
            Scalar::Local(ticket)
        } else {
            Scalar::Constant(0)
        };
        let index = Scalar::binary(Operator::Add, by_pool(&starts).scalar(), ticket);
        if guide.iter().copied().eq(0..whole(guide.len())) {
            return index;
        }
        Scalar::Lookup(guide.into(), index.into())
    }
}
