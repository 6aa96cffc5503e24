//! German little words and adjectives.

use crate::grammar::table::{Endings, Table};

/// Words that end the head of a phrase.
pub(super) const LINKS: Table = Table::new(
    "am an ans auf aus bei beim bis das dem den der des die durch einer eines für gegen hinter im \
     in ins mit nach neben ohne um unter voll voller vom von vor zu zum zur zwischen über",
);

/// Words before which `dem`, `der` and `das` are pronouns: `das Haus, in dem er wohnt`.
pub(super) const PRONOUNS: Table = Table::new(
    "das dem den der die du ein eine einst er es ich ihr jemand man niemand sich sie wir",
);

/// Words before a noun that only look like declined adjectives.
pub(super) const ADVERBS: Table = Table::new(
    "aber beinahe bitter düster eher finster gerade immer lange nie oder sauber schwer sicher \
     tapfer vier wieder",
);

pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new("extra klasse lila prima rosa super");

/// What the ends of adjectives become before an ending.
pub(super) const ADJECTIVE_STEMS: Endings =
    Endings::new("e= hoch=hoh el=l fidel eel iel allel auer=aur euer=eur");

/// Masculine nouns in -e whose genitive ends in -ns.
pub(super) const GENITIVE_IN_NS: Endings =
    Endings::new("buchstabe glaube friede gedanke funke wille name same");

/// The stems of nouns that are declined like adjectives: `ein Untoter`, `der Untote`.
const ADJECTIVAL_NOUNS: Table = Table::new(
    "abgeordnet adelig adlig angehörig angeklagt angestellt auserwählt beamt bekannt besessen \
     deutsch erwachsen fremd gefangen geistlich gelehrt gesandt geächtet gläubig heilig \
     jugendlich reisend tot untot verbannt verbündet verdächtig verletzt verlobt verwandt \
     vorgesetzt vorsitzend",
);

/// Adjectives that often start a name, with a capital: `Roter Drache`.
const ADJECTIVES_IN_NAMES: Table = Table::new(
    "alt blau braun dunkl eisern ewig gelb golden grau groß grün heilig hoh jung kalt klein kurz \
     lang leicht neu rot schwarz schwer silbern uralt weiß wild",
);

pub(super) fn without_adjective_ending(word: &str) -> Option<&str> {
    ["er", "es", "e"]
        .iter()
        .find_map(|ending| word.strip_suffix(ending))
        .filter(|stem| stem.len() > 2)
}

pub(super) fn adjectival_stem(noun: &str) -> Option<&str> {
    without_adjective_ending(noun).filter(|stem| ADJECTIVAL_NOUNS.contains(stem))
}

/// Whether a word with a capital is a declined adjective.
pub(super) fn is_adjective(word: &str) -> bool {
    without_adjective_ending(word).is_some_and(|stem| {
        ADJECTIVES_IN_NAMES.contains(stem)
            || ["isch", "lich", "ig"]
                .iter()
                .any(|end| stem.ends_with(end) && stem.len() > 6)
    })
}

pub(super) const DEFINITE_ARTICLES: Table = Table::new("das der die");
