//! The impls of the types that `types` names. The rules of [`macros`](super::macros) hold here too.

/// What the enum of a `values` type has besides its variants: it can be a result.
#[doc(hidden)]
#[macro_export]
macro_rules! __ordered {
    ($type:ident) => {
        #[automatically_derived]
        impl $crate::__private::FromDrawn<'static> for $type {
            #[inline]
            fn from_drawn(drawn: $crate::__private::Drawn<'static, '_>) -> Self {
                $crate::__private::variant(drawn.text())
            }
        }

        $crate::__field!($type, |from, _| $crate::__private::load_variant(from));
    };
}

/// What the handle of a `fields` type has. Its one member is `entry`, a `RawStructure`.
#[doc(hidden)]
#[macro_export]
macro_rules! __structure {
    ($type:ident) => {
        #[automatically_derived]
        impl $crate::__private::FromCell for $type {
            #[inline]
            fn from_cell(
                catalog: &'static $crate::Catalog,
                cell: $crate::__private::Constant,
            ) -> Self {
                Self {
                    entry: $crate::__private::FromCell::from_cell(catalog, cell),
                }
            }
        }

        #[automatically_derived]
        impl ::core::fmt::Debug for $type {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.entry, formatter)
            }
        }
    };
}

/// The impls of a `kinds` enum, from each variant's place and name.
#[doc(hidden)]
#[macro_export]
macro_rules! __kinds {
    ($type:ident { $first:ident: $zero:tt $first_name:literal, $($variant:ident: $place:tt $name:literal,)* }) => {
        #[automatically_derived]
        impl $crate::__private::Item for $type {
            const KINDS: &'static [&'static str] = &[$first_name, $($name),*];

            #[inline]
            fn from_item(kind: usize, item: $crate::__private::Drawn<'static, '_>) -> Self {
                match kind {
                    $($place => Self::$variant(item.get()),)*
                    _ => Self::$first(item.get()),
                }
            }
        }

        $crate::__serde! {
            #[automatically_derived]
            impl $crate::__private::SavedItem for $type {
                fn save<__S>(&self, to: &mut __S) -> ::core::result::Result<(), __S::Error>
                where
                    __S: $crate::__private::serde::ser::SerializeStruct,
                {
                    match self {
                        Self::$first(item) => $crate::__private::save_kind(to, $first_name, item),
                        $(Self::$variant(item) => $crate::__private::save_kind(to, $name, item),)*
                    }
                }

                fn load_item<'de, __D>(kind: usize, from: __D, depth: u32) -> ::core::result::Result<Self, __D::Error>
                where
                    __D: $crate::__private::serde::Deserializer<'de>,
                {
                    match kind {
                        $($place => $crate::__private::Load::load(from, depth).map(Self::$variant),)*
                        _ => $crate::__private::Load::load(from, depth).map(Self::$first),
                    }
                }
            }
        }
    };
}
