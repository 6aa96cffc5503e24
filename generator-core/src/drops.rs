//! Drop tables: each entry comes or not, by its own `chance`.

use alloc::vec::Vec;

use crate::error::{Quoted, Result, error};
use crate::image::{Constant, ListView};
use crate::random::{Site, Source};

/// The field that holds an entry's chance.
pub const CHANCE_FIELD: &str = "chance";

/// A chance from none to certain, in lowest terms, so that `50%` draws as `1/2` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DropChance {
    pub(crate) wins: u64,
    pub(crate) tickets: u64,
}

impl DropChance {
    /// Reads `5%`, `0.25%`, `1/200` or `always`.
    #[must_use]
    pub fn parse(text: &str) -> Option<Self> {
        /// Room for any two numbers. The limit keeps the work of a draw in step with its entries.
        const LONGEST: usize = 64;
        if text.len() > LONGEST {
            return None;
        }
        let (wins, tickets) = match (text.split_once('/'), text.strip_suffix('%')) {
            (Some((wins, tickets)), _) => (digits(wins.trim_end())?, digits(tickets.trim_start())?),
            // French puts a no-break space before the sign.
            (_, Some(percent)) => percentage(percent.trim_end())?,
            _ if text == "always" => (1, 1),
            _ => return None,
        };
        let (mut divisor, mut rest) = (tickets, wins);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        (tickets > 0 && wins <= tickets).then(|| Self {
            wins: wins / divisor,
            tickets: tickets / divisor,
        })
    }

    /// So many times out of so many.
    #[must_use]
    pub const fn fraction(self) -> (u64, u64) {
        (self.wins, self.tickets)
    }
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn percentage(text: &str) -> Option<(u64, u64)> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let scale = 10_u64.checked_pow(decimals.len().try_into().ok()?)?;
    let wins = digits(whole)?
        .checked_mul(scale)?
        .checked_add(digits(decimals)?)?;
    Some((wins, scale.checked_mul(100)?))
}

/// The entries of `list` that come, in written order.
pub fn dropped(list: ListView<'_>, source: &mut dyn Source) -> Result<Vec<u32>> {
    list.require_entries("drop")?;
    let column = list.field(CHANCE_FIELD);
    let mut entries = Vec::new();
    let pool = list.candidates();
    for entry in (0..pool.len()).map(|position| pool.member(position)) {
        let chance = match column.map(|column| list.cell(column, entry)) {
            Some(Constant::Text(at)) => DropChance::parse(list.image.str(at)),
            _ => None,
        };
        let chance = chance.ok_or_else(|| {
            let (text, name) = (Quoted(list.text(entry)), list.name());
            error!(
                FailedTemplate,
                "{text} in `{name}` needs a `chance` such as `5%`, `1/200` or `always`"
            )
        })?;
        let site = Site::Drop {
            list: &list,
            entry,
            wins: chance.wins,
        };
        if source.choose(site, chance.tickets) < chance.wins {
            entries.push(entry);
        }
    }
    Ok(entries)
}
