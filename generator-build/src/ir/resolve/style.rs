//! What a generator's `whitespace` and `markup` add to its templates.

use std::collections::HashSet;

use generator_core::__private::{Builtin, Markup, SOFT_BREAK};

use super::Resolver;
use crate::document::{TemplateId, Whitespace};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Block, Call, Location, Role, Statement, Step, StepKind, Template, Variable, VariableId,
};
use crate::syntax;

impl<'a> Resolver<'a, '_> {
    pub(super) fn collapses(&self) -> bool {
        self.generator.style.whitespace == Whitespace::Collapse
    }

    /// A template whose text is for players to read. One that gives a number, a state or a tag's
    /// value is always collapsed.
    pub(super) fn prose(&mut self, id: TemplateId) -> Template {
        let template = self.template(id);
        let filter = match self.generator.style.whitespace {
            Whitespace::Collapse => return template,
            Whitespace::Lines => Builtin::TidyLines,
            Whitespace::Keep => Builtin::Chomp,
        };
        Template {
            id,
            block: template.block.map(|block| self.applying(filter, block)),
            is_collapsed: false,
        }
    }

    /// The body of a `set` or an `apply`. Its soft breaks must not get into a value.
    pub(super) fn captured(&mut self, nodes: &'a [syntax::Node]) -> Block {
        let (body, mut has_soft_break) = (self.block(nodes), false);
        if self.generator.style.whitespace == Whitespace::Lines {
            walk::block(&body, &mut |node| {
                has_soft_break |= matches!(node, Node::Statement(Statement::Text(text)) if text.contains(SOFT_BREAK));
            });
        }
        if has_soft_break {
            self.applying(Builtin::TidyLines, body)
        } else {
            body
        }
    }

    /// Every variable that the program can give a text for, but for the inputs that allow markup.
    pub(super) fn escaped(&self) -> Vec<(VariableId, Markup)> {
        let Some(markup) = self.generator.style.markup else {
            return Vec::new();
        };
        let inputs = self.generator.inputs.iter();
        let names: HashSet<_> = inputs
            .filter(|it| it.is_free_text() && !it.has_markup)
            .map(|it| it.name.as_str())
            .collect();
        let is_escaped = |it: &Variable| {
            it.role == Role::Passed || it.role == Role::Input && names.contains(&*it.name)
        };
        let variables = self.scope.variables.iter().enumerate();
        variables
            .filter(|(_, it)| is_escaped(it))
            .map(|(index, _)| (VariableId(index), markup))
            .collect()
    }

    fn applying(&self, filter: Builtin, body: Block) -> Block {
        let location = self.template.clone();
        let step = Step {
            kind: StepKind::Filter(self.bare_call(filter, location.clone())),
            location: location.clone(),
        };
        vec![Statement::Apply {
            location,
            filters: vec![step],
            body,
        }]
    }

    /// A call of a filter or a test, so far without arguments.
    pub(super) fn bare_call(&self, builtin: Builtin, location: Location) -> Call {
        let declared = self.generator.style.markup;
        let markup = if builtin.inflects() {
            declared.or(self.catalog.may_meet_tags.then_some(Markup::Pairs))
        } else {
            declared
                .filter(|_| builtin.changes_case() || builtin.over_tags() == Builtin::OverEscapes)
        };
        Call {
            builtin,
            location,
            arguments: Vec::new(),
            markup,
        }
    }
}
