//! A deck as one text, such as `1=ace|2=king|last=king`. This form is stored in players' saves.
//!
//! It names the cards that are out, by id, so it outlives edits to the list.

use alloc::string::{String, ToString};

use super::Pile;
use crate::error::{Quoted, Result, error};
use crate::image::ListView;

const SEPARATOR: char = '|';
const ESCAPE: char = '\\';
/// The card that was dealt last.
const LAST: &str = "last";
/// The same, when the deck was reshuffled since.
const NOT_FIRST: &str = "not";

impl Pile {
    /// The work of saving, besides the text's bytes: an id counts the entries that share its text.
    pub fn repeats(&self, list: ListView<'_>) -> u64 {
        let cards = self
            .out
            .losses(list.pool().len())
            .filter(|_| list.record().ids.is_none());
        cards
            .map(|(card, _)| list.with_text(list.text(card)).len() as u64)
            .sum()
    }

    pub fn save(&self, list: ListView<'_>) -> String {
        let mut text = String::new();
        let mut add = |key: &str, card| {
            if !text.is_empty() {
                text.push(SEPARATOR);
            }
            text.push_str(key);
            text.push('=');
            for letter in list.id(card).chars() {
                text.extend(matches!(letter, SEPARATOR | ESCAPE).then_some(ESCAPE));
                text.push(letter);
            }
        };
        for (card, copies) in self.out.losses(list.pool().len()) {
            add(&copies.to_string(), card);
        }
        if let Some(latest) = self.latest {
            add(if self.is_reshuffled { NOT_FIRST } else { LAST }, latest);
        }
        text
    }

    /// The pile, and how many of the ids in `text` the list does not have.
    pub fn load(list: ListView<'_>, text: &str) -> Result<(Self, usize)> {
        let (mut pile, mut unknown) = (Self::default(), 0);
        for item in items(text) {
            let unreadable = || {
                let (name, item) = (list.name(), Quoted(&item));
                error!(
                    InvalidState,
                    "the saved deck of `{name}` is damaged at {item}"
                )
            };
            let (key, id) = item.split_once('=').ok_or_else(unreadable)?;
            let card = list.with_id(id);
            unknown += usize::from(card.is_none());
            if let LAST | NOT_FIRST = key {
                (pile.latest, pile.is_reshuffled) = (card, key == NOT_FIRST);
                continue;
            }
            let copies: u64 = key.parse().map_err(|_| unreadable())?;
            if let Some(card) = card {
                let copies = copies.min(pile.copies(list, card));
                pile.out.take(list.pool().len(), card, copies);
            }
        }
        Ok((pile, unknown))
    }
}

/// The parts between separators, without their escapes.
fn items(text: &str) -> impl Iterator<Item = String> {
    let mut letters = text.chars().peekable();
    core::iter::from_fn(move || {
        letters.peek()?;
        let mut item = String::new();
        while let Some(letter) = letters.next() {
            match letter {
                SEPARATOR => break,
                ESCAPE => item.extend(letters.next()),
                _ => item.push(letter),
            }
        }
        Some(item)
    })
}
