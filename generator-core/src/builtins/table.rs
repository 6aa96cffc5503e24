//! The one description of every built-in.

use super::{
    Kind, Parameter, Signature, Type, access, arithmetic, arrow, block, case, collection, compare,
    control, convert, deal, drops, float, generate, grammar, map, markup, pick, predicate, random,
    range, roll, rows, specialized, stack, text,
};
use crate::grammar::private::Rule;
use crate::image::Shortcut;
use crate::vm::{BuiltinFn, NO_ARGS};

macro_rules! builtins {
    ($($kind:ident {
        $($variant:ident $name:literal ($($required:literal),* $(; $($optional:literal),+)?)
            -> $result:ident = $function:path;)*
    })*) => {
        /// A function, filter, test or operator.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Builtin {
            $($(#[doc = concat!("`", $name, "`")] $variant,)*)*
        }

        impl Builtin {
            /// Every built-in.
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            /// Its name, arguments and result.
            #[must_use]
            pub const fn signature(self) -> &'static Signature {
                match self {
                    $($(Self::$variant => &Signature {
                        name: $name,
                        kind: Kind::$kind,
                        parameters: &[
                            $(Parameter { name: $required, required: true },)*
                            $($(Parameter { name: $optional, required: false },)+)?
                        ],
                        result: Type::$result,
                    },)*)*
                }
            }

            /// Its implementation. Called in a constant, this links only that one.
            #[must_use]
            pub const fn function(self) -> BuiltinFn {
                match self {
                    $($(Self::$variant => $function,)*)*
                }
            }
        }
    };
}

