//! A map as an SVG drawing, with a key below it where the texts do not fit in the cells.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::colours;
use super::key::Key;
use super::lettering::{Escaped, LETTER, centred, mark_size, wrap};
use super::placing::{self, Point};
use super::{Map, Shape, real};

/// The page's width, unless the map is large. Text of these sizes can still be read on a phone.
const PAGE: f64 = 640.0;
const KEY_TEXT: f64 = 20.0;
const SMALLEST_TEXT: f64 = 17.0;
/// With more records than this, their details are only shown by pointing at them.
const MOST_NOTES: usize = 60;
const MARGIN: f64 = 16.0;
const INK: &str = "#22252a";

pub fn draw(map: &Map, title: &str) -> String {
    let key = Key::new(&map.cells);
    let mut page = Page {
        map,
        colours: colours::choose(key.entries.iter().map(|(_, label)| *label)),
        key,
        body: String::new(),
        width: PAGE,
        bottom: MARGIN,
    };
    let drawn = match &map.shape {
        Shape::Square { width } => page.grid(*width, false),
        Shape::Hex { width } => page.grid(*width, true),
        Shape::Graph { edges } => page.graph(edges),
    };
    drawn.expect("writing to a String cannot fail");
    let (width, height, title, body) =
        (page.width, page.bottom + MARGIN, Escaped(title), page.body);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0} {height:.0}" width="{width:.0}" height="{height:.0}" style="max-width:100%;height:auto" role="img" font-family="system-ui,sans-serif" fill="{INK}">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
{body}</svg>
"##
    )
}

struct Page<'a> {
    map: &'a Map,
    key: Key<'a>,
    /// One for each entry of the key.
    colours: Vec<String>,
    body: String,
    width: f64,
    /// Where the next part starts.
    bottom: f64,
}

