//! How Rust values enter and leave the VM. Generated types implement these traits.

mod drawn;
mod supply;

pub use drawn::{Carried, Drawn, FromDrawn};
pub(crate) use supply::Destination;
pub use supply::{Supplier, Supply};

use crate::State;
use crate::pile::DECK_PREFIX;

/// A state: it supplies the incoming values, and takes the new ones.
pub trait Carry: Supply + Default {
    /// Takes the state that a result left.
    fn carry(&mut self, from: Carried<'_, '_>);
}

/// No state, or none that the caller keeps.
impl Carry for () {
    fn carry(&mut self, _: Carried<'_, '_>) {}
}

impl Carry for State {
    fn carry(&mut self, from: Carried<'_, '_>) {
        let values = from
            .iter()
            .filter(|&(name, _)| name != DECK_PREFIX)
            .map(|(name, value)| (name.into(), value.saved_text()));
        self.values.clear();
        self.values.extend(values);
        self.values.append(&mut from.decks().values);
    }
}
