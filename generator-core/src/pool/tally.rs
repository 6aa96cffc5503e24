//! How much weight was taken from each candidate, at a cost that does not depend on their number.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::Candidates;

/// A binary tree over the candidates' positions, grown only along the paths to those that
/// lost weight, that holds the weight taken under each node.
#[derive(Clone, Default)]
pub struct Tally {
    /// The root, if any, is first.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    taken: u64,
    /// 0 where there is no child, since the root is nobody's.
    children: [u32; 2],
}

impl Tally {
    /// The weight taken from all the candidates.
    pub fn total(&self) -> u64 {
        self.nodes.first().map_or(0, |root| root.taken)
    }

    /// Its memory, which is the same on every platform.
    pub const fn units(&self) -> u64 {
        self.nodes.len() as u64 * size_of::<Node>() as u64
    }

    fn child(&self, node: Option<Node>, side: usize) -> Option<Node> {
        let child = node?.children[side];
        (child != 0).then(|| self.nodes[child as usize])
    }

    /// The entry that holds `ticket`, by the running totals of the weights that are left.
    pub fn find(&self, candidates: &Candidates<'_>, mut ticket: u64) -> u32 {
        let (mut low, mut high) = (0, candidates.len());
        let mut node = self.nodes.first().copied();
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            let left = self.child(node, 0);
            let whole = candidates.sum(middle) - candidates.sum(low);
            let weight = whole - left.map_or(0, |left| left.taken);
            // Tickets are random, so a branch here would be mispredicted half the time.
            let is_left = ticket < weight;
            ticket -= select_unpredictable(is_left, 0, weight);
            (low, high) = select_unpredictable(is_left, (low, middle), (middle, high));
            node = self.child(node, usize::from(!is_left));
        }
        candidates.member(low)
    }

    /// Takes `weight` more from the candidate at `position` among `len`, and gives all that it
    /// has lost. The sums wrap, so a negated weight gives some back.
    pub fn take(&mut self, len: u32, position: u32, weight: u64) -> u64 {
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
        }
        let (mut low, mut high, mut node) = (0, len, 0);
        loop {
            self.nodes[node].taken = self.nodes[node].taken.wrapping_add(weight);
            if high - low == 1 {
                return self.nodes[node].taken;
            }
            let middle = low + (high - low) / 2;
            let side = usize::from(position >= middle);
            (low, high) = select_unpredictable(side == 0, (low, middle), (middle, high));
            if self.nodes[node].children[side] == 0 {
                self.nodes[node].children[side] = u32::try_from(self.nodes.len()).unwrap_or(0);
                self.nodes.push(Node::default());
            }
            node = self.nodes[node].children[side] as usize;
        }
    }

    /// Gives `weight` back to the candidate at `position`, which has lost at least that.
    pub fn give_back(&mut self, len: u32, position: u32, weight: u64) {
        self.take(len, position, weight.wrapping_neg());
    }

    /// The weight taken from the candidate at `position`.
    pub fn taken(&self, len: u32, position: u32) -> u64 {
        let (mut low, mut high) = (0, len);
        let mut node = self.nodes.first().copied();
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            node = self.child(node, usize::from(position >= middle));
            *(if position < middle {
                &mut high
            } else {
                &mut low
            }) = middle;
        }
        node.map_or(0, |leaf| leaf.taken)
    }

    /// Each position that has lost weight, ascending, with how much.
    pub fn losses(&self, len: u32) -> impl Iterator<Item = (u32, u64)> {
        let mut pending = Vec::from([(self.nodes.first().copied(), 0, len)]);
        core::iter::from_fn(move || {
            loop {
                let (node, low, high) = pending.pop()?;
                match node.map_or(0, |node| node.taken) {
                    0 => {}
                    taken if high - low == 1 => return Some((low, taken)),
                    _ => {
                        let middle = low + (high - low) / 2;
                        pending.push((self.child(node, 1), middle, high));
                        pending.push((self.child(node, 0), low, middle));
                    }
                }
            }
        })
    }
}
