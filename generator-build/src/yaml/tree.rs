//! Builds nodes from events, within the limits, without recursion.

use std::collections::HashMap;
use std::ops::Range;

use super::Parsed;
use super::diagnose::{Context, diagnose};
use super::events::{Event, Events, Located};
use super::mapping::MappingBuilder;
use super::mistake::{Mistake, starts_like_template};
use crate::finding::{Code, Cure, Findings};
use crate::source::{CompileLimits, FileId, Meter, Node, Sources, Span, Text, price};

/// `blanked` holds the starts of the values whose mistakes were reported and overwritten.
pub(super) fn build(
    text: &str,
    file: FileId,
    sources: &Sources,
    blanked: &[usize],
    findings: &mut Findings,
) -> Result<Parsed, Mistake> {
    let (limits, meter) = (sources.limits(), sources.meter());
    let mut builder = Builder {
        text,
        file,
        limits,
        meter,
        blanked,
        findings,
        parsed: Parsed::default(),
        open: Vec::new(),
        anchors: HashMap::new(),
        expanded: Size::default(),
        template: None,
    };
    let mut events = Events::new(text);
    loop {
        match events.next() {
            Ok(Some(event)) => builder.take(event)?,
            Ok(None) => return Ok(builder.parsed),
            Err(error) => {
                let context = Context {
                    template: builder.template.map(|template| template.start),
                    in_brackets: builder.open.last().is_some_and(|open| open.is_flow),
                };
                return Err(diagnose(text, &error, context, limits.nesting));
            }
        }
    }
}

struct Builder<'a> {
    text: &'a str,
    file: FileId,
    limits: CompileLimits,
    meter: &'a Meter,
    blanked: &'a [usize],
    findings: &'a mut Findings,
    parsed: Parsed,
    open: Vec<Collection>,
    anchors: HashMap<usize, (Node, Size)>,
    /// What all the aliases so far stand for.
    expanded: Size,
    template: Option<UnquotedTemplate>,
}

/// A collection whose end has not come yet.
struct Collection {
    is_mapping: bool,
    is_flow: bool,
    range: Range<usize>,
    anchor: usize,
    /// For a mapping, keys and values in turn.
    items: Vec<Node>,
    size: Size,
}

/// How much a node stands for, with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
    levels: usize,
}

/// A `{{ … }}` that the parser takes for mappings, whose events are skipped.
#[derive(Clone, Copy)]
struct UnquotedTemplate {
    start: usize,
    /// How many of its collections are open. It is remembered for one event after the last closes,
    /// since text that follows it makes the parser fail.
    depth: usize,
}

