//! Works out at the build where a template's whitespace goes, as far as that is known.

use std::rc::Rc;

use generator_core::__private::is_space;

use crate::ir::collapsed;
use crate::native::table::Table;
use crate::native::value::Piece;

/// How the text so far may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tail {
    pub may_be_empty: bool,
    may_be_space: bool,
    may_be_word: bool,
}

impl Tail {
    pub const EMPTY: Self = Self::new(true, false, false);
    const SPACE: Self = Self::new(false, true, false);
    const WORD: Self = Self::new(false, false, true);

    const fn new(may_be_empty: bool, may_be_space: bool, may_be_word: bool) -> Self {
        Self {
            may_be_empty,
            may_be_space,
            may_be_word,
        }
    }

    pub const fn or(self, other: Self) -> Self {
        Self::new(
            self.may_be_empty || other.may_be_empty,
            self.may_be_space || other.may_be_space,
            self.may_be_word || other.may_be_word,
        )
    }

    /// After a tidy text.
    pub const fn then_tidy(self, may_be_empty: bool) -> Self {
        if may_be_empty {
            self.or(Self::WORD)
        } else {
            Self::WORD
        }
    }

    /// After one of `texts`, which are collapsed.
    fn then(self, texts: &Table<Rc<str>>) -> Self {
        let after = texts.values().map(|text| match text.as_bytes() {
            [] => self,
            [b' '] if self.may_be_empty => Self::SPACE.or(Self::EMPTY),
            [.., b' '] => Self::SPACE,
            _ => Self::WORD,
        });
        after.reduce(Self::or).unwrap_or(self)
    }
}

/// One step in writing a tidy text.
pub(super) enum Part {
    /// It is written as it is.
    Exact(Piece),
    /// The draw must tidy it.
    Untidy(Piece),
    /// A space that the draw may have to leave out.
    Space,
    /// The draw drops a space at the end.
    Trim,
}

/// The steps that write `pieces` after `tail`. With `is_last`, no more of the text follows.
pub(super) fn tidy(mut pieces: Vec<Piece>, tail: &mut Tail, is_last: bool) -> Vec<Part> {
    if is_last {
        trim_end(&mut pieces);
    }
    let mut parts = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Table(texts) => {
                tidy_table(&texts.map(|it| collapsed(it).into()), tail, &mut parts);
            }
            piece if piece.shape().is_tidy => {
                *tail = tail.then_tidy(piece.shape().may_be_empty);
                parts.push(Part::Exact(piece));
            }
            piece => {
                *tail = tail.or(Tail::SPACE).or(Tail::WORD);
                parts.push(Part::Untidy(piece));
            }
        }
    }
    if is_last && tail.may_be_space {
        *tail = Tail::new(tail.may_be_empty, false, true);
        parts.push(Part::Trim);
    }
    parts
}

fn tidy_table(texts: &Table<Rc<str>>, tail: &mut Tail, parts: &mut Vec<Part>) {
    let leads = |text: &Rc<str>| text.starts_with(' ');
    let stripped = || texts.map(|text| text.trim_start_matches(' ').into());
    let (is_exact, written) = if *tail == Tail::WORD || !texts.values().any(leads) {
        (true, texts.clone())
    } else if !tail.may_be_word {
        (true, stripped())
    } else if texts.values().all(leads) {
        parts.push(Part::Space);
        *tail = Tail::new(tail.may_be_empty, true, false);
        (true, stripped())
    } else {
        (false, texts.clone())
    };
    *tail = tail.then(&written);
    let part = if is_exact { Part::Exact } else { Part::Untidy };
    parts.push(part(Piece::Table(written)));
}

fn trim_end(pieces: &mut Vec<Piece>) {
    while let Some(Piece::Table(texts)) = pieces.last_mut() {
        *texts = texts.map(|text| text.trim_end_matches(is_blank).into());
        if texts.values().any(|text| !text.is_empty()) {
            return;
        }
        pieces.pop();
    }
}

pub(super) fn is_blank(letter: char) -> bool {
    u8::try_from(letter).is_ok_and(is_space)
}
