//! Enough Catalan for a treasure table. Entries give their own irregular forms.

use generator_core::grammar::{Article, Change, Gender, Grammar, Passage, Token, Word};

pub struct Catalan;

pub static CATALAN: Catalan = Catalan;

impl Grammar for Catalan {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        const ENDINGS: [(&str, &str); 5] = [
            ("ca", "ques"),
            ("ga", "gues"),
            ("ça", "ces"),
            ("a", "es"),
            ("", "s"),
        ];
        let changed = ENDINGS
            .iter()
            .find_map(|&(singular, plural)| Some([noun.text().strip_suffix(singular)?, plural]));
        out.extend(changed.into_iter().flatten());
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        let elides = !noun.is_marked() && starts_with_vowel(noun.text());
        let forms = match kind {
            Article::Definite if elides => ["l'", "l'", "els ", "les "],
            Article::Definite => ["el ", "la ", "els ", "les "],
            Article::Indefinite => ["un ", "una ", "uns ", "unes "],
            Article::Demonstrative => ["aquest ", "aquesta ", "aquests ", "aquestes "],
            _ => [""; 4],
        };
        let is_feminine = noun.gender() == Some(Gender::Feminine);
        out.push_str(forms[usize::from(is_feminine) + 2 * usize::from(noun.is_plural())]);
        out.push_str(noun.text());
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &|word| contraction(word).or_else(|| elision(word)));
    }

    fn feminine(&self, adjective: &Word<'_>, out: &mut String) {
        match adjective.text().strip_suffix("at") {
            Some(stem) => out.extend([stem, "ada"]),
            None => out.extend([adjective.text().trim_end_matches('e'), "a"]),
        }
    }

    fn conjunction(&self, _last: &Word<'_>) -> &'static str {
        " i "
    }
}

fn starts_with_vowel(word: &str) -> bool {
    word.to_lowercase()
        .starts_with(|letter| "aeiouàèéíòóúh".contains(letter))
}

fn is_before_vowel(word: Token<'_>) -> bool {
    word.following()
        .is_some_and(|next| starts_with_vowel(next.text()))
}

fn elision(word: Token<'_>) -> Option<Change> {
    let forms = [("el", "l'"), ("la", "l'"), ("de", "d'")];
    let (_, elided) = forms.into_iter().find(|(full, _)| word.is(full))?;
    // In `de el ogre`, it is the article that elides.
    let is_before_article = word.following()?.is("el");
    (is_before_vowel(word) && !is_before_article).then(|| Change::replace(elided))
}

fn contraction(word: Token<'_>) -> Option<Change> {
    let forms = [("a", "al"), ("de", "del"), ("per", "pel")];
    let (_, joined) = forms
        .into_iter()
        .find(|(preposition, _)| word.is(preposition))?;
    let article = word.following()?;
    if article.is("els") {
        Some(Change::contract(format!("{joined}s")))
    } else {
        (article.is("el") && !is_before_vowel(article)).then(|| Change::contract(joined))
    }
}
