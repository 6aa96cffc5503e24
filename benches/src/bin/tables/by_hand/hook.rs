//! The ready `table.hook`.

use generator_core::SeededRng;

use super::ByHand;
use crate::lists::{Lists, kept, tags, text};
use crate::parts::{Pool, joined};

pub struct Hook {
    errands: Pool<Errand>,
    patrons: Pool<&'static str>,
}

#[derive(Clone)]
struct Errand {
    /// All between the place and the twist.
    text: &'static str,
    places: Pool<&'static str>,
    twists: Pool<&'static str>,
}

impl Hook {
    pub fn new() -> Self {
        let lists = Lists::ready("en");
        let patron = lists.form("table.hook.patron", "it|article('indefinite')|upper_first");
        let patrons = lists.prepare("table.hook.patron", |it| {
            kept(&[&patron(it), " asks you to go to "])
        });
        let places = lists.texts("", "table.hook.place", "");
        let twists = lists.texts("", "table.hook.twist", ".");
        let errands = lists.prepare("table.hook.errand", |it| Errand {
            text: kept(&[" and ", it.text(), ". ", &text(it, "why"), " The twist: "]),
            places: places.tagged("setting", &tags(it, "setting")),
            twists: twists.tagged("kind", &tags(it, "kind")),
        });
        Self {
            errands: errands.pool(),
            patrons: patrons.pool(),
        }
    }
}

impl ByHand for Hook {
    type State = ();
    type OurState = ();
    type Output = String;

    fn step(&self, (): &mut (), rng: &mut SeededRng) -> String {
        let errand = self.errands.pick(rng);
        let (patron, place) = (self.patrons.pick(rng), errand.places.pick(rng));
        joined([patron, place, errand.text, errand.twists.pick(rng)])
    }
}
