//! The example `inn.yaml`, in French.

use generator_benches::below;
use generator_core::SeededRng;

use super::ByHand;
use crate::inn::Auberge;
use crate::lists::{Lists, agreement, kept};
use crate::parts::{Pool, joined};

const ROOMS: [&str; 4] = [
    "Il reste 1 chambre, ",
    "Il reste 2 chambres, ",
    "Il reste 3 chambres, ",
    "Il reste 4 chambres, ",
];

pub struct Inn {
    beasts: Pool<(&'static str, usize)>,
    hosts: Pool<(&'static str, usize)>,
    epithets: Pool<[&'static str; 4]>,
    moods: Pool<[&'static str; 4]>,
    /// Each first dish, with the others.
    dishes: Pool<(&'static str, Pool<&'static str>)>,
    neighbours: Pool<&'static str>,
}

impl Inn {
    pub fn new() -> Self {
        let lists = Lists::file("examples/tables/inn.yaml", "fr");
        let nouns = |list, expression| {
            let form = lists.form(list, expression);
            lists
                .prepare(list, |it| (kept(&[&form(it), " "]), agreement(it)))
                .pool()
        };
        let forms = |list, expression| {
            let form = lists.form(list, expression);
            lists.prepare(list, |it| kept(&[&form(it)]))
        };
        let first = lists.form("plat", "it|article('partitive')|upper_first");
        let seconds = forms("plat", "it|article('partitive')");
        let dishes = lists.prepare("plat", |it| {
            let others = seconds.pool_if(|other| other.text() != it.text());
            (kept(&[&first(it), " ou "]), others)
        });
        let sign = "('à ' ~ it|upper_first|article('definite', it.gender))|elide|upper_first";
        Self {
            beasts: nouns("bete", sign),
            hosts: nouns("patron", "it|article('indefinite')|upper_first"),
            epithets: lists.adjectives("epithete", "").pool(),
            moods: lists.adjectives("humeur", "").pool(),
            dishes: dishes.pool(),
            neighbours: forms("voisinage", "('au-dessus de ' ~ it|article)|elide ~ '.'").pool(),
        }
    }
}

impl ByHand for Inn {
    type State = ();
    type OurState = ();
    type Output = Auberge;

    fn step(&self, (): &mut (), rng: &mut SeededRng) -> Auberge {
        let (beast, host) = (self.beasts.pick(rng), self.hosts.pick(rng));
        let enseigne = joined([beast.0, self.epithets.pick(rng)[beast.1]]);
        let hote = joined([host.0, self.moods.pick(rng)[host.1]]);
        let (dish, others) = self.dishes.pick(rng);
        let menu = joined([dish, others.pick(rng)]);
        let rooms = below(rng, 4);
        Auberge {
            enseigne,
            hote,
            menu,
            chambres: i64::from(rooms + 1),
            accueil: joined([ROOMS[rooms as usize], self.neighbours.pick(rng)]),
        }
    }
}
