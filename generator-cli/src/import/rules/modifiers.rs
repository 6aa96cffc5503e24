//! Changes to a text: filters where those give the source's texts, and generators elsewhere.

use generator_build::Loader;
use generator_core::seeded;
use serde_json::json;

use crate::import::syntax::quoted;

/// A change to a symbol's text. Those without data are Tracery's, but for `Singular`.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Modifier {
    Capitalize,
    CapitalizeAll,
    Article,
    Plural,
    FirstPlural,
    Past,
    Singular,
    Replace(String, String),
    Filter(String),
}

/// A generator that does to its input `word` what the source's tool does.
pub struct Imitation {
    pub name: &'static str,
    pub description: &'static str,
    pub template: String,
}

const VOWELS: &str = r#"["a", "e", "i", "o", "u"]"#;

/// The endings of English plurals, with their singulars. A space starts a whole word.
const SINGULARS: &str = "s: ss:ss us:us is:is sses:ss shes:sh ches:ch xes:x zzes:zz ies:y lves:lf rves:rf knives:knife wives:wife \
    _lives:_life leaves:leaf loaves:loaf thieves:thief hooves:hoof staves:staff curves:curve nerves:nerve valves:valve \
    _axes:_axe kaxes:kaxe _aches:_ache _pies:_pie magpies:magpie _ties:_tie _lies:_lie zombies:zombie pixies:pixie cookies:cookie \
    movies:movie heroes:hero atoes:ato echoes:echo canoes:canoe volcanoes:volcano _buses:_bus men:man _omen:_omen specimen:specimen \
    abdomen:abdomen children:child people:person feet:foot teeth:tooth geese:goose _mice:_mouse _lice:_louse _oxen:_ox _dice:_die \
    cacti:cactus fungi:fungus species:species series:series";

impl Modifier {
    /// The filter that does it, or comes nearest.
    pub fn filter(&self) -> Option<String> {
        Some(match self {
            Self::Capitalize => "upper_first".into(),
            Self::CapitalizeAll => "title".into(),
            Self::Article => r#"article("indefinite")"#.into(),
            Self::Plural => "plural".into(),
            Self::Past => r#"verb(tense: "past")"#.into(),
            Self::Replace(from, to) => format!("replace({{{}: {}}})", quoted(from), quoted(to)),
            Self::Filter(filter) => filter.clone(),
            Self::FirstPlural | Self::Singular => return None,
        })
    }

