//! What each filter can give.

use generator_core::__private::{Builtin, Kind};

use super::Type;
use super::function::Interpreter;
use super::number::Number;
use super::size::Size;
use super::value::{Arguments, MOST_TEXTS, Members, Value};

impl<'a> Interpreter<'_, 'a> {
    pub fn filter(
        &mut self,
        builtin: Builtin,
        subject: &Value<'a>,
        arguments: &Arguments<'a>,
    ) -> Value<'a> {
        let argument = |name| {
            let given = arguments.iter().find(|(parameter, _)| *parameter == name);
            given.map_or_else(Value::nothing, |(_, value)| value.clone())
        };
        // An escape counts as one character, and takes the room of two.
        let room = 1 + u64::from(self.generator.style.markup.is_some());
        match builtin {
            Builtin::Capitalize
            | Builtin::Title
            | Builtin::Upper
            | Builtin::Lower
            | Builtin::UpperFirst => Value::text(subject.printed().in_any_case()),
            Builtin::Trim | Builtin::TidyLines | Builtin::Chomp => Value::text(subject.printed()),
            Builtin::CountTo => range(subject, &argument("high")),
            Builtin::Replace => Value::text(replaced(subject.printed(), &argument("from"))),
            Builtin::Slice => slice(subject, argument("start").number, &argument("length"), room),
            Builtin::Join => {
                let glue = argument("glue").printed().max(argument("and").printed());
                Value::text(joined(subject, glue))
            }
            Builtin::First | Builtin::Last => {
                let item = subject.collection().map(|members| members.item.clone());
                let ends = [
                    item.unwrap_or_default(),
                    cut(subject, room),
                    Value::nothing(),
                ];
                ends.into_iter().collect()
            }
            Builtin::Length => {
                let items = subject.members().map_or(0, |members| members.len);
                Value::number(Number::up_to(items.max(subject.own.bytes)))
            }
            Builtin::Default => subject.join(&argument("default")),
            Builtin::Abs => Value::number(subject.number.abs()),
            Builtin::Signed => Value::text(super::words::signed(subject)),
            Builtin::Round => Value::number(Number::Any),
            _ if builtin.signature().kind == Kind::Grammar => {
                Value::text(self.inflected(builtin, subject, arguments))
            }
            _ => Value::unknown(),
        }
    }
}

pub(super) fn joined(subject: &Value<'_>, glue: Size) -> Size {
    let items = subject.collection();
    let items = items.map(|members| members.item.printed().joined(members.len, glue));
    subject.own.max(items.unwrap_or_default())
}

fn range<'a>(low: &Value<'a>, high: &Value<'a>) -> Value<'a> {
    const LETTERS: u64 = (b'z' - b'A' + 1) as u64;
    let ends = low.number.whole().join(high.number.whole());
    let numbers = match ends {
        Number::Whole(least, most) => {
            Value::sequence(most.abs_diff(least).saturating_add(1), Value::number(ends))
        }
        Number::Never | Number::Any => Value::default(),
    };
    if low.kind == Type::Int || high.kind == Type::Int {
        return numbers;
    }
    numbers.join(&Value::sequence(LETTERS, Value::text(Size::plain(1, 1))))
}

/// At most `count` characters of a value that is no collection.
fn cut<'a>(subject: &Value<'a>, count: u64) -> Value<'a> {
    match subject.own.min(Size::letters(count)) {
        Size { bytes: 0, .. } => Value::literal(""),
        size => Value::text(size),
    }
}

fn slice<'a>(subject: &Value<'a>, start: Number, length: &Value<'a>, room: u64) -> Value<'a> {
    let by_start = match start {
        Number::Whole(farthest, ..0) => farthest.unsigned_abs(),
        _ => u64::MAX,
    };
    let most = match length.number {
        Number::Whole(0.., longest) if !length.may_be_null => by_start.min(longest.unsigned_abs()),
        _ => by_start,
    };
    let text = cut(subject, most.saturating_mul(room));
    let Some(members) = subject.collection() else {
        return text;
    };
    let len = members.len.min(most);
    text.join(&Value::holding(Members {
        len,
        printed: members.item.printed().joined(len, Size::of(", ")),
        // Whole-number keys are kept, or numbered afresh.
        key: members.key.join(&Value::number(Number::up_to(len))),
        item: members.item.clone(),
        ..Members::default()
    }))
}

/// At worst, the text is nothing but the key that gains most for its length.
fn replaced(text: Size, from: &Value<'_>) -> Size {
    let gain = |key: u64, value: &Value<'_>| {
        let value = value.printed();
        let each = Size {
            bytes: value.bytes.saturating_sub(key),
            widest: value.widest.saturating_sub(key),
            breaks: value.breaks,
        };
        each.times(text.bytes.div_ceil(key))
    };
    text + match from.collection().as_deref() {
        None => Size::default(),
        Some(Members {
            named: Some(named), ..
        }) if named.len() <= MOST_TEXTS => (named.iter())
            .map(|(key, value)| gain(key.len().max(1) as u64, value))
            .fold(Size::default(), Size::max),
        Some(members) => gain(1, &members.item),
    }
}
