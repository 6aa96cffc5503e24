//! What a hover shows. The writer's own words stay text.

use generator_build::__private::editor;
use generator_build::__private::outline::Generator;
use generator_core::{Catalog, Seed};
use lsp_types::{Hover, HoverContents, HoverParams, MarkupContent, MarkupKind};

use super::{Answer, Server};
use crate::results::{self, percent};
use crate::{terminal, trial};

const SAMPLES: usize = 3;
const LONGEST_BLOCK: usize = 2000;

enum Block {
    Code(String),
    Prose(String),
}

impl Server {
    pub(super) fn hover(&mut self, params: &HoverParams) -> Answer<Option<Hover>> {
        let cursor = self.cursor(&params.text_document_position_params);
        let Some(found) = cursor.and_then(|(file, offset)| self.workspace.hover(&file, offset))
        else {
            return Ok(None);
        };
        let (range, is_markdown) = (self.places().range(&found.site), self.client.shows_markdown);
        let blocks: Vec<_> = blocks(found)
            .iter()
            .map(|it| it.written(is_markdown))
            .collect();
        Ok(Some(Hover {
            contents: HoverContents::Markup(MarkupContent {
                kind: if is_markdown {
                    MarkupKind::Markdown
                } else {
                    MarkupKind::PlainText
                },
                value: blocks.join("\n\n"),
            }),
            range: Some(range),
        }))
    }
}

fn blocks(found: editor::Hover) -> Vec<Block> {
    let mut blocks = vec![Block::Code(found.title)];
    blocks.extend(found.notes.into_iter().map(Block::Prose));
    if !found.chances.is_empty() {
        let rows = found
            .chances
            .iter()
            .map(|(text, chance)| format!("{:>7}  {text}", percent(*chance)));
        blocks.push(Block::Code(rows.collect::<Vec<_>>().join("\n")));
    }
    if let Some((generator, catalog)) = found.generator {
        let inputs = generator.inputs.iter().map(|it| match &it.default {
            Some(default) => format!("{}: {} = {default}", it.name, it.kind),
            None => format!("{}: {}", it.name, it.kind),
        });
        let inputs = inputs.collect::<Vec<_>>().join(", ");
        blocks.extend((!inputs.is_empty()).then(|| Block::Prose(format!("Inputs: {inputs}"))));
        match catalog {
            Some(catalog) => blocks.extend(samples(&generator, &catalog)),
            None => blocks.push(Block::Prose(
                "It has samples once the catalog has no error.".into(),
            )),
        }
    }
    blocks
}

fn samples(generator: &Generator, catalog: &Catalog) -> Vec<Block> {
    let (name, inputs) = (
        &generator.definition.name,
        trial::example_inputs(catalog, generator),
    );
    let drawn = catalog.generator(name).and_then(|named| {
        let request = named.request().count(SAMPLES);
        let request = inputs.iter().fold(request, |request, (name, text)| {
            request.input(*name, text.as_str())
        });
        request.draw(&mut Seed::new(name).rng())
    });
    let mut shown = Vec::new();
    match drawn.map(|batch| results::write(&mut shown, batch.results())) {
        Ok(_) => {
            let given: Vec<_> = inputs
                .iter()
                .map(|(name, text)| format!("{name} = {text}"))
                .collect();
            let given =
                (!given.is_empty()).then(|| Block::Prose(format!("With {}:", given.join(", "))));
            given
                .into_iter()
                .chain([Block::Code(
                    String::from_utf8_lossy(&shown).trim_end().into(),
                )])
                .collect()
        }
        Err(error) => vec![Block::Prose(format!("Drawn alone, it fails: {error}"))],
    }
}

impl Block {
    fn written(&self, is_markdown: bool) -> String {
        let (Self::Code(whole) | Self::Prose(whole)) = self;
        let shown = &whole[..whole.floor_char_boundary(LONGEST_BLOCK)];
        let text = terminal::escaped(shown) + if shown.len() < whole.len() { "…" } else { "" };
        match self {
            _ if !is_markdown => text.into(),
            Self::Code(_) => {
                let longest_run = text.split(|it| it != '`').map(str::len).max();
                let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
                format!("{fence}text\n{text}\n{fence}")
            }
            Self::Prose(_) => {
                let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
                let first_word = line.find(' ').unwrap_or(line.len());
                // Only at a line's start can the others make a heading or a list.
                let is_markup = |at, it: char| {
                    "\\`*_[]<>&~|$".contains(it) || at < first_word && "#+-.)=".contains(it)
                };
                let escaped = line
                    .char_indices()
                    .flat_map(|(at, it)| [is_markup(at, it).then_some('\\'), Some(it)]);
                escaped.flatten().collect()
            }
        }
    }
}
