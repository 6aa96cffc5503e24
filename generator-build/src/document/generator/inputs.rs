//! Reads the variables that a generator takes from its caller.

use std::ops::RangeInclusive;

use crate::document::types::Spelled;
use crate::document::{Input, InputType, Keys, Reader, Scalar, ScalarType, ScalarValue};
use crate::finding::Code;
use crate::source::{Node, Pair};

impl Reader<'_> {
    pub(super) fn inputs(&mut self, keys: &Keys<'_>) -> Vec<Input> {
        self.pairs_of(keys, "inputs")
            .iter()
            .filter_map(|pair| self.input(pair))
            .collect()
    }

    fn input(&mut self, Pair { key, value }: &Pair) -> Option<Input> {
        self.check_identifier(key, "an input");
        self.check_can_be_passed(key);
        let known: &[_] = match (value.get("type"), value.get("entry")) {
            (Some(_), _) => &["type", "default", "clamp", "markup"],
            (None, Some(_)) => &["entry", "default"],
            (None, None) => &["type", "entry", "default"],
        };
        let keys = match value {
            Node::Mapping(..) => Some(self.keys(value, "an input", known)?),
            _ => None,
        };
        let spelled = match keys.as_ref().map(|keys| (keys, keys.get("entry"))) {
            None => self.spelled(value, "an input's type", &["entry"])?,
            Some((_, Some(list))) => Spelled {
                key: Some("entry"),
                ..self.spelled(list, "`entry`", &[])?
            },
            Some((keys, None)) => {
                let node = self.required(keys, "type", "an input")?;
                self.spelled(node, "an input's type", &["entry"])?
            }
        };
        let Spelled {
            word,
            many,
            optional,
            ..
        } = spelled;
        let kind = match ScalarType::named(&word) {
            _ if spelled.key.is_some() => InputType::Entry(word),
            Some(scalar) => InputType::Scalar(scalar),
            None if word.as_str() == "name" => InputType::Name,
            None => InputType::Values(word),
        };
        let keys = keys.unwrap_or(Keys::none(value.span()));
        if many || optional {
            let message = "an input that is optional or a sequence has no `default`";
            self.refuse(
                &keys,
                "default",
                message,
                "remove it; with `?` after its type, the input may be left out",
            );
        }
        let default = keys
            .optional("default")
            .and_then(|node| self.default(node, &kind));
        let clamp = self.clamp(
            &keys,
            !many && matches!(kind, InputType::Scalar(ScalarType::Int)),
        );
        let markup = keys
            .optional("markup")
            .and_then(|node| self.boolean(node, "an input's `markup`"));
        let input = Input {
            name: key.clone(),
            kind,
            default,
            optional,
            many,
            clamp,
            has_markup: markup == Some(true),
        };
        if !input.is_free_text() {
            let message = "only a `text` or a `name` is escaped, so this has no use for `markup`";
            self.refuse(&keys, "markup", message, "remove it");
        }
        Some(input)
    }

    pub(super) fn clamp(&mut self, keys: &Keys<'_>, is_whole: bool) -> Option<RangeInclusive<i64>> {
        if !is_whole {
            self.refuse(
                keys,
                "clamp",
                "only one whole number can have a `clamp`",
                "give it `type: int`, or remove this",
            );
            return None;
        }
        let text = self.text(keys.optional("clamp")?, "`clamp`")?;
        let ends = text.split_once("..").map(<[&str; 2]>::from);
        match ends.map(|ends| ends.map(|end| end.trim().parse::<i64>())) {
            Some([Ok(low), Ok(high)]) if low <= high => return Some(low..=high),
            _ => self
                .findings
                .report(Code::BadRange, &text, format!("`clamp` cannot be `{text}`"))
                .help("write the least number and the greatest, like `1..30`"),
        };
        None
    }

    fn default(&mut self, node: &Node, kind: &InputType) -> Option<Scalar> {
        let text = self.text(node, "`default`")?;
        let declared = match kind {
            InputType::Scalar(declared) => *declared,
            InputType::Name | InputType::Entry(_) | InputType::Values(_) => ScalarType::Text,
        };
        let Some(value) = ScalarValue::read_as(&text, declared) else {
            let message = format!(
                "the default must be {}, but this is `{text}`",
                declared.describe()
            );
            self.findings
                .report(Code::WrongType, &text, message)
                .help("change the default, or the `type`");
            return None;
        };
        Some(Scalar { text, value })
    }
}
