//! Maps of joined nodes.

use alloc::vec;
use alloc::vec::Vec;

/// A connected map of nodes. A node's id is its index.
///
/// ```
/// let yaml = "{ generator: caves, map: { layout: graph, nodes: 5, cell: 'cave {{ index }}' } }";
/// let catalog = generator_build::Loader::new().text("caves.yaml", yaml).load()?;
/// let drawn = catalog.generator("caves")?.draw(&mut generator_core::seeded("deep"))?;
///
/// let generator_core::Value::Graph(caves) = drawn else { unreachable!() };
/// assert_eq!(caves.edges().len(), 4);
/// assert_eq!(caves.neighbours(0).next(), Some((1, &"cave 1".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph<T> {
    nodes: Vec<T>,
    edges: Vec<[usize; 2]>,
    /// Every node's neighbours, one node after another.
    neighbours: Vec<usize>,
    /// Where each node's neighbours start, then where the last one's end.
    starts: Vec<usize>,
}

impl<T> Graph<T> {
    /// `edges` are sorted, and join nodes that exist.
    pub(crate) fn new(nodes: Vec<T>, edges: Vec<[usize; 2]>) -> Self {
        let mut starts = vec![0; nodes.len() + 1];
        for &end in edges.as_flattened() {
            starts[end] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        // Filling each run from its end leaves `starts` at the starts, and the ids ascending.
        let mut neighbours = vec![0; edges.len() * 2];
        for &[smaller, larger] in edges.iter().rev() {
            for (node, neighbour) in [(smaller, larger), (larger, smaller)] {
                starts[node] -= 1;
                neighbours[starts[node]] = neighbour;
            }
        }
        Self {
            nodes,
            edges,
            neighbours,
            starts,
        }
    }

    /// The node with this id.
    #[must_use]
    pub fn get(&self, id: usize) -> Option<&T> {
        self.nodes.get(id)
    }

    /// Every node, by id.
    #[must_use]
    pub fn nodes(&self) -> &[T] {
        &self.nodes
    }

    /// Every edge as the smaller id and the larger, sorted.
    #[must_use]
    pub fn edges(&self) -> &[[usize; 2]] {
        &self.edges
    }

    /// The id and the node of each neighbour, by ascending id. An unknown id has none.
    #[must_use]
    pub fn neighbours(&self, id: usize) -> impl ExactSizeIterator<Item = (usize, &T)> {
        let ids = self.get(id).map_or(&[][..], |_| {
            &self.neighbours[self.starts[id]..self.starts[id + 1]]
        });
        ids.iter().map(|&id| (id, &self.nodes[id]))
    }
}

/// A graph of `nodes`. `edges` are sorted, and join nodes that exist.
#[must_use]
pub fn new_graph<T>(nodes: Vec<T>, edges: Vec<[usize; 2]>) -> Graph<T> {
    Graph::new(nodes, edges)
}
