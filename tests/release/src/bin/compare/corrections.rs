//! The words of random catalogs on which the release gives a wrong result, which was corrected since.

/// Each with a word that no correction touches.
const CORRECTED: [(&str, &str); 7] = [
    // `article` wrote a second article.
    ("Le Borgne", "Du Borgne"),
    ("Les Eaux", "Des Eaux"),
    ("El Paso", "Al Paso"),
    ("l’an", "d’an"),
    // `title` and `upper_first` wrote upper case for title case.
    ("ǆ", "ž"),
    ("ŉ", "ń"),
    // A locale with no grammar was refused even where no filter needs one.
    ("locale: x", "locale: "),
];

/// `text` without those words.
pub fn avoid(text: &str) -> String {
    let replace = |text: String, (word, other): &(&str, &str)| text.replace(word, other);
    CORRECTED.iter().fold(text.into(), replace)
}
