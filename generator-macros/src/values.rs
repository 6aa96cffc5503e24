//! The paths, sequences and mappings that an option's value may be.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result, Token, braced, bracketed, token};

/// `a::b`, or `::a::b`
pub fn path(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut path = TokenStream::new();
    loop {
        if input.parse::<Option<Token![::]>>()?.is_some() {
            path.extend(quote!(::));
        }
        let name = Ident::parse_any(input)?;
        path.extend(quote!(#name));
        if !input.peek(Token![::]) {
            return Ok(path);
        }
    }
}

/// `[a, b]`
pub fn sequence<T>(
    input: ParseStream<'_>,
    item: fn(ParseStream<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let items;
    bracketed!(items in input);
    Ok(items
        .parse_terminated(item, Token![,])?
        .into_iter()
        .collect())
}

/// `a`, or `[a, b]`
pub fn one_or_several<T>(
    input: ParseStream<'_>,
    item: fn(ParseStream<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    if input.peek(token::Bracket) {
        sequence(input, item)
    } else {
        Ok(vec![item(input)?])
    }
}

/// `{ key: a, "other-key": b }`
pub fn mapping<T>(
    input: ParseStream<'_>,
    value: fn(ParseStream<'_>) -> Result<T>,
) -> Result<Vec<(LitStr, T)>> {
    let pairs;
    braced!(pairs in input);
    let (mut read, mut keys) = (Vec::new(), HashSet::new());
    while !pairs.is_empty() {
        let key = if pairs.peek(LitStr) {
            pairs.parse()?
        } else {
            let name = Ident::parse_any(&pairs)?;
            LitStr::new(&name.to_string(), name.span())
        };
        if !keys.insert(key.value()) {
            return Err(Error::new(
                key.span(),
                format!("`{}` is given twice", key.value()),
            ));
        }
        pairs.parse::<Token![:]>()?;
        read.push((key, value(&pairs)?));
        if !pairs.is_empty() {
            pairs.parse::<Token![,]>()?;
        }
    }
    Ok(read)
}
