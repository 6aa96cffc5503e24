//! The traits of generated types, and the derives that a user adds.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

use generator_build::Compiler;
use generator_core::typed::{Deck, Stack};

use smith::{Locale, lists};

mod smith {
    generator_macros::include_catalog!(
        "tests/typed/tables/metals.yaml",
        locales = { en: "tests/typed/tables/en", fr: "tests/typed/tables/fr" },
        entry_derives = [PartialOrd, Ord, Debug, Clone],
        enum_derives = [Debug, ::core::cmp::Ord],
    );
}

const _: () = {
    const fn is_key<T: Copy + Debug + Hash + Ord + Send + Sync + 'static>() {}
    const fn is_shared<T: Clone + Debug + Send + Sync + 'static>() {}
    is_key::<lists::Tool>();
    is_key::<lists::tool::Id>();
    is_key::<Stack<lists::Tool>>();
    is_shared::<Deck<lists::Tool>>();
    is_shared::<smith::order::State>();
    is_shared::<generator_core::Seed>();
};

#[test]
fn entries_with_ids_are_ordered_by_them_in_any_language() {
    let both = lists::TOOL
        .iter()
        .chain(lists::TOOL.locale(Locale::Fr).iter());
    let sorted = both.collect::<BTreeSet<_>>().into_iter();
    let sorted: Vec<_> = sorted.map(|tool| tool.id().as_str()).collect();
    let mut ids: Vec<_> = lists::tool::Id::ALL.iter().map(|id| id.as_str()).collect();
    ids.sort_unstable();
    assert_eq!(sorted, ids);
}

#[test]
fn other_entries_are_ordered_as_written_and_languages_stay_apart() {
    let [en, fr] = [Locale::En, Locale::Fr].map(|it| lists::METAL.locale(it));
    assert!(en.iter().is_sorted_by(|first, second| first < second));
    let both: BTreeSet<_> = en.iter().chain(fr.iter()).chain(en.iter()).collect();
    assert_eq!(both.len(), en.len() + fr.len());
}

#[test]
fn each_option_reaches_only_its_kind_of_type() {
    let yaml = "
types: { grade: { values: [low, high] } }
lists: { item: { ids: true, entries: [{ id: a, text: a, tags: { size: big } }] } }
generators: { find: { fields: { item: { pick: item } } } }";
    let compiler = Compiler::new().text("a.yaml", yaml).derive("OnRecord");
    let compiler = compiler.entry_derive("OnEntry").enum_derive("OnEnum");
    let rust = compiler.expand().unwrap();
    let types_with = |derive: &str| -> BTreeSet<&str> {
        let after = rust.split(derive).skip(1);
        after
            .filter_map(|it| it.split_whitespace().nth(3))
            .collect()
    };
    assert_eq!(types_with("OnRecord"), ["Find"].into());
    assert_eq!(types_with("OnEntry"), ["Item"].into());
    assert_eq!(types_with("OnEnum"), ["Grade", "Id", "Size"].into());
}
