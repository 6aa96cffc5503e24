//! How Rust values enter and leave the VM. Generated types implement these traits.

mod drawn;
mod supply;

pub use drawn::{Carried, Drawn, FromDrawn};
pub(crate) use supply::{Destination, Leniency};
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
        // The old texts are written over, so a state that goes from draw to draw allocates nothing.
        let mut len = 0;
        for (name, value) in from.iter() {
            if name == DECK_PREFIX {
                break;
            }
            if len == self.values.len() {
                self.values.push(<_>::default());
            }
            let (old_name, text) = &mut self.values[len];
            old_name.clear();
            old_name.push_str(name);
            text.clear();
            value.push_saved(text);
            len += 1;
        }
        self.values.truncate(len);
        self.values.append(&mut from.decks().values);
    }
}
