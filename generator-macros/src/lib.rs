//! Macros that compile random tables and dice formulas.

mod dice;

use proc_macro::TokenStream;

/// Checks and compiles a dice formula with the program, as a constant `generator_core::dice::Formula`.
///
/// A formula that makes no sense is a compile error, and the parser is not linked. Where
/// `generator-core` has another name, add `crate = its::path` after the formula.
///
/// ```
/// use generator_core::dice::Formula;
///
/// static ABILITY: Formula = generator_macros::dice!("4d6kh3");
///
/// let score = ABILITY.total(&mut generator_core::seeded("first hero"))?;
/// assert!((3..=18).contains(&score));
/// # Ok::<(), generator_core::dice::RollError>(())
/// ```
///
/// ```compile_fail
/// let impossible = generator_macros::dice!("2d6kh3");
/// ```
#[proc_macro]
pub fn dice(input: TokenStream) -> TokenStream {
    syn::parse(input)
        .and_then(dice::expand)
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
