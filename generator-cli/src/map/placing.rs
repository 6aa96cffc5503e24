//! Where the nodes of a graph go on a page, with an edge about one unit long.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use super::real;

/// Untangling costs the square of the nodes, so a larger graph stays in its rings.
const MOST_UNTANGLED: usize = 300;
const ROUNDS: u32 = 80;

pub type Point = [f64; 2];

pub fn place(neighbours: &[Vec<usize>]) -> Vec<Point> {
    let mut points = rings(neighbours);
    if points.len() <= MOST_UNTANGLED {
        untangle(&mut points, neighbours);
    }
    points
}

/// The nodes in the order that a walk from `start` meets them, and each one's distance and parent.
fn walk(neighbours: &[Vec<usize>], start: usize) -> (Vec<usize>, Vec<(usize, usize)>) {
    let mut reached = vec![(usize::MAX, start); neighbours.len()];
    reached[start].0 = 0;
    let (mut order, mut waiting) = (Vec::new(), VecDeque::from([start]));
    while let Some(node) = waiting.pop_front() {
        order.push(node);
        for &next in &neighbours[node] {
            if reached[next].0 == usize::MAX {
                reached[next] = (reached[node].0 + 1, node);
                waiting.push_back(next);
            }
        }
    }
    (order, reached)
}

/// Rings around the first node, where each branch has a wedge in proportion to its size.
fn rings(neighbours: &[Vec<usize>]) -> Vec<Point> {
    let (order, reached) = walk(neighbours, 0);
    let mut sizes = vec![1.0; neighbours.len()];
    for &node in order[1..].iter().rev() {
        sizes[reached[node].1] += sizes[node];
    }
    let gap = (sizes[0] / 40.0_f64).max(1.0);
    let (mut points, mut free) = (
        vec![[0.0; 2]; neighbours.len()],
        vec![0.0; neighbours.len()],
    );
    for &node in &order[1..] {
        let (depth, parent) = reached[node];
        let (start, wedge) = (free[parent], TAU * sizes[node] / sizes[0]);
        (free[parent], free[node]) = (start + wedge, start);
        let (sine, cosine) = f64::sin_cos(start + wedge / 2.0);
        points[node] = [cosine, sine].map(|part| part * real(depth) * gap);
    }
    points
}

/// Stress majorisation: moves each node to where its distances best match those in the graph.
fn untangle(points: &mut [Point], neighbours: &[Vec<usize>]) {
    let distances: Vec<_> = (0..points.len())
        .map(|node| walk(neighbours, node).1)
        .collect();
    for _ in 0..ROUNDS {
        for node in 0..points.len() {
            let (mut sum, mut total) = ([0.0; 2], 0.0);
            for other in (0..points.len()).filter(|&other| other != node) {
                let wanted = real(distances[node][other].0);
                let apart = [0, 1].map(|axis| points[node][axis] - points[other][axis]);
                let (stretch, weight) =
                    (wanted / apart[0].hypot(apart[1]).max(1e-6), wanted.powi(-2));
                sum = [0, 1]
                    .map(|axis| sum[axis] + weight * (points[other][axis] + stretch * apart[axis]));
                total += weight;
            }
            if total > 0.0 {
                points[node] = sum.map(|part| part / total);
            }
        }
    }
    (0..ROUNDS).for_each(|_| part(points, neighbours));
}

/// Pushes each node off the nodes and the edges that it lies too near.
fn part(points: &mut [Point], neighbours: &[Vec<usize>]) {
    for node in 0..points.len() {
        for other in (0..points.len()).filter(|&other| other != node) {
            points[node] = away(points[node], points[other], 0.7);
            for &end in neighbours[other]
                .iter()
                .filter(|&&end| end > other && end != node)
                .take(8)
            {
                points[node] = away(
                    points[node],
                    nearest(points[node], points[other], points[end]),
                    0.36,
                );
            }
        }
    }
}

/// `point`, moved half of the way out of the circle around `centre`.
fn away(point: Point, centre: Point, radius: f64) -> Point {
    let apart = [point[0] - centre[0] + 1e-4, point[1] - centre[1] + 2e-4];
    let length = apart[0].hypot(apart[1]).max(1e-6);
    let push = (radius - length).max(0.0) / length / 2.0;
    [0, 1].map(|axis| point[axis] + apart[axis] * push)
}

/// The point of the segment from `start` to `end` that is nearest to `point`.
fn nearest(point: Point, start: Point, end: Point) -> Point {
    let along = [end[0] - start[0], end[1] - start[1]];
    let dot = (point[0] - start[0]) * along[0] + (point[1] - start[1]) * along[1];
    let share = (dot / (along[0].powi(2) + along[1].powi(2)).max(1e-9)).clamp(0.0, 1.0);
    [0, 1].map(|axis| start[axis] + along[axis] * share)
}