    /// Its generator, if no filter gives the same for every word.
    pub fn imitation(&self) -> Option<Imitation> {
        let ending = |word: &str, ies: &str, otherwise: &str| {
            format!(
                r#"{word}|last == "y" and {word}|slice(0, -1)|last|lower not in {VOWELS} ? {word}|slice(0, -1) ~ "{ies}" : {word} ~ ({otherwise})"#
            )
        };
        let plural = |word: &str| {
            ending(
                word,
                "ies",
                &format!(r#"{word}|last in ["s", "h", "x"] ? "es" : "s""#),
            )
        };
        let (name, description, template) = match self {
            Self::Replace(..) | Self::Filter(_) => return None,
            Self::Capitalize => (
                "modifier.capitalize",
                "Tracery's .capitalize, which stops at a quotation mark. The filter `upper_first` steps over it.",
                "{{ word|slice(0, 1)|upper }}{{ word|slice(1) }}".into(),
            ),
            Self::CapitalizeAll => (
                "modifier.capitalizeAll",
                "Tracery's .capitalizeAll, which lowers no letter, and starts a word after anything but a to z or a digit.",
                r#"{% set inside = false %}{% for n in range(0, word|length) %}{% set c = word|slice(n, 1) %}{% set plain = c|lower in "abcdefghijklmnopqrstuvwxyz0123456789" %}{{ plain and not inside ? c|upper : c }}{% set inside = plain %}{% endfor %}"#.into(),
            ),
            Self::Article => (
                "modifier.a",
                "Tracery's .a, which goes by spelling. The filter `article` goes by sound.",
                format!(r#"{{% set lower = word|lower %}}{{{{ lower|first in {VOWELS} and not (lower starts with "u" and lower|slice(2, 1) == "i") ? "an" : "a" }}}} {{{{ word }}}}"#),
            ),
            Self::Plural => (
                "modifier.s",
                "Tracery's .s, which knows no exceptions. The filter `plural` does.",
                format!("{{{{ {} }}}}", plural("word")),
            ),
            Self::FirstPlural => (
                "modifier.firstS",
                "Tracery's .firstS, which is its .s on the first word. The filter `plural` finds the head of a phrase.",
                format!(r#"{{% set head = "" %}}{{% for n in range(1, word|length + 1) %}}{{% if " " not in word|slice(0, n) %}}{{% set head = word|slice(0, n) %}}{{% endif %}}{{% endfor %}}{{{{ {} }}}} {{{{ word|slice(head|length + 1) }}}}"#, plural("head")),
            ),
            Self::Past => (
                "modifier.ed",
                "Tracery's .ed, which knows no exceptions. The filter `verb` does.",
                format!("{{{{ {} }}}}", ending("word", "ied", r#"word|last in ["e", "y"] ? "d" : "ed""#)),
            ),
            Self::Singular => (
                "modifier.singularForm",
                "The singular of an English noun, by the longest ending that fits. Add any that your words need.",
                singular(),
            ),
        };
        Some(Imitation {
            name,
            description,
            template,
        })
    }

    /// Applies its filter to `texts`, unless that differs from its imitation for any of them.
    fn apply(&self, texts: &mut [String]) -> Option<()> {
        let filter = format!("{{{{ word|{} }}}}", self.filter()?);
        let exact = self
            .imitation()
            .map_or(filter.clone(), |imitation| imitation.template);
        // The bars keep a line break at the end.
        let fields = json!({ "filter": filter + "|", "exact": exact + "|" });
        let both = json!({ "generator": "both", "whitespace": "keep", "inputs": { "word": "text" }, "fields": fields });
        let catalog = Loader::new()
            .text("both.json", both.to_string())
            .load()
            .ok()?;
        for text in texts {
            let request = catalog
                .generator("both")
                .ok()?
                .request()
                .input("word", text.as_str());
            let result = request.draw(&mut seeded("")).ok()?.into_results().pop()?;
            if result.get("filter") != result.get("exact") {
                return None;
            }
            *text = result.get("exact")?.to_string();
            text.pop();
        }
        Some(())
    }
}

fn singular() -> String {
    let pairs = SINGULARS
        .split_whitespace()
        .filter_map(|pair| pair.split_once(':'));
    let capitalized = |word: &str| {
        word.strip_prefix('_')
            .map(|word| format!("_{}{}", word[..1].to_uppercase(), &word[1..]))
    };
    let whole = |word: &str| format!("_{}", word.trim_start_matches('_'));
    let mut endings = Vec::new();
    for (plural, singular) in pairs {
        endings.push((plural.to_owned(), singular.to_owned()));
        // An ending that is a word by itself may start with a capital.
        if plural.len() > 4 || ["men", "feet"].contains(&plural) {
            endings.extend(capitalized(&whole(plural)).zip(capitalized(&whole(singular))));
        }
    }
    let endings: Vec<_> = endings
        .iter()
        .map(|(plural, singular)| format!(r#""{plural}¦": "{singular}""#).replace('_', " "))
        .collect();
    format!(
        r#"{{{{ (" " ~ word ~ "¦")|replace({{{}, "¦": ""}})|trim }}}}"#,
        endings.join(", ")
    )
}

/// Whether the filters of `modifiers` give what the source's tool gives, for each of `words`.
pub fn filters_agree(modifiers: &[Modifier], words: &[&str]) -> bool {
    let mut texts: Vec<String> = words.iter().map(|&word| word.into()).collect();
    let last_imitated = modifiers
        .iter()
        .rposition(|modifier| modifier.imitation().is_some());
    modifiers[..last_imitated.map_or(0, |last| last + 1)]
        .iter()
        .all(|modifier| modifier.apply(&mut texts).is_some())
}
