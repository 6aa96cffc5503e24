//! A line of help for each function, filter and test.

use generator_core::__private::{Builtin, Kind};
use generator_core::grammar::{Article, Case, Declension, Gender, PronounForm, Tense};

const HELP: &[(&str, &str)] = &[
    (
        "pick",
        "An entry by weight, or with a count up to that many different ones.",
    ),
    (
        "generate",
        "A generator's result, or with a count up to that many different ones.",
    ),
    ("roll", "The total of a dice formula or a named roll."),
    ("between", "A whole number, both ends included."),
    ("random", "One of the values."),
    (
        "range",
        "The whole numbers or letters from one end to the other.",
    ),
    ("deal", "The next card of a deck."),
    ("drops", "The entries that come by their own chance."),
    (
        "capitalize",
        "The first character in upper case, and the rest in lower case.",
    ),
    ("title", "Each word with a capital."),
    ("upper", "The text in upper case."),
    ("lower", "The text in lower case."),
    (
        "upper_first",
        "The first character as a capital, and the rest as it is.",
    ),
    (
        "trim",
        "The text without those characters on the left, the right or both.",
    ),
    (
        "replace",
        "The text with each key of a mapping replaced by its value.",
    ),
    (
        "slice",
        "Part of a text or a collection. Negative numbers count from the end.",
    ),
    ("join", "A collection as one text."),
    (
        "first",
        "The first letter of a text, or value of a collection.",
    ),
    (
        "last",
        "The last letter of a text, or value of a collection.",
    ),
    (
        "length",
        "How many letters a text has, or values a collection.",
    ),
    (
        "default",
        "The argument, if the value is undefined, null, false or empty.",
    ),
    ("abs", "The number without its sign."),
    (
        "round",
        "The number rounded. The methods are common, ceil and floor.",
    ),
    ("filter", "The values for which an arrow function holds."),
    ("map", "What an arrow function makes of each value."),
    ("has some", "Whether an arrow function holds for any value."),
    (
        "has every",
        "Whether an arrow function holds for all the values.",
    ),
    ("sum", "The total of a collection's numbers."),
    ("min", "The least value."),
    ("max", "The greatest value."),
    ("signed", "The number with its sign, as +3."),
    (
        "elide",
        "The text with its words joined as its language does: l'eau, an owl.",
    ),
    ("article", "The noun after its article."),
    (
        "agree",
        "The adjective in the form that suits a noun or a gender.",
    ),
    (
        "plural",
        "The plural of a noun, or with a count the form that suits it.",
    ),
    (
        "enumerate",
        "A collection as a list in words: oak, ash and thorn.",
    ),
    ("words", "The number in words, as three."),
    ("ordinal", "The number as a rank: third, or with short 3rd."),
    ("grouped", "The number with its thousands parted, as 3,000."),
    ("headline", "The text with the capitals of a title."),
    ("pronoun", "The English pronoun for someone, in that form."),
    (
        "verb",
        "The English verb in the form that suits its subject.",
    ),
    ("defined", "Whether the variable or the member is there."),
    (
        "empty",
        "Whether it is null, false, or a text or a collection with nothing in it.",
    ),
    ("null", "Whether it is null."),
    ("none", "Whether it is null."),
    ("even", "Whether the number is even."),
    ("odd", "Whether the number is odd."),
    ("iterable", "Whether a loop can go over it."),
    (
        "divisible by",
        "Whether the number is a multiple of the argument.",
    ),
    ("same as", "Whether both have the same type and value."),
];

pub(super) fn help(builtin: Builtin) -> Option<&'static str> {
    let name = builtin.signature().name;
    HELP.iter().find(|it| it.0 == name).map(|it| it.1)
}

/// The words that an argument must be one of.
pub(super) fn choices(builtin: Builtin, parameter: &str) -> &'static [&'static str] {
    match (builtin.signature().kind, parameter) {
        (Kind::Grammar, "kind") => Article::NAMES,
        (Kind::Grammar, "case") => Case::NAMES,
        (Kind::Grammar, "article") => Declension::NAMES,
        (Kind::Grammar, "gender" | "with") => Gender::NAMES,
        (Kind::Grammar, "form") => PronounForm::NAMES,
        (Kind::Grammar, "tense") => Tense::NAMES,
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::Role;

    #[test]
    fn all_that_can_be_written_has_help_and_nothing_else() {
        let roles = [Role::Function, Role::Filter, Role::Test];
        let written: Vec<_> = roles.into_iter().flat_map(Role::builtins).collect();
        assert!(written.iter().all(|&it| super::help(it).is_some()));
        assert_eq!(written.len(), super::HELP.len());
    }
}