impl Builder<'_> {
    fn take(
        &mut self,
        Located {
            event,
            range,
            anchor,
            foreign_tag,
        }: Located<'_>,
    ) -> Result<(), Mistake> {
        if self.template.is_some() && self.skip_in_template(&event, range.end) {
            return Ok(());
        }
        if let Some(tag) = foreign_tag {
            self.report_tag(tag);
        }
        match event {
            Event::Scalar(value, style) => {
                let size = Size {
                    nodes: 1,
                    bytes: value.len(),
                    levels: 0,
                };
                let range = self.trimmed(range);
                self.hold(size, &range)?;
                let span = Span::new(self.file, range.clone());
                let node = if !self.blanked.is_empty() && self.blanked.contains(&range.start) {
                    Node::Broken(span)
                } else {
                    Node::Scalar(Text {
                        value: (*value).into(),
                        span,
                        style,
                    })
                };
                self.add(node, size, anchor, range.end);
            }
            Event::Start {
                is_mapping: true,
                is_flow: true,
            } if starts_like_template(&self.text[range.start..]) => {
                self.template = Some(UnquotedTemplate {
                    start: range.start,
                    depth: 1,
                });
            }
            Event::Start {
                is_mapping,
                is_flow,
            } => {
                self.check_depth(1, &range)?;
                let size = Size {
                    nodes: 1,
                    bytes: 0,
                    levels: 1,
                };
                self.hold(size, &range)?;
                self.open.push(Collection {
                    is_mapping,
                    is_flow,
                    range,
                    anchor,
                    items: Vec::new(),
                    size,
                });
            }
            Event::End => self.close(range),
            Event::Alias(anchor) => self.expand(anchor, range)?,
        }
        Ok(())
    }

    /// A block scalar's range runs on to the next token.
    fn trimmed(&self, mut range: Range<usize>) -> Range<usize> {
        let bytes = self.text.as_bytes();
        while range.end > range.start
            && matches!(bytes[range.end - 1], b' ' | b'\t' | b'\r' | b'\n')
        {
            range.end -= 1;
        }
        range
    }

    fn skip_in_template(&mut self, event: &Event<'_>, end: usize) -> bool {
        let Some(template) = self.template.as_mut().filter(|template| template.depth > 0) else {
            self.template = None;
            return false;
        };
        match event {
            Event::Start { .. } => template.depth += 1,
            Event::End => template.depth -= 1,
            Event::Scalar(..) | Event::Alias(_) => {}
        }
        if template.depth == 0 {
            let written = &self.text[template.start..end];
            let Mistake {
                code,
                range,
                message,
                help,
                ..
            } = Mistake::unquoted_template(template.start..end, written);
            let span = Span::new(self.file, range);
            (self.findings.report(code, span, message))
                .help(help)
                .cure(Some(Cure::Quote));
            self.add(Node::Broken(span), Size::default(), 0, end);
        }
        true
    }

    fn report_tag(&mut self, range: Range<usize>) {
        let message = format!(
            "YAML reads `{}` as a tag, which means nothing here",
            &self.text[range.clone()]
        );
        let span = Span::new(self.file, range);
        self.parsed.damaged.push(span);
        self.findings
            .report(Code::BadYaml, span, message)
            .help("a text that starts with `!` needs quotes");
    }

    fn close(&mut self, end: Range<usize>) {
        let Some(Collection {
            is_mapping,
            is_flow,
            mut range,
            anchor,
            items,
            size,
        }) = self.open.pop()
        else {
            return;
        };
        // The lone pair in `[a: b]` counts as a flow mapping, but has no bracket of its own.
        let in_brackets =
            is_flow && (!is_mapping || self.text.as_bytes().get(range.start) == Some(&b'{'));
        if in_brackets {
            range.end = self.trimmed(end).end.max(range.end);
        }
        let span = Span::new(self.file, range.clone());
        let node = if is_mapping {
            MappingBuilder::new(self.text, self.findings, &mut self.parsed).build(
                span,
                items,
                in_brackets,
            )
        } else {
            Node::Sequence(span, items.into())
        };
        self.add(node, size, anchor, range.end);
    }

    fn expand(&mut self, anchor: usize, range: Range<usize>) -> Result<(), Mistake> {
        let Some((node, size)) = self.anchors.get(&anchor).cloned() else {
            let message = "this alias stands inside the very node that it names";
            return Err(Mistake::new(
                Code::BadYaml,
                range,
                message,
                "a node cannot hold itself",
            ));
        };
        self.check_depth(size.levels, &range)?;
        self.expanded.nodes = self.expanded.nodes.saturating_add(size.nodes);
        self.expanded.bytes = self.expanded.bytes.saturating_add(size.bytes);
        let (nodes, bytes) = (self.limits.alias_nodes, self.limits.file_bytes);
        let (limit, help) = if self.expanded.nodes > nodes {
            (
                format!("{nodes} nodes"),
                "use fewer aliases, or raise the `alias_nodes` limit",
            )
        } else if self.expanded.bytes > bytes {
            (
                format!("{bytes} bytes"),
                "use fewer aliases, or raise the `file_bytes` limit",
            )
        } else {
            self.hold(size, &range)?;
            self.add(node, size, 0, range.end);
            return Ok(());
        };
        let message = format!("this file's aliases expand past the limit of {limit}");
        Err(Mistake::new(Code::TooManyAliases, range, message, help))
    }

    fn hold(&mut self, size: Size, range: &Range<usize>) -> Result<(), Mistake> {
        self.parsed.units += size.nodes as u64 * price::NODE + size.bytes as u64 * price::BYTE;
        if self.parsed.units <= self.meter.room() {
            return Ok(());
        }
        self.meter.exhaust();
        let message = self.meter.refusal();
        Err(Mistake::new(
            Code::FileTooLarge,
            range.clone(),
            message,
            Meter::HELP,
        ))
    }

    fn check_depth(&self, more: usize, range: &Range<usize>) -> Result<(), Mistake> {
        let limit = self.limits.nesting;
        if self.open.len() + more > limit {
            Err(Mistake::too_deep(range.clone(), limit))
        } else {
            Ok(())
        }
    }

    fn add(&mut self, node: Node, size: Size, anchor: usize, end: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.size.nodes = parent.size.nodes.saturating_add(size.nodes);
            parent.size.bytes = parent.size.bytes.saturating_add(size.bytes);
            if size.levels >= parent.size.levels {
                parent.size.levels = size.levels + 1;
            }
            if end > parent.range.end {
                parent.range.end = end;
            }
            parent.items.push(node);
        } else {
            self.anchors.clear();
            if !node.is_null() {
                self.parsed.documents.push(node);
            }
        }
    }
}
