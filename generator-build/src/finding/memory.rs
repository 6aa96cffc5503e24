//! Reports the limit on memory.

use super::{Code, Findings, Place};
use crate::source::Meter;

impl Meter {
    /// Counts `units`, and tells whether they fit. Once some do not, none do, and only the first
    /// are reported.
    pub fn hold(&self, units: u64, place: impl Into<Place>, findings: &mut Findings) -> bool {
        let was_spent = self.is_spent();
        self.count(units);
        if self.is_spent() && !was_spent {
            findings
                .report(Code::FileTooLarge, place, self.refusal())
                .help(Self::HELP);
        }
        !self.is_spent()
    }
}
