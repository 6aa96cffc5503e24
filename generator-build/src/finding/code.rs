//! The stable code of each kind of finding.

use super::Severity;

macro_rules! codes {
    ($($severity:ident { $($variant:ident = $name:literal,)* })*) => {
        /// A kind of finding. Its name is public, and stays for good.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Code {
            $($($variant,)*)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            /// Its severity unless warnings are denied.
            pub fn severity(self) -> Severity {
                match self {
                    $($(Self::$variant)|* => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error {
        // Files
        UnreadablePath = "unreadable-path",
        NoDocuments = "no-documents",
        LinkLoop = "link-loop",
        BadEncoding = "bad-encoding",
        FileTooLarge = "file-too-large",
        TooDeep = "too-deep",
        TooManyAliases = "too-many-aliases",
        // YAML
        BadYaml = "bad-yaml",
        TabIndentation = "tab-indentation",
        DuplicateKey = "duplicate-key",
        UnquotedTemplate = "unquoted-template",
        UnquotedColon = "unquoted-colon",
        UnquotedComma = "unquoted-comma",
        EmptyEntry = "empty-entry",
        // Shape
        UnknownKey = "unknown-key",
        KeyCase = "key-case",
        MissingKey = "missing-key",
        WrongType = "wrong-type",
        BadValue = "bad-value",
        BadName = "bad-name",
        ReservedName = "reserved-name",
        DuplicateName = "duplicate-name",
        BadWeight = "bad-weight",
        BadSize = "bad-size",
        BadMarkov = "bad-markov",
        BadCredit = "bad-credit",
        EmptyList = "empty-list",
        NoBody = "no-body",
        TwoBodies = "two-bodies",
        FiltersWithoutTemplates = "filters-without-templates",
        ShapeMismatch = "shape-mismatch",
        DuplicateId = "duplicate-id",
        BadRange = "bad-range",
        // Templates
        TemplateSyntax = "template-syntax",
        CurlyQuotes = "curly-quotes",
        UnknownTemplateTag = "unknown-template-tag",
        UnknownFilter = "unknown-filter",
        UnknownTest = "unknown-test",
        UnknownFunction = "unknown-function",
        UnknownOperator = "unknown-operator",
        WrongArguments = "wrong-arguments",
        // Names
        UnknownList = "unknown-list",
        UnknownGenerator = "unknown-generator",
        UnknownRoll = "unknown-roll",
        UnknownId = "unknown-id",
        UnknownTag = "unknown-tag",
        UnknownLocale = "unknown-locale",
        UnknownReadyTable = "unknown-ready-table",
        NoReadyTables = "no-ready-tables",
        ListAsGenerator = "list-as-generator",
        GeneratorAsList = "generator-as-list",
        // Variables
        UnknownVariable = "unknown-variable",
        UsedTooEarly = "used-too-early",
        UnknownState = "unknown-state",
        MissingInput = "missing-input",
        // Fields
        UnknownField = "unknown-field",
        Unprintable = "unprintable",
        // Picks
        EmptyPick = "empty-pick",
        BarrenMarkov = "barren-markov",
        BadChance = "bad-chance",
        // Dice
        BadDice = "bad-dice",
        RangeGap = "range-gap",
        RangeOverlap = "range-overlap",
        // Grammar
        BadGender = "bad-gender",
        BadArticle = "bad-article",
        BadCase = "bad-case",
        BadPronoun = "bad-pronoun",
        BadTense = "bad-tense",
        MissingGrammarRule = "missing-grammar-rule",
        // Calls
        EndlessGenerator = "endless-generator",
        WrongKind = "wrong-kind",
        CallsTooDeep = "calls-too-deep",
        // Lengths
        TooLong = "too-long",
        // Balance
        ExpectationFailed = "expectation-failed",
        ExpectationUndecided = "expectation-undecided",
        // Proofs
        MayFail = "may-fail",
        // Mods and hot reload
        NothingToChange = "nothing-to-change",
        ChangedType = "changed-type",
        // Generated code
        LanguagesDisagree = "languages-disagree",
        BadOption = "bad-option",
        UnwritableOutput = "unwritable-output",
    }
    Warning {
        SometimesMissingField = "sometimes-missing-field",
        SometimesFails = "sometimes-fails",
        ShortPick = "short-pick",
        UnknownTagValue = "unknown-tag-value",
        UnguardedPrevious = "unguarded-previous",
        MisspeltKey = "misspelt-key",
        RustNameClash = "rust-name-clash",
        TemplateInEntry = "template-in-entry",
        DuplicateEntry = "duplicate-entry",
        UnusedVariable = "unused-variable",
        MissingGender = "missing-gender",
        UnusedGrammar = "unused-grammar",
        SurprisingPrecedence = "surprising-precedence",
        BadArithmetic = "bad-arithmetic",
        CutByComment = "cut-by-comment",
        AlwaysFails = "always-fails",
        TextAsBoolean = "text-as-boolean",
        SequenceAsText = "sequence-as-text",
        IdleLoop = "idle-loop",
        MappingAsTagValue = "mapping-as-tag-value",
        SurprisingDice = "surprising-dice",
        UnusedChance = "unused-chance",
        UnreachableRow = "unreachable-row",
        RestartedState = "restarted-state",
        LostLineBreak = "lost-line-break",
        ForeignSyntax = "foreign-syntax",
        MarkupAsText = "markup-as-text",
        BackwardRange = "backward-range",
        RetiredEntry = "retired-entry",
        AmbiguousRename = "ambiguous-rename",
        Untranslated = "untranslated",
        StaleTranslation = "stale-translation",
        LanguageDrift = "language-drift",
    }
}
