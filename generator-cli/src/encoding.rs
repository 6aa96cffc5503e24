//! Text files as people save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    decode_as(guess(bytes), bytes)
}

/// Reads `encoding`, unless a byte-order mark names another.
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Result<Cow<'a, str>, String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((encoding, 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if !damaged {
        return Ok(text);
    }
    let before = text.split('\u{FFFD}').next().unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    let name = encoding.name();
    Err(format!(
        "line {line} is not {name} like the rest; save the file again as UTF-8"
    ))
}

/// The encoding of a file without a byte-order mark.
pub fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |start| {
        bytes
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > bytes.len() / 16 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    // Windows-1252 forms a UTF-8 sequence only by rare accident. A file where such sequences
    // are common is damaged UTF-8, which the other reading would garble without a word.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if broken > 4 * sound {
        WINDOWS_1252
    } else {
        UTF_8
    }
}
