//! The ready `table.shop`, in French.

use generator_core::SeededRng;

use super::ByHand;
use crate::french::{TableShop, TableShopGood};
use crate::lists::{Lists, agreement, kept, number, tags};
use crate::parts::{Pool, joined};

const GOODS: usize = 5;

pub struct Shop {
    kinds: Pool<Kind>,
    epithets: Pool<[&'static str; 4]>,
    names: Pool<Merchant>,
    traits: Pool<&'static str>,
    moods: Pool<[&'static str; 4]>,
}

#[derive(Clone)]
struct Kind {
    text: &'static str,
    emblems: Pool<(&'static str, usize)>,
    wares: Pool<&'static Ware>,
}

#[derive(Clone)]
struct Merchant {
    name: &'static str,
    today: &'static str,
    agreement: usize,
}

struct Ware {
    name: &'static str,
    price: i64,
}

impl Shop {
    pub fn new() -> Self {
        let lists = Lists::ready("fr");
        let sign = "('à ' ~ it|upper_first|article('definite', it.gender))|elide|upper_first";
        let sign = lists.form("table.shop.emblem", sign);
        let emblems = lists.prepare("table.shop.emblem", |it| {
            (kept(&[&sign(it), " "]), agreement(it))
        });
        let wares = lists.prepare("table.shop.ware", |it| {
            let (name, price) = (it.text(), number(it, "price"));
            &*Box::leak(Box::new(Ware { name, price }))
        });
        let kinds = lists.prepare("table.shop.kind", |it| Kind {
            text: it.text(),
            emblems: emblems.tagged("trade", &tags(it, "trade")[..1]),
            wares: wares.tagged("trade", &tags(it, "trade")[..1]),
        });
        let pronoun = lists.form("table.shop.name", "it.gender == 'f' ? 'elle' : 'il'");
        let names = lists.prepare("table.shop.name", |it| Merchant {
            name: kept(&[it.text(), " "]),
            today: kept(&[". Aujourd'hui, ", &pronoun(it), " est "]),
            agreement: agreement(it),
        });
        Self {
            kinds: kinds.pool(),
            epithets: lists.adjectives("table.shop.epithet", "").pool(),
            names: names.pool(),
            traits: lists.texts("", "table.shop.trait", "").pool(),
            moods: lists.adjectives("table.shop.mood", ".").pool(),
        }
    }
}

impl ByHand for Shop {
    type State = ();
    type OurState = ();
    type Output = TableShop;

    fn step(&self, (): &mut (), rng: &mut SeededRng) -> TableShop {
        let kind = self.kinds.pick(rng);
        let &(emblem, agreement) = kind.emblems.pick(rng);
        let sign = joined([emblem, self.epithets.pick(rng)[agreement]]);
        let (who, habit) = (self.names.pick(rng), self.traits.pick(rng));
        let mood = self.moods.pick(rng)[who.agreement];
        let mut goods = Vec::with_capacity(GOODS);
        let mut stocked = [std::ptr::null(); GOODS];
        while goods.len() < GOODS {
            let ware = *kind.wares.pick(rng);
            if !stocked.contains(&std::ptr::from_ref(ware)) {
                stocked[goods.len()] = ware;
                goods.push(TableShopGood {
                    name: ware.name.into(),
                    price: ware.price,
                });
            }
        }
        TableShop {
            kind: kind.text.into(),
            sign,
            merchant: joined([who.name, habit, who.today, mood]),
            goods,
        }
    }
}
