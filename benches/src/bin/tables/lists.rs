//! Reads a catalog's lists at start-up, so that the hand-written tables hold no copy of their texts.

use generator_build::Loader;
use generator_core::{Catalog, named, seeded};

use crate::parts::{Dice, Pool};

pub type Entry = named::Entry<'static>;

pub struct Lists {
    loader: Loader,
    catalog: &'static Catalog,
}

/// A list's entries, each with what a draw needs of it.
pub struct Prepared<T>(Vec<(Entry, T)>);

impl Lists {
    pub fn ready(locale: &str) -> Self {
        Self::new(Loader::new().ready_tables(true).locale(locale))
    }

    /// `path` starts at the repository.
    pub fn file(path: &str, locale: &str) -> Self {
        let path = format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"));
        Self::new(Loader::new().path(path).locale(locale))
    }

    fn new(loader: Loader) -> Self {
        let catalog = Box::leak(Box::new(loader.load().expect("the tables are sound")));
        Self { loader, catalog }
    }

    pub fn prepare<T>(&self, list: &str, prepare: impl Fn(Entry) -> T) -> Prepared<T> {
        let entries = self.catalog.list(list).expect("the list is there").iter();
        Prepared(entries.map(|entry| (entry, prepare(entry))).collect())
    }

    /// Each entry's text, between two others.
    pub fn texts(&self, before: &str, list: &str, after: &str) -> Prepared<&'static str> {
        self.prepare(list, |entry| kept(&[before, entry.text(), after]))
    }

    /// What a template's `expression` gives for an entry of `list`, which it calls `it`.
    pub fn form(&self, list: &str, expression: &str) -> impl Fn(Entry) -> String + use<> {
        let yaml = format!(
            "{{ generator: form, inputs: {{ it: {{ entry: {list} }} }}, templates: \"{{{{ {expression} }}}}\" }}"
        );
        let loader = self.loader.clone().text("form.yaml", yaml);
        let catalog = loader.load().expect("the expression is sound");
        move |entry| {
            let generator = catalog.generator("form").expect("it was just loaded");
            let request = generator.request().input("it", &*entry.id());
            let batch = request.draw(&mut seeded("")).expect("the entry has it");
            batch.results()[0].to_string()
        }
    }

    /// Each adjective's forms before `after`, to be indexed by [`agreement`].
    pub fn adjectives(&self, list: &str, after: &str) -> Prepared<[&'static str; 4]> {
        let forms = ["'m'", "'f'", "'m', true", "'f', true"];
        let forms = forms.map(|with| self.form(list, &format!("it|agree({with})")));
        self.prepare(list, |entry| {
            forms.each_ref().map(|form| kept(&[&form(entry), after]))
        })
    }
}

impl<T: Clone> Prepared<T> {
    pub fn pool(&self) -> Pool<T> {
        self.pool_if(|_| true)
    }

    /// The entries that have one of `values` for `tag`.
    pub fn tagged(&self, tag: &str, values: &[&str]) -> Pool<T> {
        self.pool_if(|entry| has_tag(entry, tag, values))
    }

    pub fn pool_if(&self, is_kept: impl Fn(Entry) -> bool) -> Pool<T> {
        let entries = self.0.iter().filter(|(entry, _)| is_kept(*entry));
        Pool::new(entries.map(|(entry, item)| (item.clone(), entry.weight())))
    }
}

pub fn kept(parts: &[&str]) -> &'static str {
    parts.concat().leak()
}

pub fn tags(entry: Entry, tag: &str) -> Vec<&'static str> {
    entry.tag(tag).collect()
}

pub fn has_tag(entry: Entry, tag: &str, values: &[&str]) -> bool {
    entry.tag(tag).any(|value| values.contains(&value))
}

pub fn text(entry: Entry, field: &str) -> String {
    entry.field(field).expect("every entry has it").to_string()
}

pub fn number(entry: Entry, field: &str) -> i64 {
    text(entry, field).parse().expect("it is a whole number")
}

pub fn dice(entry: Entry, field: &str) -> Dice {
    Dice::new(&text(entry, field))
}

/// Which form of an adjective goes with this noun.
pub fn agreement(noun: Entry) -> usize {
    let is = |field, value| {
        noun.field(field)
            .is_some_and(|it| it.as_str() == Some(value))
    };
    usize::from(is("gender", "f")) + 2 * usize::from(is("number", "p"))
}
