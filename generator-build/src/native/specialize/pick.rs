//! `pick`. The VM tells the candidates, and the routine only draws among them.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use generator_core::__private::{Builtin, Datum, STEP};

use super::Specializer;
use super::sifted::Weights;
use crate::document::{List, ListId, normalize};
use crate::ir::{Expr, ExprKind, Name, Parameter, Pick, PickParameter};
use crate::native::builder::MOST_CELLS;
use crate::native::cure::Cure;
use crate::native::refusal::{Outcome, Refusal, refuse};
use crate::native::routine::{Local, Op, Pool, Range, Scalar, Scoring, whole};
use crate::native::table::Table;
use crate::native::value::Value;

/// Each of several picks is written out.
const MOST_PICKS: i64 = 16;

/// An entry that may be picked. They sort as their tickets do.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Entry {
    /// Its list's place among those that are taken together.
    rank: usize,
    list: u32,
    index: u32,
}

/// Each entry that can be picked, with its weight. There is at least one.
type Candidates = Rc<Vec<(Entry, u64)>>;

#[derive(Clone)]
struct Arguments {
    /// In the order of the signature, up to `distinct`.
    values: Vec<Value>,
    /// What arrow functions and `distinct` make of each entry's weight.
    sifted: Option<Table<Weights>>,
    distinct: Option<Rc<str>>,
    /// The one number of a stable pick.
    number: Option<Local>,
}

impl std::ops::Index<PickParameter> for Arguments {
    type Output = Value;

    fn index(&self, parameter: PickParameter) -> &Value {
        &self.values[parameter.position()]
    }
}

impl Arguments {
    fn with(&self, parameter: PickParameter, value: Value) -> Self {
        let mut arguments = self.clone();
        arguments.values[parameter.position()] = value;
        arguments
    }
}

impl<'a> Specializer<'a> {
    pub(super) fn pick(&mut self, pick: &'a Pick) -> Outcome<Value> {
        let (mut arguments, rolled) = self.pick_arguments(pick)?;
        arguments.number = self.stable_number(&arguments)?;
        let Some(lists) = rolled else {
            return self.pick_by_weight(&arguments);
        };
        self.switch(&lists.map(|&list| list.into()), &|this, list| {
            this.pick_from(list.try_into().unwrap_or(0), &arguments)
        })
    }

    /// Draws the number that a pick scores with, if its lists are stable.
    fn stable_number(&mut self, arguments: &Arguments) -> Outcome<Option<Local>> {
        let documents = self.context.source.documents;
        let names = arguments[PickParameter::List]
            .as_table()
            .into_iter()
            .flat_map(Table::values);
        let names = names.flat_map(|it| {
            if let Datum::Sequence(names) = it {
                names
            } else {
                std::slice::from_ref(it)
            }
        });
        let lists = names.filter_map(|name| documents.find_list(&name.plain_text()?).found());
        let are_stable: BTreeSet<_> = lists.map(|id| documents[id].is_stable).collect();
        if are_stable.len() > 1 {
            return refuse("it may pick from a stable list, or from one that is not");
        }
        Ok(are_stable.contains(&true).then(|| {
            let number = self.builder.local(Range::new(i64::MIN, i64::MAX), None);
            let bound = Scalar::Constant(u64::MAX.cast_signed());
            self.builder.ops.push(Op::Below(number, bound));
            number
        }))
    }

    /// Whether a pick has an entry to give.
    pub(super) fn probe(&mut self, trial: &'a Expr) -> Outcome<Value> {
        let ExprKind::Pick(pick) = &trial.kind else {
            return refuse("it has a mistake");
        };
        let (arguments, _) = self.pick_arguments(pick)?;
        Ok(Value::truth(
            &self.remainder(&arguments)?.0.map(Option::is_some),
        ))
    }

