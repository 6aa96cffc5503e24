//! The impls of generated types. They are written here, once, so that generated code stays short.
//!
//! Nothing here may index, use `?` or call `into`: each records its caller's file, which for a
//! build script's output is an absolute path.

/// `?`, without the conversion that records its caller.
#[doc(hidden)]
#[macro_export]
macro_rules! __try {
    ($result:expr) => {
        match $result {
            ::core::result::Result::Ok(value) => value,
            ::core::result::Result::Err(error) => return ::core::result::Result::Err(error),
        }
    };
}

/// Keeps its items only with the `serde` feature. Generated code cannot test the feature itself:
/// a `cfg` there would test the user's crate.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde {
    ($($item:item)*) => { $($item)* };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde {
    ($($token:tt)*) => {};
}

/// `Serialize` and `Deserialize` for a type, from two expressions.
#[doc(hidden)]
#[macro_export]
macro_rules! __saved {
    ($type:ident, |$value:ident, $to:ident| $save:expr, |$from:ident| $load:expr) => {
        $crate::__serde! {
            #[automatically_derived]
            impl $crate::__private::serde::Serialize for $type {
                fn serialize<__S>(&self, $to: __S) -> ::core::result::Result<__S::Ok, __S::Error>
                where
                    __S: $crate::__private::serde::Serializer,
                {
                    let $value = self;
                    $save
                }
            }

            #[automatically_derived]
            impl<'de> $crate::__private::serde::Deserialize<'de> for $type {
                fn deserialize<__D>($from: __D) -> ::core::result::Result<Self, __D::Error>
                where
                    __D: $crate::__private::serde::Deserializer<'de>,
                {
                    $load
                }
            }
        }
    };
}

/// Lets a type be loaded as a record's field.
#[doc(hidden)]
#[macro_export]
macro_rules! __field {
    ($type:ident, |$from:ident, $depth:pat_param| $load:expr) => {
        $crate::__serde! {
            #[automatically_derived]
            impl $crate::__private::Load for $type {
                fn load<'de, __D>($from: __D, $depth: u32) -> ::core::result::Result<Self, __D::Error>
                where
                    __D: $crate::__private::serde::Deserializer<'de>,
                {
                    $load
                }
            }
        }
    };
}

/// A record's impls, from each member's place and name among the written fields.
#[doc(hidden)]
#[macro_export]
macro_rules! __record {
    ($type:ident { $($member:ident: $place:tt $name:literal,)* }) => {
        #[automatically_derived]
        impl $crate::__private::FromDrawn<'static> for $type {
            #[inline]
            fn from_drawn(drawn: $crate::__private::Drawn<'static, '_>) -> Self {
                Self { $($member: drawn.field($place, $name),)* }
            }
        }

        $crate::__serde! {
            #[automatically_derived]
            impl $crate::__private::SavedRecord for $type {
                const NAME: &'static str = ::core::stringify!($type);
                const FIELDS: &'static [&'static str] = &[$($name),*];

                fn read<'de, __F>(mut fields: __F, depth: u32) -> ::core::result::Result<Self, __F::Error>
                where
                    __F: $crate::__private::Fields<'de>,
                {
                    let mut slots = ($({ let _ = $place; ::core::option::Option::None },)*);
                    loop {
                        match $crate::__try!(fields.next(Self::FIELDS)) {
                            $(::core::option::Option::Some($place) => $crate::__try!(fields.fill(&mut slots.$place, $name, $crate::__private::inside(depth))),)*
                            _ => break,
                        }
                    }
                    ::core::result::Result::Ok(Self {
                        $($member: $crate::__try!($crate::__private::filled::<_, __F::Error>(slots.$place, $name)),)*
                    })
                }
            }
        }

        $crate::__saved!(
            $type,
            |record, to| {
                use $crate::__private::serde::ser::SerializeStruct as _;
                let len = <Self as $crate::__private::SavedRecord>::FIELDS.len();
                let mut fields = $crate::__try!(to.serialize_struct(::core::stringify!($type), len));
                $($crate::__try!(fields.serialize_field($name, &record.$member));)*
                fields.end()
            },
            |from| $crate::__private::load_record(from, 0)
        );
        $crate::__field!($type, |from, depth| $crate::__private::load_record(from, depth));
    };
}

/// A state's impls, from each member's place and name among the written values.
#[doc(hidden)]
#[macro_export]
macro_rules! __state {
    ($type:ident $(with $decks:ident)? { $($member:ident: $place:tt $name:literal,)* }) => {
        #[automatically_derived]
        impl $crate::__private::Supply for $type {
            #[inline]
            fn supply(&self, to: &mut $crate::__private::Supplier<'_, '_, '_>) {
                $($crate::__private::Give::give(&self.$member, $name, to);)*
                $(to.decks(&self.$decks);)?
            }
        }

        #[automatically_derived]
        impl $crate::__private::Carry for $type {
            #[inline]
            fn carry(&mut self, from: $crate::__private::Carried<'_, '_>) {
                $(self.$member = from.value($place, $name);)*
                $(self.$decks = from.decks();)?
            }
        }

        /// Its values as named texts, which is how it is saved.
        #[automatically_derived]
        impl ::core::convert::From<&$type> for $crate::State {
            #[inline]
            fn from(state: &$type) -> Self {
                let mut texts = <Self as ::core::default::Default>::default();
                $($crate::__private::save(&mut texts, $name, state.$member.as_ref());)*
                $($crate::__private::save_decks(&mut texts, &state.$decks);)?
                texts
            }
        }

        /// Drops the values that the generator does not have. The error names one that no longer fits.
        #[automatically_derived]
        impl ::core::convert::TryFrom<&$crate::State> for $type {
            type Error = $crate::typed::UnfitValue;

            #[inline]
            fn try_from(texts: &$crate::State) -> ::core::result::Result<Self, Self::Error> {
                ::core::result::Result::Ok(Self {
                    $($member: $crate::__try!($crate::__private::restore(texts, $name)),)*
                    $($decks: $crate::__private::restore_decks(texts),)?
                })
            }
        }

        $crate::__saved!(
            $type,
            |state, to| {
                let texts: $crate::State = ::core::convert::From::from(state);
                $crate::__private::serde::Serialize::serialize(&texts, to)
            },
            |from| {
                let texts: $crate::State = $crate::__try!($crate::__private::serde::Deserialize::deserialize(from));
                ::core::convert::TryFrom::try_from(&texts)
                    .map_err($crate::__private::serde::de::Error::custom)
            }
        );
    };
}

