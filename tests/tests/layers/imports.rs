//! Finds the top-level modules that each file of a crate names.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::File;

/// A path that starts at the crate's root.
pub struct Import<'a> {
    pub file: &'a str,
    /// The top-level module that holds the file.
    pub from: &'a str,
    /// The top-level module that holds the item, or else the name that none holds.
    pub to: Result<String, String>,
}

/// The modules from the crate's root down to the file at `path`.
pub fn module_path(path: &str) -> Vec<&str> {
    let parts = path.trim_end_matches(".rs").split('/');
    parts
        .filter(|part| !["lib", "main", "mod"].contains(part))
        .collect()
}

pub fn imports(files: &[File]) -> Vec<Import<'_>> {
    let owners = owners(files);
    let mut imports = Vec::new();
    for (file, text) in files {
        let modules = module_path(file);
        if modules.is_empty() || modules.contains(&"tests") {
            continue;
        }
        let mut names = Vec::new();
        root_names(text.parse().unwrap(), modules.len(), &mut names);
        imports.extend(names.into_iter().map(|name| Import {
            file,
            from: modules[0],
            to: owners.get(&name).cloned().ok_or(name),
        }));
    }
    imports
}

/// The top-level module behind each name at the root: itself, a re-export or an exported macro.
fn owners(files: &[File]) -> BTreeMap<String, String> {
    let mut owners = BTreeMap::new();
    for (file, text) in files {
        let tokens: Vec<TokenTree> = text.parse::<TokenStream>().unwrap().into_iter().collect();
        if let Some(&module) = module_path(file).first() {
            owners.insert(module.into(), module.into());
            for window in tokens
                .windows(3)
                .filter(|window| is(&window[0], "macro_rules"))
            {
                owners.entry(window[2].to_string()).or_insert(module.into());
            }
            continue;
        }
        for item in tokens.split(|token| is(token, ";")) {
            let mut path = item.iter().skip_while(|token| !is(token, "use")).skip(1);
            let Some(module) =
                path.find(|token| !["crate", "self", ":"].iter().any(|word| is(token, word)))
            else {
                continue;
            };
            for name in identifiers(path.cloned().collect()) {
                owners.entry(name).or_insert(module.to_string());
            }
        }
    }
    owners
}

fn identifiers(stream: TokenStream) -> Vec<String> {
    let within = |token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        _ => Vec::new(),
    };
    stream.into_iter().flat_map(within).collect()
}

pub fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// Collects the first name of each path from the root, in code that is `depth` modules down.
///
/// Unit tests are left out, and so is `$crate`, which is used where the macro is expanded.
fn root_names(stream: TokenStream, depth: usize, names: &mut Vec<String>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let follows =
            |back: usize, text| at.checked_sub(back).is_some_and(|at| is(&tokens[at], text));
        if let TokenTree::Group(group) = token {
            let is_module = follows(2, "mod");
            if !(is_module && follows(1, "tests")) {
                root_names(group.stream(), depth + usize::from(is_module), names);
            }
            continue;
        }
        let climbed = |count: usize, word| {
            let (steps, rest) = tokens[at..].split_at_checked(count * 3)?;
            let is_step = |step: &[TokenTree]| is(&step[0], word) && is(&step[1], ":");
            rest.first().filter(|_| steps.chunks(3).all(is_step))
        };
        match climbed(1, "crate").or_else(|| climbed(depth, "super")) {
            Some(_) if follows(1, "$") => {}
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
                let list: Vec<TokenTree> = group.stream().into_iter().collect();
                let paths = list.split(|token| is(token, ","));
                names.extend(paths.filter_map(|path| Some(path.first()?.to_string())));
            }
            Some(name) => names.push(name.to_string()),
            None => {}
        }
    }
}