    /// Also gives its lists, if it may roll for an entry.
    fn pick_arguments(&mut self, pick: &'a Pick) -> Outcome<(Arguments, Option<Table<u32>>)> {
        let mut arguments = Arguments {
            values: vec![Value::undefined(); PickParameter::Distinct.position()],
            sifted: None,
            distinct: None,
            number: None,
        };
        for argument in &pick.arguments {
            let value = match (argument.parameter, argument.value.as_text()) {
                (PickParameter::Fresh, _) => return refuse("it picks with `fresh`"),
                (PickParameter::Distinct, Some(name)) => {
                    arguments.distinct = Some(normalize(name).into());
                    continue;
                }
                (PickParameter::Distinct | PickParameter::Times, _) => {
                    return refuse("its `distinct` is computed");
                }
                _ if matches!(argument.value.kind, ExprKind::Arrow(_)) => continue,
                (PickParameter::Weight, Some(name)) => Value::literal(&normalize(name)),
                (
                    PickParameter::List
                    | PickParameter::Count
                    | PickParameter::Where
                    | PickParameter::Not
                    | PickParameter::Modifier
                    | PickParameter::Weight,
                    _,
                ) => self.value(&argument.value)?,
            };
            arguments = arguments.with(argument.parameter, value);
        }
        if pick.target.is_joint {
            return self.joint_arguments(pick, &arguments).map(|it| (it, None));
        }
        let (names, lists) =
            self.named_lists(&pick.target.list, &arguments[PickParameter::List])?;
        let mut is_any_rolled = false;
        for &list in &lists.distinct().0 {
            is_any_rolled |= self.plain_list(list)?.dice.is_some();
        }
        let mut arguments = arguments.with(PickParameter::List, Value::Table(names));
        if pick.is_sifted() {
            let field = self.or_else(&arguments[PickParameter::Weight], |_| {
                Ok(Value::literal("weight"))
            })?;
            arguments = arguments.with(PickParameter::Weight, field);
            arguments.sifted = Some(self.sift(pick)?);
        }
        Ok((
            arguments,
            (is_any_rolled && !pick.is_sifted()).then_some(lists),
        ))
    }

    /// The name and the offset of the list that `name` stands for.
    pub(super) fn named_lists(
        &mut self,
        target: &Name<ListId>,
        name: &Value,
    ) -> Outcome<(Table<Datum>, Table<u32>)> {
        let documents = self.context.source.documents;
        let names = if let Some(id) = target.known() {
            Table::constant(documents[id].header.name.as_str().into())
        } else {
            let known = documents.lists.iter().map(|list| list.header.name.as_str());
            self.computed_names(name, known)?
        };
        let names = names.map(|name| Datum::Text(name.clone()));
        let lists = self.evaluate(&[&names], |evaluator, name| {
            Ok(evaluator.find_list(&name[0].plain_text().unwrap_or_default())?)
        })?;
        Ok((names, lists))
    }

    fn joint_arguments(&mut self, pick: &Pick, arguments: &Arguments) -> Outcome<Arguments> {
        if pick.is_sifted() {
            return refuse("it looks at each entry of several lists");
        }
        let names = self.tabulate(&arguments[PickParameter::List])?;
        for names in names.values() {
            let names = if let Datum::Sequence(names) = names {
                names
            } else {
                std::slice::from_ref(names)
            };
            for name in names {
                let list = self
                    .evaluator()
                    .find_list(&name.plain_text().unwrap_or_default())?;
                if self.plain_list(list)?.dice.is_some() {
                    return refuse("it may pick from a dice list, or from several lists");
                }
            }
        }
        Ok(arguments.with(PickParameter::List, Value::Table(names)))
    }

