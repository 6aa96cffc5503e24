//! The HTML reference. Users' texts reach the page only through the template's escaping.

mod odds;
mod page;
mod samples;

use std::collections::BTreeMap;

use generator_build::__private::outline::{
    Definition, Family, Generator, List, Outline, Roll, Uses,
};
use generator_build::balance::Odds;
use generator_core::{Catalog, Value, named};
use minijinja::value::Serde;
use serde_json::{Value as Json, json};

use self::page::Page;
use crate::failure::{Failure, Outcome};
use crate::{progress, results};

/// By kind and name, or by kind and a family's label.
type Links<'a> = BTreeMap<(&'static str, &'a str), Vec<&'a str>>;

struct Reference<'a> {
    catalog: &'a Catalog,
    /// The generators that use each definition and each family.
    users: Links<'a>,
    /// The families that each definition is in.
    families: Links<'a>,
    seed: &'a str,
}

/// `odds` has those of each generator of the outline.
pub fn render(
    catalog: &Catalog,
    outline: &Outline,
    odds: &[Option<Odds>],
    title: &str,
    seed: &str,
) -> Outcome<String> {
    let reference = Reference {
        catalog,
        users: users(outline),
        families: families(outline),
        seed,
    };
    let total = outline.generators.len() + outline.lists.len() + outline.rolls.len();
    progress::during("writing", total as u64, |progress| {
        page::render(|page| {
            let mut sections = [
                ("generators", Vec::new()),
                ("lists", Vec::new()),
                ("rolls", Vec::new()),
                ("types", Vec::new()),
            ];
            let [(_, generators), (_, lists), (_, rolls), (_, types)] = &mut sections;
            let with_odds: Vec<_> = outline.generators.iter().zip(odds).collect();
            for (each, odds) in by_name(&with_odds, |it| &it.0.definition) {
                generators
                    .push(page.article("generator", reference.generator(each, odds.as_ref()))?);
                progress.advance(1);
            }
            for each in by_name(&outline.lists, |it| &it.definition) {
                let list = reference.list(each, page)?;
                lists.push(page.article("list", list)?);
                progress.advance(1);
            }
            for each in by_name(&outline.rolls, |it| &it.definition) {
                rolls.push(page.article("roll", reference.roll(each)?)?);
                progress.advance(1);
            }
            for each in by_name(&outline.types, |it| &it.definition) {
                let own = json!({ "summary": each.summary.split('`').collect::<Json>() });
                types.push(page.article("type", reference.item("type", &each.definition, own))?);
            }
            let families: Json = outline
                .families
                .iter()
                .map(|it| reference.family(it))
                .collect();
            let credits: Json = catalog.credits().map(results::credit_json).collect();
            let mut values = BTreeMap::from(sections.map(|(name, items)| (name, items.into())));
            values.insert("title", title.into());
            values.insert("families", Serde(&families).into());
            values.insert("credits", Serde(&credits).into());
            Ok(values)
        })
    })
}

fn by_name<T>(items: &[T], definition: impl Fn(&T) -> &Definition) -> Vec<&T> {
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_key(|&item| &definition(item).name);
    items
}

/// Whether some release wrote `page`. Every page that is written must keep these lines.
pub fn is_ours(page: &str) -> bool {
    const MARKS: [&str; 3] = [
        r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#,
        r#"<nav aria-label="Contents">"#,
        r##"<footer class="faint"><a href="#">Back to the top</a></footer>"##,
    ];
    MARKS.iter().all(|mark| page.contains(mark))
}

fn users(outline: &Outline) -> Links<'_> {
    let mut users = Links::new();
    for user in &outline.generators {
        for (kind, uses) in [
            ("generator", &user.generators),
            ("list", &user.lists),
            ("roll", &user.rolls),
        ] {
            for name in uses.names.iter().chain(&uses.families) {
                users
                    .entry((kind, name))
                    .or_default()
                    .push(&user.definition.name);
            }
        }
    }
    users
}

fn families(outline: &Outline) -> Links<'_> {
    let mut families = Links::new();
    for family in &outline.families {
        for member in &family.members {
            families
                .entry((family.kind, member))
                .or_default()
                .push(&family.label);
        }
    }
    families
}

fn uses(uses: &Uses) -> Json {
    json!({ "names": uses.names, "families": uses.families })
}

