//! Writes random YAML in every style, whose scalars are all texts to any reader.

use generator_core::rand_core::Rng;
use generator_core::{SeededRng, seeded};

const PLAIN: &[&str] = &[
    "ale", "forêt", "龍", "🎲", "l'ogre", "a#b", "x-y", "a\\n", "q\"", "a\u{a0}b",
];
const ANY: &[&str] = &[
    "{{", "}}", ":", "#", "- ", "[", ",", "\"", "é", "🎲", "\\", "  ", "*a", "|",
];
const SINGLE: &[&str] = &["''", "{{", ": ", " #", "\"", "\\", "龍", ",", "]", "\t"];
const DOUBLE: &[&str] = &[
    "\\\"",
    "\\\\",
    "\\n",
    "\\t",
    "\\ ",
    "\\x41",
    "\\x20",
    "\\u00e9",
    "\\U0001F3B2",
    "\\_",
    "\\/",
    "'",
    "🎲",
    "{{",
    ": ",
    " #",
];
const NOISE: &[&str] = &[
    "\t", "\n", "\r", " ", ": ", "- ", "{{", "{%", "}", "[", "]", ",", "\"", "'", "\\", "*a1",
    "&a1 ", "!", "|", ">", "? ", "<<: ", "---\n", "#", "@", "é", "\u{feff}", "\u{2003}",
];

pub(super) struct Writer {
    rng: SeededRng,
    text: String,
    /// Numbers the marks, the keys and the anchors.
    count: usize,
    anchors: Vec<usize>,
    mapping_anchors: Vec<usize>,
}

impl Writer {
    pub fn document(seed: u32) -> String {
        Self::write(seed).text
    }

    /// A document with a few characters dropped or added.
    pub fn mangled(seed: u32) -> String {
        let mut writer = Self::write(seed);
        for _ in 0..=writer.below(3) {
            let at = writer.below(writer.text.len() + 1);
            let from = writer.text.floor_char_boundary(at);
            let dropped = writer.below(3);
            let to = writer.text.ceil_char_boundary(from + dropped);
            let noise = writer.choose(NOISE);
            writer.text.replace_range(from..to, noise);
        }
        writer.text
    }

    fn write(seed: u32) -> Self {
        let mut writer = Self {
            rng: seeded(&format!("yaml {seed}")),
            text: "---".to_owned(),
            count: 0,
            anchors: Vec::new(),
            mapping_anchors: Vec::new(),
        };
        writer.block_mapping(0);
        writer.text.push('\n');
        if writer.below(3) == 0 {
            writer.text = writer.text.replace('\n', "\r\n");
        }
        writer
    }

    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn choose<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    fn next_number(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn new_line(&mut self, depth: usize) {
        self.put(&format!("\n{}", "  ".repeat(depth)));
    }

    fn node(&mut self, depth: usize, in_flow: bool) {
        if !self.anchors.is_empty() && self.below(8) == 0 {
            let anchor = self.choose(&self.anchors.clone());
            return self.put(&format!("*a{anchor} "));
        }
        let anchor = (self.below(3) == 0).then(|| self.next_number());
        if let Some(anchor) = anchor {
            self.put(&format!("&a{anchor} "));
        }
        let kind = if depth > 3 { 4 } else { self.below(8) };
        match kind {
            0 if !in_flow => self.block_mapping(depth),
            1 if !in_flow => self.block_sequence(depth),
            0 | 2 => self.flow(depth, true),
            1 | 3 => self.flow(depth, false),
            _ => self.scalar(depth, in_flow),
        }
        self.anchors.extend(anchor);
        self.mapping_anchors
            .extend(anchor.filter(|_| matches!(kind, 0 | 2)));
    }

    /// Keys repeat between mappings, so that `<<` has something to override.
    fn pair(&mut self, index: usize, depth: usize, in_flow: bool) {
        if index == 1 && !self.mapping_anchors.is_empty() && self.below(2) == 0 {
            let anchors = self.mapping_anchors.clone();
            let (first, second) = (self.choose(&anchors), self.choose(&anchors));
            return self.put(&if first == second {
                format!("<<: *a{first} ")
            } else {
                format!("<<: [*a{first}, *a{second}]")
            });
        }
        let quote = self.choose(&["", "", "'", "\""]);
        let name = self.choose(&["k", "clé"]);
        self.put(&format!("{quote}{name}{index}{quote}: "));
        self.node(depth + 1, in_flow);
    }

    fn block_mapping(&mut self, depth: usize) {
        for index in 0..=self.below(5) {
            self.new_line(depth);
            self.pair(index, depth, false);
        }
    }

    fn block_sequence(&mut self, depth: usize) {
        for _ in 0..=self.below(3) {
            self.new_line(depth);
            if self.below(6) == 0 {
                self.put("# a: comment");
                self.new_line(depth);
            }
            self.put("- ");
            self.node(depth + 1, false);
        }
    }

    fn flow(&mut self, depth: usize, is_mapping: bool) {
        self.put(if is_mapping { "{" } else { "[" });
        for index in 0..self.below(4) {
            self.put(if index == 0 { "" } else { ", " });
            if self.below(5) == 0 {
                self.new_line(depth + 1);
            }
            if is_mapping {
                self.pair(index, depth, true);
            } else {
                self.node(depth + 1, true);
            }
        }
        self.put(if is_mapping { "}" } else { "]" });
    }

    fn scalar(&mut self, depth: usize, in_flow: bool) {
        let (quote, pieces) = match self.below(if in_flow { 3 } else { 4 }) {
            0 => ("", PLAIN),
            1 => ("'", SINGLE),
            2 => ("\"", DOUBLE),
            _ => {
                let header = self.choose(&["|", "|-", "|+", ">", ">-", ">+ # note"]);
                self.put(header);
                self.new_line(depth + 1);
                ("", ANY)
            }
        };
        self.put(quote);
        self.mark();
        for _ in 0..self.below(5) {
            match self.below(8) {
                0 => self.new_line(depth + 1),
                1 => {
                    self.put("\n");
                    self.new_line(depth + 1);
                }
                2 if quote == "\"" => {
                    self.put("\\");
                    self.new_line(depth + 1);
                }
                _ => self.put(" "),
            }
            let piece = self.choose(pieces);
            self.put(piece);
            self.mark();
        }
        self.put(quote);
    }

    fn mark(&mut self) {
        let number = self.next_number();
        self.put(&format!("W{number}W"));
    }
}