builtins! {
    Function {
        Pick "pick" ("list"; "count", "where", "not", "modifier", "fresh", "weight", "distinct", "times") -> Any = pick::pick;
        Generate "generate" ("name"; "count", "with", "times") -> Any = generate::generate;
        Roll "roll" ("formula"; "with") -> Int = roll::roll;
        Between "between" ("min", "max") -> Int = roll::between;
        Random "random" ("values"; "weights") -> Any = random::random;
        Range "range" ("low", "high"; "step") -> Any = range::range;
        Deal "deal" ("list") -> Any = deal::deal;
        Drops "drops" ("list") -> Any = drops::drops;
    }
    Filter {
        Capitalize "capitalize" () -> Text = case::capitalize;
        Title "title" () -> Text = case::title;
        Upper "upper" () -> Text = case::upper;
        Lower "lower" () -> Text = case::lower;
        UpperFirst "upper_first" () -> Text = case::upper_first;
        Trim "trim" (; "character_mask", "side") -> Text = text::trim;
        Replace "replace" ("from") -> Text = text::replace;
        Slice "slice" ("start"; "length", "preserve_keys") -> Any = collection::slice;
        Join "join" (; "glue", "and") -> Text = collection::join;
        First "first" () -> Any = collection::first;
        Last "last" () -> Any = collection::last;
        Length "length" () -> Int = collection::length;
        Default "default" (; "default") -> Any = predicate::default;
        Abs "abs" () -> Number = arithmetic::abs;
        Round "round" (; "precision", "method") -> Number = arithmetic::round;
        Filter "filter" ("arrow") -> Any = arrow::filter;
        Map "map" ("arrow") -> Any = arrow::map;
        HasSome "has some" ("arrow") -> Bool = arrow::has_some;
        HasEvery "has every" ("arrow") -> Bool = arrow::has_every;
        Sum "sum" () -> Number = arrow::sum;
        Min "min" () -> Any = arrow::min;
        Max "max" () -> Any = arrow::max;
        Signed "signed" () -> Text = grammar::numbers::signed;
    }
    Grammar {
        Elide "elide" () -> Text = grammar::elide;
        Article "article" (; "kind", "gender", "plural", "case") -> Text = grammar::article;
        Agree "agree" (; "with", "plural", "case", "article") -> Text = grammar::agree;
        Plural "plural" (; "count") -> Text = grammar::plural;
        Enumerate "enumerate" () -> Text = grammar::enumerate;
        Words "words" (; "with") -> Text = grammar::numbers::words;
        Ordinal "ordinal" (; "with", "short") -> Text = grammar::numbers::ordinal;
        Grouped "grouped" () -> Text = grammar::numbers::grouped;
        Headline "headline" () -> Text = grammar::sentence::headline;
        Pronoun "pronoun" (; "form") -> Text = grammar::sentence::pronoun;
        Verb "verb" (; "who", "tense") -> Text = grammar::sentence::verb;
    }
    Test {
        IsDefined "defined" () -> Bool = predicate::is_defined;
        IsEmpty "empty" () -> Bool = predicate::is_empty;
        IsNull "null" () -> Bool = predicate::is_null;
        IsNone "none" () -> Bool = predicate::is_null;
        IsEven "even" () -> Bool = arithmetic::is_even;
        IsOdd "odd" () -> Bool = arithmetic::is_odd;
        IsIterable "iterable" () -> Bool = predicate::is_iterable;
        IsDivisibleBy "divisible by" ("num") -> Bool = arithmetic::is_divisible_by;
        IsSameAs "same as" ("compare") -> Bool = compare::is_same_as;
    }
    Operator {
        Add "+" ("left", "right") -> Number = arithmetic::add;
        Subtract "-" ("left", "right") -> Number = arithmetic::subtract;
        Multiply "*" ("left", "right") -> Number = arithmetic::multiply;
        Divide "/" ("left", "right") -> Number = arithmetic::divide;
        FloorDivide "//" ("left", "right") -> Int = arithmetic::floor_divide;
        Remainder "%" ("left", "right") -> Int = arithmetic::remainder;
        Power "**" ("left", "right") -> Number = arithmetic::power;
        Negate "-" ("operand") -> Number = arithmetic::negate;
        Positive "+" ("operand") -> Number = arithmetic::positive;
        Concatenate "~" ("left", "right") -> Text = text::concatenate;
        Equal "==" ("left", "right") -> Bool = compare::equal;
        NotEqual "!=" ("left", "right") -> Bool = compare::not_equal;
        Less "<" ("left", "right") -> Bool = compare::less;
        Greater ">" ("left", "right") -> Bool = compare::greater;
        LessOrEqual "<=" ("left", "right") -> Bool = compare::less_or_equal;
        GreaterOrEqual ">=" ("left", "right") -> Bool = compare::greater_or_equal;
        Compare "<=>" ("left", "right") -> Int = compare::spaceship;
        Not "not" ("operand") -> Bool = predicate::not;
        In "in" ("left", "right") -> Bool = compare::is_in;
        NotIn "not in" ("left", "right") -> Bool = compare::is_not_in;
        StartsWith "starts with" ("left", "right") -> Bool = text::starts_with;
        EndsWith "ends with" ("left", "right") -> Bool = text::ends_with;
    }
    Internal {
        Print "print" ("value") -> Any = text::print;
        PrintRaw "print raw" ("value") -> Any = text::print_raw;
        Tidy "tidy" ("value") -> Any = text::tidy;
        TidyLines "tidy lines" () -> Text = text::tidy_lines;
        Chomp "chomp" () -> Text = text::chomp;
        CountTo "count to" ("high"; "step") -> Any = range::range;
        RandomWeighed "random weighed" ("values"; "weights") -> Any = random::weighed;
        PickSeveral "pick several" ("list") -> Any = pick::several::pick;
        Escape "escape" ("markup") -> Any = markup::escape;
        OverTags "over tags" ("subject") -> Text = markup::over_tags;
        OverEscapes "over escapes" ("subject") -> Any = markup::over_escapes;
        ArticleOverTags "article over tags" ("subject") -> Text = grammar::article_over_tags;
        AgreeOverTags "agree over tags" ("subject") -> Text = grammar::agree_over_tags;
        EnumerateOverTags "enumerate over tags" ("subject") -> Text = grammar::enumerate_over_tags;
        PluralOverTags "plural over tags" ("subject") -> Text = grammar::plural_over_tags;
        VerbOverTags "verb over tags" ("subject") -> Text = grammar::sentence::verb_over_tags;
        PrintFloat "print float" ("value") -> Any = float::print;
        Member "member" ("subject", "key") -> Any = access::member;
        TryMember "try member" ("subject", "key") -> Any = access::try_member;
        MakeSequence "make sequence" ("count") -> Any = control::make_sequence;
        MakeMapping "make mapping" ("count") -> Any = control::make_mapping;
        MakeRecord "make record" ("count") -> Any = control::make_record;
        Next "next" ("slots") -> Bool = control::next;
        LoopField "loop field" ("slots", "name") -> Any = control::loop_field;
        Fail "fail" ("message") -> Any = control::fail;
        Convert "convert" ("value", "declaration") -> Any = convert::convert;
        ToFloat "to float" ("value", "declaration") -> Number = convert::to_float;
        ToEntry "to entry" ("value", "declaration") -> Any = convert::to_entry;
        OneOf "one of" ("value", "declaration") -> Text = convert::one_of;
        OneOfRenamed "one of renamed" ("value", "declaration") -> Text = convert::one_of_renamed;
        PickMarkov "pick markov" ("list") -> Any = pick::markov;
        PickDice "pick dice" ("list") -> Any = pick::dice;
        PickWeighed "pick weighed" ("list") -> Any = pick::weighed::by_field;
        PickStable "pick stable" ("list") -> Any = pick::stable::pick;
        PickCleanMarkov "pick clean markov" ("list") -> Any = pick::clean_markov;
        PickFresh "pick fresh" ("list") -> Any = pick::fresh::by_weight;
        PickFreshDice "pick fresh dice" ("list") -> Any = pick::fresh::by_dice;
        PickFreshMarkov "pick fresh markov" ("list") -> Any = pick::fresh::by_chain;
        GenerateUndoing "generate undoing" ("name") -> Any = generate::generate_undoing;
        DrawClean "draw clean" ("blocklist", "code") -> Any = block::draw_clean;
        OpenDecks "open decks" ("slot") -> Any = deal::open_decks;
        CloseDecks "close decks" ("slot") -> Any = deal::close_decks;
        RollCompiled "roll compiled" ("formula"; "with") -> Int = roll::roll_compiled;
        RollWithVariables "roll with variables" ("formula"; "with") -> Int = roll::roll_with_variables;
        RollNamed "roll named" ("formula"; "with") -> Int = roll::roll_named;
        Grid "grid" ("hex", "width", "height", "slots", "cell") -> Any = map::grid;
        Graph "graph" ("nodes", "extra", "slots", "cell") -> Any = map::graph;
        MapMember "map member" ("map", "key") -> Any = map::member;
        ReadField "read field" ("subject", "column") -> Any = specialized::read_field;
        LookUp "look up" ("key", "mapping") -> Any = specialized::look_up;
        PickTagged "pick tagged" ("value", "column") -> Any = specialized::pick_tagged;
        RollAmong "roll among" ("formula"; "with", "formulas") -> Int = specialized::roll_among;
        Inflect "inflect" ("subject"; "first", "second", "third", "fourth", "forms") -> Text = specialized::inflect;
        RollHeld "roll held" ("formula"; "with", "formulas") -> Int = specialized::roll_held;
        PickSifted "pick sifted" ("list") -> Any = pick::sifted::pick;
        ConvertAll "convert all" ("value", "declaration", "converter") -> Any = convert::convert_all;
        Clamp "clamp" ("value", "low", "high") -> Int = convert::clamp;
        Arrow "arrow" ("slots", "code") -> Any = arrow::arrow;
        Exact "exact" ("formula"; "with") -> Any = rows::exact;
        Chance "chance" ("value") -> Bool = rows::chance;
        ChooseRow "choose row" ("count") -> Int = rows::choose_row;
        ChooseStoredRow "choose stored row" ("weights") -> Int = rows::choose_stored_row;
        RollRow "roll row" ("rows", "code") -> Int = rows::roll_row;
        NoteRow "note row" ("index") -> Any = rows::note_row;
        CountDown "count down" ("slot") -> Bool = rows::count_down;
        Probe "probe" ("code") -> Bool = rows::probe;
        Entry "entry" ("list", "index") -> Any = stack::entry;
        Mark "mark" () -> Int = stack::mark;
        Gather "gather" ("mark") -> Any = stack::gather;
        Give "give" ("item", "amount", "kind", "shape") -> Any = stack::give;
        Adopt "adopt" ("stacks", "kinds", "shape") -> Any = stack::adopt;
        Equip "equip" ("mark", "properties", "shape") -> Any = stack::equip;
        Merge "merge" ("mark", "shape") -> Any = stack::merge;
        PrintStack "print stack" ("value", "tidied") -> Any = stack::print;
    }
}

