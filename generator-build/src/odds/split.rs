//! Sorts a lottery by the views that a query has of its values.

use generator_core::__private::{Builtin, Compound, Datum};

use super::lens::Lens;
use super::lottery::{Form, Lottery, is_named, pairs_of};
use super::parts::{self, Keeping, Parts, Sorter};
use super::query::{End, Query, VIEW, address};
use super::solver::{Solver, Work};
use super::variables::Variables;
use super::weight::Weight;

impl<'a> Solver<'a> {
    /// Each value of `lottery`.
    pub(super) fn values(&mut self, lottery: &Lottery) -> Work<Parts<Datum>> {
        self.split_plainly(lottery, &Query::whole(), Keeping::Nothing)
    }

    /// For a query with no arrow function.
    pub(super) fn split_plainly(
        &mut self,
        lottery: &Lottery,
        query: &Query<'a>,
        keeping: Keeping,
    ) -> Work<Parts<Datum>> {
        self.split(
            lottery,
            query,
            &mut Lens::new(&mut Variables::default(), keeping),
        )
    }

    pub(super) fn split(
        &mut self,
        lottery: &Lottery,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Datum>> {
        self.spend(1)?;
        let node = match lottery {
            _ if lottery.is_failed() => return Ok([].into()),
            _ if query.is_idle() => return Ok(parts::whole(Datum::Null, lottery)),
            Lottery::Sure(datum) => return Ok(parts::whole(self.view(datum, query)?, lottery)),
            Lottery::Random(node) => node,
        };
        self.check_height(lottery)?;
        let shared = (query.signature.clone()).map(|it| (address(&**node), it, lens.keeping));
        let own = [address(&**node), address(query)];
        let known = match &shared {
            Some(key) => self.memory.splits.get(key),
            None => lens.views.get(&own),
        };
        if let Some((_, parts)) = known {
            return Ok(parts.clone());
        }
        let parts = self.split_form(lottery, &node.form, query, lens)?;
        let known = (lottery.clone(), parts.clone());
        match shared {
            Some(key) => self.memory.splits.insert(key, known),
            None => lens.views.insert(own, known),
        };
        Ok(parts)
    }

    fn split_form(
        &mut self,
        lottery: &Lottery,
        form: &Form,
        query: &Query<'a>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Datum>> {
        let (mut sorter, keeping) = (Sorter::new(lens.keeping), lens.keeping);
        let has_folds = query.folds.iter().any(|it| it.key != VIEW);
        match form {
            Form::Choice(branches) => {
                for (weight, branch) in branches {
                    let parts = self.split(branch, query, lens)?;
                    self.spend(parts.len())?;
                    for part in &*parts {
                        sorter.add(part.key.clone(), *weight * part.weight, || {
                            part.values.clone().scaled(*weight)
                        });
                    }
                }
            }
            Form::Record { is_stack, fields } if query.is_whole || has_folds => {
                return self.split_record(*is_stack, fields, None, lens);
            }
            Form::Record { is_stack, fields } => {
                return self.split_record(*is_stack, fields, Some(query), lens);
            }
            // Nothing is read of it but that it is there.
            _ if !query.is_whole && query.members.is_empty() && query.folds.is_empty() => {
                return Ok(parts::whole(
                    Datum::Mapping([[VIEW, Datum::Null]].into()),
                    lottery,
                ));
            }
            Form::Joined(texts) => {
                for part in &*self
                    .listed(texts, End::Join, keeping)
                    .map_err(|it| it.within("a text with many values"))?
                {
                    sorter.add(part.key.clone(), part.weight, || {
                        Lottery::Sure(part.key.clone()).scaled(part.weight)
                    });
                }
            }
            Form::Filtered(text, filter) => {
                for part in &*self.values(text)? {
                    let filtered = self
                        .apart(|this| this.filter_text(&part.key, *filter))?
                        .value;
                    let filtered =
                        filtered.ok_or_else(|| self.obstacle("a text near the limits"))?;
                    sorter.add(filtered.clone(), part.weight, || {
                        Lottery::Sure(filtered).scaled(part.weight)
                    });
                }
            }
            _ if query.is_whole || !query.members.is_empty() => {
                return self
                    .listed(lottery, End::List { merges: false }, keeping)
                    .map_err(|it| it.within("a sequence that is read whole"));
            }
            _ => {
                for part in &*self.fold(lottery, query, lens)? {
                    sorter.add(part.key.view(query), part.weight, || part.values.clone());
                }
            }
        }
        Ok(sorter.finish())
    }

    /// With no query, each field is read whole.
    fn split_record(
        &mut self,
        is_stack: bool,
        fields: &[(Datum, Lottery)],
        query: Option<&Query<'a>>,
        lens: &mut Lens<'_>,
    ) -> Work<Parts<Datum>> {
        let (whole, idle) = (query.is_none().then(Query::whole), Query::default());
        let (mut splits, mut ways) = (Vec::new(), 1_usize);
        for (key, value) in fields {
            let asked = query.and_then(|query| query.members.iter().find(|it| it.0 == *key));
            let asked = asked.map(|it| &it.1).or(whole.as_ref());
            let parts = self.split(value, asked.unwrap_or(&idle), lens)?;
            ways = ways.saturating_mul(parts.len());
            splits.push((key, asked.is_some(), parts));
        }
        self.spend(ways.saturating_mul(1 + fields.len() / 4))?;
        let mut sorter = Sorter::new(lens.keeping);
        for way in 0..ways {
            let mut rest = way;
            let chosen = splits.iter().map(|(key, is_read, parts)| {
                let part = &parts[rest % parts.len()];
                rest /= parts.len();
                (*key, *is_read, part)
            });
            let chosen: Vec<_> = chosen.collect();
            let pairs = chosen
                .iter()
                .filter(|it| it.1)
                .map(|(key, _, part)| [(*key).clone(), part.key.clone()]);
            let view = match query {
                Some(_) => Datum::Mapping([[VIEW, Datum::Null]].into_iter().chain(pairs).collect()),
                None if is_stack => Datum::Compound(Compound::Stack, pairs.flatten().collect()),
                None => Datum::Mapping(pairs.collect()),
            };
            sorter.add(
                view,
                chosen.iter().fold(Weight::ONE, |all, it| all * it.2.weight),
                || {
                    let fields = chosen
                        .iter()
                        .map(|(key, _, part)| ((*key).clone(), part.values.clone()))
                        .collect();
                    Lottery::of(Form::Record { is_stack, fields })
                },
            );
        }
        Ok(sorter.finish())
    }

    /// Drops the members that `query` does not read, so that more values are alike.
    pub(super) fn view(&mut self, datum: &Datum, query: &Query<'a>) -> Work<Datum> {
        let has_members = matches!(datum, Datum::Entry { .. }) || pairs_of(datum).is_some();
        if query.is_whole || !query.folds.is_empty() || !has_members {
            return Ok(datum.clone());
        }
        let mut pairs = vec![[VIEW, Datum::Null]];
        for (key, asked) in &query.members {
            match self.member(datum, key)? {
                Datum::Undefined => return Ok(datum.clone()),
                member => pairs.push([key.clone(), self.view(&member, asked)?]),
            }
        }
        Ok(Datum::Mapping(pairs.into()))
    }

    /// An entry may be a key too, and stands for its text.
    pub(super) fn is_key(&self, key: &Datum, name: &str) -> bool {
        is_named(key, name)
            || matches!(*key, Datum::Entry { list, index } if self.evaluator.entry_text(list, index) == name)
    }

    /// Undefined if it has none. `key` is a text that spells no number.
    pub(super) fn member(&mut self, subject: &Datum, key: &Datum) -> Work<Datum> {
        if let Some(pairs) = pairs_of(subject) {
            let found = pairs.iter().find(|it| {
                it[0] == *key || matches!(key, Datum::Text(name) if self.is_key(&it[0], name))
            });
            return Ok(found.map_or(Datum::Undefined, |it| it[1].clone()));
        }
        let arguments = [subject.clone(), key.clone()];
        if let Some(member) = self.memory.members.get(&arguments) {
            return Ok(member.clone());
        }
        let member = self
            .apply(Builtin::TryMember, &arguments)?
            .unwrap_or(Datum::Undefined);
        self.memory.members.insert(arguments, member.clone());
        Ok(member)
    }
}
