//! Short marks that stand for cells whose texts are too long to draw.

use std::collections::{HashMap, HashSet};

use unicode_width::UnicodeWidthStr;

use super::Cell;

/// Past this many different texts, letters stop being a help and marks are numbers.
const MOST_LETTERS: usize = 26;

/// The different texts of a map, in order of first use, each with its mark.
pub struct Key<'a> {
    pub entries: Vec<(String, &'a str)>,
    /// For each cell, an index into `entries`.
    pub of_cell: Vec<usize>,
}

impl<'a> Key<'a> {
    pub fn new(cells: &'a [Cell]) -> Self {
        let (mut labels, mut indexes) = (Vec::new(), HashMap::new());
        let index = |cell: &'a Cell| {
            *indexes.entry(&cell.label).or_insert_with(|| {
                labels.push(cell.label.as_str());
                labels.len() - 1
            })
        };
        let of_cell = cells.iter().map(index).collect();
        let entries = marks(&labels).into_iter().zip(labels).collect();
        Self { entries, of_cell }
    }
}

fn marks(labels: &[&str]) -> Vec<String> {
    if labels.len() > MOST_LETTERS {
        return (1..=labels.len())
            .map(|number| number.to_string())
            .collect();
    }
    // A text of one character is its own mark, and an empty one needs none.
    let is_mark = |label: &str| label.width() <= 1;
    let mut taken: HashSet<String> = labels
        .iter()
        .filter(|label| is_mark(label))
        .map(|&label| label.into())
        .collect();
    // Every text has a try at its initial before any takes another of its letters.
    let mut marks: Vec<_> = labels
        .iter()
        .map(|&label| is_mark(label).then(|| label.to_owned()))
        .collect();
    for tries in [1, usize::MAX] {
        for (label, mark) in labels
            .iter()
            .zip(&mut marks)
            .filter(|(_, mark)| mark.is_none())
        {
            let own = label
                .chars()
                .filter(|c| c.is_alphanumeric())
                .flat_map(char::to_uppercase);
            *mark = own
                .chain('A'..='Z')
                .take(tries)
                .map(String::from)
                .find(|letter| taken.insert(letter.clone()));
        }
    }
    marks.into_iter().map(Option::unwrap_or_default).collect()
}
