//! Reads nested tables.

use super::form::{GENERATE_KEYS, PICK_KEYS, is_arrow};
use crate::document::{Field, Gives, Group, Keys, Reader, Row, Rule, Selection, Table, Text};
use crate::finding::Code;
use crate::source::{Node, Pair};

pub(super) const GROUPS: [&str; 3] = ["all", "one_of", "first"];
/// What may stand beside a table's rows, and nowhere else in a generator.
pub(super) const KEYS: &[&str] = &["of", "props", "merge", "times"];

/// The keys that tell what a row gives. A `pick` may have an `id` too, so it comes first.
const SORTS: [&str; 7] = [
    "pick", "generate", "all", "one_of", "first", "nothing", "id",
];
const ROW_KEYS: [&str; 7] = ["when", "weight", "chance", "roll", "times", "amount", "set"];

impl Reader<'_> {
    pub(super) fn table(&mut self, key: &str, pair: &Pair, keys: &Keys<'_>) -> Option<Table> {
        let of = self.required(keys, "of", &format!("a generator with `{key}`"));
        let of = of.and_then(|node| self.text(node, "`of`"));
        let props = keys
            .optional("props")
            .and_then(|node| self.text(node, "`props`"));
        let merges = keys
            .optional("merge")
            .and_then(|node| self.boolean(node, "`merge`"));
        let (times, group) = (self.quantity(keys, "times"), self.group(key, pair, keys));
        Some(Table {
            of: of?.normalized(),
            props: props.map(Text::normalized),
            merges: merges.unwrap_or(false),
            times,
            group: group?,
            template: self.add_empty_template(&pair.key),
        })
    }

    pub(super) fn group(&mut self, key: &str, pair: &Pair, keys: &Keys<'_>) -> Option<Group> {
        let dice = keys
            .optional("dice")
            .and_then(|node| self.text(node, "`dice`"));
        let selection = match (key, dice) {
            ("one_of", Some(dice)) => Selection::ByDice(dice),
            ("one_of", None) => Selection::ByWeight,
            ("all", _) => Selection::All,
            _ => Selection::First,
        };
        if key != "one_of" {
            self.refuse(
                keys,
                "dice",
                &format!("`{key}` rolls no dice"),
                "write `one_of`, or remove `dice`",
            );
        }
        if pair.value.is_null() || pair.value.one_or_many().is_empty() {
            self.report_empty_body(&pair.key);
            return None;
        }
        let nodes = self.sequence(&pair.value, &format!("`{key}`"))?;
        let rows = nodes
            .iter()
            .filter_map(|node| self.row(node, &selection))
            .collect();
        Some(Group { selection, rows })
    }

    pub(super) fn row(&mut self, node: &Node, selection: &Selection) -> Option<Row> {
        let span = node.span();
        let Node::Mapping(_, pairs) = node else {
            let id = self.item_text(node, "a row")?.normalized();
            if let Selection::ByDice(_) = selection {
                self.report_missing(span, "roll", "a row that dice choose");
            }
            let (rule, set, gives) = (Rule::default(), Vec::new(), Gives::Id(id));
            return Some(Row {
                span,
                rule,
                times: None,
                amount: None,
                set,
                gives,
            });
        };
        let has = |key: &str| pairs.iter().any(|pair| pair.key.eq_ignore_ascii_case(key));
        let Some(sort) = SORTS.into_iter().find(|sort| has(sort)) else {
            let keys = self.keys(node, "a row", &[&SORTS[..], &ROW_KEYS].concat())?;
            return self.one_key(&keys, &SORTS, "a row").and(None);
        };
        let own: &[&str] = match sort {
            "pick" => PICK_KEYS,
            "generate" => GENERATE_KEYS,
            "nothing" | "id" => &[sort],
            _ => &[sort, "dice"],
        };
        let keys = self.keys(
            node,
            &format!("a row with `{sort}`"),
            &[own, &ROW_KEYS].concat(),
        )?;
        let rule = self.row_rule(&keys, selection);
        let (times, amount) = (
            self.quantity(&keys, "times"),
            self.quantity(&keys, "amount"),
        );
        let set = self.pairs_of(&keys, "set").iter().map(|pair| Field {
            name: pair.key.clone(),
            form: self.form(&pair.value, "a property"),
        });
        let set = set.collect();
        let gives = self.gives(sort, &keys)?;
        Some(Row {
            span,
            rule,
            times,
            amount,
            set,
            gives,
        })
    }

    fn gives(&mut self, sort: &str, keys: &Keys<'_>) -> Option<Gives> {
        let pair = keys.pair(sort)?;
        match sort {
            "id" => Some(Gives::Id(self.text(&pair.value, "`id`")?.normalized())),
            "pick" => self
                .pick(keys, "give each list a row of its own, under `one_of`")
                .map(Gives::Form),
            "generate" => self.generate(keys).map(Gives::Form),
            "nothing" => {
                for key in ["amount", "set", "times"] {
                    self.refuse(
                        keys,
                        key,
                        &format!("a row that gives nothing has no `{key}`"),
                        "remove it",
                    );
                }
                if self.boolean(&pair.value, "`nothing`") == Some(false) {
                    self.findings
                        .report(
                            Code::BadValue,
                            pair.value.span(),
                            "`nothing` can only be `true`",
                        )
                        .help("write what the row gives in its place");
                }
                Some(Gives::Nothing)
            }
            _ => {
                let help = "put it on the rows inside, or write `times` to run them again";
                self.refuse(
                    keys,
                    "amount",
                    "a row that gives a table has no `amount`",
                    help,
                );
                self.group(sort, pair, keys).map(Gives::Group)
            }
        }
    }

    /// Also reads a row of templates, which has no `chance`.
    pub(super) fn row_rule(&mut self, keys: &Keys<'_>, selection: &Selection) -> Rule {
        if let Some(arrow) = keys.optional("weight").filter(|node| is_arrow(node)) {
            self.findings
                .report(
                    Code::BadWeight,
                    arrow.span(),
                    "a row's `weight` is a formula, and this is an arrow function",
                )
                .help("to weigh the entries of a pick, write `weight_by`");
            return Rule::default();
        }
        let mut rule = self.rule(keys);
        let (unwanted, message, help) = match selection {
            Selection::All | Selection::First => (
                "weight",
                "only a row of `one_of` has a `weight`",
                "give it a `chance`",
            ),
            Selection::ByWeight => (
                "chance",
                "a row of `one_of` has no `chance`",
                "give it a `weight`, or put it inside `all`",
            ),
            Selection::ByDice(_) => {
                self.refuse(
                    keys,
                    "weight",
                    "a row that dice choose has no `weight`",
                    "widen its `roll` instead",
                );
                let roll = self.required(keys, "roll", "a row that dice choose");
                rule.roll = roll.and_then(|node| self.roll_range(node));
                (
                    "chance",
                    "a row that dice choose has no `chance`",
                    "put it inside `all`",
                )
            }
        };
        self.refuse(keys, unwanted, message, help);
        if !matches!(selection, Selection::ByDice(_)) {
            let help =
                "put `dice` beside the rows, or remove it; the size of a stack is its `amount`";
            self.refuse(
                keys,
                "roll",
                "no dice choose this row, so it has no `roll`",
                help,
            );
        }
        rule
    }
}
