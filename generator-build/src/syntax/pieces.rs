//! A block as it prints, whatever its comments and layout.

use generator_core::__private::is_space;

use super::{Node, NodeKind};

/// Where a block stands, which decides what becomes of its whitespace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    /// A whole template: runs are collapsed, and the ends trimmed.
    Template,
    /// Inside an `if` or a `for`: runs are collapsed.
    Tag,
    /// Inside a `set` block or an `apply`: nothing changes.
    Captured,
}

impl Setting {
    /// The setting of an `if` or a `for` that stands here.
    pub fn inside(self) -> Self {
        match self {
            Self::Template | Self::Tag => Self::Tag,
            Self::Captured => Self::Captured,
        }
    }
}

pub(crate) enum Piece<'a> {
    /// Never empty.
    Text(String),
    /// Never a text.
    Node(&'a Node),
}

/// The nodes of `block`, with each stretch of text as one piece. A `set` prints nothing, so it
/// goes before the stretch that it interrupts.
pub(crate) fn pieces(block: &[Node], setting: Setting) -> Vec<Piece<'_>> {
    let (mut pieces, mut stretch) = (Vec::new(), String::new());
    let mut drops_space = setting == Setting::Template;
    for node in block {
        match &node.kind {
            NodeKind::Text(text) if setting == Setting::Captured => stretch.push_str(text),
            NodeKind::Text(text) => {
                for letter in text.chars() {
                    let is_space = u8::try_from(letter).is_ok_and(is_space);
                    if !(is_space && drops_space) {
                        stretch.push(if is_space { ' ' } else { letter });
                    }
                    drops_space = is_space;
                }
            }
            NodeKind::Set { .. } | NodeKind::Capture { .. } => pieces.push(Piece::Node(node)),
            _ => {
                if !stretch.is_empty() {
                    pieces.push(Piece::Text(std::mem::take(&mut stretch)));
                }
                pieces.push(Piece::Node(node));
                drops_space = false;
            }
        }
    }
    if setting == Setting::Template && stretch.ends_with(' ') {
        stretch.pop();
    }
    if !stretch.is_empty() {
        pieces.push(Piece::Text(stretch));
    }
    pieces
}
