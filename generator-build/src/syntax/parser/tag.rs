//! Blocks, and the tags `set`, `if`, `for` and `apply`.

use super::operator::Level;
use super::primary::keyword;
use super::{Parsed, Parser};
use crate::finding::Code;
use crate::syntax::lexer::TokenKind;
use crate::syntax::{Block, Branch, Extent, Fault, Loop, Name, Node, NodeKind};

pub(crate) const TAGS: &[&str] = &[
    "set",
    "endset",
    "if",
    "elseif",
    "else",
    "endif",
    "for",
    "endfor",
    "apply",
    "endapply",
    "verbatim",
    "endverbatim",
];

/// A tag whose body is being read.
#[derive(Clone, Copy)]
struct Open<'a> {
    name: &'a str,
    extent: Extent,
}

impl<'a> Parser<'a> {
    pub(super) fn template(&mut self) -> Parsed<Block> {
        let mut block = self.nodes()?;
        while self.recovers && self.peek().kind != TokenKind::End {
            self.advance();
            self.skip_code();
            block.append(&mut self.nodes()?);
        }
        if self.eat("{%") {
            let (name, extent) = self.word("a tag's name")?;
            return Err(
                Fault::syntax(extent, format!("this `{name}` belongs to no open tag"))
                    .help("remove it, or add the tag that it goes with"),
            );
        }
        Ok(block)
    }

    /// The nodes up to the end, or up to a tag that parts or closes another.
    fn nodes(&mut self) -> Parsed<Block> {
        let mut block = Vec::new();
        loop {
            let token = self.peek();
            block.extend(match &token.kind {
                TokenKind::Text(text) => Some(Node {
                    kind: NodeKind::Text(text.clone()),
                    extent: self.advance().extent,
                }),
                TokenKind::Symbol("{{") => self.or_skip(Self::print)?,
                TokenKind::Symbol("{%") if !ends_a_body(self.sign(1)) => self.or_skip(Self::tag)?,
                _ => break,
            });
        }
        // Most blocks are one node, and a catalog can have a million.
        block.shrink_to_fit();
        Ok(block)
    }

    fn print(&mut self) -> Parsed<Node> {
        let start = self.advance().extent;
        let kind = NodeKind::Print(self.expression()?);
        self.expect("}}")?;
        let extent = start.to(self.behind());
        Ok(Node { kind, extent })
    }

    fn tag(&mut self) -> Parsed<Node> {
        let start = self.advance().extent;
        let rest = &self.tokens[self.next..];
        let (name, extent) = self.word("a tag's name")?;
        let read = match name {
            "set" => Self::set,
            "if" => Self::branches,
            "for" => Self::repetition,
            "apply" | "filter" => Self::apply,
            "verbatim" => return Err(self.unexpected("`%}`")),
            _ => return Err(unknown_tag(name, extent)),
        };
        let kind = read(self, Open { name, extent })?;
        let end = rest
            .iter()
            .find(|token| token.kind == TokenKind::Symbol("%}"));
        let extent = start.to(end.map_or(extent, |token| token.extent));
        Ok(Node { kind, extent })
    }

    /// From a tag's `%}` to the name of the tag that ends its body, which is one of `ends`.
    /// The last of them is the one that closes the tag.
    fn body(&mut self, open: Open<'_>, ends: &[&str]) -> Parsed<(Block, &'a str)> {
        self.expect("%}")?;
        self.open_tags += 1;
        if self.open_tags > self.most_nesting {
            return Err(self.too_deep(
                open.extent,
                "tag",
                "move a part into a generator of its own",
            ));
        }
        let block = self.nodes()?;
        self.open_tags -= 1;
        let end = self.sign(1);
        if self.recovers && !ends.contains(&end) {
            return Ok((block, ""));
        }
        if !self.eat("{%") || !ends.contains(&end) {
            return Err(self.not_closed(open, ends[ends.len() - 1]));
        }
        self.advance();
        Ok((block, end))
    }

    fn not_closed(&self, open: Open<'_>, closing: &str) -> Fault {
        let Open { name, extent } = open;
        let fault = match self.sign(0) {
            "" => Fault::syntax(extent, format!("this `{name}` is never closed")),
            found => Fault::syntax(
                self.peek().extent,
                format!("`{found}` cannot stand here, in an open `{name}`"),
            ),
        };
        fault.help(format!("`{name}` is closed by `{{% {closing} %}}`"))
    }

