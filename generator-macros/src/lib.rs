//! Macros that compile random tables and dice formulas.

mod catalog;
mod dice;
mod limits;
mod values;

use proc_macro::TokenStream;

/// Checks and compiles random tables with the program, and gives typed items to draw from them.
///
/// Call it in a module of its own, with files or folders of YAML. Paths start at the crate's
/// manifest folder. A mistake in a table is a compile error that shows its file and line.
///
/// ```
/// mod tables {
///     generator_macros::include_catalog!(ready_tables = ["hook"], deny_warnings = true);
///     // With tables of your own: include_catalog!("tables", "more/names.yaml");
/// }
///
/// let hook = tables::TABLE_HOOK.draw(&mut generator_core::seeded("first night"))?;
/// println!("{hook:?}");
/// # Ok::<(), generator_core::Error>(())
/// ```
///
/// | Option | Sets |
/// |---|---|
/// | `locale = "fr"` | The locale of generators whose documents name none |
/// | `locales = { en: "tables/en", fr: ["a", "b"] }`, or `["en", "fr"]` | Several languages; the first is the default |
/// | `ready_tables = true`, or `["oracle", "shop"]` | The ready tables |
/// | `deny_warnings = true` | Warnings fail the build |
/// | `limits = { depth: 8, time_per_result_ms: 5 }` | The `Limits` of a draw |
/// | `compile_limits = { file_bytes: 1_000_000 }` | The limits on what is read |
/// | `locations = false` | Leaves files and lines out of the program |
/// | `mods = true` | Keeps the documents, for `Loader::over` to lay mods over |
/// | `typed_mods = true` | Lets `Mods` install mods behind the typed handles |
/// | `hot_reload = true` | Lets a `Watcher` replace the catalog while the program runs |
/// | `native = false`, `true`, or `["inn"]` | The generators that are compiled to native Rust; by default most, in a release build |
/// | `grammars = { eo: crate::ESPERANTO }` | A `static` that implements `Grammar`, for a locale |
/// | `derives = [Eq, Hash]` | More derives on records and states |
/// | `entry_derives = [PartialOrd, Ord]` | More derives on the entry types |
/// | `enum_derives = [bevy::prelude::Component]` | More derives on the enums of ids, tags, values and bands |
/// | `crate = its::path` | The path of a renamed `generator-core` |
///
/// Editing or deleting a file rebuilds the crate. For a new file to do so too, add a `build.rs`:
///
/// ```text
/// fn main() { println!("cargo::rerun-if-changed=tables"); }
/// ```
#[proc_macro]
pub fn include_catalog(input: TokenStream) -> TokenStream {
    let expansion = syn::parse(input).and_then(|catalog::Arguments(compiler)| {
        let source = generator_build::__private::macro_source(&compiler);
        source
            .parse()
            .map_err(|error| syn::Error::new(proc_macro2::Span::call_site(), error))
    });
    expansion.unwrap_or_else(|error| error.into_compile_error().into())
}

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
