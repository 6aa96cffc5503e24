//! The random edges of a graph.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::convert::Infallible;

use crate::random::{Site, Source};

/// How many pairs of nodes a tree leaves unjoined. `nodes` is at least 1.
pub const fn free_pairs(nodes: u64) -> u64 {
    (nodes - 1) * nodes.saturating_sub(2) / 2
}

/// A random tree over `nodes`, which is at least 1, then up to `extra` more edges. They are sorted.
pub fn graph_edges(nodes: u32, extra: u64, source: &mut (impl Source + ?Sized)) -> Vec<[usize; 2]> {
    let choose = |bound| Ok::<u64, Infallible>(source.choose(Site::Other, bound));
    let Ok(edges) = try_graph_edges(nodes.into(), extra, choose);
    let id = |end| usize::try_from(end).unwrap_or(0);
    edges.into_iter().map(|edge| edge.map(id)).collect()
}

/// [`graph_edges`], where `choose` gives a number below a bound.
pub fn try_graph_edges<E>(
    nodes: u64,
    extra: u64,
    mut choose: impl FnMut(u64) -> Result<u64, E>,
) -> Result<Vec<[u64; 2]>, E> {
    let mut edges = Vec::new();
    for node in 1..nodes {
        edges.push([choose(node)?, node]);
    }
    // Floyd's sampling: one choice an edge, however dense the graph.
    let free = free_pairs(nodes);
    let mut chosen = BTreeSet::new();
    for bound in free.saturating_sub(extra)..free {
        if !chosen.insert(choose(bound + 1)?) {
            chosen.insert(bound);
        }
    }
    // Node n is not joined to n - 1 earlier ones, so a pair's number gives its nodes without a list.
    for pair in chosen {
        let row = (8 * pair + 1).isqrt().div_ceil(2);
        let nth = pair - row * (row - 1) / 2;
        let [parent, node] = edges[usize::try_from(row).unwrap_or(0)];
        edges.push([nth + u64::from(nth >= parent), node]);
    }
    edges.sort_unstable();
    Ok(edges)
}
