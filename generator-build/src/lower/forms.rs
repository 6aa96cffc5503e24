//! Works out at the build what `article`, `agree` and `plural` give for each entry of a list.

use std::collections::HashMap;

use generator_core::__private::layout::{Forms, Header};
use generator_core::__private::{Inflection, Language, ResolvedLocale, owned_catalog};
use generator_core::Limits;

use super::data::Data;

// Forms are a luxury that costs build time and flash, so a catalog gets only so many. The calls that
// come later apply the rules at the draw.
const MOST_ENTRIES: usize = 2048;
const MOST_BYTES: usize = 1 << 16;

/// The tables that code refers to. They are filled last, by running the filters on the image.
#[derive(Default)]
pub(super) struct FormTables {
    reserved: Vec<(u32, Forms, Inflection)>,
    /// By language and call.
    offsets: HashMap<String, u32>,
    entries: usize,
}

impl FormTables {
    /// The offset of the table for a call that reads so many `entries`, if there is room.
    /// `words` are those that its document adds to the language.
    pub fn reserve(
        &mut self,
        call: Inflection,
        entries: usize,
        (language, words): (Language, u32),
        data: &mut Data<'_>,
    ) -> Option<u32> {
        let Inflection {
            filter,
            list,
            nouns,
            ref arguments,
            ..
        } = call;
        let key = format!("{:?}", (language, words, filter, list, nouns, arguments));
        if let Some(&at) = self.offsets.get(&key) {
            return Some(at);
        }
        self.entries = Some(self.entries + entries).filter(|&all| all <= MOST_ENTRIES)?;
        let record = Forms {
            filter: data.builtin_index(filter),
            list,
            ..Forms::default()
        };
        let at = data.writer.record(record);
        self.offsets.insert(key, at);
        self.reserved.push((at, record, call));
        Some(at)
    }

    /// A call that fails for some entry keeps an empty table, and so fails at the draw.
    pub fn fill(self, data: &mut Data<'_>) -> Option<()> {
        self.reserved.first()?;
        let (text, bytes) = data.writer.preview(Header::default())?;
        // A user's own grammar cannot run here, and no table was reserved for one.
        let grammars = data.grammars.iter().map(|locale| match locale {
            ResolvedLocale::BuiltIn(language) => language.grammar(),
            ResolvedLocale::Custom(_) => Language::English.grammar(),
        });
        let catalog = owned_catalog(text, bytes, Vec::new(), grammars.collect(), Limits::new());
        let mut room = MOST_BYTES;
        for (at, mut record, call) in self.reserved {
            let Ok((forms, runs)) = call.forms(&catalog) else {
                continue;
            };
            room = room.checked_sub(forms.iter().map(String::len).sum())?;
            let forms: Vec<_> = forms.iter().map(String::as_str).collect();
            if !forms.is_empty() {
                record.texts = data.writer.texts(&forms);
            }
            if let Some(nouns) = call.nouns {
                (record.nouns, record.runs) = (nouns, data.writer.packed(&runs));
            }
            data.writer.replace(at, record);
        }
        Some(())
    }
}
