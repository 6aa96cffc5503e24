//! Weighted sets of a list's entries. They turn a ticket into an entry, and draw no ticket.

mod candidates;
mod dice_list;
mod tally;
mod urn;

pub use candidates::{Candidates, add_candidate};
pub use dice_list::{can_roll, entry_for};
pub use tally::Tally;
pub use urn::{Taken, Urn, holder};
