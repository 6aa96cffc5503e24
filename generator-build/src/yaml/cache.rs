//! Keeps the trees of sound files, so that after an edit only one file is parsed.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Parsed, parse};
use crate::finding::{Findings, Place};
use crate::source::{File, FileId, Sources};

/// A tree's spans hold its file's number, so it serves only where the file has that number again.
#[derive(Default)]
pub(crate) struct Cache(HashMap<(FileId, String), Kept>);

struct Kept {
    file: Rc<File>,
    parsed: Parsed,
    is_used: bool,
}

impl Cache {
    /// As [`parse`].
    pub fn parse(&mut self, sources: &Sources, id: FileId, findings: &mut Findings) -> Parsed {
        let (file, meter) = (sources.shared(id), sources.meter());
        let key = (id, file.name.clone());
        if let Some(kept) = self.0.get_mut(&key)
            && kept.file.text == file.text
            && !meter.is_spent()
        {
            kept.is_used = true;
            meter.hold(kept.parsed.units, Place::Nowhere, findings);
            return kept.parsed.clone();
        }
        let mut own = Findings::default();
        let parsed = parse(sources, id, &mut own);
        if !(own.has_errors() || own.has_warnings() || meter.is_spent()) {
            let (parsed, is_used) = (parsed.clone(), true);
            self.0.insert(
                key,
                Kept {
                    file,
                    parsed,
                    is_used,
                },
            );
        }
        findings.absorb(own);
        parsed
    }

    /// Drops the trees that nothing has asked for since the last call.
    pub fn sweep(&mut self) {
        self.0.retain(|_, kept| std::mem::take(&mut kept.is_used));
    }
}