// A built-in's subject and parameters must all fit in `Args`. `times` never gets there: it is a loop.
const _: () = {
    let mut index = 0;
    while index < Builtin::ALL.len() {
        let signature = Builtin::ALL[index].signature();
        let has_subject = matches!(signature.kind, Kind::Filter | Kind::Grammar | Kind::Test);
        let has_times = matches!(Builtin::ALL[index], Builtin::Pick | Builtin::Generate);
        assert!(
            signature.parameters.len() + has_subject as usize <= NO_ARGS.len() + has_times as usize
        );
        index += 1;
    }
};

impl Builtin {
    /// Whether it is a filter that works on each item of a sequence.
    #[must_use]
    pub const fn takes_items(self) -> bool {
        matches!(
            self,
            Self::Filter
                | Self::Map
                | Self::HasSome
                | Self::HasEvery
                | Self::Sum
                | Self::Min
                | Self::Max
        )
    }

    /// The rule that it needs, if not every grammar has that.
    #[must_use]
    pub const fn rule(self) -> Option<Rule> {
        Some(match self {
            Self::Words => Rule::Words,
            Self::Ordinal => Rule::Ordinal,
            Self::Grouped => Rule::Grouped,
            Self::Headline => Rule::Headline,
            Self::Pronoun => Rule::Pronoun,
            Self::Verb | Self::VerbOverTags => Rule::Verb,
            _ => return None,
        })
    }

