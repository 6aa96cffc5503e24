//! How the cost of a draw grows with the size of a list, a request, a chain and a map.

use std::error::Error;
use std::fmt::Write;
use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{Target, Verdicts, WeighingAllocator, peak_bytes, race, race_once, word};
use generator_build::Loader;
use generator_core::{Catalog, SeededRng, seeded};

#[global_allocator]
static ALLOCATOR: WeighingAllocator = WeighingAllocator;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn load(yaml: &str) -> Catalog {
    Loader::new()
        .text("bench.yaml", yaml)
        .load()
        .expect("the catalog is sound")
}

fn goods(entries: u32, rng: &mut SeededRng) -> Outcome<Catalog> {
    let mut yaml = String::from(
        "generators:
  plain: { templates: \"{{ pick('goods') }}\" }
  filtered: { templates: \"{{ pick('goods', where: {kind: 'k' ~ between(0, 9)}) }}\" }
  pair: { templates: \"{{ pick('goods') }} {{ pick('goods') }}\" }
lists:
  goods:
",
    );
    for index in 0..entries {
        let (text, weight, kind) = (word(rng), index % 9 + 1, index % 10);
        writeln!(
            yaml,
            "    - {{ text: {text}, weight: {weight}, tags: {{ kind: k{kind} }} }}"
        )?;
    }
    Ok(load(&yaml))
}

fn drawing<'c>(catalog: &'c Catalog, name: &str) -> Outcome<impl FnMut() + use<'c>> {
    let (generator, mut line, mut rng) = (catalog.generator(name)?, String::new(), seeded("bench"));
    Ok(move || {
        line.clear();
        generator
            .draw_into(&mut line, &mut rng)
            .expect("the catalog is sound");
    })
}

fn requesting<'c>(
    catalog: &'c Catalog,
    name: &str,
    count: usize,
) -> Outcome<impl FnMut() + use<'c>> {
    let request = catalog.generator(name)?.request().count(count);
    let request = if count > 1 { request.unique() } else { request };
    Ok(move || {
        assert!(
            !request
                .clone()
                .draw(&mut seeded("bench"))
                .expect("it is within the limits")
                .is_short()
        );
    })
}

fn learning(names: usize, rng: &mut SeededRng) -> impl FnMut() + use<> {
    let names: Vec<String> = (0..names).map(|_| word(rng)).collect();
    let yaml = format!(
        "{{ list: name, markov: true, allow: [duplicate-entry], entries: [{}] }}",
        names.join(", ")
    );
    move || {
        let catalog = load(&yaml);
        let names = catalog.list("name").expect("it was just loaded").select();
        black_box(
            names
                .pick_many(100, &mut seeded("bench"))
                .expect("the chain is rich"),
        );
    }
}

fn map(layout: &str) -> Catalog {
    load(&format!(
        "lists: {{ land: [moor, fen, wood] }}\ngenerators: {{ map: {{ map: {{ {layout}, cell: \"{{{{ pick('land') }}}}\" }} }} }}"
    ))
}

/// A map whose cells use up half of a list with `fresh` picks.
fn fresh_map(cells: u32, arguments: &str) -> Outcome<Catalog> {
    let mut yaml = format!(
        "generators:
  map:
    map:
      {{ layout: square, width: 100, height: {}, cell: \"{{{{ pick('name', fresh: true{arguments}) }}}}\" }}
lists:
  name:
",
        cells / 100
    );
    for index in 0..2 * cells {
        writeln!(
            yaml,
            "    - {{ text: n{index}, tags: {{ kind: k{} }} }}",
            index % 10
        )?;
    }
    Ok(load(&yaml))
}

fn main() -> Outcome<ExitCode> {
    let mut verdicts = Verdicts::default();
    let mut judge = |name: &str, [small, large]: [f64; 2], most: f64| {
        println!("{name}: {small:.0} ns, {large:.0} ns");
        verdicts.judge("large / small", large / small, Target::AtMost(most));
    };
    let mut rng = seeded("words");
    let (few, many) = (goods(100, &mut rng)?, goods(100_000, &mut rng)?);
    for name in ["plain", "filtered"] {
        let times = race([&mut drawing(&few, name)?, &mut drawing(&many, name)?]);
        judge(
            &format!("a {name} pick from 100 and 100,000 entries"),
            times,
            4.0,
        );
    }

    let times = race_once(
        15,
        [
            &mut requesting(&many, "pair", 10_000)?,
            &mut requesting(&many, "pair", 100_000)?,
        ],
    );
    judge("10,000 and 100,000 unique results", times, 12.0);

    let times = race_once(
        15,
        [
            &mut learning(1_000, &mut rng),
            &mut learning(10_000, &mut rng),
        ],
    );
    judge(
        "a chain of 1,000 and 10,000 names, built and drawn from",
        times,
        12.0,
    );

    let (tenth, whole) = (
        map("layout: hex, width: 1000, height: 100"),
        map("layout: hex, width: 1000, height: 1000"),
    );
    let times = race_once(
        7,
        [
            &mut requesting(&tenth, "map", 1)?,
            &mut requesting(&whole, "map", 1)?,
        ],
    );
    judge("a map of 1,000 by 100 and 1,000 by 1,000", times, 12.0);

    let by_tag = ", where: {kind: 'k' ~ between(0, 9)}";
    for (what, arguments) in [
        ("`fresh` cells", ""),
        ("`fresh` cells with a computed tag", by_tag),
    ] {
        let (small, large) = (fresh_map(1_000, arguments)?, fresh_map(10_000, arguments)?);
        let (mut small, mut large) = (requesting(&small, "map", 1)?, requesting(&large, "map", 1)?);
        let times = race_once(101, [&mut small, &mut large]);
        let bytes = [peak_bytes(small), peak_bytes(large)];
        println!("1,000 and 10,000 {what}: {times:.0?} ns, {bytes:.0?} bytes");
        verdicts.judge(
            "time, large / small",
            times[1] / times[0],
            Target::AtMost(12.0),
        );
        verdicts.judge(
            "memory, large / small",
            bytes[1] / bytes[0],
            Target::AtMost(12.0),
        );
    }
    Ok(verdicts.exit_code())
}
