//! Grids and graphs: a loop that makes each cell.

use generator_core::__private::{Datum, cell_place};

use super::Specializer;
use super::result::Takes;
use crate::ir::{Expr, Layout, Map};
use crate::native::effects::past_limit;
use crate::native::refusal::{Outcome, refuse};
use crate::native::routine::{Build, Local, Op, Range, Slot, Turns};
use crate::native::value::{Size, Value};
use crate::shapes::Type;

impl<'a> Specializer<'a> {
    pub(super) fn map(&mut self, map: &'a Map) -> Outcome<Value> {
        match &map.layout {
            &Layout::Grid {
                is_hex,
                width,
                height,
            } => {
                let count = u64::from(width) * u64::from(height);
                self.check_map_size(count)?;
                let (right, bottom) = (i64::from(width) - 1, i64::from(height) - 1);
                let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]
                    .map(|(x, y)| cell_place(x, y));
                let ranges =
                    (0..map.place.len()).filter_map(|at| Range::around(corners.map(|it| it[at])));
                let place: Vec<Local> = ranges
                    .map(|range| self.builder.local(range, None))
                    .collect();
                let values = place.iter().map(|&local| Value::Int(local)).collect();
                let (cells, size) = self.cells(
                    map,
                    Turns::Grid {
                        width,
                        height,
                        place,
                    },
                    values,
                    count,
                )?;
                Ok(Value::Built(
                    Build::Grid {
                        cells,
                        is_hex,
                        width,
                    },
                    size,
                ))
            }
            Layout::Graph { nodes, extra_edges } => self.graph(map, nodes, *extra_edges),
        }
    }

    fn graph(&mut self, map: &'a Map, nodes: &'a Expr, extra_edges: u32) -> Outcome<Value> {
        let value = self.value(nodes)?;
        let limit = self.context.source.options.limits.map_size;
        let counts = self.count(&value, limit.into())?;
        let counts = counts.map(|&count| count.max(1));
        let most = counts.values().copied().max().unwrap_or(1);
        let links = most.unsigned_abs() + u64::from(extra_edges);
        self.check_map_size(links - 1)?;
        self.effects.steps(links.saturating_mul(links));
        let edges = self.builder.slot();
        self.builder
            .ops
            .push(Op::Edges(edges, counts.scalar(), extra_edges));
        let index = self.builder.local(Range::new(0, most - 1), None);
        self.builder
            .relate(&counts, index, |&count, index| index < count);
        let count = Value::Table(counts.map(|&count| Datum::Int(count)));
        let turns = Turns::Graph {
            nodes: counts.scalar(),
            index,
        };
        let (nodes, size) = self.cells(
            map,
            turns,
            vec![Value::Int(index), count],
            most.unsigned_abs(),
        )?;
        let bytes = size
            .bytes
            .saturating_add(Size::default().times(4 * links).bytes);
        Ok(Value::Built(
            Build::Graph { nodes, edges },
            Size { bytes, ..size },
        ))
    }

    fn check_map_size(&self, count: u64) -> Outcome<()> {
        if count > self.context.source.options.limits.map_size.into() {
            return Err(past_limit("map_size"));
        }
        Ok(())
    }

    /// Fills a slot with at most `count` cells, each of which sees `place`.
    fn cells(
        &mut self,
        map: &'a Map,
        turns: Turns,
        place: Vec<Value>,
        count: u64,
    ) -> Outcome<(Slot, Size)> {
        let (Type::Grid(kind) | Type::Graph(kind)) = self.result_type(self.frame.id)? else {
            return refuse("its result has another type in this language");
        };
        self.frame
            .variables
            .extend(map.place.iter().copied().zip(place));
        let mut takes = Takes::from_here(&self.builder);
        let ((size, item), body, each) = self.loop_body(|this| {
            let cell = this.value(&map.cell)?;
            Ok((this.size(&cell), this.build(&cell, &kind, &mut takes)?))
        })?;
        self.effects = self.effects.then(each.in_cells(count));
        let to = self.builder.slot();
        self.builder.ops.push(Op::Repeat {
            to,
            turns,
            body,
            item,
        });
        Ok((to, size.times(count).times(1)))
    }
}
