//! Prepares a `block`, so that the runtime can ignore accents without Unicode's tables.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use generator_core::__private::layout::Blocklist;
use generator_core::__private::{fold_case, is_accent};
use unicode_normalization::UnicodeNormalization;

use super::data::Data;
use crate::document::{Block, Documents, Text, normalize};
use crate::ir::push_collapsed;

/// Writes the [`Blocklist`], once for a list of words however many blocks name it.
pub(super) fn write(documents: &Documents, block: &Block, data: &mut Data<'_>) -> u32 {
    let list = match block {
        Block::Words(words) => return write_words(words.iter(), data),
        Block::List(name) => documents.find_list(name).found(),
    };
    let Some(list) = list else {
        return write_words([].iter(), data);
    };
    if let Some(&at) = data.blocklists.get(&list) {
        return at;
    }
    let at = write_words(
        documents[list].entries.iter().map(|entry| &entry.text),
        data,
    );
    data.blocklists.insert(list, at);
    at
}

fn write_words<'a>(words: impl Iterator<Item = &'a Text>, data: &mut Data<'_>) -> u32 {
    let mut words: Vec<String> = words.map(|word| plain(word)).collect();
    words.sort_unstable();
    words.dedup_by(|later, kept| later.starts_with(kept.as_str()));
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let (accented, bare): (Vec<u32>, Vec<u32>) = ACCENTED
        .iter()
        .filter(|(_, bare)| bare.contains(|letter| letters.contains(&letter)))
        .map(|(letter, bare)| (u32::from(*letter), data.text(bare)))
        .unzip();
    let blocklist = Blocklist {
        words: data.texts(words.iter().map(String::as_str)),
        accented: data.writer.packed(&accented),
        bare: data.writer.packed(&bare),
    };
    data.writer.record(blocklist)
}

/// A word as a result would print it, in lower case and without accents.
fn plain(word: &str) -> String {
    let mut plain = String::new();
    for letter in fold_case(&normalize(word))
        .chars()
        .filter(|&letter| !is_accent(letter))
    {
        match ACCENTED.binary_search_by_key(&letter, |(accented, _)| *accented) {
            Ok(found) => plain.push_str(&ACCENTED[found].1),
            Err(_) => push_collapsed(&mut plain, letter.encode_utf8(&mut [0; 4])),
        }
    }
    plain
}

/// The lower-case Latin, Greek and Cyrillic letters that stand for others, ascending.
static ACCENTED: LazyLock<Vec<(char, String)>> = LazyLock::new(|| {
    let letters = ('\u{C0}'..'\u{530}').chain('\u{1E00}'..'\u{2000}');
    let letters = letters.filter(|letter| letter.is_lowercase() && !is_accent(*letter));
    let pairs = letters.map(|letter| (letter, bare(letter)));
    pairs
        .filter(|(letter, bare)| !bare.chars().eq([*letter]))
        .collect()
});

fn bare(letter: char) -> String {
    let mut bare = String::new();
    for part in std::iter::once(letter)
        .nfd()
        .filter(|&part| !is_accent(part))
    {
        // Unicode does not take these apart, but readers do.
        match part {
            'ß' => bare.push_str("ss"),
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'đ' => bare.push('d'),
            'ħ' => bare.push('h'),
            'ı' => bare.push('i'),
            'ł' => bare.push('l'),
            'ø' => bare.push('o'),
            'ŧ' => bare.push('t'),
            'ς' => bare.push('σ'),
            _ => bare.push(part),
        }
    }
    bare
}
