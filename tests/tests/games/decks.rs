//! Decks in Rust.

use generator_core::{ErrorKind, seeded};
use generator_tests::below;

use crate::tables::Locale;
use crate::tables::lists::{CARD, OMEN};
use crate::{assert_chances, catalog, sorted};

#[test]
fn each_pass_deals_every_copy_and_never_starts_with_the_last_card() {
    let (mut deck, mut rng) = (CARD.deck(), seeded("passes"));
    let mut last = None;
    for _ in 0..200 {
        let pass: Vec<_> = (0..6).map(|_| deck.deal(&mut rng)).collect();
        assert_eq!(sorted(&pass), "ace fool fool fool king king");
        assert_ne!(Some(pass[0]), last);
        assert!(deck.is_empty());
        last = Some(pass[5]);
    }
}

#[test]
fn cards_come_by_the_copies_that_are_left() {
    let mut rng = seeded("chances");
    let pairs = (0..12_000).map(|_| {
        let mut deck = CARD.deck();
        format!("{} {}", deck.deal(&mut rng), deck.deal(&mut rng))
    });
    let ways = [
        ("ace king", 2.0),
        ("ace fool", 3.0),
        ("king ace", 2.0),
        ("king king", 2.0),
        ("king fool", 6.0),
        ("fool ace", 3.0),
        ("fool king", 6.0),
        ("fool fool", 6.0),
    ];
    assert_chances(pairs, &ways);
}

#[test]
fn after_a_reshuffle_the_other_cards_keep_their_shares() {
    let mut rng = seeded("reshuffle");
    let firsts = (0..6000).map(|_| {
        let mut deck = CARD.load_deck("1=king|last=king").unwrap();
        deck.reshuffle();
        assert_eq!(deck.len(), 6);
        deck.deal(&mut rng)
    });
    assert_chances(firsts, &[("ace", 1.0), ("fool", 3.0)]);
}

#[test]
fn a_card_that_was_put_back_can_come_at_once() {
    let (mut deck, mut rng) = (CARD.deck(), seeded("back"));
    let cards = (0..6000).map(|_| {
        let card = deck.deal(&mut rng);
        assert!(deck.put_back(card));
        assert!(!deck.put_back(card));
        card
    });
    assert_chances(cards, &[("ace", 1.0), ("king", 2.0), ("fool", 3.0)]);
}

#[test]
fn what_is_left_agrees_with_a_count_kept_beside_it() {
    let entries: Vec<_> = (1..=13)
        .map(|n| format!("{{ text: 'c|{}\\=', weight: {} }}", n % 11, n % 3 + 1))
        .collect();
    let catalog = catalog(&format!("lists: {{ card: [{}] }}", entries.join(", ")));
    let list = catalog.list("card").unwrap();
    let full: Vec<_> = list.iter().map(|card| (card, card.weight())).collect();
    let (mut deck, mut left, mut rng) = (list.deck().unwrap(), full.clone(), seeded("model"));
    for _ in 0..3000 {
        match below(&mut rng, 100) {
            0 => {
                deck.reshuffle();
                left.clone_from(&full);
            }
            1..20 => {
                let at = below(&mut rng, full.len());
                let is_out = left[at].1 < full[at].1;
                assert_eq!(deck.put_back(full[at].0), is_out);
                left[at].1 += u64::from(is_out);
            }
            20..40 => deck = list.load_deck(&deck.save()).unwrap(),
            _ => {
                if deck.is_empty() {
                    left.clone_from(&full);
                }
                let card = deck.deal(&mut rng);
                left.iter_mut().find(|(other, _)| *other == card).unwrap().1 -= 1;
            }
        }
        assert!(
            deck.remaining()
                .eq(left.iter().copied().filter(|(_, copies)| *copies > 0))
        );
        assert_eq!(
            deck.len(),
            left.iter().map(|(_, copies)| copies).sum::<u64>()
        );
    }
}

#[test]
fn a_lone_entry_comes_again_and_spends_nothing() {
    let catalog = catalog("lists: { card: [{ text: joker, weight: 2 }] }");
    let (mut deck, mut rng) = (catalog.list("card").unwrap().deck().unwrap(), seeded("one"));
    assert!((0..5).all(|_| deck.deal(&mut rng).text() == "joker"));
    assert_eq!(rng, seeded("one"));
}

#[test]
fn the_largest_weights_are_counted() {
    let catalog = catalog("lists: { card: [one, { text: many, weight: 9223372036854775806 }] }");
    let (mut deck, mut rng) = (
        catalog.list("card").unwrap().deck().unwrap(),
        seeded("huge"),
    );
    assert_eq!(deck.deal(&mut rng).text(), "many");
    assert_eq!(deck.len(), 9_223_372_036_854_775_806);
    deck.reshuffle();
    assert_eq!(deck.deal(&mut rng).text(), "one");
}

#[test]
fn a_dice_list_has_a_copy_for_each_way_to_roll_an_entry() {
    let entries = "[{ text: low, roll: 2 }, { text: rest, roll: 3-4 }]";
    let catalog = catalog(&format!("{{ list: card, dice: 2d2, entries: {entries} }}"));
    let (mut deck, mut rng) = (
        catalog.list("card").unwrap().deck().unwrap(),
        seeded("dice"),
    );
    assert_eq!(
        sorted((0..4).map(|_| deck.deal(&mut rng))),
        "low rest rest rest"
    );
}

#[test]
fn a_markov_list_has_no_deck_and_another_list_no_card_in_one() {
    let catalog = catalog(
        "lists: { a: [x], b: [x], name: { markov: { order: 1 }, entries: [Alda, Doran, Rana] } }",
    );
    let error = catalog.list("name").unwrap().deck().unwrap_err();
    assert_eq!(
        error.to_string(),
        "`name` invents its words, so it has no entries to deal"
    );
    let mut deck = catalog.list("a").unwrap().load_deck("1=x").unwrap();
    assert!(!deck.put_back(catalog.list("b").unwrap().get("x").unwrap()));
}

#[test]
fn a_damaged_save_is_refused() {
    for damaged in [
        "ace",
        "x=ace",
        "-1=ace",
        "1=ace||",
        "99999999999999999999=ace",
    ] {
        let error = CARD.load_deck(damaged).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidState);
        assert!(
            error
                .to_string()
                .starts_with("the saved deck of `card` is damaged at")
        );
    }
    assert_eq!(
        CARD.load_deck("18446744073709551615=ace|5=ace")
            .unwrap()
            .len(),
        5
    );
}

#[test]
fn a_deck_changes_language_by_its_ids() {
    let mut deck = CARD.load_deck("2=king|3=fool").unwrap().locale(Locale::Fr);
    assert_eq!(deck.deal(&mut seeded("fr")).text(), "as");
    assert!(deck.put_back(CARD.get("king").unwrap()));

    let saved = serde_json::to_string(
        &OMEN
            .locale(Locale::Fr)
            .load_deck("1=givre|1=corbeau")
            .unwrap(),
    );
    let mut omens = OMEN.deck();
    omens.clone_from(&serde_json::from_str(&saved.unwrap()).unwrap());
    assert_eq!(omens.deal(&mut seeded("fr")).text(), "comète");
}
