//! The canonical forms of named types, nested tables and their rows.

use super::form::{Form, Kind};
use crate::document::{
    self, Documents, Gives, Group, ItemType, NamedType, PickOptions, Rule, Scalar, ScalarValue,
    Selection, Table, TypeDefinition, WeightBy,
};
use crate::syntax::Templates;

impl Form {
    /// Writes a key that the first release lacked. Where it is not used, it writes nothing.
    pub fn extra<T>(&mut self, key: &str, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        if let Some(value) = value {
            self.tagged("\0", key);
            write(self, value);
        }
    }

    pub fn named_type(&mut self, named: &NamedType) {
        self.tagged("type", &named.header.name);
        match &named.definition {
            TypeDefinition::Values { values, .. } => {
                self.each(values, |form, value| form.tagged("value", value));
            }
            TypeDefinition::Fields(fields) => self.each(fields, |form, field| {
                form.tagged("field", &field.name);
                form.flag(field.value.many);
                form.item_type(&field.value.item);
            }),
            TypeDefinition::Kinds(kinds) => self.each(kinds, |form, kind| match &kind.value {
                document::Kind::Entry(list) => form.tagged(&format!("entry {}", kind.name), list),
                document::Kind::Generate(generator) => {
                    form.tagged(&format!("generate {}", kind.name), generator);
                }
            }),
            TypeDefinition::Broken => {}
        }
    }

    pub fn item_type(&mut self, item: &ItemType) {
        match item {
            ItemType::Scalar(scalar) => self.scalar_type(*scalar),
            ItemType::Dice => self.text("dice"),
            ItemType::Entry(list) => self.tagged("entry", list),
            ItemType::Like(model) => self.tagged("like", model),
            ItemType::Named(name) => self.name(Kind::Type, name),
        }
    }

    /// What a value of a declared field refers to.
    pub fn referent(&mut self, scalar: &Scalar, item: &ItemType, documents: &Documents) {
        match (item, scalar.value) {
            (ItemType::Entry(list), _) => self.name(Kind::List, list),
            (ItemType::Like(_), _) => self.name(Kind::Generator, &scalar.text),
            (_, ScalarValue::Structure(index)) => {
                let structure = &documents.structures[index as usize];
                let declared = documents[structure.of].fields().unwrap_or_default();
                self.each(&structure.fields, |form, field| {
                    form.text(&declared[field.index].name);
                    form.each(field.value.scalars(), |form, scalar| {
                        form.scalar(scalar);
                        form.referent(scalar, &declared[field.index].value.item, documents);
                    });
                });
            }
            _ => {}
        }
    }

    pub fn table(&mut self, table: &Table, templates: &Templates) {
        self.text("table");
        // A row that is an id alone reads the list; any other names its own.
        self.name(Kind::Type, &table.of);
        if table
            .group
            .all_rows()
            .iter()
            .any(|row| matches!(row.gives, Gives::Id(_)))
        {
            self.name(Kind::List, &table.of);
        }
        self.each(&table.props, |form, props| form.name(Kind::Type, props));
        self.flag(table.merges);
        self.each(&table.times, Self::count);
        self.group(&table.group, templates);
    }

    fn group(&mut self, group: &Group, templates: &Templates) {
        match &group.selection {
            Selection::All => self.text("all"),
            Selection::First => self.text("first"),
            Selection::ByWeight => self.text("one of"),
            Selection::ByDice(dice) => {
                self.text("dice");
                self.roll(dice);
            }
        }
        self.each(&group.rows, |form, row| {
            form.rule(&row.rule, templates);
            form.each(&row.times, Self::count);
            form.each(&row.amount, Self::count);
            form.each(&row.set, |form, set| {
                form.text(&set.name);
                form.value(&set.form, templates);
            });
            match &row.gives {
                Gives::Nothing => form.text("nothing"),
                Gives::Id(id) => form.tagged("id", id),
                Gives::Form(value) => form.value(value, templates),
                Gives::Group(inner) => form.group(inner, templates),
            }
        });
    }

    /// What a property that is written as one scalar may name: a roll, or an entry of a list.
    pub fn plain_properties(&mut self, table: &Table, documents: &Documents) {
        let props = table
            .props
            .as_deref()
            .and_then(|name| documents.find_type(name).found());
        let fields = props
            .and_then(|id| documents[id].fields())
            .unwrap_or_default();
        for set in table.group.all_rows().into_iter().flat_map(|row| &row.set) {
            let field = fields
                .iter()
                .find(|field| field.name.value == set.name.value);
            match (&set.form, field.map(|field| &field.value.item)) {
                (document::Form::Template { .. }, Some(ItemType::Entry(list))) => {
                    self.name(Kind::List, list);
                }
                (document::Form::Template { template, .. }, _) => self.roll(&documents[*template]),
                _ => {}
            }
        }
    }

    pub fn rule(&mut self, rule: &Rule, templates: &Templates) {
        self.each(rule.when, |form, when| form.template(when, templates));
        for exact in [&rule.chance, &rule.weight] {
            self.each(exact, |form, exact| form.formula(&exact.compiled.text));
        }
        self.each(rule.roll, |form, roll| form.signed(roll.value.low));
    }

    pub fn pick_options(&mut self, options: &PickOptions, templates: &Templates) {
        let template = |form: &mut Self, id| form.template(id, templates);
        self.each(options.condition, template);
        self.each(options.not.iter().copied(), template);
        self.each(&options.modifier, Self::count);
        self.each(options.fresh, template);
        self.each(&options.weight_by, |form, by| match by {
            WeightBy::Field(name) => form.tagged("field", name),
            WeightBy::Arrow(arrow) => template(form, *arrow),
        });
        self.each(&options.distinct, |form, name| form.text(name));
    }
}
