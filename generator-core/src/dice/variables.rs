//! Where a formula's `@` variables come from.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::borrow::Borrow;

use super::Number;

/// Values for the `@` variables of a formula.
///
/// Arrays, slices, vectors and maps of names and numbers are variables, and so are a
/// [`Record`](super::Record), an [`Outcome`](super::Outcome) and a [`Character`](super::Character).
/// A pair `(a, b)` looks in `a`, then in `b`. A game's own types can join in:
///
/// ```
/// use generator_core::dice::{Formula, Number, Variables};
///
/// struct Hero {
///     might: i32,
/// }
///
/// impl Variables for Hero {
///     fn variable(&self, name: &str) -> Option<Number> {
///         (name == "might").then(|| self.might.into())
///     }
/// }
///
/// let blow: Formula = "d8 + @might + @rage".parse()?;
/// let record = blow.with((Hero { might: 3 }, [("rage", 2)])).replay(&[5])?;
/// assert_eq!(record.total(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Variables {
    /// The value of `@name`. A dotted name comes whole: `gear.bonus`.
    fn variable(&self, name: &str) -> Option<Number>;
}

impl Variables for () {
    fn variable(&self, _: &str) -> Option<Number> {
        None
    }
}

impl<V: Variables + ?Sized> Variables for &V {
    fn variable(&self, name: &str) -> Option<Number> {
        (**self).variable(name)
    }
}

impl<V: Variables> Variables for Option<V> {
    fn variable(&self, name: &str) -> Option<Number> {
        self.as_ref()?.variable(name)
    }
}

impl<A: Variables, B: Variables> Variables for (A, B) {
    fn variable(&self, name: &str) -> Option<Number> {
        self.0.variable(name).or_else(|| self.1.variable(name))
    }
}

impl<K: AsRef<str>, N: Copy + Into<Number>> Variables for [(K, N)] {
    fn variable(&self, name: &str) -> Option<Number> {
        self.iter()
            .find(|(key, _)| key.as_ref() == name)
            .map(|&(_, value)| value.into())
    }
}

impl<K: AsRef<str>, N: Copy + Into<Number>, const COUNT: usize> Variables for [(K, N); COUNT] {
    fn variable(&self, name: &str) -> Option<Number> {
        self.as_slice().variable(name)
    }
}

impl<K: AsRef<str>, N: Copy + Into<Number>> Variables for Vec<(K, N)> {
    fn variable(&self, name: &str) -> Option<Number> {
        self.as_slice().variable(name)
    }
}

impl<K: Borrow<str> + Ord, N: Copy + Into<Number>> Variables for BTreeMap<K, N> {
    fn variable(&self, name: &str) -> Option<Number> {
        self.get(name).map(|&value| value.into())
    }
}

#[cfg(feature = "std")]
impl<K, N, S> Variables for std::collections::HashMap<K, N, S>
where
    K: Borrow<str> + Eq + core::hash::Hash,
    N: Copy + Into<Number>,
    S: core::hash::BuildHasher,
{
    fn variable(&self, name: &str) -> Option<Number> {
        self.get(name).map(|&value| value.into())
    }
}

/// Gives the value of a variable, by its name without `@`.
pub type Lookup<'a> = dyn FnMut(&str) -> Option<Number> + 'a;
