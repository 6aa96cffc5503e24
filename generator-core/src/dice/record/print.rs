//! A record, for people.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::{Die, Record};
use crate::dice::table::Throw;

/// The formula on one line, with the faces after their dice: `2d20kh1 [17, (4)] + 3 = 20`.
///
/// | Mark | The die |
/// |---|---|
/// | `(4)` | was dropped |
/// | `(1r)` | was rerolled |
/// | `6!, 3` and `6!+3` | exploded into a new die, or into itself |
/// | `1->2` | is worth something other than its face |
/// | `8*` and `1f` | is a success, or a failure |
/// | `3+70+(90)` | is percentile units, with the tens that count and those that do not |
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.formula.as_str();
        let mut terms: Vec<_> = self.terms.iter().collect();
        terms.sort_unstable_by_key(|term| term.text_end);
        let (mut line, mut written) = (String::new(), 0);
        for term in terms {
            line.push_str(&text[written..term.text_end]);
            written = term.text_end;
            write_faces(&mut line, &self.dice[term.dice.clone()])?;
        }
        line.push_str(&text[written..]);
        for word in line.split_whitespace() {
            write!(f, "{word} ")?;
        }
        write!(f, "= {}", self.total)
    }
}

fn write_faces(out: &mut String, dice: &[Die]) -> fmt::Result {
    out.push_str(" [");
    let mut wholes = dice.chunk_by(|_, next| next.is_part()).peekable();
    while let Some(whole) = wholes.next() {
        let next = wholes.peek().map(|next| next[0].throw);
        write_whole(out, whole, next == Some(Throw::Added))?;
        out.push_str(if next.is_some() { ", " } else { "" });
    }
    out.write_char(']')
}

/// One die with its parts.
fn write_whole(out: &mut String, whole: &[Die], exploded: bool) -> fmt::Result {
    let die = &whole[0];
    let (open, close) = if die.is_kept() { ("", "") } else { ("(", ")") };
    write!(out, "{open}{}", die.face)?;
    let mut apparent = die.face;
    for part in &whole[1..] {
        match (part.is_tens(), part.is_kept()) {
            (true, true) => write!(out, "+{}0", part.face)?,
            (true, false) => write!(out, "+({}0)", part.face)?,
            (false, _) => write!(out, "!{:+}", part.face)?,
        }
        apparent += if part.is_tens() {
            part.face * 10 * i64::from(part.is_kept())
        } else {
            part.face
        };
    }
    out.push_str(if exploded { "!" } else { "" });
    if let Some(value) = die.value.filter(|&value| value != apparent) {
        write!(out, "->{value}")?;
    }
    let marks = [
        (die.is_rerolled(), 'r'),
        (die.success, '*'),
        (die.failure, 'f'),
    ];
    out.extend(
        marks
            .into_iter()
            .filter_map(|(is_on, mark)| is_on.then_some(mark)),
    );
    out.write_str(close)
}
