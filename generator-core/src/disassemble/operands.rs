//! Describes the records that operands point to.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::Credit;
use crate::builtins::{Builtin, Conversion, Role};
use crate::image::layout::{
    Blocklist, ColumnUse, ConstantMapping, Declaration, Forms, Keyed, TagValue,
};
use crate::image::{Constant, Image, ListView, Object, Pool};

pub fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub fn weighted(item: String, weight: u64) -> String {
    if weight == 1 {
        item
    } else {
        format!("{item} x{weight}")
    }
}

/// The name of the list, generator or roll at `at`.
pub fn name(image: Image<'_>, at: u32) -> &str {
    image.str(image.word(at))
}

fn texts(image: Image<'_>, table: u32) -> String {
    let texts = image.table(table).iter();
    format!(
        "[{}]",
        joined(texts.map(|at| format!("{:?}", image.str(at))))
    )
}

pub fn constant(image: Image<'_>, value: Constant) -> String {
    match value {
        Constant::Absent => "undefined".into(),
        Constant::Object(_) => match image.object(value) {
            Some(Object::Entry { list, index }) => {
                let list = ListView { image, at: list };
                format!("{}[{:?}]", list.name(), list.id(index))
            }
            Some(Object::Formula(at)) => format!("dice {:?}", image.program(at).text()),
            Some(Object::Structure(fields)) => {
                let field = |field: Keyed| {
                    format!(
                        "{}: {}",
                        image.str(field.key),
                        constant(image, Constant::decode(field.value))
                    )
                };
                format!("{{{}}}", joined(image.table(fields).iter().map(field)))
            }
            None => String::new(),
        },
        Constant::Null => "null".into(),
        Constant::Bool(value) => format!("{value}"),
        Constant::Small(number) => format!("{number}"),
        Constant::Int(at) => format!("{}", image.read::<i64>(at)),
        Constant::Float(at) => format!("{:?}", f64::from_bits(image.read(at))),
        Constant::Text(at) => format!("{:?}", image.str(at)),
        Constant::Sequence(table) => {
            let items = image.table(table).iter().map(Constant::decode);
            format!("[{}]", joined(items.map(|item| constant(image, item))))
        }
    }
}

/// Its list's name; then, unless it is the whole list, its tag or else its entries.
pub fn pool(image: Image<'_>, at: u32) -> String {
    let pool = Pool::at(image, at);
    let list = ListView {
        image,
        at: pool.list,
    };
    let name = list.name();
    if at == list.record().candidates {
        return name.into();
    }
    for tag in list.columns(list.record().tags) {
        let mut values = image.table::<TagValue>(tag.values).iter();
        if let Some(value) = values.find(|value| value.pool == at) {
            let (tag, value) = (image.str(tag.name), image.str(value.text));
            return format!("{name} where {tag} = {value:?}");
        }
    }
    let entry = |position| {
        weighted(
            format!("{:?}", list.text(pool.member(position))),
            pool.weights.weight(position),
        )
    };
    format!("{name} among [{}]", joined((0..pool.len()).map(entry)))
}

const fn guard_mark(is_guarded: bool) -> &'static str {
    if is_guarded { "?" } else { "" }
}

pub fn column(image: Image<'_>, at: u32) -> String {
    let used: ColumnUse = image.read(at);
    let (list, column) = (name(image, used.list), name(image, used.column));
    format!("{column}{} of {list}", guard_mark(used.is_guarded))
}

pub fn mapping(image: Image<'_>, at: u32) -> String {
    let ConstantMapping { rows, is_guarded } = image.read(at);
    let pairs = image.table(rows).iter().map(|Keyed { key, value }| {
        let value = constant(image, Constant::decode(value));
        format!("{:?}: {value}", image.str(key))
    });
    format!("{{{}}}{}", joined(pairs), guard_mark(is_guarded))
}

pub fn formulas(image: Image<'_>, rows: u32) -> String {
    let rows = image.table::<Keyed>(rows).iter();
    let texts = rows.map(|row| image.str(row.key).into());
    format!("formulas [{}]", joined(texts))
}

pub fn forms(image: Image<'_>, builtins: &[Builtin], at: u32) -> String {
    let forms: Forms = image.read(at);
    let (filter, list) = (builtins[forms.filter as usize], name(image, forms.list));
    match (forms.texts, forms.nouns) {
        (0, _) => format!("no forms: {filter:?}"),
        (_, 0) => format!("forms: {filter:?} of {list}"),
        (_, nouns) => format!("forms: {filter:?} of {list} with {}", name(image, nouns)),
    }
}

pub fn blocklist(image: Image<'_>, at: u32) -> String {
    format!(
        "blocklist {}",
        texts(image, image.read::<Blocklist>(at).words)
    )
}

pub fn credit(image: Image<'_>, index: u32) -> String {
    format!("{:?}", format!("{}", Credit::at(image, index)))
}

/// The conversion that `builtin` makes for the declaration at `at`.
pub fn declaration(image: Image<'_>, builtin: Builtin, at: u32) -> String {
    let declaration: Declaration = image.read(at);
    let role = match declaration.role {
        role if role == Role::Input as u32 => "input",
        role if role == Role::State as u32 => "state",
        _ => "field",
    };
    let kind = match (builtin, declaration.target) {
        (Builtin::OneOf | Builtin::OneOfRenamed, table) => texts(image, table),
        (Builtin::ToEntry, list) => format!("entry of {}", name(image, list)),
        (Builtin::ToFloat, _) => "float".into(),
        (_, target) if target == Conversion::Int as u32 => "int".into(),
        (_, target) if target == Conversion::Bool as u32 => "bool".into(),
        (_, target) if target == Conversion::Name as u32 => "name".into(),
        _ => "text".into(),
    };
    format!("{builtin:?} {role} {}: {kind}", image.str(declaration.name))
}