    /// The list at an offset, if a pick from it does no more than choose an entry.
    pub(super) fn plain_list(&self, offset: u32) -> Outcome<&'a List> {
        let (source, name) = (self.context.source, self.evaluator().list_name(offset));
        match source.documents.find_list(name).found() {
            Some(id) if source.program.calls.is_remembered(id) => {
                refuse(format!("it picks from `{name}`, which `fresh` remembers"))
            }
            Some(id) if source.documents[id].markov.is_none() => Ok(&source.documents[id]),
            _ => refuse(format!("it makes up words from `{name}`")),
        }
    }

    fn pick_from(&mut self, list: u32, arguments: &Arguments) -> Outcome<Value> {
        let Some(formula) = &self.plain_list(list)?.dice else {
            return self.pick_by_weight(arguments);
        };
        let narrowing = [
            PickParameter::Count,
            PickParameter::Where,
            PickParameter::Not,
            PickParameter::Weight,
        ];
        let are_set = narrowing.map(|parameter| self.is_set(&arguments[parameter]));
        let are_set: Vec<_> = are_set.into_iter().collect::<Outcome<_>>()?;
        let any = |are_set: &[bool]| Ok(are_set.contains(&true));
        let is_narrowed = self
            .builder
            .combine(&are_set.iter().collect::<Vec<_>>(), any)?;
        self.branch(&is_narrowed, |this, is_narrowed| {
            if is_narrowed {
                return this.pick_by_weight(arguments);
            }
            let modifier =
                this.or_else(&arguments[PickParameter::Modifier], |_| Ok(Value::int(0)))?;
            this.whole_number(&modifier)?;
            let rolled = this.roll_formulas(
                &Table::constant(formula.as_str().into()),
                &Value::undefined(),
            )?;
            let total = this.apply(Builtin::Add, &[rolled, modifier])?;
            let (totals, evaluator) = (this.tabulate(&total)?, this.evaluator());
            let rows = totals.filter_map(|total| Some(evaluator.row(list, total.as_int()?)));
            let entries = rows.map(|&index| Datum::Entry { list, index });
            Ok(Value::Table(this.builder.compress(&entries)))
        })
    }

    fn pick_by_weight(&mut self, arguments: &Arguments) -> Outcome<Value> {
        let count = &arguments[PickParameter::Count];
        let is_counted = self.is_set(count)?;
        self.branch(&is_counted, |this, is_counted| {
            if is_counted {
                let count = this.count(count, MOST_PICKS)?;
                return this.pick_more(arguments, &count, &[]);
            }
            let (candidates, except) = this.remainder(arguments)?;
            let reason = || Refusal::failing("a pick may have no entry left", Cure::AddEntry);
            this.builder
                .require(&candidates.map(Option::is_some), reason)?;
            this.draw_entry(&candidates, &except, arguments.number)
        })
    }

    /// `picked`, and the picks that are left of `count`.
    fn pick_more(
        &mut self,
        arguments: &Arguments,
        count: &Table<i64>,
        picked: &[Value],
    ) -> Outcome<Value> {
        let done = || Ok(Value::sequence(picked.to_vec()));
        let is_wanted = count.map(|&count| count > whole(picked.len()));
        if picked.is_empty() {
            // Even a pick of none fails on a bad argument.
            self.remainder(arguments)?;
        }
        self.branch(&is_wanted, |this, is_wanted| {
            if !is_wanted {
                return done();
            }
            // `distinct` has taken the weights of those already.
            let taken = if arguments.distinct.is_some() {
                &[]
            } else {
                picked
            };
            let not = [&[arguments[PickParameter::Not].clone()], taken].concat();
            let (candidates, except) =
                this.remainder(&arguments.with(PickParameter::Not, Value::sequence(not)))?;
            this.branch(&candidates.map(Option::is_some), |this, has_candidates| {
                if !has_candidates {
                    return done();
                }
                let entry = this.draw_entry(&candidates, &except, arguments.number)?;
                let mut arguments = arguments.clone();
                let is_last = count
                    .values()
                    .all(|&count| count <= whole(picked.len() + 1));
                if let (Some(name), Some(weights), false) =
                    (&arguments.distinct, &arguments.sifted, is_last)
                {
                    arguments.sifted = Some(this.without_clashes(weights, &entry, name)?);
                }
                this.pick_more(&arguments, count, &[picked, &[entry]].concat())
            })
        })
    }

    /// What a pick chooses among: the candidates, less the texts that the draw must leave out.
    fn remainder(
        &mut self,
        arguments: &Arguments,
    ) -> Outcome<(Table<Option<Candidates>>, Vec<Value>)> {
        let not = self.settle(&arguments[PickParameter::Not])?;
        let all = self.candidates(&arguments.with(PickParameter::Not, Value::undefined()))?;
        let mut left_out = Vec::new();
        flatten(&not, &mut left_out);
        if left_out.is_empty() {
            return Ok((all, left_out));
        }
        let entries = entries_of(&all);
        let texts: BTreeSet<&str> = (entries.iter())
            .map(|it| self.evaluator().entry_text(it.list, it.index))
            .collect();
        let leaves_some =
            |it: &Option<Candidates>| it.as_ref().is_some_and(|it| it.len() > left_out.len());
        if texts.len() == entries.len()
            && !entries
                .iter()
                .any(|it| self.evaluator().has_twin(it.list, it.index))
            && all.values().all(leaves_some)
            && !self.fits(std::slice::from_ref(&not), 1)
        {
            self.effects.steps(entries.len() as u64);
            return Ok((all, left_out));
        }
        let flat = self
            .tabulate(&Value::sequence(left_out))
            .map_err(|it| it.suggesting(texts))?;
        let exact = self.candidates(&arguments.with(PickParameter::Not, Value::Table(flat)))?;
        Ok((exact, Vec::new()))
    }

    fn candidates(&mut self, arguments: &Arguments) -> Outcome<Table<Option<Candidates>>> {
        let arguments = arguments.with(PickParameter::Count, Value::int(1));
        if let Value::Mapping(conditions) = &arguments[PickParameter::Where] {
            for (tag, value) in conditions.iter() {
                self.tabulate(value)
                    .map_err(|it| self.suggesting_tag(it, &arguments, tag))?;
            }
        }
        let tables = self.tabulate_all(&arguments.values)?;
        let all = self.evaluate(
            &tables.iter().collect::<Vec<_>>(),
            |evaluator, arguments| {
                let lists = evaluator.candidates(arguments)?.into_iter().enumerate();
                let entries = lists.flat_map(|(rank, (list, weighed))| {
                    weighed
                        .into_iter()
                        .map(move |(index, weight)| (Entry { rank, list, index }, weight))
                });
                Ok(Some(Rc::new(entries.collect::<Vec<_>>())).filter(|it| !it.is_empty()))
            },
        )?;
        let Some(sifted) = &arguments.sifted else {
            return Ok(all);
        };
        let ((pools, pool), (weights, weight)) = (all.distinct(), sifted.distinct());
        self.builder.combine(&[&pool, &weight], |positions| {
            let [pool, weight] = [0, 1].map(|at| usize::try_from(positions[at]).unwrap_or(0));
            Ok(pools[pool].as_deref().and_then(|entries| {
                let entries = entries.iter().map(|&(entry, own)| {
                    (entry, weights[weight][entry.index as usize].unwrap_or(own))
                });
                let entries: Vec<_> = entries.filter(|&(_, weight)| weight > 0).collect();
                (!entries.is_empty()).then(|| Rc::new(entries))
            }))
        })
    }

    /// A parameter that `where` asks of a tag is most likely one of the tag's values.
    fn suggesting_tag(&self, refusal: Refusal, arguments: &Arguments, tag: &Datum) -> Refusal {
        let documents = self.context.source.documents;
        let names = arguments[PickParameter::List]
            .as_table()
            .into_iter()
            .flat_map(Table::values);
        let lists = names.filter_map(|name| documents.find_list(&name.plain_text()?).found());
        let tag = tag.plain_text().unwrap_or_default();
        refusal.suggesting(lists.flat_map(|id| {
            let (list, tag) = (&documents[id], tag.clone());
            let tags = list.entries.iter().flat_map(|entry| &entry.tags);
            let asked = tags.filter(move |it| list.tags[it.index].name.as_str() == &*tag);
            asked.flat_map(|it| it.values.iter().map(crate::source::Text::as_str))
        }))
    }

    fn draw_entry(
        &mut self,
        candidates: &Table<Option<Candidates>>,
        except: &[Value],
        number: Option<Local>,
    ) -> Outcome<Value> {
        let candidates = self.builder.masked(candidates)?;
        let entries = entries_of(&candidates);
        if entries.len() > MOST_CELLS {
            return refuse(format!("it picks among more than {MOST_CELLS} entries"));
        }
        let mut pools: HashMap<*const _, Pool> = HashMap::new();
        let pools = candidates.filter_map(|candidates| {
            let candidates = candidates.as_ref()?;
            let pool = pools.entry(Rc::as_ptr(candidates)).or_insert_with(|| {
                let position = |entry| entries.partition_point(|&other| other < entry);
                candidates
                    .iter()
                    .map(|&(entry, weight)| (position(entry), weight))
                    .collect()
            });
            Some(pool.clone())
        });
        let evaluator = self.evaluator();
        let texts = entries
            .iter()
            .map(|it| evaluator.entry_text(it.list, it.index));
        let positions: HashMap<&str, i64> = texts.clone().zip(0..).collect();
        let except = except.iter().map(|value| {
            let position = self.position_of(value, &positions);
            let position = position.map_err(|it| it.suggesting(texts.clone()))?;
            Ok(self.whole_number(&position)?.scalar)
        });
        let except: Vec<Scalar> = except.collect::<Outcome<_>>()?;
        let scoring = number
            .map(|number| self.scoring(number, &entries))
            .transpose()?;
        let position = self.draw_scored(&pools, entries.len(), except, scoring);
        let entries = entries
            .iter()
            .map(|&Entry { list, index, .. }| Datum::Entry { list, index });
        Ok(Value::Table(Table::over(
            self.builder.axis(position),
            entries,
        )))
    }

    fn scoring(&mut self, number: Local, entries: &[Entry]) -> Outcome<Scoring> {
        // The VM may look at every entry of each list.
        for list in entries.iter().map(|it| it.list).collect::<BTreeSet<_>>() {
            let len = self.plain_list(list)?.entries.len() as u64;
            self.effects.steps(len.div_ceil(STEP));
        }
        let keys = entries
            .iter()
            .map(|it| self.evaluator().stable_key(it.list, it.index).unwrap_or(0));
        Ok(Scoring {
            number: Scalar::Local(number),
            keys: keys.collect(),
        })
    }

    /// The position of the entry that `not: value` leaves out, or -1.
    fn position_of(&mut self, value: &Value, positions: &HashMap<&str, i64>) -> Outcome<Value> {
        let is_set = match value {
            Value::Maybe(is_there, ..) => is_there.clone(),
            _ => self.is_set(value)?,
        };
        self.branch(&is_set, |this, is_set| match value {
            _ if !is_set => Ok(Value::int(-1)),
            Value::Maybe(_, inner, _) => this.position_of(inner, positions),
            _ => {
                let values = this.tabulate(value)?;
                if values
                    .values()
                    .any(|it| matches!(it, Datum::Sequence(_) | Datum::Mapping(_)))
                {
                    return refuse("the type of a value depends on the draw");
                }
                let texts = this.tabulate_text(&Value::Table(values))?;
                let position = |text: &Rc<str>| positions.get(&**text).copied().unwrap_or(-1);
                Ok(Value::Table(texts.map(|text| Datum::Int(position(text)))))
            }
        })
    }
}

