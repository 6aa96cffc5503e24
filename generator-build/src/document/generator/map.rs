//! Reads a generator's grid or graph.

use crate::document::{Form, Keys, Layout, Map, Reader, Spanned};
use crate::source::{Node, Pair};

#[derive(Clone, Copy)]
enum Kind {
    Square,
    Hex,
    Graph,
}

const KINDS: [(&str, Kind); 3] = [
    ("square", Kind::Square),
    ("hex", Kind::Hex),
    ("graph", Kind::Graph),
];

impl Reader<'_> {
    pub(super) fn map(&mut self, Pair { key, value }: &Pair) -> Option<Map> {
        let layout = match value.get("layout") {
            Some(Node::Scalar(layout)) => layout.as_str(),
            _ => "",
        };
        let (what, known): (_, &[_]) = match layout {
            "square" | "hex" => ("a grid", &["layout", "width", "height", "cell"]),
            "graph" => ("a graph", &["layout", "nodes", "extra_edges", "cell"]),
            _ => (
                "a map",
                &["layout", "width", "height", "nodes", "extra_edges", "cell"],
            ),
        };
        let keys = self.keys(value, what, known)?;
        let cell = self
            .required(&keys, "cell", what)
            .map_or(Form::Broken, |node| self.form(node, "a cell"));
        let layout = self.required(&keys, "layout", what)?;
        let layout = match self.one_of(layout, "`layout`", &KINDS)? {
            Kind::Square => self
                .sides(&keys)
                .map(|[width, height]| Layout::Square { width, height }),
            Kind::Hex => self
                .sides(&keys)
                .map(|[width, height]| Layout::Hex { width, height }),
            Kind::Graph => self.graph(&keys),
        }?;
        Some(Map {
            span: key.span,
            layout,
            cell,
        })
    }

    fn sides(&mut self, keys: &Keys<'_>) -> Option<[Spanned<u32>; 2]> {
        let [width, height] = ["width", "height"].map(|key| {
            let node = self.required(keys, key, "a grid")?;
            self.size(node, &format!("`{key}`"), 1)
        });
        Some([width?, height?])
    }

    fn graph(&mut self, keys: &Keys<'_>) -> Option<Layout> {
        let nodes = self
            .required(keys, "nodes", "a graph")
            .and_then(|node| self.count(node, "`nodes`"));
        let extra_edges = match keys.optional("extra_edges") {
            Some(node) => self.size(node, "`extra_edges`", 0)?.value,
            None => 0,
        };
        Some(Layout::Graph {
            nodes: nodes?,
            extra_edges,
        })
    }
}
