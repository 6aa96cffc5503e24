//! Warns of line breaks that look meant, and that `collapse` turns into spaces.

use generator_core::__private::Builtin;

use crate::document::{Documents, GeneratorId, Whitespace};
use crate::finding::{Code, Findings, Place};
use crate::ir::walk::{self, Node};
use crate::ir::{Body, Expr, ExprKind, Program, Statement, Step, StepKind, Template};
use crate::source::Style;

pub(super) fn check(
    documents: &Documents,
    program: &Program,
    id: GeneratorId,
    findings: &mut Findings,
) {
    if documents[id].style.whitespace != Whitespace::Collapse {
        return;
    }
    let mut check = Check {
        documents,
        program,
        findings,
    };
    walk::function(&program[id], &mut |node| {
        if let Node::Template(template) = node {
            check.template(template);
        }
    });
}

struct Check<'a> {
    documents: &'a Documents,
    program: &'a Program,
    findings: &'a mut Findings,
}

impl Check<'_> {
    fn report(&mut self, place: Place, what: &str) {
        let message = format!("{what}, since this generator's whitespace is collapsed");
        (self.findings.report(Code::LostLineBreak, place, message))
            .help("give it `whitespace: lines`");
    }

    fn template(&mut self, template: &Template) {
        let source = &self.documents[template.id];
        if let Some(at) = paragraph_end(source).filter(|_| source.style == Style::Block) {
            self.report(source.at(at), "the blank line after this is lost");
        }
        self.block(template.statements());
    }

    fn block(&mut self, block: &[Statement]) {
        for statement in block {
            match statement {
                Statement::Print(value) => self.printed(value),
                Statement::If {
                    branches,
                    otherwise,
                } => {
                    for branch in branches {
                        self.block(&branch.body);
                    }
                    self.block(otherwise);
                }
                Statement::For(repetition) => {
                    self.block(&repetition.body);
                    self.block(&repetition.otherwise);
                }
                // These may do something else with a line break than print it.
                Statement::Text(_)
                | Statement::Set { .. }
                | Statement::Capture { .. }
                | Statement::Inherit { .. }
                | Statement::Apply { .. } => {}
            }
        }
    }

    fn printed(&mut self, value: &Expr) {
        let kind = &value.kind;
        if value.as_text().is_some_and(|text| text.contains('\n'))
            && value.location.text().contains("\\n")
        {
            self.report(value.location.place(), "this line break becomes a space");
        } else if let ExprKind::Generate(call) = kind
            && let Some(callee) = call.target.known()
            && self.documents[callee].style.whitespace != Whitespace::Collapse
            && matches!(self.program[callee].body, Body::Text { .. })
            && self.may_break_lines(callee)
        {
            let name = &self.documents[callee].header.name;
            self.report(
                value.location.place(),
                &format!("the lines of `{name}` are joined"),
            );
        } else if let ExprKind::Concat(parts) | ExprKind::Coalesce(parts) = kind {
            for part in parts {
                self.printed(part);
            }
        } else if let ExprKind::Conditional { arms, otherwise } = kind {
            arms.iter()
                .flat_map(|arm| &arm.value)
                .chain([&**otherwise])
                .for_each(|it| self.printed(it));
        } else if let ExprKind::Chain { head, steps } = kind
            && let Some(calls) = steps.iter().map(keeping_breaks).collect::<Option<Vec<_>>>()
        {
            self.printed(head);
            let joins = calls
                .into_iter()
                .filter(|call| call.builtin == Builtin::Join);
            joins
                .flat_map(|call| &call.arguments)
                .for_each(|glue| self.printed(&glue.value));
        }
    }

    /// One that only has the setting from its document may well be a single line.
    fn may_break_lines(&self, id: GeneratorId) -> bool {
        let mut may_break = false;
        walk::function(&self.program[id], &mut |node| {
            may_break |= match node {
                Node::Template(template) => {
                    let source = &self.documents[template.id];
                    source.trim().contains('\n') || source.contains("\\n")
                }
                Node::Expr(expr) => matches!(expr.kind, ExprKind::Generate(_)),
                Node::Statement(_) | Node::Step(_) => false,
            };
        });
        may_break
    }
}

/// The filter of a step, if it is one that leaves line breaks as they are.
fn keeping_breaks(step: &Step) -> Option<&crate::ir::Call> {
    let StepKind::Filter(call) = &step.kind else {
        return None;
    };
    let builtin = call.builtin;
    (builtin.changes_case()
        || builtin.inflects()
        || matches!(builtin, Builtin::Join | Builtin::Map))
    .then_some(call)
}

/// The last line before a blank one, where both that line and the next print something.
/// Blank lines beside a tag's line only lay the source out.
fn paragraph_end(source: &str) -> Option<std::ops::Range<usize>> {
    let (mut last, mut is_after_blank, mut start, mut depth) = (None, false, 0, 0_usize);
    for line in source.split_inclusive('\n') {
        let words = line.trim();
        let is_tag = depth > 0 || words.starts_with("{%") || words.starts_with("{#");
        let count = |marks: [&str; 3]| -> usize {
            marks.iter().map(|mark| words.matches(mark).count()).sum()
        };
        depth = (depth + count(["{{", "{%", "{#"])).saturating_sub(count(["}}", "%}", "#}"]));
        if words.is_empty() {
            is_after_blank = true;
        } else if is_after_blank && !is_tag && last.is_some() {
            return last;
        } else {
            let end = start + line.trim_end().len();
            (last, is_after_blank) = (
                (!is_tag && depth == 0).then(|| end - words.len()..end),
                false,
            );
        }
        start += line.len();
    }
    None
}
