//! The shapes of maps: grids and graphs.

mod edges;
mod graph;
mod grid;

pub use edges::{free_pairs, graph_edges, try_graph_edges};
pub use graph::{Graph, new_graph};
pub use grid::{Grid, GridLayout, cell_place, new_grid};
