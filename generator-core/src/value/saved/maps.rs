//! Grids and graphs. For people each value stands beside its place; a compact form leaves places out.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::value::{Graph, Grid, GridLayout};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct SavedGrid<Cells> {
    layout: Cow<'static, str>,
    width: usize,
    height: usize,
    cells: Cells,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Graph")]
struct SavedGraph<Nodes, Edges> {
    layout: Cow<'static, str>,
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
                    place: GridLayout::place(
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

/// Values that were read, whose order gives their places.
struct WithoutPlaces<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for WithoutPlaces<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Place<T> {
            value: T,
        }
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(Self);
        }
        let places = Vec::<Place<T>>::deserialize(deserializer)?;
        Ok(Self(places.into_iter().map(|place| place.value).collect()))
    }
}

pub fn grid_of<T>(
    layout: &str,
    width: usize,
    height: usize,
    cells: Vec<T>,
) -> Result<Grid<T>, &'static str> {
    let layouts = [GridLayout::Square, GridLayout::Hex];
    let layout = layouts.into_iter().find(|known| known.name() == layout);
    let layout = layout.ok_or("a grid's layout is `square` or `hex`")?;
    if cells.is_empty() || width.checked_mul(height) != Some(cells.len()) {
        return Err("a grid has one cell for each column and row, and at least one");
    }
    Ok(Grid::new(layout, width, cells))
}

pub fn graph_of<T>(
    layout: &str,
    nodes: Vec<T>,
    edges: Vec<[usize; 2]>,
) -> Result<Graph<T>, &'static str> {
    if layout != "graph" {
        return Err("a graph's layout is `graph`");
    }
    let are_valid = edges
        .iter()
        .all(|&[smaller, larger]| smaller < larger && larger < nodes.len());
    if !are_valid || !edges.is_sorted_by(|first, second| first < second) {
        return Err(
            "a graph's edges are sorted, and each joins a smaller id to a larger one that exists",
        );
    }
    Ok(Graph::new(nodes, edges))
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (values, names, width) = (self.cells(), self.layout().place_names(), self.width());
        SavedGrid {
            layout: self.layout().name().into(),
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

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let grid = SavedGrid::<WithoutPlaces<T>>::deserialize(deserializer)?;
        grid_of(&grid.layout, grid.width, grid.height, grid.cells.0).map_err(D::Error::custom)
    }
}

impl<T: Serialize> Serialize for Graph<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (values, names, width) = (self.nodes(), &["id"], usize::MAX);
        SavedGraph {
            layout: "graph".into(),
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

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Graph<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let graph = SavedGraph::<WithoutPlaces<T>, Vec<[usize; 2]>>::deserialize(deserializer)?;
        graph_of(&graph.layout, graph.nodes.0, graph.edges).map_err(D::Error::custom)
    }
}
