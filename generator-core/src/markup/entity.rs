//! The characters that HTML's entities stand for.

/// The names of the characters from `À` to `ÿ`, in order.
const LATIN: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml \
    ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig \
    agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml \
    eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// More names, and their characters in the same order.
const OTHERS: [&str; 2] = [
    "lt gt amp quot apos nbsp iexcl iquest laquo raquo lsquo rsquo ldquo rdquo ndash mdash hellip OElig oelig Yuml",
    "<>&\"'\u{A0}¡¿«»‘’“”–—…ŒœŸ",
];

fn named() -> impl Iterator<Item = (&'static str, char)> {
    let others = OTHERS[0].split(' ').zip(OTHERS[1].chars());
    others.chain(LATIN.split(' ').zip('À'..='ÿ'))
}

/// That of `eacute`, `#233` or `#xE9`.
pub(super) fn character(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return named().find(|it| it.0 == name).map(|it| it.1);
    };
    let (digits, radix) = number
        .strip_prefix(['x', 'X'])
        .map_or((number, 10), |it| (it, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}

pub(super) fn name(character: char) -> Option<&'static str> {
    named().find(|it| it.1 == character).map(|it| it.0)
}
