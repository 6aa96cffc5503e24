//! `block:` on a text generator, and the search for blocked words.

use alloc::string::String;

use super::history;
use crate::error::{Result, error};
use crate::image::layout::Blocklist;
use crate::image::partition;
use crate::text::case::{is_accent, to_lower};
use crate::vm::{Args, STEP, Val, Vm};

const ATTEMPTS: u32 = 50;

/// `text` as blocked words are stored: in lower case and without accents.
fn plain(vm: &Vm<'_, '_>, blocklist: Blocklist, text: &str) -> String {
    let image = vm.heap.image;
    let (accented, bare) = (
        image.packed(blocklist.accented),
        image.packed(blocklist.bare),
    );
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(to_lower) {
        if letter.is_ascii() {
            plain.push(letter);
        } else if let Some(position) = accented.position(letter.into()) {
            plain.push_str(image.str(bare.get(position)));
        } else if !is_accent(letter) {
            plain.push(letter);
        }
    }
    plain
}

/// Whether `word`, or else the current text, contains a word of the [`Blocklist`] at `at`.
pub fn contains_blocked(vm: &mut Vm<'_, '_>, at: u32, word: Option<&str>) -> Result<bool> {
    let image = vm.heap.image;
    let blocklist: Blocklist = image.read(at);
    let words = image.table::<u32>(blocklist.words);
    let text = plain(vm, blocklist, word.unwrap_or(vm.out.text()));
    vm.budget.handle(text.len())?;
    for (start, _) in text.char_indices() {
        let rest = text.get(start..).unwrap_or("");
        // No word starts with another, so only the last one up to `rest` can start it.
        let after = partition(words.len(), |index| image.str(words.get(index)) <= rest);
        // The next word is read too, to count the search's work: none shares more than these two.
        for index in after.saturating_sub(1)..words.len().min(after + 1) {
            let word = image.str(words.get(index));
            let pairs = word.bytes().zip(rest.bytes());
            let shared = pairs.take_while(|(own, other)| own == other).count();
            vm.budget.handle(shared)?;
            if shared == word.len() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Runs a text generator's code until its text is clean. A blocked attempt leaves no trace: not
/// in the state, the credits, the decks or what `fresh` leaves out.
pub fn draw_clean(vm: &mut Vm<'_, '_>, &[blocklist, code, ..]: &Args) -> Result<Val> {
    let frame = vm.stack[vm.frame..].to_vec();
    let (credit_count, moment) = (vm.credit_count(), history::mark(vm));
    for _ in 0..ATTEMPTS {
        vm.run(code.reference())?;
        vm.out.trim();
        if !contains_blocked(vm, blocklist.reference(), None)? {
            return Ok(Val::Undefined);
        }
        vm.budget.spend(STEP + frame.len() as u64)?;
        vm.out.buffer.truncate(vm.out.floor);
        vm.stack.truncate(vm.frame);
        vm.stack.extend_from_slice(&frame);
        if let Some(credits) = &mut vm.credits {
            credits.truncate(credit_count);
        }
        history::rewind(vm, moment);
    }
    Err(error!(
        ExhaustedList,
        "each of {ATTEMPTS} attempts gave a text with a blocked word"
    ))
}
