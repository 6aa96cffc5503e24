//! The cost of each language's rules, and that `elide` is linear.

use std::hint::black_box;
use std::process::ExitCode;

use generator_benches::{CountingAllocator, Target, Verdicts, allocations, race};
use generator_core::__private::Language;
use generator_core::grammar::{Article, Gender, Passage, Word};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// A noun, an adjective and a sentence in each language.
const SAMPLES: [(Language, &str, &str, &str); 6] = [
    (
        Language::English,
        "heiress",
        "old",
        "A old guard gave a owl to the son of a honest smith. ",
    ),
    (
        Language::French,
        "hallebarde",
        "ancien",
        "Le ogre de le hameau vend à le roi la épée de un nain. ",
    ),
    (
        Language::Spanish,
        "hacha",
        "traidor",
        "El ogro de el valle vende a el rey la hacha de un enano. ",
    ),
    (
        Language::German,
        "Streitaxt",
        "dunkel",
        "Der Oger von dem Dorf geht zu der Burg in dem Wald. ",
    ),
    (
        Language::Italian,
        "ascia",
        "antico",
        "Il orco di il borgo vende a lo gnomo la ascia di un nano. ",
    ),
    (
        Language::Portuguese,
        "poção",
        "velho",
        "O ogro de a vila vende a o rei a espada de um anão. ",
    ),
];

fn main() -> ExitCode {
    let mut verdicts = Verdicts::default();
    for (language, noun, adjective, sentence) in SAMPLES {
        let grammar = language.grammar();
        let [noun, adjective] =
            [noun, adjective].map(|text| Word::new(text).with_gender(Gender::Feminine));
        let (short, long) = (sentence.repeat(20), sentence.repeat(200));
        let mut article = writing(|out| grammar.article(black_box(&noun), Article::Definite, out));
        let mut agree = writing(|out| grammar.agree(black_box(&adjective), out));
        let mut plural = writing(|out| grammar.plural(black_box(&noun), out));
        let [mut one, mut twenty, mut two_hundred] = [sentence, &short, &long]
            .map(|text| writing(move |out| grammar.elide(&Passage::new(black_box(text)), out)));

        let [
            article_ns,
            agree_ns,
            plural_ns,
            one_ns,
            twenty_ns,
            two_hundred_ns,
        ] = race([
            &mut article,
            &mut agree,
            &mut plural,
            &mut one,
            &mut twenty,
            &mut two_hundred,
        ]);
        println!(
            "{language:?}: article {article_ns:.0} ns, agree {agree_ns:.0} ns, plural {plural_ns:.0} ns, \
             elide a sentence {one_ns:.0} ns"
        );
        verdicts.judge(
            "elide: ten times the text",
            two_hundred_ns / twenty_ns,
            Target::AtMost(12.0),
        );
        let allocated = u32::try_from(allocations(two_hundred)).unwrap_or(u32::MAX);
        verdicts.judge("elide: allocations", allocated.into(), Target::AtMost(0.0));
    }
    verdicts.exit_code()
}

/// Runs `rule` on a buffer that is used again each time.
fn writing(rule: impl Fn(&mut String)) -> impl FnMut() {
    let mut out = String::new();
    move || {
        out.clear();
        rule(&mut out);
        black_box(&out);
    }
}
