//! The compact form of the tables of cases.

/// Evenly spaced letters whose other case is the same distance away.
#[derive(Clone, Copy)]
pub struct Run {
    /// The first letter, then 8 bits for the distance to the last, then one for a stride of 2.
    letters: u32,
    shift: i32,
}

impl Run {
    pub const fn new(first: u32, span: u32, stride: u32, shift: i32) -> Self {
        let letters = first << 9 | span << 1 | (stride - 1);
        Self { letters, shift }
    }

    fn shift_of(self, code: u32) -> Option<i32> {
        let offset = code - (self.letters >> 9);
        (offset <= self.letters >> 1 & 0xFF && offset & self.letters & 1 == 0).then_some(self.shift)
    }
}

/// Up to three codes, then zeros.
pub(super) fn convert(letter: char, runs: &[Run], several: &[[u16; 4]]) -> [u32; 3] {
    let code = u32::from(letter);
    if let Ok(found) = several.binary_search_by_key(&code, |row| row[0].into()) {
        let [_, first, second, third] = several[found];
        return [first.into(), second.into(), third.into()];
    }
    let before = &runs[..runs.partition_point(|run| run.letters >> 9 <= code)];
    let shift = before.last().and_then(|run| run.shift_of(code));
    [code.wrapping_add_signed(shift.unwrap_or(0)), 0, 0]
}
