//! The constant tables of all routines. Each is written once.

use std::collections::HashMap;
use std::rc::Rc;

use crate::emit::code::{Code, put};
use crate::emit::escape::literal;
use crate::native::routine::{Pool, Range};

const LINE_WIDTH: usize = 100;

#[derive(Default)]
pub(super) struct Tables {
    /// By the type of a cell and the cells, its number.
    numbers: HashMap<(&'static str, Vec<String>), usize>,
}

impl Tables {
    fn add(&mut self, cell_type: &'static str, cells: impl Iterator<Item = String>) -> String {
        let next = self.numbers.len();
        let number = self
            .numbers
            .entry((cell_type, cells.collect()))
            .or_insert(next);
        format!("&TABLE_{number}")
    }

    pub fn numbers(&mut self, cells: &[i64]) -> String {
        let fit = |low: i64, high: i64| {
            cells
                .iter()
                .all(|&cell| Range::new(low, high).contains(cell))
        };
        let narrowest = if fit(0, u8::MAX.into()) {
            "u8"
        } else if fit(i16::MIN.into(), i16::MAX.into()) {
            "i16"
        } else if fit(i32::MIN.into(), i32::MAX.into()) {
            "i32"
        } else {
            "i64"
        };
        self.add(narrowest, cells.iter().map(i64::to_string))
    }

    pub fn keys(&mut self, cells: &[u64]) -> String {
        self.add("u64", cells.iter().map(u64::to_string))
    }

    pub fn texts(&mut self, cells: &[Rc<str>]) -> String {
        self.add("&str", cells.iter().map(|text| literal(text)))
    }

    /// Each candidate, with the running total of the weights.
    pub fn pool(&mut self, pool: &Pool) -> String {
        let totals = pool.iter().scan(0, |total, &(position, weight)| {
            *total += weight;
            Some(format!("({position}, {total})"))
        });
        self.add("(u16, u64)", totals)
    }

    pub fn pools(&mut self, pools: &[Pool]) -> String {
        let each: Vec<String> = pools.iter().map(|pool| self.pool(pool)).collect();
        self.add("&[(u16, u64)]", each.into_iter())
    }

    pub fn write(self, code: &mut Code) {
        let mut tables: Vec<_> = self.numbers.into_iter().collect();
        tables.sort_by_key(|&(_, number)| number);
        for ((cell_type, cells), number) in tables {
            code.gap();
            put!(
                code,
                "static TABLE_{number}: [{cell_type}; {}] = [",
                cells.len()
            );
            let mut line = String::new();
            for cell in cells {
                if !line.is_empty() && line.len() + cell.len() > LINE_WIDTH {
                    code.verbatim(std::mem::take(&mut line).trim_end());
                }
                line.extend([&cell, ", "]);
            }
            code.verbatim(line.trim_end());
            code.line("];");
        }
    }
}
