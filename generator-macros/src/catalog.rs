//! Reads the arguments of `include_catalog!` into a compiler.

use std::collections::HashSet;

use generator_build::{Compiler, ReadyTables};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitBool, LitStr, Result, Token, token};

use crate::limits;
use crate::values::{self, mapping, one_or_several, sequence};

const OPTIONS: &str = "`locale`, `locales`, `ready_tables`, `deny_warnings`, `limits`, \
    `compile_limits`, `locations`, `mods`, `typed_mods`, `hot_reload`, `native`, `grammars`, `derives`, \
    `entry_derives`, `enum_derives` and `crate`";

pub struct Arguments(pub Compiler);

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut compiler = Compiler::new();
        let mut given = HashSet::new();
        while !input.is_empty() {
            if input.peek(LitStr) {
                compiler = compiler.path(input.parse::<LitStr>()?.value());
            } else if input.peek(Ident::peek_any) && input.peek2(Token![=]) {
                let name = Ident::parse_any(input)?;
                if !given.insert(name.to_string()) {
                    return Err(Error::new(name.span(), format!("`{name}` is given twice")));
                }
                input.parse::<Token![=]>()?;
                compiler = option(compiler, &name, input)?;
            } else {
                return Err(input.error("expected a path in quotes, or `option = value`"));
            }
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(Self(compiler))
    }
}

fn option(compiler: Compiler, name: &Ident, input: ParseStream<'_>) -> Result<Compiler> {
    Ok(match name.to_string().as_str() {
        "locale" => compiler.locale(text(input)?),
        "locales" if input.peek(token::Bracket) => sequence(input, text)?
            .into_iter()
            .fold(compiler, Compiler::language),
        "locales" => {
            let languages = mapping(input, |input| one_or_several(input, text))?;
            languages
                .into_iter()
                .fold(compiler, |compiler, (locale, paths)| {
                    let paths = paths.into_iter().map(|path| (locale.value(), path));
                    compiler.language(locale.value()).locales(paths)
                })
        }
        "ready_tables" if input.peek(LitBool) => compiler.ready_tables(flag(input)?),
        "ready_tables" => compiler.ready_tables(ReadyTables::from(sequence(input, text)?)),
        "deny_warnings" => compiler.deny_warnings(flag(input)?),
        "limits" => compiler.limits(limits::for_draws(input)?),
        "compile_limits" => compiler.compile_limits(limits::for_compiling(input)?),
        "locations" => compiler.locations(flag(input)?),
        "mods" => compiler.mods(flag(input)?),
        "typed_mods" => compiler.typed_mods(flag(input)?),
        "hot_reload" => compiler.hot_reload(flag(input)?),
        "native" if input.peek(LitBool) => compiler.native(flag(input)?),
        "native" => compiler.native(sequence(input, text)?),
        "grammars" => {
            let grammars = mapping(input, path)?.into_iter();
            grammars.fold(compiler, |compiler, (locale, path)| {
                compiler.grammar(locale.value(), path)
            })
        }
        "derives" => sequence(input, path)?
            .into_iter()
            .fold(compiler, Compiler::derive),
        "entry_derives" => sequence(input, path)?
            .into_iter()
            .fold(compiler, Compiler::entry_derive),
        "enum_derives" => sequence(input, path)?
            .into_iter()
            .fold(compiler, Compiler::enum_derive),
        "crate" => compiler.crate_path(path(input)?),
        _ => {
            let message = format!("there is no option `{name}`; the options are {OPTIONS}");
            return Err(Error::new(name.span(), message));
        }
    })
}

fn text(input: ParseStream<'_>) -> Result<String> {
    Ok(input.parse::<LitStr>()?.value())
}

fn flag(input: ParseStream<'_>) -> Result<bool> {
    Ok(input.parse::<LitBool>()?.value)
}

fn path(input: ParseStream<'_>) -> Result<String> {
    Ok(values::path(input)?.to_string().replace(' ', ""))
}
