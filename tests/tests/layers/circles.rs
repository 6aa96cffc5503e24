//! No sibling modules import each other in a circle, at any level.
//!
//! A parent and its children may name each other. What a child takes through an ancestor's `use`
//! counts as taken from where that `use` has it.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};

use crate::imports::{is, module_path};
use crate::{File, LAYERS, sources_of};

const ITEMS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];

type Path = Vec<String>;
/// For each module, the siblings that it or its descendants name.
type Graph = BTreeMap<Path, BTreeSet<Path>>;

#[derive(Default)]
struct Module {
    /// As they are written.
    paths: Vec<Path>,
    /// The path behind each name that a `use` brings in.
    uses: BTreeMap<String, Path>,
    /// The path before each `*`.
    globs: Vec<Path>,
    /// The names of its own items.
    items: BTreeSet<String>,
}

/// A crate's modules, by their paths from its root.
#[derive(Default)]
struct Modules(BTreeMap<Path, Module>);

fn child(parent: &[String], name: &impl ToString) -> Path {
    [parent, &[name.to_string()]].concat()
}

/// The names of the path that starts `tokens`, and the tokens after it.
fn leading_path(mut tokens: &[TokenTree]) -> (Path, &[TokenTree]) {
    let mut path = Path::new();
    while let [TokenTree::Ident(name), rest @ ..] = tokens {
        path.push(name.to_string());
        match rest {
            [first, second, rest @ ..] if is(first, ":") && is(second, ":") => tokens = rest,
            _ => return (path, rest),
        }
    }
    (path, tokens)
}

impl Module {
    fn read_items(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let is_item = |pair: &&[TokenTree]| ITEMS.iter().any(|word| is(&pair[0], word));
        let names = tokens.windows(2).filter(is_item);
        self.items.extend(names.map(|pair| pair[1].to_string()));
    }

    fn read_use(&mut self, prefix: &[String], tree: &[TokenTree]) {
        let (names, rest) = leading_path(tree);
        let mut path = [prefix, &names].concat();
        if let [TokenTree::Group(list)] = rest {
            let list: Vec<TokenTree> = list.stream().into_iter().collect();
            for tree in list.split(|token| is(token, ",")) {
                self.read_use(&path, tree);
            }
            return;
        }
        path.pop_if(|name| name == "self");
        let name = match rest {
            [] => names.last().and(path.last()).cloned(),
            [word, alias] if is(word, "as") => Some(alias.to_string()),
            [star] if is(star, "*") => {
                self.globs.push(path.clone());
                None
            }
            _ => None,
        };
        // `use quote::quote` leads out of the crate, and not to itself.
        if let Some(name) = name.filter(|name| path.first() != Some(name)) {
            self.uses.insert(name, path.clone());
        }
        self.paths.push(path);
    }
}

impl Modules {
    fn of(files: &[File]) -> Self {
        let mut modules = Self::default();
        for (file, text) in files {
            let path: Path = module_path(file).into_iter().map(Into::into).collect();
            modules.read_module(&path, text.parse().unwrap());
        }
        modules
    }

    fn module(&mut self, path: &[String]) -> &mut Module {
        self.0.entry(path.to_vec()).or_default()
    }

    /// Unit tests are left out.
    fn read_module(&mut self, module: &[String], code: TokenStream) {
        if module.iter().all(|name| name != "tests") {
            self.module(module).read_items(code.clone());
            self.read_paths(module, code);
        }
    }

