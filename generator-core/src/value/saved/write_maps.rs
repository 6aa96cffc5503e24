//! Writes grids and graphs. For people each value stands beside its place; a compact form leaves
//! places out.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::map::{Graph, Grid, cell_place};

#[derive(serde::Serialize)]
#[serde(rename = "Grid")]
struct SavedGrid<Cells> {
    layout: &'static str,
    width: usize,
    height: usize,
    cells: Cells,
}

#[derive(serde::Serialize)]
#[serde(rename = "Graph")]
struct SavedGraph<Nodes, Edges> {
    layout: &'static str,
    nodes: Nodes,
    edges: Edges,
}

/// Values to write, each with its place in a grid of this width.
struct WithPlaces<'a, T> {
    values: &'a [T],
    names: &'static [&'static str],
    width: usize,
}

struct WithPlace<'a, T> {
    value: &'a T,
    names: &'static [&'static str],
    place: [i64; 4],
}

impl<T: Serialize> Serialize for WithPlaces<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return self.values.serialize(serializer);
        }
        let coordinate = |number| i64::try_from(number).unwrap_or(i64::MAX);
        serializer.collect_seq(
            self.values
                .iter()
                .enumerate()
                .map(|(index, value)| WithPlace {
                    value,
                    names: self.names,
                    place: cell_place(
                        coordinate(index % self.width),
                        coordinate(index / self.width),
                    ),
                }),
        )
    }
}

impl<T: Serialize> Serialize for WithPlace<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.names.len() + 1))?;
        for (name, coordinate) in self.names.iter().zip(self.place) {
            map.serialize_entry(name, &coordinate)?;
        }
        map.serialize_entry("value", self.value)?;
        map.end()
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (values, names, width) = (self.cells(), self.layout().place_names(), self.width());
        SavedGrid {
            layout: self.layout().name(),
            width,
            height: self.height(),
            cells: WithPlaces {
                values,
                names,
                width,
            },
        }
        .serialize(serializer)
    }
}

impl<T: Serialize> Serialize for Graph<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (values, names, width) = (self.nodes(), &["id"], usize::MAX);
        SavedGraph {
            layout: "graph",
            nodes: WithPlaces {
                values,
                names,
                width,
            },
            edges: self.edges(),
        }
        .serialize(serializer)
    }
}
