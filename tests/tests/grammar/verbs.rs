//! English verbs.

use crate::support::{Filter, check, check_expressions};

/// Each of `verbs` is its plain form, its third person and its past, or the plain form and the past.
#[track_caller]
fn check_verbs(verbs: &str) {
    let [they, she, past] =
        ["verb('they')", "verb('she')", "verb('she', 'past')"].map(|it| Filter::new("en", it));
    for verb in verbs
        .split(',')
        .map(|verb| verb.split_whitespace().collect::<Vec<_>>())
    {
        let third = if verb.len() == 3 {
            verb[1].to_owned()
        } else {
            format!("{}s", verb[0])
        };
        let found = [&they, &she, &past].map(|filter| filter.apply(verb[0]));
        assert_eq!(found, [verb[0], &third, verb[verb.len() - 1]]);
    }
}

#[test]
fn regular_verbs_follow_the_spelling_rules() {
    check_verbs(
        "walk walked, die died, free freed, dye dyed, ski skied, sauté sautéed, play played, obey obeyed, \
         carry carries carried, cry cries cried, soliloquy soliloquies soliloquied, fix fixes fixed, \
         pass passes passed, watch watches watched, push pushes pushed, buzz buzzes buzzed, waltz waltzes waltzed, \
         quiz quizzes quizzed, focus focuses focused, echo echoes echoed, woo wooed, radio radioed, solo soloed, \
         stomach stomached, panic panicked, bivouac bivouacked, arc arced, sync synced, row rowed, need needed",
    );
}

#[test]
fn only_a_stressed_last_syllable_doubles_its_consonant() {
    check_verbs(
        "stop stopped, stab stabbed, stir stirred, strap strapped, squat squatted, don donned, yap yapped, \
         prefer preferred, refer referred, occur occurred, admit admitted, commit committed, equip equipped, \
         patrol patrolled, rebel rebelled, regret regretted, deter deterred, compel compelled, dispel dispelled, \
         unwrap unwrapped, outwit outwitted, overlap overlapped, sidestep sidestepped, disinter disinterred, \
         kidnap kidnapped, submit submitted, retrofit retrofitted, \
         visit visited, open opened, offer offered, suffer suffered, limit limited, enter entered, \
         reenter reentered, travel traveled, revel reveled, render rendered, reckon reckoned, beckon beckoned, \
         interpret interpreted, inherit inherited, develop developed, gallop galloped, wither withered, \
         benefit benefited, rain rained, loot looted, edit edited, cypher cyphered, summon summoned",
    );
}

#[test]
fn irregular_verbs_have_their_own_past() {
    check_verbs(
        "have has had, do does did, go goes went, say said, make made, take took, come came, see saw, know knew, \
         get got, give gave, find found, think thought, tell told, leave left, feel felt, bring brought, begin began, \
         keep kept, hold held, write wrote, stand stood, hear heard, let let, mean meant, set set, meet met, run ran, \
         pay paid, sit sat, speak spoke, lie lay, lay laid, lead led, read read, grow grew, lose lost, fall fell, \
         send sent, build built, draw drew, break broke, spend spent, cut cut, rise rose, drive drove, buy bought, \
         wear wore, choose chose, seek sought, throw threw, catch catches caught, teach teaches taught, \
         fly flies flew, flee fled, slay slew, smite smote, strike struck, swim swam, eat ate, hit hit, quit quit",
    );
}

#[test]
fn a_prefix_keeps_the_past_of_its_verb() {
    check_verbs(
        "overcome overcame, withstand withstood, forgive forgave, forget forgot, forgo forgoes forwent, \
         forbid forbade, foresee foresaw, become became, behold beheld, undo undoes undid, undertake undertook, \
         misunderstand misunderstood, mislead misled, outrun outran, rebuild rebuilt, repay repaid, uphold upheld, \
         waylay waylaid, broadcast broadcast, underlie underlay, arise arose, awake awoke, \
         behave behaved, misbehave misbehaved, relay relayed, delay delayed, belie belied, delight delighted, \
         deride derided, demean demeaned, sublet sublet, \
         welcome welcomed, repeat repeated, heat heated, display displayed, believe believed",
    );
}

#[test]
fn a_modal_takes_no_ending() {
    check_verbs(
        "can can could, may may might, shall shall should, will will would, must must must, could could could, \
         ought ought ought, can't can't couldn't, won’t won’t wouldn’t, don't doesn't didn't, haven't hasn't hadn't",
    );
    check("en", "verb(1, 'past')", "cannot fly > could not fly");
}

#[test]
fn a_phrase_changes_at_its_verb() {
    check(
        "en",
        "verb",
        "hunt down > hunts down; be afraid of > is afraid of; do not care > does not care; can fly; \
         double-cross > double-crosses; hack and slash at > hacks and slashes at; \
         hunt cats and dogs > hunts cats and dogs; never sleep > never sleeps; sadly go > sadly goes; \
         rely on > relies on; apply oil > applies oil; Carry > Carries; GO AWAY > GOES AWAY; \
         \"run\" > \"runs\"; ^eat > ^eats; go- > goes-; ; ...",
    );
    check(
        "en",
        "verb(tense: 'past')",
        "lie in wait > lay in wait; lie to > lied to; rise and fall > rose and fell; Go > Went; re-lay > re-laid",
    );
}

#[test]
fn a_verb_agrees_with_a_count_a_pronoun_or_an_entry() {
    let lists =
        "{wolf: [wolf], rats: [{text: rats, number: p}], monk: [{text: monk, pronoun: they}]}";
    for (who, present, past) in [
        ("1", "is", "was"),
        ("'1'", "is", "was"),
        ("0", "are", "were"),
        ("'12'", "are", "were"),
        ("1.5", "are", "were"),
        ("'he'", "is", "was"),
        ("'They'", "are", "were"),
        ("'I'", "am", "was"),
        ("'you'", "are", "were"),
        ("'the king'", "is", "was"),
        ("pick('wolf')", "is", "was"),
        ("pick('rats')", "are", "were"),
        ("pick('monk')", "is", "was"),
        ("pick('monk')|pronoun", "are", "were"),
        ("[pick('rats')]", "are", "were"),
        ("['Ann']", "is", "was"),
        ("['Ann', 'Bo']", "are", "were"),
    ] {
        let calls = [
            format!("'be'|verb({who})"),
            format!("'be'|verb({who}, 'past')"),
        ];
        check_expressions("en", lists, &[(&calls[0], present), (&calls[1], past)]);
    }
}

#[test]
fn an_entry_may_give_its_own_past() {
    let cases = [
        ("pick('deed')|verb(1, 'past')", "dove in"),
        ("pick('deed')|verb(1)", "dives in"),
    ];
    check_expressions("en", "{deed: [{text: dive in, past: dove in}]}", &cases);
}
