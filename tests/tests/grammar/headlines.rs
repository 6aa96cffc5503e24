//! The capitals of titles.

use crate::support::{check, draw, load};

#[test]
fn english_capitalises_all_but_the_minor_words() {
    check(
        "en",
        "headline",
        "the 3rd legion of the McRae > The 3rd Legion of the McRae; war OF the NPCs > War OF the NPCs; \
         a sword to die for > A Sword to Die For; the king's man-at-arms > The King's Man-at-Arms; \
         o’er the coin(s) > O’er the Coin(s); doom: a tale of élan > Doom: A Tale of Élan; \
         what it is for: the end > What It Is For: The End; ode to \"the deep\" > Ode to \"The Deep\"; \
         the wolves' den in a bog > The Wolves' Den in a Bog; man vs. the sea > Man vs. the Sea; \
         дом у моря > Дом У Моря; Ǆ; ; ...",
    );
}

#[test]
fn the_other_languages_capitalise_the_first_word() {
    for (locale, cases) in [
        (
            "fr",
            "l'épée du roi Arthur > L'épée du roi Arthur; « été » > « Été »",
        ),
        ("es", "¿quién teme al lobo? > ¿Quién teme al lobo?"),
        ("de", "der alte Wolf > Der alte Wolf; 3 alte Wölfe"),
        ("it", "il nome della spada > Il nome della spada"),
        ("pt", "a torre do mago > A torre do mago"),
    ] {
        check(locale, "headline", cases);
    }
}

#[test]
fn it_serves_as_a_filter_of_a_generator() {
    let catalog = load("{generator: it, filters: [elide, headline], templates: tale of a owl}");
    assert_eq!(draw(&catalog, "it"), "Tale of an Owl");
}
