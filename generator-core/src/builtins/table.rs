//! The one description of every built-in.

use super::{Kind, Parameter, Signature, Type};

macro_rules! builtins {
    ($($kind:ident {
        $($variant:ident $name:literal ($($required:literal),* $(; $($optional:literal),+)?) -> $result:ident;)*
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
        }
    };
}

builtins! {
    Function {
        Pick "pick" ("list"; "count", "where", "not", "modifier", "fresh", "weight") -> Any;
        Generate "generate" ("name"; "count", "with") -> Any;
        Roll "roll" ("formula"; "with") -> Int;
        Between "between" ("min", "max") -> Int;
        Deal "deal" ("list") -> Any;
        Drops "drops" ("list") -> Any;
    }
    Filter {
        Capitalize "capitalize" () -> Text;
        Title "title" () -> Text;
        Upper "upper" () -> Text;
        Lower "lower" () -> Text;
        UpperFirst "upper_first" () -> Text;
        Trim "trim" (; "character_mask", "side") -> Text;
        Replace "replace" ("from") -> Text;
        Slice "slice" ("start"; "length") -> Any;
        Join "join" (; "glue", "and") -> Text;
        First "first" () -> Any;
        Last "last" () -> Any;
        Length "length" () -> Int;
        Default "default" (; "default") -> Any;
        Abs "abs" () -> Number;
        Round "round" (; "precision", "method") -> Number;
    }
    Grammar {
        Elide "elide" () -> Text;
        Article "article" (; "kind", "gender", "plural", "case") -> Text;
        Agree "agree" ("with"; "plural", "case", "article") -> Text;
        Plural "plural" (; "count") -> Text;
        Enumerate "enumerate" () -> Text;
    }
    Test {
        IsDefined "defined" () -> Bool;
        IsEmpty "empty" () -> Bool;
        IsNull "null" () -> Bool;
        IsNone "none" () -> Bool;
        IsEven "even" () -> Bool;
        IsOdd "odd" () -> Bool;
        IsIterable "iterable" () -> Bool;
        IsDivisibleBy "divisible by" ("num") -> Bool;
        IsSameAs "same as" ("compare") -> Bool;
    }
    Operator {
        Add "+" ("left", "right") -> Number;
        Subtract "-" ("left", "right") -> Number;
        Multiply "*" ("left", "right") -> Number;
        Divide "/" ("left", "right") -> Number;
        FloorDivide "//" ("left", "right") -> Int;
        Remainder "%" ("left", "right") -> Int;
        Power "**" ("left", "right") -> Number;
        Negate "-" ("operand") -> Number;
        Positive "+" ("operand") -> Number;
        Concatenate "~" ("left", "right") -> Text;
        Equal "==" ("left", "right") -> Bool;
        NotEqual "!=" ("left", "right") -> Bool;
        Less "<" ("left", "right") -> Bool;
        Greater ">" ("left", "right") -> Bool;
        LessOrEqual "<=" ("left", "right") -> Bool;
        GreaterOrEqual ">=" ("left", "right") -> Bool;
        Compare "<=>" ("left", "right") -> Int;
        Not "not" ("operand") -> Bool;
        In "in" ("left", "right") -> Bool;
        NotIn "not in" ("left", "right") -> Bool;
        StartsWith "starts with" ("left", "right") -> Bool;
        EndsWith "ends with" ("left", "right") -> Bool;
    }
}
