//! What the filters for numbers, titles, pronouns and verbs can give.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use generator_core::__private::{
    Language, MOST_IN_ORDINAL_WORDS, MOST_IN_WORDS, Rule, counted_noun, ordinal, words,
};
use generator_core::grammar::{Pronoun, PronounForm, Word};

use super::number::Number;
use super::size::Size;
use super::value::{Arguments, Texts, Value};

/// The most that joins the thousands to the rest, as ` e ` does in Portuguese.
const JOINT: Size = Size::plain(3, 2);
/// The most that a verb gains, as in `cannot` and `could not`.
const VERB_GROWTH: Size = Size::plain(3, 1);

/// The longest form of each number in one language.
struct Spellings {
    /// From 0 to 999.
    units: Vec<Size>,
    /// The same, times a thousand.
    thousands: Vec<Size>,
    /// From 0, which is always short, to 100.
    ordinals: Vec<Size>,
    /// What follows the digits of a short ordinal.
    suffix: Size,
    /// What parts the thousands of a grouped number.
    separator: Size,
}

impl Spellings {
    fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Spellings>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[language as usize].get_or_init(|| Self::measure(language))
    }

    fn measure(language: Language) -> Self {
        let grammar = language.complete();
        let in_words = |number| longest(|noun, out| words(grammar, number, noun, out));
        let nth =
            |number, is_short| longest(|noun, out| ordinal(grammar, number, noun, is_short, out));
        let beside = |size: Size, digits: u64| Size {
            bytes: size.bytes - digits,
            widest: size.widest - digits,
            ..size
        };
        Self {
            units: (0..1000).map(in_words).collect(),
            thousands: (0..1000).map(|number| in_words(number * 1000)).collect(),
            ordinals: (0..=MOST_IN_ORDINAL_WORDS.into())
                .map(|number| nth(number, false))
                .collect(),
            suffix: beside(widest((0..10).map(|number| nth(number, true))), 1),
            separator: beside(longest(|_, out| grammar.grouped("100000", out)), 6),
        }
    }

    fn words(&self, number: &Value<'_>) -> Size {
        let (range, mut size) = split(number, 0..=MOST_IN_WORDS.into());
        let (least, most) = range.into_inner();
        size = size.max(within(&self.units, least..=most));
        if least.max(1000) <= most {
            let thousands = within(&self.thousands, (least / 1000).max(1)..=most / 1000);
            size = size.max(thousands + JOINT + within(&self.units, 1..=999));
        }
        size
    }

    fn ordinal(&self, number: &Value<'_>, may_be_short: bool) -> Size {
        let (range, beyond) = split(number, 1..=MOST_IN_ORDINAL_WORDS.into());
        let in_words = within(&self.ordinals, range);
        if may_be_short || beyond.bytes > 0 {
            in_words.max(digits(number) + self.suffix)
        } else {
            in_words
        }
    }
}

/// The longest that `write` gives for any noun.
fn longest(write: impl Fn(&Word<'_>, &mut String) -> bool) -> Size {
    let nouns = [(false, false), (false, true), (true, false), (true, true)];
    widest(nouns.into_iter().map(|(is_feminine, is_plural)| {
        let mut text = String::new();
        write(&counted_noun(is_feminine, is_plural), &mut text);
        Size::of(&text)
    }))
}

fn widest(sizes: impl Iterator<Item = Size>) -> Size {
    sizes.fold(Size::default(), Size::max)
}

/// The longest of those `sizes` whose indexes are in `range`.
fn within(sizes: &[Size], range: RangeInclusive<i64>) -> Size {
    widest(range.map_while(|index| sizes.get(usize::try_from(index).ok()?).copied()))
}

/// The values of `number` that are in `spelled`, and the digits of any others.
fn split(number: &Value<'_>, spelled: RangeInclusive<i64>) -> (RangeInclusive<i64>, Size) {
    let Number::Whole(least, most) = number.number else {
        return (spelled, digits(number));
    };
    let range = least.max(*spelled.start())..=most.min(*spelled.end());
    if range == (least..=most) {
        (range, Size::default())
    } else {
        (range, digits(number))
    }
}

/// A number as it is written, or as the whole number that it spells.
fn digits(number: &Value<'_>) -> Size {
    number.own.max(number.number.printed())
}

pub(super) fn signed(number: &Value<'_>) -> Size {
    digits(number) + Size::of("+")
}

/// What the filter of `rule` gives in a built-in language.
pub(super) fn by_rule(
    rule: Rule,
    language: Language,
    subject: &Value<'_>,
    arguments: &Arguments<'_>,
) -> Size {
    let argument = |name| arguments.iter().find(|(parameter, _)| *parameter == name);
    match rule {
        Rule::Words => Spellings::of(language).words(subject),
        Rule::Ordinal => Spellings::of(language).ordinal(subject, argument("short").is_some()),
        Rule::Grouped => {
            let digits = digits(subject);
            let separators = digits.bytes.saturating_sub(1) / 3;
            digits + Spellings::of(language).separator.times(separators)
        }
        Rule::Headline => subject.printed().in_any_case(),
        Rule::Pronoun => pronoun(language, argument("form").map(|(_, form)| form)),
        Rule::Verb => {
            // `hack and slash` has two verbs, and no phrase has more.
            let phrase = subject.printed();
            let verbs = if phrase.breaks < 2 { 1 } else { 2 };
            (phrase + VERB_GROWTH.times(verbs)).max(own_form(subject, "past"))
        }
    }
}

fn pronoun(language: Language, form: Option<&Value<'_>>) -> Size {
    let may_be = |name: &&&str| match form.map(|form| (&form.texts, form.may_be_null)) {
        None => **name == PronounForm::Subject.name(),
        Some((Texts::Among(texts), false)) => texts.contains(name),
        Some(_) => true,
    };
    let forms = PronounForm::NAMES.iter().filter(may_be);
    let mut size = Size::default();
    for form in forms.filter_map(|name| PronounForm::from_name(name)) {
        for subject in Pronoun::NAMES
            .iter()
            .filter_map(|name| Pronoun::from_name(name))
        {
            let mut word = String::new();
            language.complete().pronoun(subject, form, &mut word);
            size = size.max(Size::of(&word));
        }
    }
    size
}

/// The most bytes that `words` or `ordinal` gives for a whole number.
pub(crate) fn longest_numeral(language: Language) -> u64 {
    let (spellings, any) = (Spellings::of(language), Value::number(Number::WHOLE));
    spellings
        .words(&any)
        .max(spellings.ordinal(&any, true))
        .bytes
}

/// The form of a word that an entry gives itself, in a field or in a tag.
pub(super) fn own_form(subject: &Value<'_>, name: &str) -> Size {
    let forms = subject
        .member(name)
        .join(&subject.member("tags").member(name));
    let first = forms.collection().map(|members| members.item.own);
    forms.own.max(first.unwrap_or_default())
}