    /// Whether it changes a text's letter case, and nothing else.
    #[must_use]
    pub const fn changes_case(self) -> bool {
        matches!(
            self,
            Self::Capitalize | Self::Title | Self::Upper | Self::Lower | Self::UpperFirst
        )
    }

    /// Whether it is a filter that counts the characters of a text, or leaves some out.
    #[must_use]
    pub const fn cuts(self) -> bool {
        matches!(
            self,
            Self::First | Self::Last | Self::Slice | Self::Length | Self::Trim
        )
    }

    /// Whether it is a filter that changes words by a language's rules.
    #[must_use]
    pub const fn inflects(self) -> bool {
        matches!(
            self,
            Self::Elide
                | Self::Article
                | Self::Agree
                | Self::Plural
                | Self::Enumerate
                | Self::Headline
                | Self::Verb
        )
    }

    /// The built-in that applies this filter while it steps over tags.
    #[must_use]
    pub const fn over_tags(self) -> Self {
        match self {
            // These read more of their subject than its text.
            Self::Article => Self::ArticleOverTags,
            Self::Agree => Self::AgreeOverTags,
            Self::Plural => Self::PluralOverTags,
            Self::Enumerate => Self::EnumerateOverTags,
            Self::Verb => Self::VerbOverTags,
            Self::Replace => Self::OverEscapes,
            _ if self.cuts() => Self::OverEscapes,
            _ => Self::OverTags,
        }
    }

    /// The operator that the VM applies itself when both sides are whole numbers, if there is one.
    #[must_use]
    pub const fn shortcut(self) -> Option<Shortcut> {
        Some(match self {
            Self::Add => Shortcut::Add,
            Self::Subtract => Shortcut::Subtract,
            Self::Multiply => Shortcut::Multiply,
            Self::FloorDivide => Shortcut::FloorDivide,
            Self::Remainder => Shortcut::Remainder,
            Self::Equal => Shortcut::Equal,
            Self::NotEqual => Shortcut::NotEqual,
            Self::Less => Shortcut::Less,
            Self::LessOrEqual => Shortcut::LessOrEqual,
            Self::Greater => Shortcut::Greater,
            Self::GreaterOrEqual => Shortcut::GreaterOrEqual,
            _ => return None,
        })
    }
}