impl Reference<'_> {
    fn family(&self, family: &Family) -> Json {
        let Family {
            kind,
            label,
            members,
        } = family;
        let users = self.users.get(&(kind, label));
        json!({ "kind": kind, "label": label, "members": members, "users": users })
    }

    /// `own`, with what every definition shows.
    fn item(&self, kind: &'static str, definition: &Definition, mut own: Json) -> Json {
        own["name"] = json!(definition.name);
        own["description"] = json!(definition.description);
        // The page is for publishing, so it does not show the writer's folders.
        own["file"] = json!(definition.file.rsplit('/').next());
        own["users"] = json!(
            self.users
                .get(&(kind, &definition.name))
                .map_or(&[][..], Vec::as_slice)
        );
        own["families"] = json!(self.families.get(&(kind, &definition.name)));
        own
    }

    fn generator(&self, generator: &Generator, odds: Option<&Odds>) -> Json {
        let inputs = generator.inputs.iter().map(
            |input| json!({ "name": input.name, "kind": input.kind, "default": input.default }),
        );
        self.item(
            "generator",
            &generator.definition,
            json!({
                "kind": generator.kind,
                "inputs": inputs.collect::<Json>(),
                "state": generator.state,
                "generators": uses(&generator.generators),
                "lists": uses(&generator.lists),
                "rolls": uses(&generator.rolls),
                "odds": odds.map(odds::of_generator),
                "example_inputs": crate::trial::example_inputs(self.catalog, generator),
                "samples": samples::of_generator(self.catalog, generator, self.seed),
            }),
        )
    }

    fn list(&self, list: &List, page: &mut Page<'_, '_, '_>) -> Outcome<Json> {
        let named = self
            .catalog
            .list(&list.definition.name)
            .map_err(Failure::failed)?;
        let bars = odds::of_weights(&named.iter().map(named::Entry::weight).collect::<Vec<_>>());
        let drops = list
            .drop_chances
            .as_deref()
            .map(odds::of_chances)
            .unwrap_or_default();
        let entries = named.iter().zip(bars).enumerate().map(|(index, (entry, bar))| {
            let mut details = details(entry);
            details.extend(entry.credit().filter(|&own| Some(own) != named.credit()).map(|own| ["credit".into(), own.to_string()]));
            json!({ "text": entry.text(), "range": list.ranges.get(index), "details": details, "bar": bar, "drop": drops.get(index) })
        });
        let is_dropped = list.drop_chances.is_some() && !named.is_markov();
        let mut weights = named.iter().map(named::Entry::weight);
        let is_even = weights
            .next()
            .is_none_or(|first| weights.all(|it| it == first));
        let mut own = json!({
            "dice": list.dice,
            "length": named.len(),
            "first_texts": named.iter().take(3).map(named::Entry::text).collect::<Json>(),
            "is_dropped": is_dropped,
            "has_weights": list.is_picked || !is_dropped,
            "has_gauges": is_dropped || !(is_even || named.is_markov()),
            "credit": named.credit().map(|credit| credit.to_string()),
            "invented": named.is_markov().then(|| samples::of_markov(named, self.seed)),
        });
        own["rows"] = page.rows(&own, entries)?.into();
        Ok(self.item("list", &list.definition, own))
    }

    fn roll(&self, roll: &Roll) -> Outcome<Json> {
        let named = self
            .catalog
            .roll(&roll.definition.name)
            .map_err(Failure::failed)?;
        let own = json!({ "formula": roll.formula, "read": roll.read, "odds": odds::of_roll(named, roll.read.as_deref().unwrap_or_default()) });
        Ok(self.item("roll", &roll.definition, own))
    }
}

/// An entry's id, fields and tags, each as a name and a text.
fn details(entry: named::Entry<'_>) -> Vec<[String; 2]> {
    let Value::Entry(parts) = entry.into() else {
        return Vec::new();
    };
    let own = parts
        .iter()
        .filter(|(name, _)| *name != "text")
        .flat_map(|part| match part {
            (_, Value::Record(tags)) => tags.iter().collect(),
            _ => vec![part],
        });
    // A tag with one value is also a part of the entry itself.
    let mut shown = std::collections::HashSet::new();
    own.map(|(name, value)| [name.into(), value.to_string()])
        .filter(|detail| shown.insert(detail.clone()))
        .collect()
}
