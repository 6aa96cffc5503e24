//! `dice!`.

use generator_core::__private::VERSION;
use generator_core::__private::dice::compile;
use generator_core::dice::ParseError;
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, LitStr, Result, Token};

use crate::values::path;

pub struct Arguments {
    formula: LitStr,
    core: TokenStream,
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let formula = input.parse()?;
        let mut core = quote!(::generator_core);
        if input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            input.parse::<Token![crate]>()?;
            input.parse::<Token![=]>()?;
            core = path(input)?;
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(Self { formula, core })
    }
}

pub fn expand(Arguments { formula, core }: Arguments) -> Result<TokenStream> {
    let text = formula.value();
    let compiled =
        compile(&text).map_err(|error| Error::new(formula.span(), underlined(&text, &error)))?;
    let words = Literal::byte_string(compiled.words.as_flattened());
    Ok(quote!({
        const _: () = #core::__private::require_version(#VERSION);
        #core::__private::dice::formula(#text, #words)
    }))
}

/// A macro on stable Rust cannot point inside a literal, so the message draws the place itself.
fn underlined(text: &str, error: &ParseError) -> String {
    let range = error.range();
    let line = text.replace(char::is_control, " ");
    let indent = " ".repeat(text[..range.start].chars().count());
    let marks = "^".repeat(text[range].chars().count().max(1));
    format!(
        "{error}\n  {line}\n  {indent}{marks}\n  help: {}",
        error.help()
    )
}
