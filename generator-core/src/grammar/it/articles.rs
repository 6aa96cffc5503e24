//! Italian articles, alone and joined with a preposition.

use super::words;
use crate::grammar::extra::{Extra, Onset};
use crate::grammar::letters::{self, first, is_apostrophe, is_vowel, last, lower};
use crate::grammar::{Article, Change, Token, Word};

/// What the start of a word asks of its article.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sound {
    Consonant,
    Vowel,
    /// S and a consonant, z, gn, ps, pn, x, y, or an i before a vowel.
    Impure,
}

/// A form of the definite article: a column of [`JOINED`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Il,
    Lo,
    Elided,
    La,
    I,
    Gli,
    Le,
}

const FORMS: [Form; 7] = [
    Form::Il,
    Form::Lo,
    Form::Elided,
    Form::La,
    Form::I,
    Form::Gli,
    Form::Le,
];

const ALONE: [&str; 7] = ["il", "lo", "l'", "la", "i", "gli", "le"];

const JOINED: [(&str, [&str; 7]); 5] = [
    (
        "di",
        ["del", "dello", "dell'", "della", "dei", "degli", "delle"],
    ),
    ("a", ["al", "allo", "all'", "alla", "ai", "agli", "alle"]),
    (
        "da",
        ["dal", "dallo", "dall'", "dalla", "dai", "dagli", "dalle"],
    ),
    (
        "in",
        ["nel", "nello", "nell'", "nella", "nei", "negli", "nelle"],
    ),
    (
        "su",
        ["sul", "sullo", "sull'", "sulla", "sui", "sugli", "sulle"],
    ),
];

impl Sound {
    fn of(word: &str, extra: Extra<'_>) -> Self {
        match extra.onset(word) {
            Some(Onset::Consonant) => return Self::Consonant,
            Some(Onset::Vowel) => return Self::Vowel,
            _ => {}
        }
        let mut start = word.chars().map(lower);
        match (start.next().unwrap_or('\0'), start.next().unwrap_or('\0')) {
            ('z' | 'x' | 'y', _) | ('g', 'n') | ('p', 's' | 'n') | ('t', 's' | 'z') => Self::Impure,
            ('s', second) if second.is_ascii_alphabetic() && !is_vowel(second) && second != 'y' => {
                Self::Impure
            }
            ('i', second) if is_vowel(second) => Self::Impure,
            ('h' | '8', _) => Self::Vowel,
            ('1', _) if word == "11" || word == "1" => Self::Vowel,
            (initial, _) if is_vowel(initial) => Self::Vowel,
            _ => Self::Consonant,
        }
    }

    /// The sound of the word after `article`, unless that word cannot follow an article.
    fn after(article: Token<'_>) -> Option<Self> {
        let next = article.following()?;
        let is_little_word =
            words::LINKS.contains(next.text()) || words::NOT_NOUNS.contains(next.text());
        (!is_little_word).then(|| Self::of(next.text(), article.extra()))
    }
}

impl Form {
    /// The form of the same gender and number that `sound` asks for.
    fn before(self, sound: Sound) -> Self {
        match (self, sound) {
            (Self::Il | Self::Lo | Self::La, Sound::Vowel) => Self::Elided,
            (Self::Il | Self::Lo, Sound::Impure) => Self::Lo,
            (Self::Il | Self::Lo, Sound::Consonant) => Self::Il,
            (Self::I | Self::Gli, Sound::Consonant) => Self::I,
            (Self::I | Self::Gli, _) => Self::Gli,
            _ => self,
        }
    }

    /// The form that `word` is, among `spellings`.
    fn read(word: Token<'_>, spellings: &[&str; 7]) -> Option<Self> {
        let is_elided = is_apostrophe(first(word.rest()));
        let short = word.short();
        FORMS.into_iter().find(|&form| {
            let spelling = spellings[form as usize].as_bytes();
            match spelling.strip_suffix(b"'") {
                Some(letters) => is_elided && letters == short.bytes(),
                None => !is_elided && spelling == short.bytes(),
            }
        })
    }

    /// The form that `article` should have, given that it has this one.
    fn suited_to(self, article: Token<'_>) -> Self {
        let Some((next, sound)) = article.following().zip(Sound::after(article)) else {
            return self;
        };
        if next.is("dèi") {
            self.before(Sound::Vowel)
        } else {
            self.before(sound)
        }
    }
}

pub(super) fn article(noun: &Word<'_>, kind: Article) -> &'static str {
    let word = noun.first_word();
    let is_gods = noun.plural && matches!(word, "dei" | "dèi" | "Dei" | "Dèi");
    let sound = if is_gods {
        Sound::Vowel
    } else {
        Sound::of(word, noun.extra)
    };
    let form = match (noun.is_feminine(), noun.plural) {
        (false, false) => Form::Il,
        (true, false) => Form::La,
        (false, true) => Form::I,
        (true, true) => Form::Le,
    }
    .before(sound);
    match kind {
        Article::Definite => ALONE[form as usize],
        Article::Indefinite if !noun.plural => indefinite(noun.is_feminine(), sound),
        Article::Indefinite | Article::Partitive => JOINED[0].1[form as usize],
        Article::Demonstrative => noun.choose(&["questo", "questa", "questi", "queste"]),
    }
}

fn indefinite(is_feminine: bool, sound: Sound) -> &'static str {
    match (is_feminine, sound) {
        (true, Sound::Vowel) => "un'",
        (true, _) => "una",
        (false, Sound::Impure) => "uno",
        (false, _) => "un",
    }
}

pub(in crate::grammar) fn change(word: Token<'_>) -> Option<Change> {
    let short = word.short();
    if let b"un" | b"uno" | b"una" = short.bytes() {
        let wanted = indefinite(word.is("una"), Sound::after(word)?);
        let stays = word.is(wanted) || (wanted == "un" && is_pronoun(word));
        return (!stays).then(|| Change::replace(wanted));
    }
    if let Some(form) = Form::read(word, &ALONE) {
        let wanted = form.suited_to(word);
        let stays = wanted == form || (matches!(wanted, Form::Il | Form::I) && is_pronoun(word));
        return (!stays).then(|| Change::replace(ALONE[wanted as usize]));
    }
    JOINED.iter().find_map(|(preposition, spellings)| {
        if short.bytes() == preposition.as_bytes() {
            let article = word.following()?;
            let form = Form::read(article, &ALONE)?.suited_to(article);
            return Some(Change::contract(spellings[form as usize]));
        }
        let form = Form::read(word, spellings).filter(|_| !is_gods(word))?;
        let wanted = form.suited_to(word);
        (wanted != form).then(|| Change::replace(spellings[wanted as usize]))
    })
}

/// `dei` after an article is the gods.
fn is_gods(word: Token<'_>) -> bool {
    word.is("dei")
        && word
            .preceding()
            .is_some_and(|before| words::LINKS.contains(before.text()))
}

/// Whether `lo`, `gli` or `uno` stands before a verb, by the look of the next word: `lo vede`.
fn is_pronoun(word: Token<'_>) -> bool {
    let Some(next) = word.following().map(Token::text) else {
        return true;
    };
    let ending = lower(last(next));
    let is_plural_noun = ending == 'i' || !letters::is_vowel(ending);
    words::VERBS.contains(next)
        || words::VERB_ENDINGS
            .find(next)
            .is_some_and(|row| !row.replaces)
        || (word.is("gli") && !is_plural_noun)
}
