//! Texts that a YAML comment cuts short, as in `Room #3`.

use super::Text;
use super::expect::Reader;
use crate::finding::Code;
use crate::yaml::Style;

impl Reader<'_> {
    /// A `#` and a digit straight after an unquoted text were more likely meant as part of it.
    pub(super) fn warn_if_cut(&mut self, text: &Text) {
        if text.style != Style::Plain {
            return;
        }
        let source = &self.documents.sources.file(text.span.file).text;
        if let [b' ', b'#', b'0'..=b'9', ..] = source.as_bytes()[text.span.range().end..] {
            let message = "this text ends before the `#`, which YAML reads as a comment";
            self.findings
                .report(Code::CutByComment, text, message)
                .help("put the whole text in quotes, or a space after the `#` of a comment");
        }
    }
}
