//! Parts a Perchance file into its lists, their items and their properties, by indentation.

use std::collections::HashMap;

use super::text::{unescaped, without_odds};
use crate::import::Remarks;
use crate::import::rules::DEEPEST;
use crate::import::source::place;

/// An index in [`Tree::nodes`].
pub type NodeId = usize;

/// The file itself. Its properties are the top-level lists.
pub const ROOT: NodeId = 0;

pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The title in `$meta`.
    pub title: Option<&'a str>,
    /// Each node by its parent and its name. Of items that are alike, the first.
    children: HashMap<(NodeId, &'a str), NodeId>,
    /// The top-level lists by their loose names. `None` where two share one.
    loose: HashMap<String, Option<NodeId>>,
}

/// A line, with those that are indented below it.
#[derive(Default)]
pub struct Node<'a> {
    /// An item's line, or a property's name.
    pub line: &'a str,
    /// The same without any `^odds`.
    pub name: &'a str,
    pub parent: NodeId,
    /// What follows a property's `=`.
    pub value: Option<&'a str>,
    pub items: Vec<NodeId>,
    pub properties: Vec<NodeId>,
    pub output: Option<NodeId>,
    /// Whether it is an item with properties and sublists, and no words of its own below it.
    pub is_record: bool,
}

impl Node<'_> {
    /// Whether printing it gives something other than its own line.
    pub fn has_content(&self) -> bool {
        self.value.is_some() || self.output.is_some() || !self.items.is_empty() && !self.is_record
    }

    pub fn has_members(&self) -> bool {
        self.output.is_some() || !self.items.is_empty() || !self.properties.is_empty()
    }
}

impl<'a> Tree<'a> {
    pub fn read(text: &'a str, remarks: &mut Remarks) -> Self {
        let root = Node {
            line: &text[..0],
            name: &text[..0],
            ..Node::default()
        };
        let mut tree = Self {
            nodes: vec![root],
            title: None,
            children: HashMap::new(),
            loose: HashMap::new(),
        };
        // The lines above that may still get children. `None` is one that is skipped with them.
        let mut open: Vec<(usize, Option<NodeId>)> = Vec::new();
        let mut is_in_meta = false;
        for line in text
            .lines()
            .map(without_comment)
            .filter(|line| !line.trim().is_empty())
        {
            let (content, indent) = (line.trim(), indent(line));
            let at = place(text, content);
            while open
                .pop_if(|&mut (above, _)| indent == 0 || above > 0 && indent < above + 2)
                .is_some()
            {}
            is_in_meta = if indent == 0 {
                content == "$meta"
            } else {
                is_in_meta
            };
            let added = match open.last() {
                _ if is_in_meta => {
                    if indent == 0 {
                        remarks.note(at, "`$meta` describes the page, so only its title is kept");
                    }
                    tree.title = tree.title.or(assignment(content)
                        .filter(|it| it.0 == "title")
                        .map(|it| it.1));
                    continue;
                }
                Some((_, None)) => continue,
                None if indent > 0 => Err(
                    "this entry is in no list; write a name above it, without indentation".into(),
                ),
                None => tree.add(ROOT, content),
                Some(_) if open.len() > DEEPEST => {
                    Err(format!("lists nest more than {DEEPEST} deep"))
                }
                Some(&(_, Some(parent))) => tree.add(parent, content),
            };
            open.push((
                indent,
                added.map_err(|fault| remarks.refuse(at, fault)).ok(),
            ));
        }
        for id in 1..tree.nodes.len() {
            let node = &tree.nodes[id];
            let has_only_sublists = node
                .items
                .iter()
                .all(|&item| !tree.nodes[item].items.is_empty());
            tree.nodes[id].is_record =
                node.parent != ROOT && !node.properties.is_empty() && has_only_sublists;
        }
        tree
    }

