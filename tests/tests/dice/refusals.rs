//! The sentence and the place of each refusal.

use generator_core::dice::Formula;

/// What is underlined is written between `«` and `»`.
#[track_caller]
fn assert_refused(marked: &str, sentence: &str) {
    let text = marked.replace(['«', '»'], "");
    let error = text.parse::<Formula>().expect_err(&text);
    let range = error.range();
    let underlined = format!(
        "{}«{}»{}",
        &text[..range.start],
        &text[range.clone()],
        &text[range.end..]
    );
    assert_eq!(
        (underlined.as_str(), error.to_string().as_str()),
        (marked, sentence)
    );
}

#[test]
fn dice_that_make_no_sense() {
    for (marked, sentence) in [
        ("1 + «d0»", "a die needs at least 1 side"),
        ("«2d(-6)»kh1", "a die needs at least 1 side"),
        ("«d2.5»", "a die needs a whole number of sides"),
        ("«1.5d6»", "the number of dice must be whole"),
        ("2d6«kh3»", "cannot keep 3 of 2 dice"),
        ("2d6«kl0»", "at least 1 die must be kept"),
        ("2d6dl1«dh1»", "dropping 2 of 2 dice leaves none"),
        (
            "d6«!>=1»",
            "every face would explode, so the roll would never end",
        ),
        (
            "d1«!!»",
            "every face would explode, so the roll would never end",
        ),
        (
            "d6«r<7»",
            "every face would be rerolled, so the roll would never end",
        ),
        (
            "2d6«>=7»",
            "no die can show `>=7`; to compare the total, add a space: `2d6 >= 7`",
        ),
        (
            "3d6kh2«=12»",
            "no die can show `=12`; to compare the total, add a space: `3d6kh2 == 12`",
        ),
        ("d6min5«max2»", "a die cannot be at least 5 and at most 2"),
        (
            "6d10«f1»",
            "`f` takes failures from a count of successes, as in `6d10>=7f1`",
        ),
        ("d20«t1»", "`t` adds tens dice, so it needs a `d100`"),
        ("d100t1«!»", "dice with `t` cannot be rerolled or explode"),
        (
            "4d6kh3«dl1»",
            "these dice already keep or drop some; only `dl` and `dh` go together",
        ),
        ("d6r1«ro2»", "these dice already have a reroll"),
        (
            "2d20 «adv»",
            "`adv` goes once on a single die, as in `d20 adv`",
        ),
    ] {
        assert_refused(marked, sentence);
    }
}

#[test]
fn dice_that_are_badly_written() {
    let ambiguous = "`!=` against dice is ambiguous; put a space before it to compare the total, \
                     or drop the `=` to explode on that face";
    for (marked, sentence) in [
        ("d6«!=»3", ambiguous),
        (
            "«2d» + 1",
            "dice need their sides, as in `d6`, `d%`, `dF` or `d(@size)`",
        ),
        (
            "d6«r» + 1",
            "`r` against dice needs a number, a variable or a parenthesis after it",
        ),
        (
            "d20«>2d6»",
            "to compare with other dice, put a space before the sign; to drop dice here, write `dl`",
        ),
        (
            "2d6«y10»",
            "expected a modifier such as `kh1`, `r1` or `!`, not `y10`",
        ),
        ("d6«[»Sun", "this `[` is never closed"),
        ("d6«[ ]»", "a label cannot be empty"),
        ("d6[a]«[b]»", "these dice already have a label"),
        (
            "d6 «[»Sun]",
            "a label must touch its dice, as in `d12[Sun]`",
        ),
    ] {
        assert_refused(marked, sentence);
    }
}

#[test]
fn expressions_that_make_no_sense() {
    for (marked, sentence) in [
        ("«»", "the formula is empty"),
        ("1 + «if» @a then 2", "this `if` has no `else`"),
        (
            "(if 0 then 1 else «if» 1 then 2)",
            "this `if` has no `else`",
        ),
        ("if 1 «d6» else 2", "expected `then`, not `d6`"),
        (
            "«sqrt»(4)",
            "there is no function `sqrt`; the functions are floor, ceil, round, abs, min, max and clamp",
        ),
        (
            "d6 + «dextérité»",
            "`dextérité` means nothing in a formula; a variable is written `@dextérité`",
        ),
        ("«max(4d6)»", "`max` takes two values or more"),
        ("«floor(1, 2)»", "`floor` takes one value"),
        ("d6 / «0» + 1", "cannot divide by zero"),
        ("d6 % «(0.0)»", "cannot divide by zero"),
        ("4 ^ «0.5»", "an exponent must be a whole number"),
        (
            "1 < 2 «<» 3",
            "comparisons cannot be chained; join them with `and`",
        ),
        ("2d6 «=» 7", "write `==` to compare two values"),
        ("«(»1 + 2", "this `(` is never closed"),
        ("1 + 2«)»", "this `)` closes nothing"),
        (
            "d6 +«»",
            "the formula ends where a number, dice or a variable should come",
        ),
        ("d6 «·» 2", "expected an operator, not `·`"),
        ("«@» + 1", "`@` needs a variable's name after it"),
    ] {
        assert_refused(marked, sentence);
    }
}

#[test]
fn each_limit_holds_at_its_edge() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    let longest = format!("{}1 ", "1+".repeat(2047));
    for text in [
        "1000000000",
        "d1000000000",
        "10000d6",
        "if d2 then 6000d6 else 6000d6",
        &nested(32),
        &longest,
    ] {
        assert!(text.parse::<Formula>().is_ok(), "{text}");
    }
    assert_refused("«1000000001»", "a number may be at most 1,000,000,000");
    assert_refused(
        "d«99999999999999999999999»",
        "a number may be at most 1,000,000,000",
    );
    assert_refused("«0.0000000001»", "a number may have at most 9 decimals");
    assert_refused("«10001d6»", "a roll may throw at most 10,000 dice");
    assert_refused("6000d6 + «6000d8»", "a roll may throw at most 10,000 dice");
    assert_refused(
        &format!("{longest}«+1»"),
        "a formula may have at most 4,096 characters",
    );
    assert_refused(
        &format!("d6«[{}]»", "é".repeat(65)),
        "a label may have at most 64 characters",
    );
    let too_deep = "a formula may nest at most 32 levels deep";
    assert_refused(&format!("{}«(»1", "(".repeat(32)), too_deep);
    assert_refused(&format!("{}«-»1", "-".repeat(32)), too_deep);
    assert_refused(&format!("{}1«^»1", "1^".repeat(32)), too_deep);
}
