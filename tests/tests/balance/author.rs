//! Makes up nested tables, and questions about them.

use generator_core::{SeededRng, seeded};
use generator_tests::{below, one_of};
use serde_json::{Value, json};

pub const QUESTIONS: &[&str] = &[
    "result is empty",
    "result|length",
    "result|length <= 3",
    "2 > result|filter(s => s.item.price > 1)|length",
    "result has some s => s.item.id == 'ruby'",
    "result has every s => s.amount < 3",
    "(result has some s => s.item.price > 4) and not (result has some s => s.item.id == 'salt')",
    "result|map(s => s.amount * s.item.price)|sum",
    "result|map(s => s.amount * s.item.price)|sum <= 6 * depth",
    "result|map(s => s.item.price + s.amount)|sum - 2 * result|length",
    "result|filter(s => s.item.grade >= 'fine')|map(s => s.amount)|sum",
    "result ? result|map(s => s.amount)|max : -1",
    "result|map(s => s.props.wear ?? 0)|sum",
    "result has some s => s.props.wear == 2 and s.item.price <= depth",
    "result|map((s, place) => place * s.amount)|sum",
    "(result|first).item.id ?? 'none'",
    "result|join('; ')",
    "[1, 3] has every price => result has some s => s.item.price == (price ?? 0)",
    "result|filter(s => s.item.price > 1) is not empty",
    "result|map(s => s.amount * 0.1)|sum",
];

pub struct Author {
    rng: SeededRng,
    is_large: bool,
}

impl Author {
    /// Tables `t0` to `t2`, each of which may call the earlier ones. For each question there is also
    /// a generator `q0`, `q1` and so on, that has the engine answer it about `t2`.
    pub fn catalog(seed: u64, is_large: bool) -> Value {
        let mut author = Self {
            rng: seeded(&format!("tables {seed}")),
            is_large,
        };
        let mut generators = json!({});
        for level in 0..3 {
            let mut table = author.group(level, 0);
            table["of"] = "item".into();
            table["props"] = "marks".into();
            table["inputs"] = json!({"depth": "int"});
            table["merge"] = (!is_large && below(&mut author.rng, 4) == 0).into();
            if is_large {
                table["times"] = "1d3".into();
            }
            generators[format!("t{level}")] = table;
        }
        for (index, question) in QUESTIONS.iter().enumerate() {
            generators[format!("q{index}")] = json!({
                "inputs": {"depth": "int"},
                "vars": {"result": {"generate": "t2", "with": {"depth": "{{ depth }}"}}},
                "result": {"value": question},
            });
        }
        let entry = |id, price, grade, weight| json!({"id": id, "text": id, "weight": weight, "price": price, "tags": {"grade": grade}});
        json!({
            "types": {"grade": {"values": ["plain", "fine", "exquisite"]}, "marks": {"fields": {"wear": "int"}}},
            "lists": {"item": {
                "ids": true,
                "tags": {"grade": "grade"},
                "entries": [entry("salt", 1, "plain", 2), entry("opal", 3, "fine", 1), entry("ruby", 5, "exquisite", 1)],
            }},
            "generators": generators,
        })
    }

    fn choose(&mut self, choices: &[&'static str]) -> &'static str {
        one_of(&mut self.rng, choices)
    }

    fn group(&mut self, level: usize, nesting: usize) -> Value {
        let body = self.choose(&["all", "one_of", "one_of", "first", "dice"]);
        let count = if body == "dice" {
            2
        } else {
            1 + below(&mut self.rng, 2) + usize::from(self.is_large)
        };
        let rows = (0..count).map(|index| {
            let mut row = self.row(level, nesting);
            let mut perhaps = |key: &str, odds, values: &[&'static str]| {
                if below(&mut self.rng, odds) == 0 {
                    row[key] = self.choose(values).into();
                }
            };
            match body {
                "dice" => perhaps("roll", 1, &[["1-2", "3"][index]]),
                "one_of" => perhaps("weight", 2, &["2", "@depth", "@depth - 2", "1/2"]),
                _ => perhaps("chance", 2, &["1/2", "1/3", "@depth / 3"]),
            }
            if body != "dice" {
                perhaps("when", 5, &["depth > 1", "depth is odd"]);
            }
            row
        });
        let rows: Vec<_> = rows.collect();
        if body == "dice" {
            json!({"dice": "d3", "one_of": rows})
        } else {
            json!({body: rows})
        }
    }

    fn row(&mut self, level: usize, nesting: usize) -> Value {
        let mut row = match below(&mut self.rng, 11) {
            0 if nesting == 0 => self.group(level, 1),
            1..=4 if level > 0 => json!({"generate": format!("t{}", level - 1)}),
            5 => return json!({"nothing": true}),
            6 => {
                json!({"pick": "item", "where": self.choose(&["e => e.price > 2 * depth", "e => e.price < 5"])})
            }
            7 => {
                json!({"pick": "item", "weight_by": "e => e.price == depth ? 0.5 : 1", "not": "opal"})
            }
            8 => json!({"pick": "item", "count": self.choose(&["2", "1..2"])}),
            9 => json!({"pick": "item"}),
            _ => json!({"id": self.choose(&["salt", "opal", "ruby"])}),
        };
        if (row.get("pick").is_some() || row.get("id").is_some()) && below(&mut self.rng, 2) == 0 {
            row["amount"] = self.choose(&["2", "d2", "d3 - 1", "@depth"]).into();
        }
        match below(&mut self.rng, 8) {
            0 | 1 => row["times"] = self.choose(&["2", "0..2", "@depth - 1"]).into(),
            2 => row["set"] = json!({"wear": self.choose(&["1", "1..2"])}),
            _ => {}
        }
        row
    }
}
