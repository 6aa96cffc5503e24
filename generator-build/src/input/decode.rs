//! Turns a file's bytes into text.

/// A file that is not text in an encoding that we read.
#[derive(Debug)]
pub(super) struct Garbled {
    /// The text up to the fault, then a stand-in for it, then a little more.
    pub text: String,
    /// Where the stand-in is.
    pub at: usize,
    pub cause: String,
}

/// How much is decoded past a fault, to show the rest of its line.
const SHOWN_AFTER: usize = 200;

/// Reads UTF-8, or UTF-16 with its byte-order mark.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, Garbled> {
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(garbled("", "", "this file is in UTF-32"));
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0, 1..=255, 0, 1..=255, ..] | [1..=255, 0, 1..=255, 0, ..] => {
            let cause = "this file seems to be in UTF-16, without a byte-order mark";
            return Err(garbled("", "", cause));
        }
        _ => utf8(bytes)?,
    };
    tidy(text)
}

/// Drops the byte-order mark, and makes every line end with `\n` or `\r\n`.
pub(super) fn tidy(mut text: String) -> Result<String, Garbled> {
    let marks = text.len() - text.trim_start_matches('\u{FEFF}').len();
    text.drain(..marks);
    if text.contains('\r') {
        let lone = |&(at, _): &(usize, &str)| text.as_bytes().get(at + 1) != Some(&b'\n');
        if text.match_indices('\r').any(|found| lone(&found)) {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
    }
    // The YAML parser would take a NUL for the end of the file.
    match text.split_once('\0') {
        Some((before, after)) => Err(garbled(before, after, "this file holds a NUL character")),
        None => Ok(text),
    }
}

fn utf8(bytes: Vec<u8>) -> Result<String, Garbled> {
    String::from_utf8(bytes).map_err(|error| {
        let (before, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        garbled(
            &String::from_utf8_lossy(before),
            &String::from_utf8_lossy(&rest[1..rest.len().min(SHOWN_AFTER)]),
            &format!(
                "this file is not UTF-8: it holds the byte 0x{:02X}",
                rest[0]
            ),
        )
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Garbled> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => {
                return Err(garbled(
                    &text,
                    "",
                    "this UTF-16 file holds half a character",
                ));
            }
        }
    }
    if odd.is_empty() {
        Ok(text)
    } else {
        Err(garbled(
            &text,
            "",
            "this UTF-16 file ends in the middle of a character",
        ))
    }
}

fn garbled(before: &str, after: &str, cause: &str) -> Garbled {
    let before = before.trim_start_matches('\u{FEFF}');
    let after = &after[..after.floor_char_boundary(SHOWN_AFTER)];
    Garbled {
        text: format!("{before}{}{after}", char::REPLACEMENT_CHARACTER),
        at: before.len(),
        cause: cause.to_owned(),
    }
}