    /// `$crate` is left out, since it is used where the macro is expanded.
    fn read_paths(&mut self, module: &[String], code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (_, [name, TokenTree::Group(body), after @ ..]) if is(first, "mod") => {
                    self.read_module(&child(module, name), body.stream());
                    after
                }
                // Not the `use<'a>` of an `impl Trait`.
                (_, [next, ..]) if is(first, "use") && !is(next, "<") => {
                    let end = after.iter().position(|token| is(token, ";"));
                    let (tree, after) = after.split_at(end.unwrap_or(0));
                    self.module(module).read_use(&[], tree);
                    after
                }
                _ if is(first, "$") => leading_path(after).1,
                (TokenTree::Ident(_), _) => {
                    let (path, after) = leading_path(rest);
                    if path.len() > 1 {
                        self.module(module).paths.push(path);
                    }
                    after
                }
                (TokenTree::Group(group), _) => {
                    self.read_paths(module, group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// Follows `path` from the module `at`, up to the first module that is not around `user`.
    fn follow(&self, user: &[String], at: &[String], path: &[String]) -> Option<Path> {
        if !user.starts_with(at) {
            return Some(at.to_vec());
        }
        let (name, rest) = path.split_first()?;
        match name.as_str() {
            "crate" => self.follow(user, &[], rest),
            "self" => self.follow(user, at, rest),
            "super" => self.follow(user, at.split_last()?.1, rest),
            _ if child(at, name) == user => None,
            _ if self.0.contains_key(&child(at, name)) => self.follow(user, &child(at, name), rest),
            _ => {
                let source = self.source(at, name)?;
                self.follow(user, at, &[&source, rest].concat())
            }
        }
    }

    /// The path by which the module `at` imports `name`. A `*` is followed only into descendants.
    fn source(&self, at: &[String], name: &String) -> Option<Path> {
        let module = self.0.get(at)?;
        let has_it = |glob: &&Path| {
            let inner = [at, glob].concat();
            self.0.get(&inner).is_some_and(|it| it.items.contains(name))
                || self.source(&inner, name).is_some()
        };
        let by_glob = || Some(child(module.globs.iter().find(has_it)?, name));
        module.uses.get(name).cloned().or_else(by_glob)
    }

    fn graph(&self) -> Graph {
        let mut graph = Graph::new();
        for (user, module) in &self.0 {
            for path in &module.paths {
                if let Some(to) = self.follow(user, user, path)
                    && let Some(from) = user.get(..to.len())
                {
                    graph.entry(from.to_vec()).or_default().insert(to);
                }
            }
        }
        graph
    }
}

fn reached<'g>(graph: &'g Graph, start: &'g Path) -> BTreeSet<&'g Path> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(module) = pending.pop() {
        let named = graph.get(module).into_iter().flatten();
        pending.extend(named.filter(|&next| seen.insert(next)));
    }
    seen
}

/// Each import that is part of a circle.
fn circular_imports(files: &[File]) -> Vec<String> {
    let graph = Modules::of(files).graph();
    let mut found = Vec::new();
    for (from, named) in &graph {
        for to in named.iter().filter(|to| reached(&graph, to).contains(from)) {
            found.push(format!("{} -> {}", from.join("::"), to.join("::")));
        }
    }
    found
}

#[test]
fn no_siblings_import_each_other_in_a_circle() {
    let circles = LAYERS.iter().flat_map(|(name, _)| {
        let imports = circular_imports(&sources_of(name));
        imports.into_iter().map(move |it| format!("{name}: {it}"))
    });
    let found: Vec<String> = circles.collect();
    assert!(found.is_empty(), "move what they share down: {found:#?}");
}

/// Those of a crate where `a` names `b`, which names `c`, whose child holds `source`.
fn circular_imports_with(source: &str) -> Vec<String> {
    let files = [
        ("lib.rs", "mod top; pub use top::Renamed;"),
        (
            "top/mod.rs",
            "mod a; mod b; mod c; pub use a::{A, Other as Renamed}; use a::*; struct Own;",
        ),
        ("top/a.rs", "use super::b::B; pub const fn globbed() {}"),
        ("top/b.rs", "use super::{Own, c};"),
        ("top/c/mod.rs", "mod part; use part::Part;"),
        ("top/c/part.rs", source),
    ];
    circular_imports(&files.map(|(path, text)| (path.to_owned(), text.to_owned())))
}

#[test]
fn a_circle_is_found_however_it_is_closed() {
    for source in [
        "use crate::top::a::A;",
        "use super::super::{Own, a::{self}};",
        "use crate::top::a::*;",
        "use crate::top::A;",
        "use crate::top::globbed;",
        "use crate::Renamed;",
        "use crate::top::{self as parent}; fn f(_: parent::A) {}",
        "mod inner { use super::super::super::a; }",
        "fn f() -> impl Sized + use<> { vec![crate::top::a::g::<u8>()] }",
    ] {
        assert_eq!(
            circular_imports_with(source),
            ["top::a -> top::b", "top::b -> top::c", "top::c -> top::a"],
            "{source}"
        );
    }
}

#[test]
fn ancestors_comments_unit_tests_and_expansions_close_no_circle() {
    for source in [
        "use crate::top::Own; use super::Part; pub(in crate::top) struct Part;",
        "/// See [`crate::top::A`].\nfn f(a: u8) {}",
        "#[cfg(test)] mod tests { use crate::top::a; }",
        "macro_rules! m { () => { use $crate::top::a; $crate::top::a::f() } }",
        "use quote::quote; use other::a::A;",
    ] {
        assert_eq!(circular_imports_with(source), [""; 0], "{source}");
    }
}