/// Each entry that is a candidate in some draw, in order.
fn entries_of(candidates: &Table<Option<Candidates>>) -> Vec<Entry> {
    let mut seen = BTreeSet::new();
    let distinct = candidates
        .values()
        .flatten()
        .filter(|it| seen.insert(Rc::as_ptr(it)));
    let entries = distinct.flat_map(|it| it.iter().map(|&(entry, _)| entry));
    entries.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Adds each item of `value` that is no sequence. One that may not be there is a `Maybe`.
fn flatten(value: &Value, items: &mut Vec<Value>) {
    let mut add_if = |is_there: Table<bool>, value: &Value| {
        let mut inner = Vec::new();
        flatten(value, &mut inner);
        let is_sure = is_there.as_constant() == Some(&true);
        items.extend(inner.into_iter().map(|it| {
            if is_sure {
                it
            } else {
                Value::Maybe(is_there.clone(), it.into(), Datum::Undefined)
            }
        }));
    };
    if let Value::Maybe(is_defined, inner, Datum::Undefined) = value {
        add_if(is_defined.clone(), inner);
    } else if let Some(sequence) = value.as_sequence() {
        for (index, item) in sequence.items.iter().enumerate() {
            add_if(sequence.len.map(|&len| len > index), item);
        }
    } else if !value.is_undefined() {
        items.push(value.clone());
    }
}
