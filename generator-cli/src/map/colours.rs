//! A pale colour for each different text of a map.

const BLANK: &str = "#f1f1ee";

/// Each colour, with the words that a reader expects to see in it. Green water misleads.
const PALETTE: [(&str, &str); 10] = [
    (
        "#f3dc9c",
        "sand desert beach dune field sable désert plage champ",
    ),
    ("#f0b9a8", "lava fire lave feu"),
    ("#d3c2ea", "moor heath lande"),
    ("#a3d29c", "forest wood jungle orchard forêt bois verger"),
    (
        "#aed0ee",
        "water sea ocean lake river pond eau mer océan lac rivière étang",
    ),
    (
        "#d3d0c8",
        "mountain crag rock wall road street montagne rocher mur route rue",
    ),
    ("#a5dcd5", "marsh swamp fen bog marais"),
    ("#f4c3dc", ""),
    ("#dbe8a0", "meadow grass plain prairie pré plaine"),
    ("#d8b892", "hill colline"),
];

pub fn choose<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut free = Vec::from(PALETTE);
    let expected = |label: &str| {
        if label.is_empty() {
            return Some(BLANK);
        }
        let index = free.iter().position(|(_, words)| mentions(label, words))?;
        Some(free.remove(index).0)
    };
    let expected: Vec<_> = labels.map(expected).collect();
    // Past the palette, steps of the golden angle keep hues apart.
    let more =
        (0..).map(|step: usize| format!("hsl({},55%,{}%)", step * 137 % 360, 76 + step % 3 * 5));
    let mut others = free
        .iter()
        .map(|(colour, _)| (*colour).to_owned())
        .chain(more);
    expected
        .into_iter()
        .filter_map(|colour| colour.map(String::from).or_else(|| others.next()))
        .collect()
}

fn mentions(label: &str, words: &str) -> bool {
    label.to_lowercase().split(' ').any(|own| {
        words
            .split_whitespace()
            .any(|word| own == word || own.strip_suffix('s') == Some(word))
    })
}
