//! A large nested table.

use std::fmt::Write;

use crate::word;

/// A list of `entries` items, and `hoard`: 20 rolls on a table five levels deep, whose rows name 1,000
/// of them. `more` is added to the keys of `hoard`.
#[must_use]
pub fn deep_tables(entries: usize, more: &str) -> String {
    let mut yaml = "lists:\n  item:\n    ids: true\n    entries:\n".to_owned();
    let mut rng = generator_core::seeded("items");
    for index in 0..entries {
        let rarity = ["legendary", "rare", "rare", "fine", "fine", "fine"]
            .get(index % 50)
            .unwrap_or(&"common");
        _ = writeln!(
            yaml,
            "      - {{ id: i{index}, text: {}, rarity: {rarity}, price: {} }}",
            word(&mut rng),
            1 + index * 7 % 500
        );
    }
    _ = writeln!(
        yaml,
        "generators:\n  hoard:\n    inputs: {{ depth: int }}\n    of: item\n    all: [{{ generate: t0, times: 20 }}]\n{more}"
    );
    // 1, 4, 20 and then 100 tables of ten items.
    let levels = [(0, 1, 4), (1, 4, 5), (5, 20, 5)];
    for (first, count, children) in levels {
        for table in 0..count {
            _ = writeln!(
                yaml,
                "  t{}:\n    inputs: {{ depth: int }}\n    of: item\n    one_of:\n      - {{ nothing: true }}",
                first + table
            );
            for child in 0..children {
                let (callee, rule) = (
                    first + count + table * children + child,
                    ["weight: 3", "weight: 1 + @depth / 2", "when: depth > 2"][child % 3],
                );
                _ = writeln!(yaml, "      - {{ generate: t{callee}, {rule} }}");
            }
        }
    }
    for table in 0..100 {
        _ = writeln!(yaml, "  t{}:\n    of: item\n    one_of:", 25 + table);
        for row in 0..10 {
            _ = writeln!(
                yaml,
                "      - {{ id: i{}, weight: {}, amount: {} }}",
                table * 10 + row,
                1 + row,
                ["1", "1", "1d4"][row % 3]
            );
        }
    }
    yaml
}
