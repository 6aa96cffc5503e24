//! Reads grids and graphs, and refuses those that no draw could give.

use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error};

use super::{Fields, Items, ReadStruct, Struct, filled};
use crate::map::{Graph, Grid, GridLayout};

/// The seed of a map's values, whose order gives their places.
#[derive(Clone, Copy)]
struct WithoutPlaces<S>(S);

impl<'de, S: DeserializeSeed<'de> + Copy> DeserializeSeed<'de> for WithoutPlaces<S> {
    type Value = Vec<S::Value>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        if from.is_human_readable() {
            Items(Struct(ReadPlace(self.0))).deserialize(from)
        } else {
            Items(self.0).deserialize(from)
        }
    }
}

/// A reader of a struct, given the seed of a map's value: each field with its seed, then the result.
macro_rules! reader {
    ($reader:ident($seed:ident) reads $name:literal as $value:ty {
        $($place:literal $field:ident: $field_seed:expr,)*
    } $result:expr) => {
        #[derive(Clone, Copy)]
        struct $reader<S>(S);

        impl<'de, S: DeserializeSeed<'de> + Copy> ReadStruct<'de> for $reader<S> {
            type Value = $value;
            const NAME: &'static str = $name;
            const FIELDS: &'static [&'static str] = &[$(stringify!($field)),*];

            fn read<F: Fields<'de>>(self, mut fields: F) -> Result<$value, F::Error> {
                let Self($seed) = self;
                $(let mut $field = None;)*
                loop {
                    match fields.next(Self::FIELDS)? {
                        $(Some($place) => fields.fill(&mut $field, stringify!($field), $field_seed)?,)*
                        _ => break,
                    }
                }
                $(let $field = filled::<_, F::Error>($field, stringify!($field))?;)*
                $result.map_err(F::Error::custom)
            }
        }
    };
}

reader! {
    ReadPlace(seed) reads "Place" as S::Value {
        0 value: seed,
    }
    Ok::<_, &str>(value)
}

reader! {
    ReadGrid(seed) reads "Grid" as Grid<S::Value> {
        0 layout: PhantomData::<String>,
        1 width: PhantomData,
        2 height: PhantomData,
        3 cells: WithoutPlaces(seed),
    }
    grid_of(&layout, width, height, cells)
}

reader! {
    ReadGraph(seed) reads "Graph" as Graph<S::Value> {
        0 layout: PhantomData::<String>,
        1 nodes: WithoutPlaces(seed),
        2 edges: PhantomData,
    }
    graph_of(&layout, nodes, edges)
}

pub fn load_grid<'de, D: Deserializer<'de>, S: DeserializeSeed<'de> + Copy>(
    from: D,
    cell: S,
) -> Result<Grid<S::Value>, D::Error> {
    Struct(ReadGrid(cell)).deserialize(from)
}

pub fn load_graph<'de, D: Deserializer<'de>, S: DeserializeSeed<'de> + Copy>(
    from: D,
    node: S,
) -> Result<Graph<S::Value>, D::Error> {
    Struct(ReadGraph(node)).deserialize(from)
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

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load_grid(deserializer, PhantomData)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Graph<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load_graph(deserializer, PhantomData)
    }
}
