//! Replaces a built-in catalog while the program runs: with mods, or when its files change.

mod fit;
mod interface;
mod mods;
#[cfg(feature = "hot-reload")]
mod session;
#[cfg(feature = "hot-reload")]
mod watcher;

pub use mods::Mods;
#[cfg(feature = "hot-reload")]
pub use watcher::Watcher;