    fn add(&mut self, parent: NodeId, content: &'a str) -> Result<NodeId, String> {
        let (line, value) =
            assignment(content).map_or((content, None), |(name, value)| (name, Some(value)));
        let is_item = parent != ROOT && value.is_none() && line != "$output";
        let (id, name) = (
            self.nodes.len(),
            if is_item { without_odds(line).0 } else { line },
        );
        if is_function(content) {
            return Err("a function cannot be carried over; write it as a generator".into());
        } else if self.nodes[parent].value.is_some() {
            return Err(format!(
                "`{}` has a value after its `=`, so nothing can be indented below it",
                self.nodes[parent].name
            ));
        } else if !is_item
            && name != "$output"
            && (name.starts_with('$') || name.contains(['(', '[', '{', '<', '=']))
        {
            return Err(
                "JavaScript, HTML and `$` settings cannot be carried over; only named lists can"
                    .into(),
            );
        } else if *self.children.entry((parent, name)).or_insert(id) != id && !is_item {
            return Err(format!("`{name}` is defined twice; join its entries"));
        }
        match name {
            _ if is_item => self.nodes[parent].items.push(id),
            "$output" => self.nodes[parent].output = Some(id),
            _ => self.nodes[parent].properties.push(id),
        }
        if parent == ROOT {
            self.loose
                .entry(loose(name))
                .and_modify(|id| *id = None)
                .or_insert(Some(id));
        }
        self.nodes.push(Node {
            line,
            name,
            parent,
            value,
            ..Node::default()
        });
        Ok(id)
    }

    pub fn child(&self, parent: NodeId, name: &str) -> Option<NodeId> {
        self.children.get(&(parent, name)).copied()
    }

    /// The top-level list `name`, whatever its case and spaces.
    pub fn list(&self, name: &str) -> Result<NodeId, String> {
        match self
            .child(ROOT, name)
            .map(Some)
            .or_else(|| self.loose.get(&loose(name)).copied())
        {
            Some(Some(id)) => Ok(id),
            Some(None) => Err(format!(
                "`{name}` could be one of several lists; spell it as that list does"
            )),
            None => Err(format!("there is no list `{name}`, and nothing sets it")),
        }
    }

    /// The names from the top down to `id`, joined by dots.
    pub fn path(&self, id: NodeId) -> String {
        let Node { name, parent, .. } = self.nodes[id];
        // An item may be a whole sentence.
        let short = &name[..name.floor_char_boundary(40)];
        match parent {
            _ if id == ROOT => "output".into(),
            ROOT => name.into(),
            _ => format!("{}.{short}", self.path(parent)),
        }
    }

    /// The top-level list that holds `id`.
    pub fn top(&self, id: NodeId) -> NodeId {
        match self.nodes[id].parent {
            ROOT => id,
            parent => self.top(parent),
        }
    }
}

/// A name without its case and spaces.
pub fn loose(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_numeric()) && text.chars().all(is_in_name)
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The two sides of `name = value`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    is_name(name.trim_end()).then_some((name.trim_end(), value.trim_start()))
}

/// Whether `line` starts like `name(a, b) =>`.
fn is_function(line: &str) -> bool {
    let head = line
        .split_once("=>")
        .and_then(|(head, _)| head.trim_end().strip_suffix(')')?.split_once('('));
    head.is_some_and(|(name, _)| is_name(name.trim_start_matches("async ").trim()))
}

/// A tab is as deep as two spaces.
fn indent(line: &str) -> usize {
    let spaces = line.chars().take_while(|c| c.is_whitespace());
    spaces.map(|space| if space == '\t' { 2 } else { 1 }).sum()
}

/// The `//` of an address starts no comment.
fn without_comment(line: &str) -> &str {
    let starts = |&(at, _): &(usize, char)| {
        line[at..].starts_with("//") && !line[..at].ends_with([':', '/'])
    };
    unescaped(line)
        .find(starts)
        .map_or(line, |(at, _)| &line[..at])
}
