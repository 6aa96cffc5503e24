//! Candidates with some taken out, at a cost that does not depend on how many are left.

use alloc::vec::Vec;

use super::Candidates;

/// A binary tree over the candidates' positions, grown only along the paths to removed
/// ones, that holds the weight removed under each node.
pub struct Urn<'a> {
    candidates: &'a Candidates<'a>,
    /// The root, if any, is first.
    nodes: Vec<Node>,
    left: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    removed: u64,
    /// 0 where there is no child, since the root is nobody's.
    children: [u32; 2],
}

/// The size of a node, which is the same on every platform.
const NODE_UNITS: u64 = size_of::<Node>() as u64;

impl<'a> Urn<'a> {
    pub fn new(candidates: &'a Candidates<'a>) -> Self {
        Self {
            candidates,
            nodes: Vec::new(),
            left: candidates.len(),
        }
    }

    /// How many tickets the next choice is among, or none if nothing is left.
    pub fn tickets(&self) -> Option<u64> {
        let removed = self.nodes.first().map_or(0, |root| root.removed);
        match self.left {
            0 => None,
            1 => Some(1),
            _ => Some(self.candidates.sum(self.candidates.len()) - removed),
        }
    }

    fn child(&self, node: Option<Node>, side: usize) -> Option<Node> {
        let child = node?.children[side];
        (child != 0).then(|| self.nodes[child as usize])
    }

    /// The entry that holds `ticket`, by the running totals of those that are left.
    pub fn find(&self, mut ticket: u64) -> u32 {
        let (mut low, mut high) = (0, self.candidates.len());
        let mut node = self.nodes.first().copied();
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            let left = self.child(node, 0);
            let whole = self.candidates.sum(middle) - self.candidates.sum(low);
            let weight = whole - left.map_or(0, |left| left.removed);
            if ticket < weight {
                (high, node) = (middle, left);
            } else {
                ticket -= weight;
                (low, node) = (middle, self.child(node, 1));
            }
        }
        self.candidates.member(low)
    }

    /// Takes `entry` out if it is in, and gives the memory that this took.
    pub fn remove(&mut self, entry: u32) -> u64 {
        let Some(position) = self.candidates.position(entry) else {
            return 0;
        };
        let before = self.nodes.len();
        if before == 0 {
            self.nodes.push(Node::default());
        }
        let leaf = self.add_along_path(position, 0);
        if self.nodes[leaf].removed == 0 {
            let weight = self.candidates.sum(position + 1) - self.candidates.sum(position);
            self.add_along_path(position, weight);
            self.left -= 1;
        }
        (self.nodes.len() - before) as u64 * NODE_UNITS
    }

    /// Adds `weight` to each node from the root to `position`, and gives the last.
    fn add_along_path(&mut self, position: u32, weight: u64) -> usize {
        let (mut low, mut high, mut node) = (0, self.candidates.len(), 0);
        loop {
            self.nodes[node].removed += weight;
            if high - low == 1 {
                return node;
            }
            let middle = low + (high - low) / 2;
            let side = usize::from(position >= middle);
            (low, high) = if side == 0 {
                (low, middle)
            } else {
                (middle, high)
            };
            if self.nodes[node].children[side] == 0 {
                self.nodes[node].children[side] = u32::try_from(self.nodes.len()).unwrap_or(0);
                self.nodes.push(Node::default());
            }
            node = self.nodes[node].children[side] as usize;
        }
    }
}
