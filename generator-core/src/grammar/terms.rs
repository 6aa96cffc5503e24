//! Genders, articles, cases, pronouns, tenses and counts.

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident {
        $($(#[$variant_doc:meta])* $variant:ident $name:literal,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $term {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $term {
            /// The spellings that a template may use.
            pub const NAMES: &[&str] = &[$($name,)*];

            /// Reads one of [`NAMES`](Self::NAMES).
            #[must_use]
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// Its spelling in a template.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    )*};
}

terms! {
    /// A grammatical gender.
    Gender {
        /// `m`
        Masculine "m",
        /// `f`
        Feminine "f",
        /// `n`
        Neuter "n",
    }

    /// A kind of article: the `kind` of the filter `article`.
    Article {
        /// "the"
        Definite "definite",
        /// "a"
        Indefinite "indefinite",
        /// "some"
        Partitive "partitive",
        /// "this"
        Demonstrative "demonstrative",
    }

    /// A grammatical case: the `case` of the filters `article` and `agree`.
    Case {
        /// The subject's.
        Nominative "nominative",
        /// The direct object's.
        Accusative "accusative",
        /// The indirect object's.
        Dative "dative",
        /// The owner's.
        Genitive "genitive",
    }

    /// The endings that an adjective takes after an article: the `article` of the filter `agree`.
    Declension {
        /// After a `definite` article.
        Weak "definite",
        /// After an `indefinite` article.
        Mixed "indefinite",
        /// After `none`.
        Strong "none",
    }

    /// A personal pronoun: an entry's `pronoun`, and the subject of a verb.
    Pronoun {
        /// `he`
        He "he",
        /// `she`
        She "she",
        /// `it`
        It "it",
        /// `they`
        They "they",
        /// `I`
        I "I",
        /// `you`
        You "you",
        /// `we`
        We "we",
    }

    /// The `form` of the filter `pronoun`, which names each by that of `they`.
    PronounForm {
        /// "she"
        Subject "they",
        /// "her", as in "follow her"
        Object "them",
        /// "her", as in "her axe"
        Determiner "their",
        /// "hers"
        Possessive "theirs",
        /// "herself"
        Reflexive "themselves",
    }

    /// The `tense` of the filter `verb`.
    Tense {
        /// "carries"
        Present "present",
        /// "carried"
        Past "past",
    }
}

/// The size of the number that counts a noun. Its sign does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    whole: u64,
    has_fraction: bool,
}

impl Count {
    /// A whole count.
    #[must_use]
    pub const fn new(whole: u64) -> Self {
        Self {
            whole,
            has_fraction: false,
        }
    }

    /// The same count with a fraction after it, as 1.5 is to 1.
    #[must_use]
    pub const fn with_fraction(self) -> Self {
        Self {
            has_fraction: true,
            ..self
        }
    }

    /// The part before the decimal point.
    #[must_use]
    pub const fn whole(self) -> u64 {
        self.whole
    }

    /// Whether anything but zeros follows the decimal point.
    #[must_use]
    pub const fn has_fraction(self) -> bool {
        self.has_fraction
    }
}
