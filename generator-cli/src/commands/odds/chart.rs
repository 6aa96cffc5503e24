//! Chances as bars in a terminal.

use std::io::Write;

use unicode_width::UnicodeWidthStr;

use crate::failure::Outcome;
use crate::results::percent;
use crate::terminal::{ACCENT, Output};

/// The length of the longest bar.
const BAR: f64 = 40.0;
/// Longer labels do not push every other bar aside.
const WIDEST_LABEL: usize = 40;

pub type Rows = Vec<(String, f64)>;

/// `text` on one line, after the spaces that make it `width` wide.
pub fn padded(text: &str, width: usize) -> String {
    let text = text.replace(char::is_control, " ");
    " ".repeat(width.saturating_sub(text.width())) + &text
}

pub fn write_chart(rows: &Rows, out: &mut Output) -> Outcome {
    write_noted_chart(rows, &[], out)
}

/// With each row's note between its chance and its bar.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a bar is from 0 to 40 long"
)]
pub fn write_noted_chart(rows: &Rows, notes: &[String], out: &mut Output) -> Outcome {
    let width = rows
        .iter()
        .map(|(label, _)| label.width())
        .max()
        .unwrap_or(0)
        .min(WIDEST_LABEL);
    let note_width = notes.iter().map(|it| it.width() + 2).max().unwrap_or(0);
    let likeliest = rows.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    for (index, (label, chance)) in rows.iter().enumerate() {
        let note = padded(notes.get(index).map_or("", String::as_str), note_width);
        write!(
            out,
            "{} {:>7}{note}",
            padded(label, width),
            percent(*chance)
        )?;
        if let length @ 1.. = (chance / likeliest * BAR).round() as usize {
            write!(out, " ")?;
            out.paint(ACCENT, "█".repeat(length))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
