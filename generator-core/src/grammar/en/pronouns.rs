//! English personal pronouns.

use crate::grammar::{Pronoun, PronounForm};

pub fn pronoun(subject: Pronoun, form: PronounForm) -> &'static str {
    let forms = match subject {
        Pronoun::He => "he him his his himself",
        Pronoun::She => "she her her hers herself",
        Pronoun::It => "it it its its itself",
        Pronoun::They => "they them their theirs themselves",
        Pronoun::I => "I me my mine myself",
        Pronoun::You => "you you your yours yourself",
        Pronoun::We => "we us our ours ourselves",
    };
    let mut forms = forms.split_ascii_whitespace();
    forms.nth(form as usize).unwrap_or("")
}
