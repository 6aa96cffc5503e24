//! Reads a Perchance generator's lists.
//!
//! What `[x.age]` means depends on what `x` is given, anywhere in the file. So the file is read
//! again, with what the last pass learned, until that no longer changes.

mod calls;
mod entry;
mod lists;
mod members;
mod operators;
mod script;
mod start;
mod text;
mod tree;
mod value;
mod variables;

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use self::tree::{NodeId, ROOT, Tree};
use self::value::{Kind, Type};
use super::rules::{self, Call, Formula, Grammar, Holds, Home, Piece, SymbolId};
use super::source::place;
use super::{Remark, Remarks};
use value::Table;

const MOST_PASSES: usize = 32;

/// What a pass learns for the next.
#[derive(Default)]
struct Facts {
    variables: BTreeMap<String, Type>,
    /// The variables that may be read before they are set.
    unset: BTreeSet<String>,
    /// The lists that only print numbers.
    numeric: BTreeSet<NodeId>,
}

struct Reader<'a> {
    text: &'a str,
    tree: &'a Tree<'a>,
    known: &'a Facts,
    learned: Facts,
    grammar: Grammar,
    remarks: Remarks,
    tables: HashMap<Table, SymbolId>,
    /// The tables whose rules are still to be read.
    waiting: VecDeque<(Table, SymbolId)>,
    variables: BTreeMap<&'a str, SymbolId>,
    /// The variables that are somewhere given `""`.
    cleared: BTreeSet<&'a str>,
    /// The variable that holds the last number printed, if the file has an `{s}`.
    count: Option<SymbolId>,
    /// Each top-level list that calls another, with that other.
    calls: BTreeSet<(NodeId, NodeId)>,
    /// The notes that are given only once.
    told: BTreeSet<&'static str>,
    /// The node being read, what `this` stands for in it, and how deep in its brackets.
    current: NodeId,
    this: NodeId,
    depth: usize,
    /// Whether its `$output` is being read.
    is_in_output: bool,
    /// Whether the entry being read has a refusal.
    is_refused: bool,
}

/// A file that `is_shared` gets an `output`, which is what other files import.
pub fn read(text: &str, is_shared: bool, remarks: &mut Remarks) -> Option<Grammar> {
    let tree = Tree::read(text, remarks);
    let mut known = Facts::default();
    for pass in 1..=MOST_PASSES {
        let mut reader = Reader::new(text, &tree, &known);
        let has_start = reader.read_all(is_shared).is_some();
        let Reader {
            learned,
            mut grammar,
            remarks: found,
            ..
        } = reader;
        // A number that is only known to be one after so many passes is taken as a text.
        let is_settled = learned.variables == known.variables && learned.unset == known.unset;
        if is_settled && (learned.numeric == known.numeric || pass == MOST_PASSES) {
            remarks.append(found);
            rules::resolve_articles(&mut grammar, remarks);
            return has_start.then_some(grammar);
        }
        known = learned;
    }
    remarks.refuse(0, "the variables depend on one another in too long a chain");
    None
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, tree: &'a Tree<'a>, known: &'a Facts) -> Self {
        let mut grammar = Grammar {
            is_for_web: true,
            ..Grammar::default()
        };
        let count = text
            .contains("{s}")
            .then(|| grammar.add("count", 0, Home::Inline));
        if let Some(count) = count {
            grammar.symbols[count].fallback = Some(Formula::atom("0"));
        }
        Self {
            text,
            tree,
            known,
            learned: Facts::default(),
            grammar,
            remarks: Remarks::default(),
            tables: HashMap::new(),
            waiting: VecDeque::new(),
            variables: BTreeMap::new(),
            cleared: BTreeSet::new(),
            count,
            calls: BTreeSet::new(),
            told: BTreeSet::new(),
            current: ROOT,
            this: ROOT,
            depth: 0,
            is_in_output: false,
            is_refused: false,
        }
    }

    fn read_all(&mut self, is_shared: bool) -> Option<()> {
        self.request_all();
        self.read_waiting();
        self.choose_start(is_shared)?;
        self.learn_cleared();
        self.settle_variables();
        self.read_waiting();
        Some(())
    }

    /// Gives each variable its type, and what it stands for until it is set.
    fn settle_variables(&mut self) {
        let unset = if self.variables.is_empty() {
            BTreeMap::new()
        } else {
            self.grammar.unset_reads()
        };
        for (name, id) in self.variables.clone() {
            let list = self
                .tree
                .child(ROOT, name)
                .filter(|&list| self.tree.nodes[list].has_content());
            let fallback = match (
                list.and_then(|list| self.literal(list)),
                list,
                unset.get(&id),
            ) {
                (Some((literal, _)), ..) => Some(Formula::atom(literal)),
                (_, _, None) => None,
                (_, Some(list), Some(&at)) => Some(Formula::printed(vec![Piece::Call(Call::new(
                    at,
                    self.table(Table::Whole(list)),
                ))])),
                (_, None, Some(&at)) => {
                    self.remarks.warn(
                        at,
                        format!("`{name}` may be read here before it is set, and is then empty"),
                    );
                    Some(Formula::atom(r#""""#))
                }
            };
            self.learned
                .unset
                .extend(fallback.is_some().then(|| name.to_owned()));
            let holds = match self.known.variables.get(name) {
                Some(Type::Scalar(Kind::Boolean)) => Holds::Boolean,
                Some(Type::Nodes(nodes)) => nodes.entries_of.map_or(Holds::Text, |list| {
                    Holds::Entry(self.table(Table::Items(list)))
                }),
                _ => Holds::Text,
            };
            (
                self.grammar.symbols[id].fallback,
                self.grammar.symbols[id].holds,
            ) = (fallback, holds);
        }
    }

    fn place(&self, part: &str) -> usize {
        place(self.text, part)
    }

    fn refusal(&self, part: &str, message: impl Into<String>) -> Remark {
        Remark::new(self.place(part), message)
    }

    /// Gives a note at the first place that it is about.
    fn tell(&mut self, at: usize, note: &'static str) {
        if self.told.insert(note) {
            self.remarks.note(at, note);
        }
    }
}