impl Page<'_> {
    fn grid(&mut self, columns: usize, is_hex: bool) -> fmt::Result {
        let rows = real(self.map.cells.len() / columns);
        let span = real(columns) + if is_hex && rows > 1.0 { 0.5 } else { 0.0 };
        let size = ((PAGE - 2.0 * MARGIN) / span).clamp(16.0, 150.0);
        self.width = PAGE.max(size * span + 2.0 * MARGIN);
        let left = (self.width - size * span) / 2.0;
        let (tall, pitch) = if is_hex {
            (size / 0.75_f64.sqrt(), size * 0.75_f64.sqrt())
        } else {
            (size, size)
        };
        let whole = self.fitted_labels(size * 0.9, if is_hex { size * 0.6 } else { size * 0.9 });
        let records = self
            .map
            .cells
            .iter()
            .filter(|cell| cell.details.is_some())
            .count();
        let (is_annotated, mut notes) = (records <= MOST_NOTES && size >= 40.0, Vec::new());
        for (index, cell) in self.map.cells.iter().enumerate() {
            let (column, row, kind) = (index % columns, index / columns, self.key.of_cell[index]);
            let shift = if is_hex && row % 2 == 1 { 1.0 } else { 0.5 };
            let [x, y] = [
                left + (real(column) + shift) * size,
                MARGIN + tall / 2.0 + real(row) * pitch,
            ];
            let (half, flank) = (size / 2.0, if is_hex { tall / 4.0 } else { tall / 2.0 });
            let (peak, colour) = (tall / 2.0 - flank, &self.colours[kind]);
            write!(
                self.body,
                "<g><title>{}: {}</title>",
                self.map.place(index),
                Escaped(cell.full_text())
            )?;
            write!(
                self.body,
                r##"<path d="M{:.1} {:.1}l{half:.1} -{peak:.1}l{half:.1} {peak:.1}v{:.1}l-{half:.1} {peak:.1}l-{half:.1} -{peak:.1}z" fill="{colour}" stroke="#fff" stroke-width="{:.1}"/>"##,
                x - half,
                y - flank,
                2.0 * flank,
                (size / 24.0).min(3.0),
            )?;
            let mark = &self.key.entries[kind].0;
            let mut middle = [x, y];
            if let Some(details) = cell.details.as_deref().filter(|_| is_annotated) {
                let number = (notes.len() + 1).to_string();
                let corner = if is_hex {
                    [x, y - tall / 2.0 + 15.0]
                } else {
                    [x + half - 13.0, y - half + 13.0]
                };
                badge(&mut self.body, corner, &number)?;
                notes.push((kind, number, details));
                if size < 90.0 {
                    middle[1] += 7.0;
                }
            }
            match &whole {
                Some((text_size, lines)) => {
                    centred(&mut self.body, middle, *text_size, &lines[kind])?;
                }
                None => centred(&mut self.body, middle, mark_size(mark, size), &[mark])?,
            }
            writeln!(self.body, "</g>")?;
        }
        self.bottom += tall + (rows - 1.0) * pitch;

        let lines = self
            .key
            .entries
            .iter()
            .enumerate()
            .filter(|(_, (_, label))| whole.is_none() && !label.is_empty());
        let lines: Vec<_> = lines
            .map(|(kind, (mark, label))| (kind, mark.clone(), *label))
            .collect();
        self.legend(&lines)?;
        self.legend(&notes)
    }

    /// The largest readable size at which every label fits in a box, and each label's lines.
    fn fitted_labels(&self, width: f64, height: f64) -> Option<(f64, Vec<Vec<String>>)> {
        let is_short = self.key.entries.iter().all(|(_, label)| label.width() <= 2);
        let smallest = if is_short { 8.0 } else { SMALLEST_TEXT };
        let mut sizes = (8..=if is_short { 40 } else { 24 })
            .rev()
            .map(f64::from)
            .filter(|&size| size >= smallest);
        sizes.find_map(|size| {
            let room = width / (size * LETTER);
            let fitted = self.key.entries.iter().map(|(_, label)| {
                let lines = wrap(label, room);
                let words_fit = label.split(' ').all(|word| real(word.width()) <= room);
                (words_fit && real(lines.len()) * size * 1.15 <= height).then_some(lines)
            });
            Some((size, fitted.collect::<Option<_>>()?))
        })
    }

    fn graph(&mut self, edges: &[[usize; 2]]) -> fmt::Result {
        let mut points = placing::place(&super::neighbours(self.map.cells.len(), edges));
        let bound = |axis: usize, pick: fn(f64, f64) -> f64| {
            points
                .iter()
                .map(|point| point[axis])
                .reduce(pick)
                .unwrap_or(0.0)
        };
        let (low, high) = (
            [0, 1].map(|axis| bound(axis, f64::min)),
            [0, 1].map(|axis| bound(axis, f64::max)),
        );
        let span = [0, 1].map(|axis| high[axis] - low[axis] + 0.6);
        let scale = ((PAGE - 2.0 * MARGIN) / span[0]).clamp(48.0, 110.0);
        self.width = PAGE.max(span[0] * scale + 2.0 * MARGIN);
        let corner = [(self.width - span[0] * scale) / 2.0, MARGIN];
        for point in &mut points {
            *point = [0, 1].map(|axis| corner[axis] + (point[axis] - low[axis] + 0.3) * scale);
        }
        write!(
            self.body,
            r##"<path stroke="#6b7280" stroke-width="2.5" d=""##
        )?;
        for [[x1, y1], [x2, y2]] in edges.iter().map(|edge| edge.map(|node| points[node])) {
            write!(self.body, "M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}")?;
        }
        writeln!(self.body, r#""/>"#)?;
        let (radius, mut lines) = (scale * 0.27, Vec::new());
        for (id, (cell, [x, y])) in self.map.cells.iter().zip(points).enumerate() {
            let (kind, mark) = (self.key.of_cell[id], id.to_string());
            let (colour, text) = (&self.colours[kind], Escaped(cell.full_text()));
            write!(
                self.body,
                r#"<g><title>{id}: {text}</title><circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}" stroke="{INK}" stroke-width="1.5"/>"#
            )?;
            centred(
                &mut self.body,
                [x, y],
                mark_size(&mark, radius * 2.0),
                &[&mark],
            )?;
            writeln!(self.body, "</g>")?;
            lines.push((kind, mark, cell.full_text()));
        }
        self.bottom += span[1] * scale;
        self.legend(&lines)
    }

    /// Each line has a kind of cell, a mark and a text. Short ones stand in two columns.
    fn legend(&mut self, lines: &[(usize, String, &str)]) -> fmt::Result {
        let size = KEY_TEXT * (self.width / PAGE).min(3.0);
        let (swatch, indent, inner) = (size * 1.5, size * 2.1, self.width - 2.0 * MARGIN);
        let room = |columns: usize| (inner / real(columns) - indent) / (size * LETTER);
        let columns = if lines
            .iter()
            .all(|(_, _, text)| real(text.width()) <= room(2))
        {
            2
        } else {
            1
        };
        let top = self.bottom + size;
        for (column, lines) in lines
            .chunks(lines.len().div_ceil(columns).max(1))
            .enumerate()
        {
            let (x, mut y) = (MARGIN + real(column) * inner / 2.0, top);
            for (kind, mark, text) in lines {
                let colour = &self.colours[*kind];
                write!(
                    self.body,
                    r#"<rect x="{x:.1}" y="{y:.1}" width="{swatch:.1}" height="{swatch:.1}" rx="4" fill="{colour}"/>"#
                )?;
                centred(
                    &mut self.body,
                    [x + swatch / 2.0, y + swatch / 2.0],
                    mark_size(mark, swatch * 1.15),
                    &[mark],
                )?;
                for line in wrap(text, room(columns)) {
                    let (x, baseline) = (x + indent, y + size * 1.1);
                    writeln!(
                        self.body,
                        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.0}">{}</text>"#,
                        Escaped(&line)
                    )?;
                    y += size * 1.25;
                }
                y += size * 0.55;
            }
            self.bottom = self.bottom.max(y - size * 0.3);
        }
        Ok(())
    }
}

/// The number that leads from a cell to its note.
fn badge(body: &mut String, [x, y]: Point, number: &str) -> fmt::Result {
    write!(
        body,
        r##"<circle cx="{x:.1}" cy="{y:.1}" r="10.5" fill="#fff"/>"##
    )?;
    centred(body, [x, y], 15.0, &[number])
}
