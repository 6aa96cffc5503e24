//! The sampler on chosen words: which it takes, which it throws away, and what each gives.

use std::convert::Infallible;

use generator_core::rand_core::TryRng;
use generator_core::{ErrorKind, Limits, seeded};
use generator_tests::{below, catalog};

/// Gives each word in turn, then the last for ever, and counts them.
struct Words<'a> {
    words: &'a [u64],
    taken: usize,
}

impl TryRng for Words<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.try_next_u64()?.try_into().unwrap())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.taken += 1;
        Ok(self.words[self.taken.min(self.words.len()) - 1])
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("the sampler takes whole words")
    }
}

/// A number below `bound`, and how many words it took.
fn number_below(bound: u64, words: &[u64]) -> (u64, usize) {
    let yaml = format!(
        "{{ generator: n, templates: '{{{{ between(0, {}) }}}}' }}",
        bound - 1
    );
    let mut rng = Words { words, taken: 0 };
    let number = catalog(&yaml).generator("n").unwrap().draw(&mut rng);
    (number.unwrap().to_string().parse().unwrap(), rng.taken)
}

/// The least word that gives `ticket` of `tickets`, and is not thrown away.
fn word_for(ticket: u64, tickets: u64) -> u64 {
    (ticket << 32).div_ceil(tickets) + 1
}

#[test]
fn a_narrow_word_is_thrown_away_only_if_it_would_bias() {
    const TOP: u64 = u32::MAX as u64;
    // 2^32 leaves 4 over a multiple of 7, so a product whose low half is below 4 is thrown away.
    let with_low_half = |low: u64| {
        (0..7)
            .map(|high| high << 32 | low)
            .find(|product| product % 7 == 0)
            .unwrap()
    };
    for low in 0..9 {
        let product = with_low_half(low);
        let expected = if low < 4 { (6, 2) } else { (product >> 32, 1) };
        assert_eq!(number_below(7, &[product / 7, TOP]), expected, "{low}");
    }
    assert_eq!(number_below(8, &[0]), (0, 1));
    assert_eq!(number_below(TOP, &[0, TOP]), (TOP - 1, 2));
    assert_eq!(number_below(1, &[0]), (0, 0));
}

#[test]
fn a_wide_word_is_masked_and_thrown_away_only_past_the_bound() {
    const POWER: u64 = 1 << 32;
    assert_eq!(number_below(POWER, &[u64::MAX]), (POWER - 1, 1));
    assert_eq!(number_below(POWER + 1, &[3 * POWER]), (POWER, 1));
    assert_eq!(number_below(POWER + 1, &[POWER + 1, 2 * POWER + 5]), (5, 2));
}

#[test]
fn the_sixty_fifth_word_is_taken_whatever_it_is() {
    const WIDE: u64 = (1 << 32) + 1;
    assert_eq!(number_below(7, &[0]), (0, 65));
    assert_eq!(number_below(WIDE, &[WIDE]), (0, 65));
    assert_eq!(number_below(WIDE, &[WIDE + 9]), (9, 65));
}

/// Short lists are searched, and long ones have a guide, which is exact or has buckets.
#[test]
fn every_ticket_finds_the_entry_of_the_running_totals() {
    let mut rng = seeded("tickets");
    for (len, heaviest) in [(2, 3), (7, 4), (33, 1), (70, 3), (70, 60), (300, 9)] {
        let weights: Vec<usize> = (0..len).map(|_| 1 + below(&mut rng, heaviest)).collect();
        let entries = weights.iter().enumerate().map(|(index, weight)| {
            format!(
                "{{ text: '{index}', weight: {weight}, tags: {{ a: {}, b: {} }} }}",
                index % 2,
                index % 3
            )
        });
        let catalog = catalog(&format!(
            "lists: {{ it: [{}] }}",
            entries.collect::<Vec<_>>().join(", ")
        ));
        let all = || catalog.list("it").unwrap().select();
        let kept = |keep: fn(usize) -> bool| (0..len).filter(move |&index| keep(index));
        for (selection, kept) in [
            (all(), kept(|_| true)),
            (all().tagged("a", ["0"]), kept(|index| index % 2 == 0)),
            (
                all().tagged("a", ["1"]).tagged("b", ["0", "1"]),
                kept(|index| index % 2 == 1 && index % 3 < 2),
            ),
            (
                all().without_text("1").without_text("5"),
                kept(|index| index != 1 && index != 5),
            ),
        ] {
            let holders: Vec<usize> = kept.flat_map(|index| vec![index; weights[index]]).collect();
            for (ticket, holder) in (0..).zip(&holders) {
                let words = &[word_for(ticket, holders.len() as u64)];
                let picked = selection.pick(&mut Words { words, taken: 0 }).unwrap();
                assert_eq!(
                    picked.to_string(),
                    holder.to_string(),
                    "{ticket} of {len} entries"
                );
            }
        }
    }
}

#[test]
fn what_a_pick_leaves_out_counts_as_memory() {
    let entries: Vec<String> = (0..4096).map(|number| number.to_string()).collect();
    let left_out: Vec<&str> = entries.iter().step_by(64).map(String::as_str).collect();
    let draw = |list: &str, memory| {
        let catalog = catalog(&format!(
            "lists: {{ long: [{}], short: [a, b] }}\ngenerators: {{ it: {{ templates: \"{{{{ pick('{list}', not: [{}]) }}}}\" }} }}",
            entries.join(", "),
            left_out.join(", ")
        ));
        let mut limits = Limits::new();
        limits.memory_per_result = memory;
        let request = catalog.generator("it").unwrap().request().limits(limits);
        request
            .draw(&mut seeded("t"))
            .map(drop)
            .map_err(|error| error.kind())
    };
    assert_eq!(draw("short", 10_000), Ok(()));
    assert_eq!(draw("long", 10_000), Err(ErrorKind::LimitExceeded));
    assert_eq!(draw("long", 20_000), Ok(()));
}
