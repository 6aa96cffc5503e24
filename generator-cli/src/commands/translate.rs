//! `generator translate`.

use clap::Args;
use generator_build::__private::{Untranslated, is_unprintable, untranslated};
use serde_json::Value;

use crate::catalog::{Documents, accept};
use crate::failure::{Failure, Outcome};
use crate::progress;
use crate::terminal::{self, Output};

/// Print what is left to translate, as a section to fill in
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator translate tables/en --to fr > tables/fr/words.yaml
  generator translate tables/en tables/fr --to fr")]
#[command(mut_arg("language", |it| it.hide(true)))]
pub struct Translate {
    #[command(flatten)]
    documents: Documents,
    /// The language to translate into
    #[arg(long, value_name = "L", conflicts_with = "language")]
    to: String,
}

impl Translate {
    pub fn run(&self, out: &mut Output) -> Outcome {
        let loader = self.documents.options.loader(&self.documents.paths);
        let gaps = match progress::during("reading", 0, |_| untranslated(&loader, &self.to)) {
            Ok(gaps) => gaps,
            Err(report) => return accept(*report).and(Err(Failure::Reported)),
        };
        if gaps.is_empty() {
            terminal::note(format_args!(
                "nothing is left to translate into {}",
                self.to
            ));
            return Ok(());
        }
        out.line(format_args!("locale: {}", key(&self.to)))?;
        out.line("translate:")?;
        let mut open: &[String] = &[];
        for (at, Untranslated { path, source }) in gaps.iter().enumerate() {
            // An entry with only a text to give takes it in the place of a mapping.
            let is_alone = gaps
                .get(at + 1)
                .is_none_or(|next| next.path[..3] != path[..3]);
            let is_short = is_alone && path[0] == "lists" && path[3] == "text";
            let path = &path[..path.len() - usize::from(is_short)];
            let shared = open
                .iter()
                .zip(path)
                .take_while(|(one, other)| one == other)
                .count();
            for (depth, part) in path.iter().enumerate().skip(shared) {
                let line = format!("{}{}:", "  ".repeat(depth + 1), key(part));
                match &source[..] {
                    [only] if depth + 1 == path.len() => {
                        out.line(format_args!("{line} # {}", quoted(only)))?;
                    }
                    _ => out.line(line)?,
                }
            }
            for text in source.iter().filter(|_| source.len() > 1) {
                out.line(format_args!(
                    "{}# - {}",
                    "  ".repeat(path.len() + 1),
                    quoted(text)
                ))?;
            }
            open = path;
        }
        Ok(())
    }
}

/// As YAML reads it back, on one line.
fn quoted(text: &str) -> String {
    let json = Value::from(text).to_string();
    let escaped = json.chars().map(|letter| match u16::try_from(letter) {
        Ok(unit)
            if letter.is_control()
                || is_unprintable(letter)
                || matches!(letter, '\u{2028}' | '\u{2029}') =>
        {
            format!("\\u{unit:04x}")
        }
        _ => letter.to_string(),
    });
    escaped.collect()
}

fn key(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && text
            .chars()
            .all(|it| it.is_alphanumeric() || "_-. ".contains(it))
        && !text.ends_with(' ');
    if is_plain { text.into() } else { quoted(text) }
}