    /// A body that only `closing` can end, with the whole of that tag.
    fn last_body(&mut self, open: Open<'_>, closing: &str) -> Parsed<Block> {
        let (block, _) = self.body(open, &[closing])?;
        self.expect("%}")?;
        Ok(block)
    }

    /// What follows the tag `end` of an `if` or a `for`: the `else` block, or nothing.
    fn otherwise(&mut self, open: Open<'_>, end: &str, closing: &str) -> Parsed<Block> {
        if end != "else" {
            self.expect("%}")?;
            return Ok(Block::new());
        }
        if self.sign(0) == "if" {
            return Err(self.unexpected("`%}`").help("write `elseif`, as one word"));
        }
        self.last_body(open, closing)
    }

    fn set(&mut self, open: Open<'_>) -> Parsed<NodeKind> {
        let mut names = vec![self.variable()?];
        while self.eat(",") {
            names.push(self.variable()?);
        }
        if self.sign(0) == "%}" && names.len() == 1 {
            let body = self.last_body(open, "endset")?;
            let name = names.remove(0);
            return Ok(NodeKind::Capture { name, body });
        }
        self.expect("=")?;
        let mut values = vec![self.expression()?];
        while self.eat(",") {
            values.push(self.expression()?);
        }
        let extent = names[0].extent.to(self.behind());
        self.expect("%}")?;
        if self.recovers {
            values.truncate(names.len());
            names.truncate(values.len());
        } else if names.len() != values.len() {
            return Err(Fault::syntax(extent, "`set` needs as many values as names")
                .help("write `{% set a, b = 1, 2 %}`, or `[1, 2]` for one sequence"));
        }
        Ok(NodeKind::Set { names, values })
    }

    fn variable(&mut self) -> Parsed<Name> {
        let (name, extent) = self.word("a variable's name")?;
        if keyword(name).is_some() {
            return Err(Fault::syntax(
                extent,
                format!("`{name}` is a value, so it cannot name a variable"),
            )
            .help("choose another name"));
        }
        let text = name.to_owned();
        Ok(Name { text, extent })
    }

    fn branches(&mut self, open: Open<'_>) -> Parsed<NodeKind> {
        let mut branches = Vec::new();
        loop {
            let condition = self.expression()?;
            let (body, end) = self.body(open, &["elseif", "elif", "else", "endif"])?;
            branches.push(Branch { condition, body });
            if !matches!(end, "elseif" | "elif") {
                let otherwise = self.otherwise(open, end, "endif")?;
                return Ok(NodeKind::If {
                    branches,
                    otherwise,
                });
            }
        }
    }

    fn repetition(&mut self, open: Open<'_>) -> Parsed<NodeKind> {
        let first = self.variable()?;
        let (key, value) = if self.eat(",") {
            (Some(first), self.variable()?)
        } else {
            (None, first)
        };
        self.expect("in")?;
        let mut sequence = self.operators(Level::Conditional)?;
        match self.sign(0) {
            "?" => sequence = self.conditional(sequence)?,
            // In Jinja this `if` sifts the items, so reading it as a choice would mislead.
            "if" => {
                return Err(self
                    .unexpected("`%}`")
                    .help("put an `{% if %}` inside the loop"));
            }
            _ => {}
        }
        let (body, end) = self.body(open, &["else", "endfor"])?;
        let otherwise = self.otherwise(open, end, "endfor")?;
        Ok(NodeKind::For(Box::new(Loop {
            key,
            value,
            sequence,
            body,
            otherwise,
        })))
    }

    fn apply(&mut self, open: Open<'_>) -> Parsed<NodeKind> {
        let mut filters = vec![self.filter()?];
        while self.eat("|") {
            filters.push(self.filter()?);
        }
        let closing = if open.name == "apply" {
            "endapply"
        } else {
            "endfilter"
        };
        let body = self.last_body(open, closing)?;
        Ok(NodeKind::Apply { filters, body })
    }
}

fn ends_a_body(name: &str) -> bool {
    matches!(
        name,
        "else"
            | "elseif"
            | "elif"
            | "endif"
            | "endfor"
            | "endset"
            | "endapply"
            | "endfilter"
            | "endverbatim"
    )
}

fn unknown_tag(name: &str, extent: Extent) -> Fault {
    let fault = Fault::new(
        Code::UnknownTemplateTag,
        extent,
        format!("templates have no tag `{name}`"),
    );
    fault.allowed(name, "the tags are", TAGS.to_vec())
}
