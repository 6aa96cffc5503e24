//! Nested tables, and rows of templates.

use super::Resolver;
use super::form::Setting;
use crate::document::{
    self, Count, Form, Gives, Group, Lookup, Rule, Selection, TemplateRows, Wanted,
};
use crate::finding::Code;
use crate::ir::{
    Action, Argument, Body, Choose, Expr, ExprKind, Literal, Location, Pick, PickParameter, Row,
    StackType, Statement, Table, Template,
};

impl<'a> Resolver<'a, '_> {
    /// One template that prints the choice among `choices`.
    pub(super) fn template_rows(
        &mut self,
        choices: &'a [document::Choice],
        written: &'a TemplateRows,
    ) -> Template {
        let location = Location::of(&self.documents[written.template]);
        let rows = choices.iter().map(|choice| {
            let rule = choice.rule.as_deref();
            Row {
                span: self.documents[choice.template].span,
                when: rule.and_then(|rule| self.condition(rule)),
                odds: self.odds(rule, choice.weight, &location),
                body: self.template_text(choice.template),
            }
        });
        let rows = rows.collect();
        let dice = written.dice.as_ref().map(|formula| self.rolled(formula));
        let choice = self.node(ExprKind::Choose(Choose { dice, rows }.into()), location);
        Template {
            id: written.template,
            block: Some(vec![Statement::Print(choice)]),
            is_collapsed: self.collapses(),
        }
    }

    fn odds(&mut self, rule: Option<&'a Rule>, plain: u64, location: &Location) -> Expr {
        match rule {
            Some(Rule {
                roll: Some(roll), ..
            }) => self.whole(roll.value.low, location),
            Some(Rule {
                weight: Some(weight),
                ..
            }) => self.exact(weight),
            _ => self.whole(plain.cast_signed(), location),
        }
    }

    pub(super) fn table(&mut self, table: &'a document::Table) -> Body {
        self.template = Location::of(&self.documents[table.template]);
        let Some(stacks) = self.stack_type(table) else {
            return Body::Invalid;
        };
        let actions = self.group(&table.group, stacks);
        Body::Table(Table {
            stacks,
            merges: table.merges,
            actions: self.repeated(table.times.as_ref(), actions),
        })
    }

    fn stack_type(&mut self, table: &document::Table) -> Option<StackType> {
        let (documents, of) = (self.documents, &table.of);
        let stacks = StackType::of(table, documents);
        match (stacks, documents.find_type(of), documents.find_list(of)) {
            (Some(_), ..) | (_, Lookup::Broken, _) | (.., Lookup::Broken) => {}
            (None, Lookup::Unknown, Lookup::Unknown)
                if crate::finding::closest(of, documents.type_names.iter()).is_none() =>
            {
                Wanted::List.require(documents, of, self.findings);
            }
            (None, ..) => {
                self.findings
                    .report(Code::WrongType, of, format!("a table cannot be of `{of}`"))
                    .suggest(
                        of,
                        documents
                            .type_names
                            .iter()
                            .filter(|name| *name != of.as_str()),
                    )
                    .help("name a list without `markov`, or a type with `kinds`");
            }
        }
        if let Some(props) = &table.props
            && stacks?.props.is_none()
        {
            if documents.find_type(props) != Lookup::Broken {
                self.findings
                    .report(
                        if documents.find_type(props) == Lookup::Unknown {
                            Code::BadValue
                        } else {
                            Code::WrongType
                        },
                        props,
                        format!("there is no type `{props}` with `fields`"),
                    )
                    .suggest(
                        props,
                        documents
                            .type_names
                            .iter()
                            .filter(|name| *name != props.as_str()),
                    )
                    .help("define one under `types`");
            }
            return None;
        }
        stacks
    }

    fn repeated(&mut self, times: Option<&'a Count>, body: Vec<Action>) -> Vec<Action> {
        match times {
            Some(times) => vec![Action::Repeat {
                times: self.quantity(times),
                body,
            }],
            None => body,
        }
    }

    fn group(&mut self, group: &'a Group, stacks: StackType) -> Vec<Action> {
        let location = self.template.clone();
        let is_exclusive = !matches!(group.selection, Selection::All);
        let rows = group.rows.iter().map(|row| {
            let (body, is_filtered) = self.row(row, stacks);
            let probe = match &row.gives {
                Gives::Form(form) if is_filtered && is_exclusive => Some(self.probe(form)),
                _ => None,
            };
            (row, self.gate(&row.rule, probe), body)
        });
        let rows: Vec<_> = rows.collect();
        let dice = match &group.selection {
            Selection::All => {
                let guarded = rows.into_iter().flat_map(|(_, when, body)| match when {
                    Some(when) => vec![Action::First(vec![(when, body)])],
                    None => body,
                });
                return guarded.collect();
            }
            Selection::First => {
                let always = || ExprKind::Literal(Literal::Bool(true));
                let arms = rows.into_iter().map(|(_, when, body)| {
                    (
                        when.unwrap_or_else(|| self.node(always(), location.clone())),
                        body,
                    )
                });
                return vec![Action::First(arms.collect())];
            }
            Selection::ByWeight => None,
            Selection::ByDice(formula) => Some(self.rolled(formula)),
        };
        let rows = rows.into_iter().map(|(row, when, body)| Row {
            span: row.span,
            when,
            odds: self.odds(Some(&row.rule), 1, &location),
            body,
        });
        vec![Action::Choose(Choose {
            dice,
            rows: rows.collect(),
        })]
    }

    /// Also tells whether it picks from what may be no entry.
    fn row(&mut self, row: &'a document::Row, stacks: StackType) -> (Vec<Action>, bool) {
        let mut is_filtered = false;
        let mut body = match &row.gives {
            Gives::Nothing => Vec::new(),
            Gives::Group(group) => self.group(group, stacks),
            Gives::Id(id) => {
                let item = self.own_entry(id, stacks.of);
                vec![self.give(item, row, stacks)]
            }
            Gives::Form(form) => {
                let mut item = self.form_in(form, "item", Setting::Row);
                if let ExprKind::Pick(pick) = &mut item.kind {
                    is_filtered = self.allow_none(pick, false);
                }
                vec![self.give(item, row, stacks)]
            }
        };
        if let [Action::Give { item, .. }] = &body[..] {
            self.report_retired(item);
        }
        if !row.set.is_empty() {
            let properties = row
                .set
                .iter()
                .filter_map(|it| self.property(it, stacks.props))
                .collect();

            body = vec![Action::Equip { body, properties }];
        }
        (self.repeated(row.times.as_ref(), body), is_filtered)
    }

    fn report_retired(&mut self, item: &Expr) {
        if let ExprKind::Entry { list, index } = item.kind
            && self.documents[list].entries[index].is_retired()
        {
            let (id, list) = (item.location.text(), &self.documents[list].header.name);
            let message = format!("`{id}` is retired from `{list}`, but this row still gives it");
            (self
                .findings
                .report(Code::RetiredEntry, item.location.place(), message))
            .help("remove the row, or name another entry");
        }
    }

    /// Makes a pick whose options may leave no entry give a sequence, which may be empty.
    fn allow_none(&mut self, pick: &mut Pick, is_probe: bool) -> bool {
        let is_filtered = pick
            .arguments
            .iter()
            .any(|argument| match argument.parameter {
                PickParameter::List
                | PickParameter::Count
                | PickParameter::Distinct
                | PickParameter::Times => false,
                PickParameter::Where => pick.target.tags.is_none(),
                PickParameter::Not
                | PickParameter::Modifier
                | PickParameter::Fresh
                | PickParameter::Weight => true,
            });
        if is_probe {
            pick.arguments.retain(|it| {
                !matches!(it.parameter, PickParameter::Count | PickParameter::Distinct)
            });
        }
        if is_filtered && pick.argument(PickParameter::Count).is_none() {
            let value = self.whole(1, &pick.location);
            pick.arguments.push(Argument {
                parameter: PickParameter::Count,
                value,
            });
        }
        is_filtered
    }

    /// Whether a row's pick has an entry to give.
    fn probe(&mut self, form: &'a Form) -> Expr {
        let mut trial = self.silently(|this| this.form_in(form, "item", Setting::Row));
        if let ExprKind::Pick(pick) = &mut trial.kind {
            self.allow_none(pick, true);
            for argument in &pick.arguments {
                self.refuse_draws(
                    &argument.value,
                    "the filter of a row that is chosen among others",
                );
            }
        }
        let location = trial.location.clone();
        self.node(ExprKind::Probe(trial.into()), location)
    }
}
