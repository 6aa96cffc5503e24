//! The canonical forms of lists, rolls and generators. What has no order is sorted by name.

use generator_core::__private::{Builtin, Markup};

use super::form::{Form, Kind};
use crate::document::{
    self, Argument, Block, Body, Count, Credit, Entry, Field, FieldValue, Formula, Generator,
    InputType, Layout, List, Roll, Scalar, ScalarType, ScalarValue, StateType, TemplateId, Text,
    Whitespace,
};
use crate::syntax::{Literal, Role, Setting, Templates};

fn by_name<'a, T: 'a>(
    items: impl IntoIterator<Item = &'a T>,
    name: impl Fn(&'a T) -> &'a str,
) -> Vec<&'a T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_by_key(|item| name(item));
    items
}

impl Form {
    pub fn list(&mut self, list: &List, is_ordered: bool, documents: &document::Documents) {
        let mut order: Vec<_> = (0..list.entries.len()).collect();
        if !is_ordered {
            order.sort_by_key(|&index| list.entries[index].id().map(Text::as_str));
        }
        let entries = || order.iter().map(|&index| &list.entries[index]);
        self.tagged("list", &list.header.name);
        // A template can read an entry's credit, and loop over its tags in this order.
        self.each(&list.header.credit, Self::credit);
        self.each(&list.tags, |form, tag| form.text(&tag.name));
        self.each(&list.dice, |form, dice| form.formula(dice));
        self.each(&list.markov, |form, markov| {
            for setting in [markov.order, markov.min_length, markov.max_length] {
                form.number(setting.into());
            }
            form.flag(markov.allow_entries);
            form.each(&markov.block, Self::blocked);
        });
        self.each(entries(), |form, entry| form.entry(entry, list));
        self.extra(
            "stable",
            list.is_stable.then(|| list.oldest_ids()),
            |form, ids| {
                form.each(order.iter().map(|&index| ids[index]), Self::text);
            },
        );
        let declared = list
            .fields
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, &it.name, &it.declared.as_ref()?.item)));
        let mut declared: Vec<_> = declared
            .filter(|(.., item)| !matches!(item, document::ItemType::Scalar(_)))
            .collect();
        declared.sort_by_key(|(_, name, _)| name.as_str());
        for (index, name, item) in declared {
            self.extra(name, Some(item), Self::item_type);
            let values = entries()
                .filter_map(|entry| entry.field(index))
                .flat_map(FieldValue::scalars);
            values.for_each(|scalar| self.referent(scalar, item, documents));
        }
    }

    fn entry(&mut self, entry: &Entry, list: &List) {
        self.text(&entry.text);
        self.number(entry.weight);
        // Most entries have nothing more, and a list can be long.
        let is_plain = entry.rare.is_none() && entry.fields.is_empty() && entry.tags.is_empty();
        self.flag(is_plain);
        if is_plain {
            return;
        }
        self.each(entry.id(), |form, id| form.text(id));
        self.extra(
            "source",
            entry.is_translated().then(|| entry.source_text().as_str()),
            Self::text,
        );
        self.each(entry.credit(), Self::credit);
        self.each(entry.roll(), |form, roll| {
            form.signed(roll.value.low);
            form.each(roll.value.high, Self::signed);
        });
        let fields = by_name(&entry.fields, |field| &list.fields[field.index].name);
        self.each(fields, |form, field| {
            form.text(&list.fields[field.index].name);
            form.flag(matches!(field.value, FieldValue::Many(_)));
            form.each(field.value.scalars(), Self::scalar);
        });
        let tags = by_name(&entry.tags, |tag| &list.tags[tag.index].name);
        self.each(tags, |form, tag| {
            form.text(&list.tags[tag.index].name);
            form.texts(&tag.values);
        });
    }

    fn texts<'a>(
        &mut self,
        texts: impl IntoIterator<Item = &'a Text, IntoIter: ExactSizeIterator>,
    ) {
        self.each(texts, |form, text| form.text(text));
    }

    fn credit(&mut self, credit: &Credit) {
        for part in [&credit.source, &credit.licence, &credit.attribution] {
            self.texts(part);
        }
    }

    /// Rust reads a field of mixed types as it was typed.
    pub fn scalar(&mut self, scalar: &Scalar) {
        self.text(&scalar.text);
        self.literal(&match scalar.value {
            ScalarValue::Text
            | ScalarValue::Dice
            | ScalarValue::Entry { .. }
            | ScalarValue::Structure(_) => Literal::Null,
            ScalarValue::Int(number) => Literal::Int(number),
            ScalarValue::Float(number) => Literal::Float(number),
            ScalarValue::Bool(value) => Literal::Bool(value),
        });
    }

    fn blocked(&mut self, block: &Block) {
        self.flag(matches!(block, Block::List(_)));
        match block {
            Block::Words(words) => self.texts(by_name(words, |word| word)),
            Block::List(name) => self.name(Kind::List, name),
        }
    }

    /// A template gets only a roll's total, so how the roll is read does not count.
    pub fn named_roll(&mut self, roll: &Roll) {
        let formula = |form: &mut Self, it: &Formula| form.formula(&it.text[it.range.clone()]);
        self.tagged("roll", &roll.header.name);
        self.each(&roll.formula, formula);
        self.each(by_name(&roll.aliases, |it| &it.name), |form, alias| {
            form.text(&alias.name);
            formula(form, &alias.value);
        });
        self.each(by_name(&roll.defaults, |it| &it.name), |form, default| {
            form.tagged(&default.name, &default.value.to_string());
        });
        self.texts(by_name(&roll.die_sizes, |name| name));
    }

    pub fn generator(&mut self, generator: &Generator, templates: &Templates) {
        let template = |form: &mut Self, id| form.template(id, templates);
        let field = |form: &mut Self, field: &Field| {
            form.text(&field.name);
            form.value(&field.form, templates);
        };
        let clamp = |form: &mut Self, ends: &std::ops::RangeInclusive<i64>| {
            form.each([*ends.start(), *ends.end()], Self::signed);
        };
        self.tagged("generator", &generator.header.name);
        let style = generator.style;
        self.keeps_whitespace = style.whitespace != Whitespace::Collapse;
        let is_lined = style.whitespace == Whitespace::Lines;
        self.extra(
            "whitespace",
            self.keeps_whitespace.then_some(is_lined),
            Self::flag,
        );
        self.extra(
            "markup",
            style.markup.map(|it| it == Markup::Html),
            Self::flag,
        );
        self.each(by_name(&generator.inputs, |it| &it.name), |form, input| {
            form.text(&input.name);
            match &input.kind {
                InputType::Scalar(kind) => form.scalar_type(*kind),
                InputType::Name => form.text("name"),
                InputType::Values(name) => {
                    form.text("values");
                    form.name(Kind::Type, name);
                }
                InputType::Entry(list) => {
                    form.text("entry");
                    form.name(Kind::List, list);
                }
            }
            form.each(&input.default, Self::scalar);
            form.extra("optional", input.optional.then_some(true), Self::flag);
            form.extra("many", input.many.then_some(true), Self::flag);
            form.extra("markup", input.has_markup.then_some(true), Self::flag);
            form.extra("clamp", input.clamp.as_ref(), clamp);
        });
        self.each(&generator.state, |form, value| {
            form.text(&value.name);
            template(form, value.start);
            form.each(value.next, template);
            form.extra("after", value.after, template);
            form.extra("clamp", value.clamp.as_ref(), clamp);
            form.extra("type", value.type_name.as_ref(), |form, name| {
                form.name(Kind::Type, name);
            });
            match &value.kind {
                StateType::Scalar(kind) => form.scalar_type(*kind),
                StateType::Values(values) => {
                    form.text("values");
                    form.texts(by_name(values, |value| value));
                }
            }
        });
        self.each(&generator.vars, field);
        self.each(&generator.block, Self::blocked);
        self.makes_attempts |= generator.block.is_some();
        match &generator.body {
            Body::Templates {
                choices,
                filters,
                rows,
            } => {
                self.text("templates");
                self.extra(
                    "dice",
                    rows.as_ref().and_then(|rows| rows.dice.as_ref()),
                    |form, dice| form.roll(dice),
                );
                self.each(choices, |form, choice| {
                    form.number(choice.weight);
                    template(form, choice.template);
                    form.extra("rule", choice.rule.as_deref(), |form, rule| {
                        form.rule(rule, templates);
                    });
                });
                let filters = filters.iter().filter_map(|name| Role::Filter.find(name));
                self.each(filters.collect::<Vec<Builtin>>(), Self::builtin);
            }
            Body::Fields(fields) => {
                self.text("fields");
                self.each(fields, field);
            }
            Body::Map(map) => {
                self.layout(&map.layout);
                self.value(&map.cell, templates);
            }
            Body::Result(value) => {
                self.text("result");
                self.value(value, templates);
            }
            Body::Table(table) => self.table(table, templates),
            Body::Broken => {}
        }
    }

    pub fn template(&mut self, id: TemplateId, templates: &Templates) {
        let tree = templates.get(id).map_or(&[][..], Vec::as_slice);
        self.block(
            tree,
            if self.keeps_whitespace {
                Setting::Captured
            } else {
                Setting::Template
            },
        );
    }

    pub fn scalar_type(&mut self, kind: ScalarType) {
        self.text(match kind {
            ScalarType::Text => "text",
            ScalarType::Int => "int",
            ScalarType::Float => "float",
            ScalarType::Bool => "bool",
        });
    }

    fn layout(&mut self, layout: &Layout) {
        let (kind, width, height) = match layout {
            Layout::Square { width, height } => ("square", width, height),
            Layout::Hex { width, height } => ("hex", width, height),
            Layout::Graph { nodes, extra_edges } => {
                self.text("graph");
                self.count(nodes);
                return self.number((*extra_edges).into());
            }
        };
        self.text(kind);
        self.number(width.value.into());
        self.number(height.value.into());
    }

    pub fn count(&mut self, count: &Count) {
        self.flag(matches!(count, Count::Dice(_)));
        match count {
            Count::Fixed(count) => self.number(count.value.into()),
            Count::Dice(formula) => self.roll(formula),
        }
    }

    pub fn value(&mut self, value: &document::Form, templates: &Templates) {
        let argument = |form: &mut Self, argument: &Argument| {
            form.text(&argument.name);
            form.template(argument.value, templates);
        };
        match value {
            document::Form::Template { template, read_as } => {
                self.scalar_type(*read_as);
                self.template(*template, templates);
            }
            document::Form::Generate {
                generator,
                held,
                count,
                with,
            } => {
                self.extra("held", *held, |form, id| form.template(id, templates));
                self.text("generate");
                self.name(Kind::Generator, generator);
                self.each(count, Self::count);
                self.each(with, argument);
                self.makes_attempts |= count.is_some();
            }
            document::Form::Pick {
                list,
                count,
                filter,
                options,
            } => {
                self.extra("options", options.as_deref(), |form, it| {
                    form.pick_options(it, templates);
                });
                self.text("pick");
                self.name(Kind::List, list);
                self.each(count, Self::count);
                self.each(filter, |form, asked| {
                    form.text(&asked.tag);
                    form.each(&asked.values, |form, &id| form.template(id, templates));
                });
            }
            document::Form::Entry { list, id } => {
                self.tagged("entry", id);
                self.name(Kind::List, list);
            }
            document::Form::Value(id) => {
                self.text("value");
                self.template(*id, templates);
            }
            document::Form::Times(count, inner) => {
                self.text("times");
                self.count(count);
                self.value(inner, templates);
            }
            document::Form::Maybe(rule, inner) => {
                self.text("maybe");
                self.rule(rule, templates);
                self.value(inner, templates);
            }
            document::Form::Roll { formula, with, .. } => {
                self.text("roll");
                self.roll(formula);
                self.each(with, argument);
            }
            document::Form::Broken => {}
        }
    }
}
