//! Notes what each name stands for, as it is resolved. A build keeps no such notes.

mod operands;
mod variables;

use super::Resolver;
use crate::document::{ListId, TypeId};
use crate::ir::{
    ComputedName, Expr, Location, Mention, Mentions, Namespace, Pattern, Shape, Step, StepKind,
    Symbol, Usage,
};

impl Resolver<'_, '_> {
    /// Calls `note`, if mentions are kept.
    fn noting(&mut self, note: impl FnOnce(&mut Self, &mut Mentions)) {
        if let Some(mut mentions) = self.catalog.mentions.take() {
            note(self, &mut mentions);
            self.catalog.mentions = Some(mentions);
        }
    }

    pub(super) fn mention_id(&mut self, list: ListId, id: &str, location: &Location) {
        self.noting(|this, mentions| mentions.written.push(this.id_mention(list, id, location)));
    }

    fn id_mention(&self, list: ListId, id: &str, location: &Location) -> Mention {
        let symbol = Symbol::new(Namespace::Id, &self.documents[list].header.name, id);
        Mention::new(symbol, Usage::Use, location.clone())
    }

    pub(super) fn mention_value(&mut self, of: TypeId, value: &str, location: &Location) {
        self.noting(|this, mentions| {
            let symbol = Symbol::new(Namespace::Value, &this.documents[of].header.name, value);
            mentions.add(symbol, Usage::Use, location);
        });
    }

    pub(super) fn mention_member(&mut self, subject: &Shape, step: &Step) {
        self.noting(|this, mentions| this.member_mention(subject, step, mentions));
    }

    fn member_mention(&self, subject: &Shape, step: &Step, mentions: &mut Mentions) {
        let StepKind::Member { key, .. } = &step.kind else {
            return;
        };
        let (documents, location) = (self.documents, &key.location);
        let owner = self.signatures().expand(subject).present().clone();
        let Some(name) = key.as_text() else {
            return self.any_member(&owner, location, mentions);
        };
        let symbol = match owner {
            Shape::ResultOf(id) => Symbol::new(Namespace::Field, &documents[id].header.name, name),
            _ => Symbol::new(Namespace::Member, "", name),
        };
        match owner {
            Shape::Entry(_) if name == "id" => self.any_member(&owner, location, mentions),
            Shape::Unknown => {
                mentions.compute(Namespace::Field, None, Some(name), location);
                if name == "id" {
                    mentions.compute(Namespace::Id, None, None, location);
                }
            }
            _ => {}
        }
        mentions.written.push(Mention {
            shape: self.after(subject, step),
            subject: Some(owner),
            ..Mention::new(symbol, Usage::Use, location.clone())
        });
    }

    /// For a loop that reads the keys of `sequence`.
    pub(super) fn mention_any_member(&mut self, sequence: &Expr) {
        self.noting(|this, mentions| {
            let owner = this.signatures().expand(&this.shape(sequence));
            this.any_member(owner.present(), &sequence.location, mentions);
        });
    }

    /// Notes that a draw may get at the names of a record's fields, or at an entry's id.
    fn any_member(&self, owner: &Shape, location: &Location, mentions: &mut Mentions) {
        let (namespace, owner) = match *owner {
            Shape::ResultOf(id) => (Namespace::Field, &self.documents[id].header.name),
            Shape::Entry(id) => (Namespace::Id, &self.documents[id].header.name),
            _ => return,
        };
        mentions.compute(namespace, Some(owner), None, location);
    }
}

impl Mentions {
    fn add(&mut self, symbol: Symbol, usage: Usage, location: &Location) {
        let mention = Mention::new(symbol, usage, location.clone());
        self.written.push(mention);
    }

    /// `None` stands for any owner, or any name.
    fn compute(
        &mut self,
        namespace: Namespace,
        owner: Option<&str>,
        name: Option<&str>,
        location: &Location,
    ) {
        let [owner, name] =
            [owner, name].map(|it| it.map_or(Pattern::ANY, |it| Pattern::Exactly(it.into())));
        self.computed.push(ComputedName {
            namespace,
            owner,
            name,
            location: location.clone(),
        });
    }
}
