//! A large catalog of the kind that people write.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use generator_core::Seed;
use generator_core::rand_core::Rng;

use crate::{Result, word};

const KINDS: [&str; 6] = ["city", "coast", "desert", "forest", "hills", "marsh"];

/// Texts, records, a state and inputs. `PART` stands for the file's name.
const GENERATORS: &str = r#"generators:
  PART.name:
    templates: "{{ pick('PART.folk')|title }}"
  PART.find:
    templates:
      - { template: "{{ pick('PART.goods') }}", weight: 3 }
      - "{{ roll('2d6') }} coins and {{ pick('PART.goods', where: {kind: 'city'}) }}"
  PART.offer:
    templates: "{% set good = pick('PART.goods') %}{{ good|upper_first }}, for {{ good.price }} coins"
  PART.crowd:
    templates: "{{ pick('PART.folk', 3)|join(', ', ' and ') }}"
  PART.rumour:
    templates:
      - "{{ generate('PART.name') }} has hidden {{ generate('PART.find') }}."
      - "Nobody has seen {{ generate('PART.name') }} for {{ between(2, 9) }} days."
  PART.scene:
    templates: "{{ generate('PART.crowd')|upper_first }} argue. {{ generate('PART.rumour') }}"
  PART.stranger:
    fields:
      name: { generate: PART.name }
      carries: { pick: PART.goods, count: 2 }
      purse: { roll: 3d6 }
  PART.stall:
    fields:
      keeper: { generate: PART.stranger }
      offers: { generate: PART.offer, count: 4 }
  PART.meeting:
    inputs:
      land: { type: text, default: forest }
    templates: "{{ pick('PART.folk', where: {kind: land})|upper_first }}{{ roll('d6') > 4 ? ', asleep' }}"
  PART.journey:
    state:
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
    templates: "Day {{ state.day }}: {{ generate('PART.meeting') }}"
"#;

/// Writes that many files, and gives their size. Each has 10 generators, and `entries` in two lists.
/// An entry has a weight, a field and a tag.
///
/// # Errors
///
/// If a file cannot be written.
pub fn write_catalog(folder: &Path, files: usize, entries: usize) -> Result<usize> {
    fs::create_dir_all(folder)?;
    let mut size = 0;
    for file in 0..files {
        let part = format!("part{file}");
        let rng = &mut Seed::new(&part).rng();
        let mut yaml = GENERATORS.replace("PART", &part) + "lists:\n";
        for list in ["folk", "goods"] {
            writeln!(yaml, "  {part}.{list}:")?;
            for _ in 0..entries / 2 {
                let text = format!("{} {}", word(rng), word(rng));
                let (weight, price) = (1 + rng.next_u32() % 9, 1 + rng.next_u32() % 500);
                let kind = KINDS[rng.next_u32() as usize % KINDS.len()];
                writeln!(
                    yaml,
                    "    - {{ text: {text}, weight: {weight}, price: {price}, tags: {{ kind: {kind} }} }}"
                )?;
            }
        }
        size += yaml.len();
        fs::write(folder.join(part + ".yaml"), yaml)?;
    }
    Ok(size)
}
