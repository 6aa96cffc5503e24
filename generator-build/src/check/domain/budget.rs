//! Keeps the analysis linear.

/// Work that may still be done. What cannot be paid for is left unknown, which silences findings
/// and never causes one. Ordinary catalogs use a small part of it.
#[derive(Default)]
pub struct Budget {
    left: usize,
}

impl Budget {
    /// Work this small is bound by the size of the source anyway.
    const FREE: usize = 8;

    /// For following the values of a generator whose templates have this many bytes.
    pub fn for_generator(bytes: usize) -> Self {
        Self {
            left: 100_000 + 2 * bytes,
        }
    }

    /// For scanning the lists of a catalog with this many entries.
    pub fn for_lists(entries: usize) -> Self {
        Self {
            left: 2_000_000 + 64 * entries,
        }
    }

    /// For trying numbers in a whole catalog. Each generator then [adds](Self::add_trials) a little.
    pub const fn for_trials() -> Self {
        Self { left: 200_000 }
    }

    pub const fn add_trials(&mut self) {
        self.left += 2_000;
    }

    /// Pays for `work` if it can.
    pub fn spend(&mut self, work: usize) -> bool {
        if work <= Self::FREE {
            return true;
        }
        let affordable = work <= self.left;
        if affordable {
            self.left -= work;
        }
        affordable
    }
}
