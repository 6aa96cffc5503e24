//! Tracery's modifiers, as filters where those give the same texts and as generators elsewhere.

use generator_build::Loader;
use generator_core::seeded;
use serde_json::json;

/// A change to a symbol's text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Modifier {
    Capitalize,
    CapitalizeAll,
    Uppercase,
    Lowercase,
    Article,
    Plural,
}

/// A generator that does to its input `word` exactly what Tracery does.
pub struct Imitation {
    pub name: &'static str,
    pub description: &'static str,
    pub template: &'static str,
}

impl Modifier {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "capitalize" => Self::Capitalize,
            "capitalizeAll" => Self::CapitalizeAll,
            "uppercase" => Self::Uppercase,
            "lowercase" => Self::Lowercase,
            "a" => Self::Article,
            "s" => Self::Plural,
            _ => return None,
        })
    }

    /// The nearest filter.
    pub fn filter(self) -> &'static str {
        match self {
            Self::Capitalize => "upper_first",
            Self::CapitalizeAll => "title",
            Self::Uppercase => "upper",
            Self::Lowercase => "lower",
            Self::Article => r#"article("indefinite")"#,
            Self::Plural => "plural",
        }
    }

    /// Its generator, if the filter gives another text for some words.
    pub fn imitation(self) -> Option<Imitation> {
        match self {
            Self::Capitalize | Self::Uppercase | Self::Lowercase => None,
            Self::CapitalizeAll => Some(Imitation {
                name: "modifier.capitalizeAll",
                description: "Tracery's .capitalizeAll, which starts a word after any sign. The filter `title` does not.",
                template: r#"{{ word|replace({"'": "'¦", "’": "’¦", ".": ".¦", ":": ":¦"})|title|replace({"'¦": "'", "’¦": "’", ".¦": ".", ":¦": ":"}) }}"#,
            }),
            Self::Article => Some(Imitation {
                name: "modifier.a",
                description: "Tracery's .a, which goes by spelling. The filter `article` goes by sound.",
                template: r#"{% set lower = word|lower %}{{ lower|first in ["a", "e", "i", "o", "u"] and not (lower starts with "u" and lower|slice(2, 1) == "i") ? "an" : "a" }} {{ word }}"#,
            }),
            Self::Plural => Some(Imitation {
                name: "modifier.s",
                description: "Tracery's .s, which knows no exceptions. The filter `plural` does.",
                template: r#"{% if word|last in ["s", "h", "x"] %}{{ word }}es{% elseif word|last == "y" and word|slice(-2, 1) not in ["a", "e", "i", "o", "u"] %}{{ word|slice(0, -1) }}ies{% else %}{{ word }}s{% endif %}"#,
            }),
        }
    }

    /// Applies its filter to `texts`, unless that differs from its imitation for any of them.
    fn apply(self, texts: &mut [String]) -> Option<()> {
        let filter = format!("{{{{ word|{} }}}}", self.filter());
        let exact = self
            .imitation()
            .map_or(filter.as_str(), |imitation| imitation.template);
        let both = json!({ "generator": "both", "inputs": { "word": "text" }, "fields": { "filter": filter, "exact": exact } });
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
            // A result is trimmed, so it cannot show what became of an outer space.
            if text.is_empty() || text.trim() != text || result.get("filter") != result.get("exact")
            {
                return None;
            }
            *text = result.get("exact")?.to_string();
        }
        Some(())
    }

    /// `call` on `word`, with bars that keep the spaces at the ends of `word` from being trimmed.
    pub fn keeping_spaces(self, word: &str, call: impl Fn(&str) -> String) -> String {
        match self {
            Self::Article => call(&format!(r#"{word} ~ "|""#)) + "|slice(0, -1)",
            Self::Plural => call(&format!(r#""|" ~ {word}"#)) + "|slice(1)",
            _ => call(&format!(r#""|" ~ {word} ~ "|""#)) + "|slice(1, -1)",
        }
    }
}

/// Whether the filters of `modifiers` give what Tracery gives, for each of `words`.
pub fn filters_agree(modifiers: &[Modifier], words: &[&str]) -> bool {
    let mut texts: Vec<String> = words.iter().map(|&word| word.into()).collect();
    let last_imitated = modifiers
        .iter()
        .rposition(|modifier| modifier.imitation().is_some());
    modifiers[..last_imitated.map_or(0, |last| last + 1)]
        .iter()
        .all(|modifier| modifier.apply(&mut texts).is_some())
}
