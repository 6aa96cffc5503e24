//! The strongly connected components of a graph: Tarjan's algorithm, on a stack of its own.

const UNSET: usize = usize::MAX;

/// The component of each node. An edge never leads to a component with a higher number.
pub(crate) fn components(edges: &[Vec<usize>]) -> Vec<usize> {
    let mut component = vec![UNSET; edges.len()];
    // The earliest place in `unassigned` that each node is known to reach.
    let mut lowest = vec![UNSET; edges.len()];
    let mut unassigned = Vec::new();
    let mut count = 0;
    let mut path = Vec::new();
    for root in 0..edges.len() {
        let mut entering = (lowest[root] == UNSET).then_some(root);
        loop {
            if let Some(node) = entering.take() {
                lowest[node] = unassigned.len();
                path.push((node, unassigned.len(), 0));
                unassigned.push(node);
            }
            let Some((node, place, next_edge)) = path.last_mut() else {
                break;
            };
            match edges[*node].get(*next_edge) {
                Some(&target) if lowest[target] == UNSET => entering = Some(target),
                Some(&target) => {
                    if component[target] == UNSET {
                        lowest[*node] = lowest[*node].min(lowest[target]);
                    }
                    *next_edge += 1;
                }
                None => {
                    if lowest[*node] == *place {
                        for member in unassigned.drain(*place..) {
                            component[member] = count;
                        }
                        count += 1;
                    }
                    path.pop();
                }
            }
        }
    }
    component
}

#[cfg(test)]
mod tests {
    use super::components;

    #[test]
    fn cycles_share_a_component_and_targets_come_first() {
        let edges = [
            vec![1],
            vec![2, 3],
            vec![0],
            vec![4],
            vec![3, 5],
            vec![],
            vec![6, 2],
        ];
        assert_eq!(components(&edges), [2, 2, 2, 1, 1, 0, 3]);
    }
}
