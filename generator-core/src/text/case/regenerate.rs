//! Writes `unicode.rs` from the tables of the `core` that compiles it.

extern crate std;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

const HEAD: &str = "\
//! Unicode's case mappings, as runs of letters that move by the same amount.
//!
//! `cargo test -p generator-core regenerate -- --ignored` writes this file.

use super::run::Run;

/// From `first` to `span` further, every `stride`th letter moves by `shift`.
const fn r(first: u32, span: u32, stride: u32, shift: i32) -> Run {
    Run::new(first, span, stride, shift)
}
";

fn table(name: &str, of: &str, cells: &[String]) -> String {
    let rows = cells
        .chunks(4)
        .map(|row| format!("    {},\n", row.join(", ")));
    let rows = rows.collect::<Vec<_>>().concat();
    format!("\n#[rustfmt::skip]\npub const {name}: &[{of}] = &[\n{rows}];\n")
}

fn tables<I: Iterator<Item = char>>(case: &str, convert: fn(char) -> I) -> String {
    let (mut runs, mut several) = (Vec::<(u32, u32, u32, i64)>::new(), Vec::new());
    for letter in '\0'..=char::MAX {
        let (code, mut other) = (u32::from(letter), convert(letter).map(u32::from));
        let [first, second, third] = [(); 3].map(|()| other.next().unwrap_or(0));
        let shift = i64::from(first) - i64::from(code);
        if second != 0 {
            several.push(format!("[{code:#X}, {first:#X}, {second:#X}, {third:#X}]"));
        } else if shift != 0 {
            match runs.last_mut() {
                Some((start, span, stride, own))
                    if *own == shift
                        && code - *start < 256
                        && (code == *start + *span + *stride
                            || code == *start + 2 && *span == 0) =>
                {
                    (*stride, *span) = (code - *start - *span, code - *start);
                }
                _ => runs.push((code, 0, 1, shift)),
            }
        }
    }
    let written =
        |(first, span, stride, shift)| format!("r({first:#X}, {span}, {stride}, {shift})");
    let runs: Vec<String> = runs.into_iter().map(written).collect();
    table(&format!("TO_{case}"), "Run", &runs)
        + &table(&format!("TO_SEVERAL_{case}"), "[u16; 4]", &several)
}

#[test]
#[ignore = "it rewrites a source file, and so changes what case filters give"]
fn regenerate() -> std::io::Result<()> {
    let source = format!(
        "{HEAD}\n#[cfg(test)]\npub const UNICODE_VERSION: (u8, u8, u8) = {:?};\n{}{}",
        char::UNICODE_VERSION,
        tables("UPPER", char::to_uppercase),
        tables("LOWER", char::to_lowercase),
    );
    std::fs::write("src/text/case/unicode.rs", source)
}
