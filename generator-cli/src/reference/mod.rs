//! The HTML reference. Users' texts reach the page only through the template's escaping.

mod odds;
mod samples;

use std::collections::BTreeMap;

use generator_build::__private::outline::{
    Definition, Family, Generator, List, Outline, Roll, Uses,
};
use generator_core::{Catalog, Value, named};
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value as Json, json};

use crate::failure::{Failure, Outcome};
use crate::{progress, results};

const PAGE: &str = include_str!("../../assets/reference.html");
const STYLE: &str = include_str!("../../assets/reference.css");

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

pub fn render(catalog: &Catalog, outline: &Outline, title: &str, seed: &str) -> Outcome<String> {
    let reference = Reference {
        catalog,
        users: users(outline),
        families: families(outline),
        seed,
    };
    let total = outline.generators.len() + outline.lists.len() + outline.rolls.len();
    progress::during("writing", total as u64, |progress| {
        let section = |items: &mut dyn Iterator<Item = Outcome<Json>>| {
            let mut items = items
                .inspect(|_| progress.advance(1))
                .collect::<Outcome<Vec<_>>>()?;
            items.sort_by(|a, b| a["name"].as_str().cmp(&b["name"].as_str()));
            Ok::<_, Failure>(items)
        };
        let context = json!({
            "title": title,
            "style": STYLE,
            "generators": section(&mut outline.generators.iter().map(|each| Ok(reference.generator(each))))?,
            "lists": section(&mut outline.lists.iter().map(|each| reference.list(each)))?,
            "rolls": section(&mut outline.rolls.iter().map(|each| reference.roll(each)))?,
            "families": outline.families.iter().map(|each| reference.family(each)).collect::<Json>(),
            "credits": catalog.credits().map(results::credit_json).collect::<Json>(),
        });
        // The name's extension turns escaping on.
        let page = Environment::new().render_named_str("reference.html", PAGE, Serde(&context));
        page.map_err(|error| Failure::failed(format!("cannot make the page: {error}")))
    })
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

    fn generator(&self, generator: &Generator) -> Json {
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
                "samples": samples::of_generator(self.catalog, generator, self.seed),
            }),
        )
    }

    fn list(&self, list: &List) -> Outcome<Json> {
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
        Ok(self.item("list", &list.definition, json!({
            "dice": list.dice,
            "is_dropped": list.drop_chances.is_some() && !named.is_markov(),
            "is_picked": list.is_picked,
            "entries": entries.collect::<Json>(),
            "is_even": named.iter().all(|entry| Some(entry.weight()) == named.iter().next().map(named::Entry::weight)),
            "credit": named.credit().map(|credit| credit.to_string()),
            "invented": named.is_markov().then(|| samples::of_markov(named, self.seed)),
        })))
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
    own.map(|(name, value)| [name.into(), value.to_string()])
        .collect()
}
