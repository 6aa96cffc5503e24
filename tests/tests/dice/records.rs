//! Records: printed, read by later formulas, stored and replayed.

use generator_core::dice::{Die, Record, RollErrorKind, Variables};
use generator_core::seeded;

use crate::formula;

fn record(text: &str, faces: &[i64]) -> Record {
    formula(text).with([("bonus", 3)]).replay(faces).unwrap()
}

#[test]
fn a_record_prints_for_people() {
    for (text, faces, printed) in [
        ("2d20kh1 + 3", &[17, 4][..], "2d20kh1 [17, (4)] + 3 = 20"),
        ("3d6kh2", &[4, 4, 4], "3d6kh2 [4, 4, (4)] = 8"),
        ("2d6r1!", &[1, 6, 3, 2], "2d6r1! [(1r), 6!, 3, 2] = 11"),
        ("2d6!!kl1", &[6, 3, 2], "2d6!!kl1 [(6!+3), 2] = 2"),
        ("d6!p", &[6, 3], "d6!p [6!, 3->2] = 8"),
        ("3d10>=7f1", &[8, 1, 4], "3d10>=7f1 [8*, 1f, 4] = 0"),
        ("d100t(1)", &[3, 9, 7], "d100t(1) [3+(90)+70] = 73"),
        ("d100t(0)", &[0, 0], "d100t(0) [0+00->100] = 100"),
        ("(1d4)d6", &[1, 5], "(1d4 [1])d6 [5] = 5"),
        (
            "if 0\n  then d8\n  else 2dF",
            &[-1, 0],
            "if 0 then d8 else 2dF [-1, 0] = -1",
        ),
    ] {
        assert_eq!(record(text, faces).to_string(), printed);
    }
}

#[test]
fn every_face_says_what_became_of_it() {
    let record = record("2d6[Fire]r1!kh2>=5", &[1, 6, 3, 2]);
    let marks = |mark: fn(&Die) -> bool| record.dice().iter().map(mark).collect::<Vec<_>>();
    assert_eq!(marks(Die::is_rerolled), [true, false, false, false]);
    assert_eq!(marks(Die::is_kept), [false, true, true, false]);
    assert_eq!(marks(Die::is_added), [false, false, true, false]);
    assert_eq!(marks(Die::is_dropped), [false, false, false, true]);
    assert_eq!(marks(Die::is_success), [false, true, false, false]);
    assert!(
        record
            .dice()
            .iter()
            .all(|die| die.sides() == 6 && die.label() == Some("Fire"))
    );
}

#[test]
fn a_later_formula_reads_the_kept_dice_of_a_group() {
    let record = record("4d6[A]dl1>=5 + d8[A] + d6 + (0)d6[B]", &[1, 1, 6, 5, 8, 1]);
    let read = |name: &str| {
        record
            .variable(name)
            .map(generator_core::dice::Number::floor)
    };
    let members = [
        "total",
        "count",
        "highest",
        "lowest",
        "successes",
        "ones",
        "maxes",
    ];
    assert_eq!(
        members.map(|member| read(&format!("group.A.{member}"))),
        [20, 4, 8, 1, 2, 1, 2].map(Some)
    );
    assert_eq!(
        members.map(|member| read(&format!("group.B.{member}"))),
        [Some(0); 7]
    );
    assert_eq!(
        ["total", "group.C.ones", "group.A.twos", "margin"].map(read),
        [Some(11), None, None, None]
    );
}

#[test]
fn wrong_faces_are_refused() {
    for (faces, sentence) in [
        (&[3][..], "too few faces: 1 given, and the roll needs more"),
        (&[3, 4, 5], "too many faces: 3 given, and the roll uses 2"),
        (&[3, 7], "die 2 cannot show 7: its faces are 1 to 6"),
        (&[0, 1], "die 1 cannot show 0: its faces are 1 to 6"),
    ] {
        let error = formula("2d6").replay(faces).unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string().as_str()),
            (RollErrorKind::InvalidFaces, sentence)
        );
    }
}

const STORED: &str = concat!(
    r#"{"version":1,"formula":"d6[A]ro1 + @bonus","variables":{"bonus":"3"},"dice":["#,
    r#"{"sides":6,"face":1,"label":"A","fudge":false,"throw":"first","fate":"rerolled","value":null,"#,
    r#""success":false,"failure":false},"#,
    r#"{"sides":6,"face":4,"label":"A","fudge":false,"throw":"reroll","fate":"kept","value":4,"#,
    r#""success":false,"failure":false}],"total":7}"#,
);

#[test]
fn the_stored_forms_stay_as_they_are() {
    let record = record("d6[A]ro1 + @bonus", &[1, 4]);
    assert_eq!(serde_json::to_string(&record).unwrap(), STORED);
    assert_eq!(serde_json::from_str::<Record>(STORED).unwrap(), record);
    let bytes = b"\x01\x11d6[A]ro1 + @bonus\x01\x05bonus\x013\x02\
                  \x06\x02\x01\x01A\0\0\x02\0\0\0\x06\x08\x01\x01A\0\x01\0\x01\x08\0\0\x0e";
    assert_eq!(postcard::to_allocvec(&record).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Record>(bytes).unwrap(), record);
}

#[test]
fn a_stored_record_that_was_altered_is_refused() {
    for (from, to, cause) in [
        (r#""total":7"#, r#""total":9"#, "does not add up"),
        (
            r#""fate":"rerolled""#,
            r#""fate":"kept""#,
            "does not add up",
        ),
        (r#""face":4"#, r#""face":40"#, "cannot show 40"),
        (r#""version":1"#, r#""version":2"#, "version 2"),
        ("d6[A]", "d0[A]", "at least 1 side"),
    ] {
        let error = serde_json::from_str::<Record>(&STORED.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// A die of `n` sides is the high half of `n` times the generator's next 32 bits, plus 1.
#[test]
fn a_seed_gives_the_same_faces_for_good() {
    use generator_core::rand_core::Rng;
    let mut bits = seeded("for good");
    let expected =
        [6, 6, 6, 20, 10, 10, 10].map(|sides| ((i64::from(bits.next_u32()) * sides) >> 32) + 1);
    let faces = formula("3d6kh2 + d20 + d100t1")
        .roll(&mut seeded("for good"))
        .unwrap()
        .faces();
    assert_eq!(faces[..4], expected[..4]);
    assert_eq!(faces[4..], expected.map(|face| face % 10)[4..]);
}
