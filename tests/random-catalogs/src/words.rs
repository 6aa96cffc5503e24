//! The texts that catalogs are made of. They favour words that a grammar treats specially.

pub const PLACES: &[&str] = &["forest", "hills", "coast", "marsh"];
pub const SIZES: &[&str] = &["small", "large"];
#[rustfmt::skip]
pub const NAMES: &[&str] = &[
    "Ada", "Bram", "Anne", "Le Borgne", "Éloïse", "Hugo", "mcGrath", "Yann", "Les Eaux", "Ulric", "El Paso",
];
#[rustfmt::skip]
pub const ODD_TEXTS: &[&str] = &[
    "", " ", " two  spaces ", "tab\there", "line\nbreak", "no\u{a0}break", "0", "12", "-3", "2.5", "007", "1e3",
    "ŉİ", "ΐß", "ǆ", "e\u{301}te\u{301}", "^Le Mans", "l’an", "a", "de", "le", "x-y z", "8", "NPC", "火",
];
#[rustfmt::skip]
pub const DICE: &[&str] = &[
    "d6", "1d4", "2d6", "d20", "2d4 + 1", "3d6 - 2", "d6 * 10", "4d6kh3", "d20 adv", "d%", "4dF", "d6!", "2d6r1",
    "5d10>=7", "d8 / 2", "max(d4, d6)", "3", "(d3)d4", "d1",
];

pub struct Language {
    pub code: &'static str,
    pub locales: &'static [&'static str],
    /// A text and its gender, then any fields of its own.
    pub nouns: &'static [(&'static str, &'static str)],
    /// A text, and any forms of its own.
    pub adjectives: &'static [(&'static str, &'static str)],
    /// What stands between two holes of a sentence.
    pub prose: &'static [&'static str],
}

#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language {
        code: "en",
        locales: &["en", "en", "en", "en_GB"],
        nouns: &[
            ("wolf", "m"), ("ogre", "m"), ("heir", "f"), ("ewe", "f"), ("child", "n"), ("man-at-arms", "m"),
            ("potion of healing", "n"), ("harpy", "f"), ("ox", "m"), ("unicorn", "f"), ("iron axe", "n"),
            ("drake", "m, plural: drakkar"), ("shears", "n, number: p"), ("Elder Witch", "f"), ("sheep", "f"),
        ],
        adjectives: &[
            ("old", ""), ("angry", ""), ("honest", ""), ("one-eyed", ""), ("useless", ""), ("very pale", ""),
            ("blond", ", f: blonde"),
        ],
        prose: &["a", "an", "A", "the", "of the", "You meet a", "and", "near", "It is", "with", "guarded by a"],
    },
    Language {
        code: "fr",
        locales: &["fr", "fr", "fr", "fr_CA"],
        nouns: &[
            ("épée", "f"), ("ogre", "m"), ("héros", "m"), ("hydre", "f"), ("cheval", "m"), ("homme", "m"),
            ("pomme de terre", "f"), ("hache", "f"), ("œil", "m"), ("ail", "m, plural: aulx"), ("hibou", "m"),
            ("ténèbres", "f, number: p"), ("Auberge", "f"), ("^yeti", "m"), ("épée longue", "f"),
        ],
        adjectives: &[
            ("blanc", ""), ("vieux", ""), ("beau", ""), ("doré", ""), ("couvert de givre", ""), ("royal", ""),
            ("chasseur", ", f: chasseresse"), ("marron", ", f: marron, mp: marron, fp: marron"),
        ],
        prose: &["de", "de le", "à le", "À les", "le", "La", "ce", "que", "ma", "si il voit", "et", "près de", "de ^le"],
    },
    Language {
        code: "de",
        locales: &["de"],
        nouns: &[
            ("Wolf", "m"), ("Drache", "m"), ("Herz", "n"), ("Hexe", "f"), ("Langschwert", "n"), ("alter Turm", "m"),
            ("Trank der Heilung", "m"), ("Straße", "f"),
        ],
        adjectives: &[("dunkel", ""), ("rot", ""), ("hoch", ""), ("groß", ""), ("müde", "")],
        prose: &["in dem", "zu der", "von", "an", "und", "Bei"],
    },
    Language {
        code: "es",
        locales: &["es"],
        nouns: &[
            ("ala", "f"), ("lobo", "m"), ("anillo de oro", "m"), ("luz", "f"), ("dragón", "m"), ("hacha", "f"),
            ("isla", "f"), ("rey", "m"),
        ],
        adjectives: &[("largo", ""), ("feroz", ""), ("inglés", ""), ("verde", ""), ("joven", "")],
        prose: &["de el", "a", "de", "la", "una", "y"],
    },
    Language {
        code: "it",
        locales: &["it"],
        nouns: &[
            ("zio", "m"), ("uovo", "m"), ("spada", "f"), ("gnomo", "m"), ("ascia", "f"), ("orco", "m"),
            ("città", "f"), ("lupo", "m"),
        ],
        adjectives: &[("bianco", ""), ("marcio", ""), ("grande", ""), ("antico", ""), ("blu", "")],
        prose: &["di il", "in la", "un", "su", "il", "e"],
    },
    Language {
        code: "pt",
        locales: &["pt", "pt_PT"],
        nouns: &[
            ("capitão", "m"), ("espada", "f"), ("anel", "m"), ("homem", "m"), ("luz", "f"), ("dragão", "m"),
            ("ilha", "f"), ("pão", "m"),
        ],
        adjectives: &[("velho", ""), ("cruel", ""), ("bom", ""), ("alemão", ""), ("feroz", "")],
        prose: &["de o", "em a", "por", "a", "de este", "e"],
    },
];

/// A text as a YAML scalar.
pub fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{}\"", escaped.replace('\n', r"\n").replace('\t', r"\t"))
}
