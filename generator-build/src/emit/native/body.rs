//! A routine's ops, as Rust statements.

use generator_core::__private::{Builtin, Markup};

use super::operands::{borrow, buffer, local, slot, target};
use super::{Mode, Writer, heapless_name, shared_name};
use crate::emit::code::put;
use crate::emit::escape::literal;
use crate::emit::types::members;
use crate::native::Specialized;
use crate::native::routine::Property;
use crate::native::routine::{
    Buffer, Build, Grammar, Op, Pool, Scalar, Slot, StackType, Str, Turns, Write,
};
use crate::shapes::Type;

impl Writer<'_> {
    pub(super) fn shared(&mut self, shared: &Specialized) {
        self.declare(shared);
        self.block(&shared.routine.ops);
    }

    /// Everything is declared first, since what one arm sets may be read after it.
    pub(super) fn declare(&mut self, Specialized { routine, uses, .. }: &Specialized) {
        for &it in &uses.locals {
            put!(
                self.code,
                "let mut {}: i64 = {};",
                local(it),
                routine.locals[it.0]
            );
        }
        for &it in &uses.borrows {
            put!(self.code, "let mut {}: &str = \"\";", borrow(it));
        }
        for &it in uses.buffers.iter().filter(|&&it| it != Buffer::OUT) {
            let name = buffer(it);
            if let Mode::Heapless(storage) = self.mode {
                put!(
                    self.code,
                    "let mut room{} = [0; {}];",
                    it.0,
                    storage.room(it)
                );
                put!(
                    self.code,
                    "let mut {name} = rt::Fixed::new(&mut room{});",
                    it.0
                );
            } else {
                put!(self.code, "let mut {name} = rt::String::new();");
            }
        }
        for &it in &uses.slots {
            put!(self.code, "let mut {} = rt::Vec::new();", slot(it));
        }
    }

    const fn is_heapless(&self) -> bool {
        matches!(self.mode, Mode::Heapless(_))
    }

    /// Whether its stacks wait in an array, and not in a `Vec`.
    pub(super) const fn holds_stacks(&self) -> bool {
        matches!(self.mode, Mode::Heapless(storage) if storage.held_stacks.is_some())
    }

    pub(super) fn block(&mut self, ops: &[Op]) {
        for op in ops {
            self.op(op);
        }
    }

    fn pool(&mut self, pools: &[Pool], which: &Scalar) -> String {
        match pools {
            [only] => self.tables.pool(only),
            _ => format!(
                "rt::at({}, {})",
                self.tables.pools(pools),
                self.number(which)
            ),
        }
    }

    fn op(&mut self, op: &Op) {
        let statement = match op {
            Op::Set(to, value) => format!("{} = {}", local(*to), self.number(value)),
            Op::Lend(to, text) => format!("{} = {}", borrow(*to), self.text(text)),
            Op::Below(to, bound) => {
                format!("{} = rt::below({}, rng)", local(*to), self.number(bound))
            }
            Op::Pick {
                to,
                pools,
                which,
                except,
                scoring,
            } => {
                let pool = self.pool(pools, which);
                let (to, except) = (local(*to), self.numbers(except));
                match scoring {
                    None => format!("{to} = rt::pick({pool}, [{except}], rng)"),
                    Some(it) => {
                        let (keys, number) = (self.tables.keys(&it.keys), self.number(&it.number));
                        format!("{to} = rt::pick_stable({pool}, &[{except}], {keys}, {number})")
                    }
                }
            }
            Op::Dice(to, dice) => {
                format!("{} = rt::throw({}, rng)", local(*to), self.numbers(dice))
            }
            Op::Edges(to, nodes, extra) => {
                format!(
                    "{} = rt::graph_edges({} as u32, {extra}, rng)",
                    slot(*to),
                    self.number(nodes)
                )
            }
            Op::Write(to, write) => self.write(*to, write),
            Op::Call(to, callee) => {
                let name = if self.is_heapless() {
                    heapless_name
                } else {
                    shared_name
                };
                format!("{}({}, rng)", name(self.language, *callee), target(*to))
            }
            Op::Deal(to, list) => {
                let decks = self.decks().unwrap_or_default();
                format!(
                    "{} = rt::deal(&mut {decks}, {}, {list}, rng)",
                    local(*to),
                    self.catalog()
                )
            }
            Op::Each {
                input,
                turn,
                item,
                body,
            } => return self.each_item(*input, *turn, item, body),
            Op::Start(to, stack) => format!(
                "{} = rt::Vec::<{}>::new()",
                slot(*to),
                self.stack_type(stack)
            ),
            Op::Push { to, item, amount } => format!(
                "{}{}(rt::stack({}, {}))",
                slot(*to),
                if self.is_heapless() && !self.holds_stacks() {
                    ""
                } else {
                    ".push"
                },
                self.build(item),
                self.number(amount)
            ),
            Op::Merge(to, from) => format!("rt::merge({}, {})", stacks(*to), self.number(from)),
            Op::Equip {
                to,
                from,
                names,
                properties,
            } => return self.equip(*to, from, names, properties),
            Op::Loop(count, body) => {
                let count = self.number(count);
                put!(self.code, "for _ in 0..{count} {{");
                self.block(body);
                return self.code.line("}");
            }
            Op::Switch(on, arms) => return self.switch(on, arms),
            Op::Repeat {
                to,
                turns,
                body,
                item,
            } => return self.repeat(*to, turns, body, item),
        };
        put!(self.code, "{statement};");
    }

    fn stack_type(&self, stack: &StackType) -> String {
        let item = if stack.has_kinds {
            Type::Kinds(&stack.item)
        } else {
            Type::Entry(&stack.item)
        };
        self.emitter
            .rust_type(&Type::Stack(item.into(), stack.props.as_deref()), "super")
    }

    fn equip(
        &mut self,
        to: Slot,
        from: &Scalar,
        names: &[std::rc::Rc<str>],
        properties: &[Property],
    ) {
        let (from, members) = (self.number(from), members(names.iter().map(|name| &**name)));
        if self.holds_stacks() {
            put!(self.code, "for stack in {}.since({from}) {{", slot(to));
        } else {
            put!(
                self.code,
                "for stack in rt::since({}, {from}) {{",
                stacks(to)
            );
        }
        for Property { index, ops, value } in properties {
            put!(self.code, "if stack.props.{}.is_none() {{", members[*index]);
            self.block(ops);
            let value = self.build(value);
            self.code
                .verbatim(format_args!("stack.props.{} = {value};", members[*index]));
            self.code.line("}");
        }
        self.code.line("}");
    }

    fn switch(&mut self, on: &Scalar, arms: &[(i64, Vec<Op>)]) {
        let on = self.number(on);
        put!(self.code, "match {on} {{");
        for (index, (key, ops)) in arms.iter().enumerate() {
            let pattern = if index + 1 == arms.len() {
                "_".into()
            } else {
                key.to_string()
            };
            put!(self.code, "{pattern} => {{");
            self.block(ops);
            self.code.line("}");
        }
        self.code.line("}");
    }

    fn write(&mut self, to: Buffer, write: &Write) -> String {
        let (name, target) = (buffer(to), target(to));
        match write {
            Write::Open if self.is_heapless() => format!("{name}.clear()"),
            Write::Mark(mark) if self.is_heapless() => {
                format!("{} = {name}.written() as i64", local(*mark))
            }
            // A text that is worked on with no heap has no tags.
            Write::Elided(Grammar { language, words }, _, text) if self.is_heapless() => {
                format!(
                    "rt::elide_by(const {{ rt::Language::{language:?}.elision() }}, {}, {}, {target})",
                    literal(words),
                    self.text(text)
                )
            }
            Write::Conjunction(Grammar { language, .. }, _, last) if self.is_heapless() => {
                format!(
                    "{name}.push_str(rt::Language::{language:?}.conjunction({}))",
                    self.text(last)
                )
            }
            Write::Open => format!("rt::open({target}, {})", self.capacities[to.0]),
            Write::Mark(mark) => format!("{} = {name}.len() as i64", local(*mark)),
            Write::Text(text) => format!("{name}.push_str({})", self.text(text)),
            Write::Int(number) => format!("rt::push_int({target}, {})", self.number(number)),
            Write::Tidied { floor, text } => {
                format!(
                    "rt::push_tidied({target}, {} as usize, {})",
                    self.number(floor),
                    self.text(text)
                )
            }
            Write::Space { floor } => {
                format!("rt::push_space({target}, {} as usize)", self.number(floor))
            }
            Write::Trim { floor } => {
                format!("rt::trim_end({target}, {} as usize)", self.number(floor))
            }
            Write::Rewrite {
                floor,
                filter,
                markup,
            } => {
                let (floor, rule) = (self.number(floor), rule(*filter));
                match markup.filter(|_| !self.is_heapless()) {
                    Some(markup) => format!(
                        "rt::Markup::{markup:?}.rewrite({target}, {floor} as usize, rt::{rule})"
                    ),
                    None => format!("rt::{rule}({target}, {floor} as usize)"),
                }
            }
            Write::Escaped(markup, text) => format!(
                "rt::Markup::{markup:?}.escape({}, {target})",
                self.text(text)
            ),
            Write::Replaced(text, pairs) => {
                let pairs = pairs
                    .iter()
                    .map(|[from, to]| format!("({}, {})", self.text(from), self.text(to)));
                let pairs = pairs.collect::<Vec<_>>().join(", ");
                format!("rt::replace({}, &[{pairs}], {target})", self.text(text))
            }
            Write::Elided(grammar, markup, text) => {
                self.over_tags(*markup, text, &target, &|text, out| {
                    format!("rt::elide({}, {text}, {out})", spelled(grammar))
                })
            }
            Write::Worded(wording) => self.wording(wording, &target),
            Write::Conjunction(grammar, markup, last) => {
                let last = match markup {
                    Some(markup) => {
                        format!("&rt::Markup::{markup:?}.strip_tags({})", self.text(last))
                    }
                    None => self.text(last),
                };
                format!(
                    "{name}.push_str(rt::conjunction({}, {last}))",
                    spelled(grammar)
                )
            }
        }
    }

    /// The call that `rule` spells for a text and a target, made to step over any `markup`.
    pub(super) fn over_tags(
        &mut self,
        markup: Option<Markup>,
        text: &Str,
        target: &str,
        rule: &dyn Fn(&str, &str) -> String,
    ) -> String {
        let text = self.text(text);
        match markup {
            Some(markup) => format!(
                "rt::Markup::{markup:?}.step_over({text}, {target}, &|text, out| {{ {}; }})",
                rule("text", "out")
            ),
            None => rule(&text, target),
        }
    }

    fn repeat(&mut self, to: Slot, turns: &Turns, body: &[Op], item: &Build) {
        let (to, count) = (
            slot(to),
            match turns {
                Turns::Unique { count, .. } | Turns::Graph { nodes: count, .. } => {
                    self.number(count)
                }
                Turns::Grid { width, height, .. } => {
                    format!("{}_i64", u64::from(*width) * u64::from(*height))
                }
            },
        );
        put!(
            self.code,
            "{to} = rt::Vec::with_capacity({count} as usize);"
        );
        match turns {
            Turns::Unique { attempts, .. } => {
                put!(self.code, "for _ in 0..{count}.wrapping_mul({attempts}) {{");
            }
            Turns::Graph { index, .. } => {
                put!(self.code, "for turn in 0..{count} {{");
                put!(self.code, "{} = turn;", local(*index));
            }
            Turns::Grid { width, place, .. } => {
                put!(self.code, "for turn in 0..{count} {{");
                let place: Vec<String> = place.iter().map(|&it| local(it)).collect();
                put!(
                    self.code,
                    "[{}, ..] = rt::cell_place(turn % {width}, turn / {width});",
                    place.join(", ")
                );
            }
        }
        self.block(body);
        let item = self.build(item);
        if matches!(turns, Turns::Unique { .. }) {
            put!(
                self.code,
                "if rt::push_if_new(&mut {to}, {item}) == {count} {{"
            );
            self.code.line("break;");
            self.code.line("}");
        } else {
            put!(self.code, "{to}.push({item});");
        }
        self.code.line("}");
    }
}

const fn rule(filter: Builtin) -> &'static str {
    match filter {
        Builtin::Upper => "make_upper",
        Builtin::Lower => "make_lower",
        Builtin::UpperFirst => "make_upper_first",
        Builtin::Capitalize => "make_capitalized",
        Builtin::TidyLines => "tidy_lines",
        Builtin::Chomp => "chomp",
        _ => "make_title",
    }
}

/// The two arguments that stand for a grammar.
pub(super) fn spelled(Grammar { language, words }: &Grammar) -> String {
    format!("rt::Language::{language:?}.grammar(), {}", literal(words))
}

/// Stacks, as a `&mut Vec`.
fn stacks(of: Slot) -> String {
    if of == Slot::OUT {
        slot(of)
    } else {
        format!("&mut {}", slot(of))
    }
}
