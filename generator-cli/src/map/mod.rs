//! Maps for the eye: as characters, and as SVG.

mod colours;
mod key;
mod lettering;
pub mod picture;
mod placing;
pub mod svg;

pub use lettering::Escaped;

use generator_core::{GridLayout, Value};

pub struct Map {
    shape: Shape,
    /// Row by row, or by id.
    cells: Vec<Cell>,
}

enum Shape {
    Square { width: usize },
    Hex { width: usize },
    Graph { edges: Vec<[usize; 2]> },
}

struct Cell {
    /// Its text, or a record's first field.
    label: String,
    /// The label with the rest of its record, if that says anything.
    details: Option<String>,
}

impl Map {
    /// The map that `value` is, if it is one.
    pub fn new(value: &Value) -> Option<Self> {
        let (shape, cells) = match value {
            Value::Grid(grid) if grid.layout() == GridLayout::Hex => (
                Shape::Hex {
                    width: grid.width(),
                },
                grid.cells(),
            ),
            Value::Grid(grid) => (
                Shape::Square {
                    width: grid.width(),
                },
                grid.cells(),
            ),
            Value::Graph(graph) => (
                Shape::Graph {
                    edges: graph.edges().into(),
                },
                graph.nodes(),
            ),
            _ => return None,
        };
        Some(Self {
            shape,
            cells: cells.iter().map(Cell::new).collect(),
        })
    }

    /// The map that `value` is, or else the first among its fields.
    pub fn within(value: &Value) -> Option<Self> {
        match value {
            Value::Record(record) => record.iter().find_map(|(_, field)| Self::within(field)),
            _ => Self::new(value),
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// A cell's column and row, or a node's id.
    fn place(&self, index: usize) -> String {
        match self.shape {
            Shape::Square { width } | Shape::Hex { width } => {
                format!("{},{}", index % width, index / width)
            }
            Shape::Graph { .. } => index.to_string(),
        }
    }
}

impl Cell {
    fn new(value: &Value) -> Self {
        let one_line = |value: &Value| value.to_string().replace(['\n', '\r', '\t'], " ");
        let Value::Record(record) = value else {
            return Self {
                label: one_line(value),
                details: None,
            };
        };
        let mut fields = record.iter().map(|(name, value)| (name, one_line(value)));
        let label = fields.next().map(|(_, first)| first).unwrap_or_default();
        let others = fields
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| format!("{name}: {text}"));
        let others = others.collect::<Vec<_>>().join("; ");
        let details = (!others.is_empty()).then(|| format!("{label} ({others})"));
        Self { label, details }
    }

    fn full_text(&self) -> &str {
        self.details.as_deref().unwrap_or(&self.label)
    }
}

/// For each node, those that it is joined to, in order.
fn neighbours(nodes: usize, edges: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); nodes];
    for &[from, to] in edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    neighbours
}

#[expect(
    clippy::cast_precision_loss,
    reason = "a map's counts are far below 2^52"
)]
fn real(count: usize) -> f64 {
    count as f64
}