/// An enum's methods and impls, from each variant's text.
#[doc(hidden)]
#[macro_export]
macro_rules! __variants {
    ($type:ident, sorted: $is_sorted:literal, { $($variant:ident: $text:literal,)* }
        $(, renamed: { $($former:literal: $now:ident,)* })? $(, other: $other:ident)?) => {
        #[allow(dead_code, reason = "a program uses part of its catalog")]
        impl $type {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// Its text in the documents.
            #[inline]
            #[must_use]
            pub const fn as_str(self) -> &'static str {
                $crate::__private::text_of::<Self>(self as usize)
            }

            /// The value with this text.
            #[inline]
            #[must_use]
            pub fn from_text(text: &str) -> ::core::option::Option<Self> {
                $crate::__private::find_variant(text)
            }
        }

        #[automatically_derived]
        impl $crate::__private::Variants for $type {
            const VARIANTS: &'static [Self] = <$type>::ALL;
            const TEXTS: &'static [&'static str] = &[$($text),*];
            const IS_SORTED: bool = $is_sorted;
            $(const RENAMED: &'static [(&'static str, Self)] = &[$(($former, Self::$now)),*];)?
            $(const OTHER: ::core::option::Option<Self> = ::core::option::Option::Some(Self::$other);)?

            #[inline]
            fn text(self) -> &'static str {
                self.as_str()
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Display for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        // The derive is one `match`, which is very slow to compile for thousands of ids.
        #[automatically_derived]
        impl ::core::fmt::Debug for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                let names = ::core::stringify!($($variant)* $($other)?);
                $crate::__private::write_nth(names, *self as usize, formatter)
            }
        }

        $crate::__saved!(
            $type,
            |variant, to| to.serialize_str(variant.as_str()),
            |from| $crate::__private::load_variant(from)
        );
    };
}

/// What every entry type has. Its one member is `entry`, a `RawEntry`.
#[doc(hidden)]
#[macro_export]
macro_rules! __entry {
    ($type:ident, locale: $locale:ty, list: $list:literal, dice: $has_dice:literal $(, stable: $is_stable:literal)?) => {
        #[allow(dead_code, reason = "a program uses part of its catalog")]
        impl $type {
            /// What it prints.
            #[inline]
            #[must_use]
            pub fn text(self) -> &'static str {
                self.entry.0.text()
            }

            /// Its weight. In a dice list, this is the number of ways to roll it.
            #[inline]
            #[must_use]
            pub fn weight(self) -> u64 {
                self.entry.0.weight()
            }

            /// The same entry, to read by name: its id, its credit, and any field or tag.
            #[inline]
            #[must_use]
            pub const fn named(self) -> $crate::named::Entry<'static> {
                self.entry.0
            }
        }

        #[automatically_derived]
        impl $crate::__private::Give for $type {
            #[inline]
            fn give(&self, name: &str, to: &mut $crate::__private::Supplier<'_, '_, '_>) {
                to.entry(name, self.entry.0);
            }
        }

        #[automatically_derived]
        impl $crate::__private::FromCell for $type {
            #[inline]
            fn from_cell(
                catalog: &'static $crate::Catalog,
                cell: $crate::__private::Constant,
            ) -> Self {
                $crate::__private::entry_in(catalog, cell)
            }
        }

        #[automatically_derived]
        impl $crate::__private::ListEntry for $type {
            type Locale = $locale;
            const LIST: u32 = $list;
            const HAS_DICE: bool = $has_dice;
            const IS_STABLE: bool = false $(|| $is_stable)?;

            #[inline]
            fn from_raw(entry: $crate::__private::RawEntry) -> Self {
                Self { entry }
            }

            #[inline]
            fn raw(self) -> $crate::__private::RawEntry {
                self.entry
            }
        }

        #[automatically_derived]
        impl $crate::__private::FromDrawn<'static> for $type {
            #[inline]
            fn from_drawn(drawn: $crate::__private::Drawn<'static, '_>) -> Self {
                Self {
                    entry: $crate::__private::RawEntry(drawn.get()),
                }
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Display for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.pad(self.text())
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Debug for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                self.entry.debug(::core::stringify!($type), formatter)
            }
        }

        $crate::__saved!(
            $type,
            |entry, to| to.serialize_str(&entry.named().id()),
            |from| $crate::__private::load_entry(from)
        );
        $crate::__field!($type, |from, _| $crate::__private::load_entry(from));
    };
}
