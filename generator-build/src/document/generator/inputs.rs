//! Reads the variables that a generator takes from its caller.

use crate::document::{Input, InputType, Keys, Reader, Scalar, ScalarType, ScalarValue};
use crate::finding::Code;
use crate::yaml::{Node, Pair};

/// `None` stands for `name`.
const TYPES: [(&str, Option<ScalarType>); 5] = [
    ("text", Some(ScalarType::Text)),
    ("int", Some(ScalarType::Int)),
    ("float", Some(ScalarType::Float)),
    ("bool", Some(ScalarType::Bool)),
    ("name", None),
];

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
        let name = key.clone();
        if !matches!(value, Node::Mapping(..)) {
            return Some(Input {
                name,
                kind: self.input_type(value)?,
                default: None,
            });
        }
        let known: &[_] = match (value.get("type"), value.get("entry")) {
            (Some(_), _) => &["type", "default"],
            (None, Some(_)) => &["entry", "default"],
            (None, None) => &["type", "entry", "default"],
        };
        let keys = self.keys(value, "an input", known)?;
        let kind = if let Some(list) = keys.get("entry") {
            self.entry_type(list)?
        } else {
            let node = self.required(&keys, "type", "an input")?;
            self.input_type(node)?
        };
        let default = keys
            .optional("default")
            .and_then(|node| self.default(node, &kind));
        Some(Input {
            name,
            kind,
            default,
        })
    }

    fn input_type(&mut self, node: &Node) -> Option<InputType> {
        if let Node::Mapping(..) = node {
            let keys = self.keys(node, "an input's type", &["entry"])?;
            let list = self.required(&keys, "entry", "an input's type")?;
            return self.entry_type(list);
        }
        Some(
            self.one_of(node, "an input's type", &TYPES)?
                .map_or(InputType::Name, InputType::Scalar),
        )
    }

    fn entry_type(&mut self, list: &Node) -> Option<InputType> {
        Some(InputType::Entry(self.text(list, "`entry`")?.normalized()))
    }

    fn default(&mut self, node: &Node, kind: &InputType) -> Option<Scalar> {
        let text = self.text(node, "`default`")?;
        let declared = match kind {
            InputType::Scalar(declared) => *declared,
            InputType::Name | InputType::Entry(_) => ScalarType::Text,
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
