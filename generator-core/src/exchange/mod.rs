//! How Rust values enter and leave the VM. Generated types implement these traits.

mod drawn;
mod supply;

pub use drawn::{Carried, Drawn, FromDrawn};
pub(crate) use supply::Destination;
pub use supply::{Supplier, Supply};

/// A state: it supplies the incoming values, and takes the new ones.
pub trait Carry: Supply + Default {
    /// Takes the state that a result left.
    fn carry(&mut self, from: Carried<'_, '_>);
}

/// No state, or none that the caller keeps.
impl Carry for () {
    fn carry(&mut self, _: Carried<'_, '_>) {}
}
