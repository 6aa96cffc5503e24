//! A map as a picture in characters.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::key::Key;
use super::{Map, Shape};

/// A grid of whole texts may be this many columns wide. A wider one is drawn with marks and a key.
const WIDEST: usize = 100;

pub fn write(out: &mut impl Write, map: &Map) -> io::Result<()> {
    let (width, is_hex) = match &map.shape {
        Shape::Square { width } => (*width, false),
        Shape::Hex { width } => (*width, true),
        Shape::Graph { edges } => return graph(out, map, edges),
    };
    let labels: Vec<_> = map.cells.iter().map(|cell| cell.label.as_str()).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    if widest <= 2 || (widest + 2) * width <= WIDEST {
        grid(out, &labels, width, is_hex)?;
    } else {
        let key = Key::new(&map.cells);
        let marks: Vec<_> = key
            .of_cell
            .iter()
            .map(|&index| key.entries[index].0.as_str())
            .collect();
        grid(out, &marks, width, is_hex)?;
        writeln!(out)?;
        for (mark, label) in key.entries.iter().filter(|(mark, label)| mark != label) {
            writeln!(out, "{mark}  {label}")?;
        }
    }
    let mut separator = "\n";
    for (index, cell) in map.cells.iter().enumerate() {
        if let Some(details) = &cell.details {
            writeln!(
                out,
                "{}{}  {details}",
                std::mem::take(&mut separator),
                map.place(index)
            )?;
        }
    }
    Ok(())
}

fn grid(out: &mut impl Write, texts: &[&str], width: usize, is_hex: bool) -> io::Result<()> {
    let widest = texts
        .iter()
        .map(|text| text.width())
        .max()
        .unwrap_or(0)
        .max(1);
    let pitch = widest + if widest <= 2 { 1 } else { 2 };
    // An odd row of hexes sits half a cell to the right, which takes an even pitch.
    let pitch = if is_hex {
        pitch.next_multiple_of(2)
    } else {
        pitch
    };
    for (number, row) in texts.chunks(width).enumerate() {
        let mut line = " ".repeat(if is_hex { number % 2 * pitch / 2 } else { 0 });
        for text in row {
            line.push_str(text);
            line.extend(std::iter::repeat_n(' ', pitch - text.width()));
        }
        writeln!(out, "{}", line.trim_end_matches(' '))?;
    }
    Ok(())
}

fn graph(out: &mut impl Write, map: &Map, edges: &[[usize; 2]]) -> io::Result<()> {
    let digits = map.cells.len().saturating_sub(1).to_string().len();
    for (id, (cell, joined)) in map
        .cells
        .iter()
        .zip(super::neighbours(map.cells.len(), edges))
        .enumerate()
    {
        write!(out, "{id:>digits$}  {}", cell.full_text())?;
        let mut separator = "  -> ";
        for other in joined {
            write!(out, "{}{other}", std::mem::replace(&mut separator, ", "))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
