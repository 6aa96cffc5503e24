//! The one place that knows the YAML parser.

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{ErrorKind, Parser, ScalarKind, ScanError, StrInput, StructureStyle, Tag};

use crate::source::Style;

pub(super) enum Event<'a> {
    /// An omitted value is an empty plain scalar.
    Scalar(Cow<'a, str>, Style),
    Start {
        is_mapping: bool,
        is_flow: bool,
    },
    End,
    Alias(usize),
}

pub(super) struct Located<'a> {
    pub event: Event<'a>,
    pub range: Range<usize>,
    /// The number of its anchor, or 0.
    pub anchor: usize,
    /// A tag such as `!name`, which means nothing here.
    pub foreign_tag: Option<Range<usize>>,
}

pub(super) struct SyntaxError {
    pub at: usize,
    pub cause: Cause,
    /// The parser's own words.
    pub detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Tab,
    TooDeep,
    UnknownAlias,
    UnclosedQuote,
    TextAfterQuote,
    Escape,
    Bracket,
    Colon,
    Other,
}

pub(super) struct Events<'a>(Parser<'a, StrInput<'a>>);

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Parser::new_from_str(text))
    }

    /// The next event of any document, or `None` at the end of the text.
    pub fn next(&mut self) -> Result<Option<Located<'a>>, SyntaxError> {
        use granit_parser::Event as Raw;

        while let Some(next) = self.0.next_event() {
            let (raw, span) = match next {
                Ok(next) => next,
                Err(error) => return Err(SyntaxError::new(&error)),
            };
            let (event, anchor, tag) = match raw {
                Raw::Scalar {
                    value,
                    style,
                    anchor_id,
                    tag,
                    ..
                } => {
                    let value = if style.is_omitted() {
                        Cow::Borrowed("")
                    } else {
                        value
                    };
                    let style = scalar_style(style.kind(), tag.as_deref());
                    (Event::Scalar(value, style), anchor_id, tag)
                }
                Raw::SequenceStart {
                    style,
                    anchor_id,
                    tag,
                    ..
                } => (start(false, style), anchor_id, tag),
                Raw::MappingStart {
                    style,
                    anchor_id,
                    tag,
                    ..
                } => (start(true, style), anchor_id, tag),
                Raw::SequenceEnd { .. } | Raw::MappingEnd { .. } => (Event::End, 0, None),
                Raw::Alias { anchor_id, .. } => (Event::Alias(anchor_id), 0, None),
                _ => continue,
            };
            let range = span.byte_range().unwrap_or_default();
            let foreign_tag = match tag {
                Some(tag) if !is_harmless(&tag) => span.tag_span().unwrap_or(span).byte_range(),
                _ => None,
            };
            return Ok(Some(Located {
                event,
                range,
                anchor,
                foreign_tag,
            }));
        }
        Ok(None)
    }
}

fn start(is_mapping: bool, style: StructureStyle) -> Event<'static> {
    Event::Start {
        is_mapping,
        is_flow: !matches!(style, StructureStyle::Block),
    }
}

fn scalar_style(kind: ScalarKind, tag: Option<&Tag>) -> Style {
    match kind {
        ScalarKind::SingleQuoted => Style::SingleQuoted,
        ScalarKind::DoubleQuoted => Style::DoubleQuoted,
        ScalarKind::Literal | ScalarKind::Folded => Style::Block,
        _ if tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str")) => Style::Tagged,
        _ => Style::Plain,
    }
}

/// Whether a node means what it would without this tag, or is made a text by it.
fn is_harmless(tag: &Tag) -> bool {
    tag.suffix_in_namespace("tag:yaml.org,2002:")
        .is_some_and(|name| {
            matches!(
                &*name,
                "str" | "int" | "float" | "bool" | "null" | "seq" | "map" | "merge" | "timestamp"
            )
        })
}

impl SyntaxError {
    fn new(error: &ScanError) -> Self {
        use ErrorKind as Kind;

        let cause = match error.kind() {
            Kind::TabNotAllowed
            | Kind::TabInBlockIndentation
            | Kind::TabAtBlockScalarStart
            | Kind::TabInIndentation
            | Kind::TabInPlainScalar => Cause::Tab,
            Kind::RecursionLimitExceeded => Cause::TooDeep,
            Kind::UnknownAnchor => Cause::UnknownAlias,
            Kind::UnclosedQuotedScalar
            | Kind::InvalidQuotedScalarIndent
            | Kind::DocumentIndicatorInQuotedScalar => Cause::UnclosedQuote,
            Kind::InvalidTrailingSingleQuotedScalar | Kind::InvalidTrailingDoubleQuotedScalar => {
                Cause::TextAfterQuote
            }
            Kind::UnknownQuotedScalarEscape
            | Kind::InvalidQuotedScalarHexEscape
            | Kind::InvalidLowSurrogateHexEscape
            | Kind::InvalidLowSurrogate
            | Kind::MissingLowSurrogate
            | Kind::UnpairedLowSurrogate
            | Kind::InvalidUnicodeEscape => Cause::Escape,
            Kind::UnclosedFlowCollection { .. }
            | Kind::MismatchedFlowCollectionEnd { .. }
            | Kind::MisplacedFlowCollectionEnd
            | Kind::ExpectedFlowMappingSeparator
            | Kind::ExpectedFlowSequenceSeparator
            | Kind::UnexpectedEofFlowSequence
            | Kind::UnexpectedEofFlowMapping
            | Kind::UnexpectedEofImplicitFlowMapping => Cause::Bracket,
            Kind::MappingValueNotAllowed | Kind::InvalidColonPlacement => Cause::Colon,
            _ => Cause::Other,
        };
        Self {
            at: error.marker().byte_offset().unwrap_or(0),
            cause,
            detail: error.info(),
        }
    }
}
