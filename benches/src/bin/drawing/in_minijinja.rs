//! The workloads in MiniJinja at its best: templates compiled once, calls inlined, one function
//! a list with its values made beforehand, and no debug information.

use std::cell::RefCell;

use generator_benches::below;
use generator_core::__private::Language;
use generator_core::grammar::{Article, Gender, Grammar, Passage, Word};
use generator_core::{Catalog, SeededRng, seeded};
use minijinja::{Environment, Value, context};

use crate::by_hand::Weighted;

const FRENCH: &dyn Grammar = Language::French.grammar();

const TEMPLATES: [(&str, &str); 5] = [
    ("short", "The {{ adjective()|capitalize }} {{ animal() }}"),
    (
        "nested",
        "{% filter capitalize %}{{ name() }} the {{ job() }}, with a {{ adjective() }} {{ animal() }},{% endfilter %} \
         {{ verb() }} {{ die(6) + die(6) }} coins in the {{ adjective() }} {{ building() }} of {{ town() }}.",
    ),
    (
        "plain",
        "A {{ mood() }} {{ beast() }} guards {{ die(6) }} {{ prize() }}.",
    ),
    (
        "phrase",
        "{% filter elide %}{% set b = bete() %}{{ b.text|article(b.gender, true) }} {{ humeur()|agree(b.gender) }} \
         {% set l = lieu() %}sort de {{ l.text|article(l.gender, false) }}.{% endfilter %}",
    ),
    (
        "oracle",
        "{% set chaos = 1 if state.chaos < 1 else (9 if state.chaos > 9 else state.chaos) %}\
         {% set base = {'certain': 90, 'likely': 70, 'even': 50, 'unlikely': 30, 'impossible': 10} %}\
         {% set shifted = base[state.odds] + 5 * (chaos - 5) %}\
         {% set chance = 1 if shifted < 1 else (99 if shifted > 99 else shifted) %}\
         {% set roll = die(100) %}{{ roll }}|\
         {% if roll <= chance // 5 %}exceptional yes{% elif roll <= chance %}yes\
         {% elif roll > 100 - (100 - chance) // 5 %}exceptional no{% else %}no{% endif %}|\
         {% if roll % 11 == 0 and roll // 11 <= chaos %}{{ event() }}{% endif %}",
    ),
];

thread_local! {
    static RNG: RefCell<SeededRng> = RefCell::new(seeded(""));
}

pub struct Peer(Environment<'static>);

fn word<'a>(text: &'a str, gender: &str) -> Word<'a> {
    Word::new(text).with_gender(if gender == "f" {
        Gender::Feminine
    } else {
        Gender::Masculine
    })
}

fn written(write: impl FnOnce(&mut String)) -> String {
    let mut text = String::with_capacity(64);
    write(&mut text);
    text
}

impl Peer {
    pub fn new(catalog: &'static Catalog) -> Self {
        let mut environment = Environment::new();
        environment.set_debug(false);
        for list in catalog.lists() {
            let values = Weighted::new(list.iter().map(|entry| {
                let value = match entry.field("gender") {
                    Some(gender) => context! { text => entry.text(), gender => gender.to_string() },
                    None => Value::from(entry.text()),
                };
                (value, entry.weight())
            }));
            let name = list
                .name()
                .trim_start_matches("table.oracle.")
                .replace('ê', "e");
            environment.add_function(name, move || {
                RNG.with_borrow_mut(|rng| values.pick(rng).clone())
            });
        }
        environment.add_function("die", |sides: u32| {
            RNG.with_borrow_mut(|rng| below(rng, sides) + 1)
        });
        environment.add_filter(
            "article",
            |text: &str, gender: &str, is_indefinite: bool| {
                let kind = if is_indefinite {
                    Article::Indefinite
                } else {
                    Article::Definite
                };
                written(|out| FRENCH.article(&word(text, gender), kind, out))
            },
        );
        environment.add_filter("agree", |text: &str, gender: &str| {
            written(|out| FRENCH.agree(&word(text, gender), out))
        });
        environment.add_filter("elide", |text: &str| {
            written(|out| FRENCH.elide(&Passage::new(text), out))
        });
        for (name, template) in TEMPLATES {
            environment
                .add_template(name, template)
                .expect("the templates are sound");
        }
        Self(environment)
    }

    /// Renders one template again and again, from `seed`.
    pub fn renderer(&self, name: &str, seed: &str) -> impl FnMut() -> String {
        RNG.set(seeded(seed));
        let template = self
            .0
            .get_template(name)
            .expect("every workload has a template");
        let variables = match name {
            "oracle" => context! { state => context! { odds => "even", chaos => 5 } },
            _ => Value::UNDEFINED,
        };
        move || {
            template
                .render(variables.clone())
                .expect("the templates are sound")
        }
    }
}
