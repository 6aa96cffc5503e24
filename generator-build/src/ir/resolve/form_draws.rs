//! The forms that draw: a pick, a call and a roll.

use super::Resolver;
use super::draw::{Naming, with_tags};
use super::form::Setting;
use super::passing::Pairs;
use crate::document::{
    self, Count, GeneratorId, ListId, PickOptions, TagFilter, TemplateId, Text, WeightBy,
};
use crate::finding::Code;
use crate::ir::{
    Argument, Dice, Draw, Expr, ExprKind, GenerateParameter, Location, Name, Parameter, Pattern,
    PickParameter, RollParameter, Shape, Spelling,
};

use crate::syntax;

impl<'a> Resolver<'a, '_> {
    pub(super) fn entry(&mut self, list: Option<ListId>, id: &Text) -> Expr {
        if let Some(list) = list {
            self.mention_id(list, id, &Location::of(id));
        }
        let found = list
            .and_then(|list| Some((list, self.documents.require_entry(list, id, self.findings)?)));
        let kind = found.map_or(ExprKind::Invalid, |(list, index)| ExprKind::Entry {
            list,
            index,
        });
        self.node(kind, Location::of(id))
    }

    /// Reads a field that must be declared with one type, which `is_declared` tells.
    fn held(
        &mut self,
        id: TemplateId,
        cure: &str,
        is_declared: fn(&Shape) -> bool,
    ) -> Option<Expr> {
        let value = self.inline(id);
        let shape = self.shape(&value);
        if !is_declared(shape.present())
            && !matches!(value.kind, ExprKind::Invalid)
            && !self.findings.has_errors()
        {
            let message = format!(
                "this must read a field that is declared {cure}, but it gives {}",
                self.signatures().describe(&shape)
            );
            self.findings
                .report(Code::WrongType, value.location.place(), message)
                .help(format!(
                    "declare it {cure} in its list's `fields`, or use it in a template"
                ));
        }
        is_declared(shape.present()).then_some(value)
    }

    pub(super) fn generate(
        &mut self,
        name: &'a Text,
        held: Option<TemplateId>,
        count: Option<&'a Count>,
        with: &'a [document::Argument],
        setting: Setting,
    ) -> Expr {
        let field = held.map(|id| {
            self.held(id, "as `{ like: GENERATOR }`", |it| {
                matches!(it, Shape::Like(_))
            })
        });
        let (mut target, mut callees) = (self.callee(Naming::Literal(name)), Vec::new());
        match &field {
            None => callees.extend(target.known()),
            Some(None) => return self.node(ExprKind::Invalid, Location::of(name)),
            Some(Some(field)) => {
                (target, callees) = self.stand_ins(field).unwrap_or((Name::Missing, callees));
            }
        }
        let count = count.map(|count| self.count(count));
        let mut pairs = self.with(with, &callees);
        if setting == Setting::Row || field.is_some() {
            self.pass_to_callees(&callees, name, &mut pairs);
        }
        if field.is_some() && self.lacks_input(&callees, &pairs, name) {
            return self.node(ExprKind::Invalid, Location::of(name));
        }
        let with = self.mapping_of(pairs, name);
        for &callee in &callees {
            self.require_inherited(callee, with.as_ref(), &Location::of(name));
        }
        let mut call = self.field_draw(
            name,
            target,
            [
                (GenerateParameter::Count, count),
                (GenerateParameter::With, with),
            ],
        );
        if let Some(Some(field)) = field {
            call.arguments[0].value = field;
        }
        self.node(ExprKind::Generate(call.into()), Location::of(name))
    }

    /// The generators that `name` may be, if it reads a `like` field.
    pub(super) fn stand_ins(
        &mut self,
        name: &Expr,
    ) -> Option<(Name<GeneratorId>, Vec<GeneratorId>)> {
        let &Shape::Like(model) = self.shape(name).present() else {
            return None;
        };
        let held = self
            .documents
            .stand_ins
            .get(&model)
            .into_iter()
            .flat_map(|it| it.keys());
        let callees: Vec<_> = held.copied().collect();
        self.afford(callees.len() / 2, &name.location)
            .then_some(())?;
        let among = callees
            .iter()
            .map(|&id| Pattern::Exactly(self.documents[id].header.name.to_string()));
        Some((
            Name::Computed {
                among: among.collect(),
            },
            callees,
        ))
    }

    pub(super) fn pick(
        &mut self,
        list: &Text,
        count: Option<&'a Count>,
        filter: &[TagFilter],
        options: Option<&'a PickOptions>,
    ) -> Expr {
        let pool = self.pool(Naming::Literal(list));
        let entry = pool.list.known().map_or(Shape::Unknown, Shape::Entry);
        let arrow =
            |this: &mut Self, id| this.inline_with(id, |this, value| this.argument(value, &entry));
        let mut arguments = vec![
            (PickParameter::Count, count.map(|count| self.count(count))),
            (PickParameter::Where, self.filter(filter, list)),
        ];
        if let Some(PickOptions {
            condition,
            not,
            modifier,
            fresh,
            weight_by,
            distinct,
        }) = options
        {
            let condition = condition.map(|id| arrow(self, id));
            let mut excluded: Vec<Expr> = not
                .iter()
                .map(|&id| self.excluded(pool.list.known(), id))
                .collect();
            let not = match excluded.len() {
                0 | 1 => excluded.pop(),
                _ => Some(self.node(ExprKind::Sequence(excluded), self.template.clone())),
            };
            arguments.extend([
                (PickParameter::Where, condition),
                (PickParameter::Not, not),
                (
                    PickParameter::Modifier,
                    modifier.as_ref().map(|it| self.quantity(it)),
                ),
                (PickParameter::Fresh, fresh.map(|id| self.inline(id))),
                (
                    PickParameter::Weight,
                    weight_by.as_ref().map(|by| match by {
                        WeightBy::Field(name) => self.literal(name),
                        WeightBy::Arrow(id) => arrow(self, *id),
                    }),
                ),
                (
                    PickParameter::Distinct,
                    distinct.as_ref().map(|name| self.literal(name)),
                ),
            ]);
        }
        let pick = self.field_draw(list, pool, arguments);
        self.node(ExprKind::Pick(with_tags(pick).into()), Location::of(list))
    }

    pub(super) fn roll(&mut self, formula: &Text, with: &[document::Argument]) -> Expr {
        let (mut pairs, dice) = (self.with(with, &[]), self.dice(Naming::Literal(formula)));
        if let Dice::Formula(compiled) = &dice {
            self.pass_to_formula(compiled.program().variables(), formula, false, &mut pairs);
        }
        let options = [(RollParameter::With, self.mapping_of(pairs, formula))];
        let roll = self.field_draw(formula, dice, options);
        self.node(ExprKind::Roll(roll.into()), Location::of(formula))
    }

    pub(super) fn held_roll(
        &mut self,
        written: &Text,
        id: TemplateId,
        with: &[document::Argument],
    ) -> Expr {
        let Some(formula) = self.held(id, "as `dice`", |it| *it == Shape::Dice) else {
            return self.node(ExprKind::Invalid, Location::of(written));
        };
        let mut pairs = self.with(with, &[]);
        if self.afford(self.catalog.held_variables.len() / 8, &formula.location) {
            let names = self.catalog.held_variables.clone();
            self.pass_to_formula(names.into_iter(), written, true, &mut pairs);
        }
        let options = [(RollParameter::With, self.mapping_of(pairs, written))];
        let mut roll = self.field_draw(written, Dice::Held, options);
        roll.arguments[0].value = formula;
        self.node(ExprKind::Roll(roll.into()), Location::of(written))
    }

    /// A draw whose first argument is `name`, followed by the `options` that are given.
    pub(super) fn field_draw<T, P: Parameter>(
        &mut self,
        name: &Text,
        target: T,
        options: impl IntoIterator<Item = (P, Option<Expr>)>,
    ) -> Draw<T, P> {
        let first = (P::ALL[0], Some(self.literal(name)));
        let arguments = [first].into_iter().chain(options);
        let given = arguments.filter_map(|(parameter, value)| {
            let value = value?;
            Some(Argument { parameter, value })
        });
        Draw {
            target,
            arguments: given.collect(),
            location: Location::of(name),
            spelling: Spelling::Field,
        }
    }

    /// Each value is a text, but for an input of `callees` that a text could not stand for.
    fn with(&mut self, with: &[document::Argument], callees: &[GeneratorId]) -> Pairs {
        let documents = self.documents;
        let pairs = with.iter().map(|it| {
            let mut inputs = callees.iter().take(8).flat_map(|&id| &documents[id].inputs);
            let is_kept = inputs
                .any(|input| (input.many || input.optional) && input.name.value == it.name.value);
            (
                self.literal(&it.name),
                if is_kept {
                    self.inline_or_text(it.value)
                } else {
                    self.template_text(it.value)
                },
            )
        });
        pairs.collect()
    }

    fn filter(&mut self, filter: &[TagFilter], owner: &Text) -> Option<Expr> {
        let pairs = filter.iter().map(|asked| {
            let values = if let [only] = asked.values[..] {
                self.tag_values(only)
            } else {
                let values = asked.values.iter().map(|&it| self.collapsed_text(it));
                let values = ExprKind::Sequence(values.collect());
                self.node(values, Location::of(&asked.tag))
            };
            (self.literal(&asked.tag), values)
        });
        let pairs = pairs.collect();
        self.mapping_of(pairs, owner)
    }

    /// A template's text, or all the values of the sequence input that it only prints.
    fn tag_values(&mut self, id: TemplateId) -> Expr {
        let is_sequence = |name: &str| {
            self.generator
                .inputs
                .iter()
                .any(|it| it.many && it.name.as_str() == name)
        };
        match self.sole(id).map(|value| &value.kind) {
            Some(syntax::ExprKind::Variable(name)) if is_sequence(name) => self.inline(id),
            _ => self.collapsed_text(id),
        }
    }

    /// One item of a `not`. A plain word must be the text or the id of an entry.
    fn excluded(&mut self, list: Option<ListId>, id: TemplateId) -> Expr {
        let (documents, word) = (self.documents, &self.documents[id]);
        let is_no_text = |&list: &ListId| {
            documents[list].markov.is_none()
                && documents[list]
                    .entries
                    .iter()
                    .all(|it| it.text.value != word.value)
        };
        match list.filter(|list| !word.contains('{') && is_no_text(list)) {
            Some(list) => self.entry(Some(list), word),
            None => self.inline_or_text(id),
        }
    }

    /// Reports the first input that one of `callees` requires, and that `given` lacks.
    fn lacks_input(&mut self, callees: &[GeneratorId], given: &Pairs, at: &Text) -> bool {
        let is_given = |name: &Text| given.iter().any(|(key, _)| key.as_text() == Some(name));
        let lacking = callees
            .iter()
            .map(|&id| &self.documents[id])
            .find_map(|callee| {
                let input = callee
                    .inputs
                    .iter()
                    .find(|it| it.is_required() && !is_given(&it.name))?;
                Some((&callee.header.name, &input.name))
            });
        if let Some((callee, input)) = lacking {
            self.findings
                .report(
                    Code::MissingInput,
                    at,
                    format!("this may call `{callee}` without its input `{input}`"),
                )
                .also(input, "it is declared here")
                .help(format!(
                    "pass it by `with: {{{input}: …}}`, or give it a `default`"
                ));
        }
        lacking.is_some()
    }

    pub(super) fn mapping_of(&mut self, pairs: Vec<(Expr, Expr)>, owner: &Text) -> Option<Expr> {
        (!pairs.is_empty()).then(|| self.node(ExprKind::Mapping(pairs), Location::of(owner)))
    }
}
