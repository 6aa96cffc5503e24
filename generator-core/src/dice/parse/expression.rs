//! Operators, functions and choices, from the loosest to the tightest.

use alloc::format;
use alloc::vec::Vec;

use super::{Cursor, MAX_NESTING, ParseError, Parsed, Parser};
use crate::dice::Number;
use crate::dice::operator::{Binary, Unary};
use crate::dice::program::Operand;

type Level<'a> = fn(&mut Parser<'a>) -> Parsed<Operand>;

const KEYWORDS: [&str; 7] = ["then", "else", "and", "or", "et", "ou", "not"];

#[derive(Clone, Copy)]
enum Function {
    One(Unary),
    Many(Binary),
    Clamp,
}

const FUNCTIONS: [(&str, Function); 7] = [
    ("floor", Function::One(Unary::Floor)),
    ("ceil", Function::One(Unary::Ceil)),
    ("round", Function::One(Unary::Round)),
    ("abs", Function::One(Unary::Abs)),
    ("min", Function::Many(Binary::Min)),
    ("max", Function::Many(Binary::Max)),
    ("clamp", Function::Clamp),
];

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Parsed<Operand> {
        self.logic(Binary::Or, ["or", "ou"], |parser| {
            parser.logic(Binary::And, ["and", "et"], Self::negation)
        })
    }

    fn logic(&mut self, operator: Binary, words: [&str; 2], tighter: Level<'a>) -> Parsed<Operand> {
        let first = tighter(self)?;
        let mut links = Vec::new();
        while words.iter().any(|word| self.cursor.eat_word(word)) {
            self.conditions += 1;
            links.push((operator, tighter(self)?));
            self.conditions -= 1;
        }
        Ok(self.writer.chain(first, &links))
    }

    fn negation(&mut self) -> Parsed<Operand> {
        let start = self.cursor.skip_space().place;
        if !self.cursor.eat_word("not") {
            return self.comparison();
        }
        let inner = self.nested(start, Self::negation)?;
        Ok(self.writer.unary(Unary::Not, inner))
    }

    fn comparison(&mut self) -> Parsed<Operand> {
        let left = self.range()?;
        let Some(operator) = self.comparison_sign() else {
            return Ok(left);
        };
        let right = self.range()?;
        let start = self.cursor.skip_space().place;
        if self.comparison_sign().is_some() {
            return Err(self
                .cursor
                .refuse(start, "comparisons cannot be chained; join them with `and`")
                .cured_by("write `1 < @a and @a < 5`, not `1 < @a < 5`"));
        }
        Ok(self.writer.chain(left, &[(operator, right)]))
    }

    fn range(&mut self) -> Parsed<Operand> {
        let start = self.cursor.skip_space().place;
        let low = self.sum()?;
        if !self.cursor.skip_space().eat("..") {
            return Ok(low);
        }
        let high = self.sum()?;
        let end = start + self.cursor.text[start..self.cursor.place].trim_end().len();
        let next = self.cursor.skip_space().place;
        if self.cursor.eat("..") {
            return Err(self
                .cursor
                .refuse(next, "ranges cannot be chained")
                .cured_by("put one of them in parentheses"));
        }
        Ok(self.writer.range(low, high, start..end))
    }

    fn comparison_sign(&mut self) -> Option<Binary> {
        if self.cursor.skip_space().eat("!=") {
            Some(Binary::NotEqual)
        } else {
            self.cursor.comparison()
        }
    }

    fn sum(&mut self) -> Parsed<Operand> {
        self.arithmetic(Cursor::sum_sign, |parser| {
            parser.arithmetic(Cursor::product_sign, Self::signed)
        })
    }

    fn arithmetic(
        &mut self,
        sign: fn(&mut Cursor<'a>) -> Option<Binary>,
        tighter: Level<'a>,
    ) -> Parsed<Operand> {
        let first = tighter(self)?;
        let mut links = Vec::new();
        while let Some(operator) = sign(self.cursor.skip_space()) {
            let start = self.cursor.skip_space().place;
            let right = tighter(self)?;
            if matches!(operator, Binary::Divide | Binary::Remainder)
                && self.writer.literal(right) == Some(Number::ZERO)
            {
                return Err(self
                    .cursor
                    .refuse(start, "cannot divide by zero")
                    .cured_by("divide by another number"));
            }
            links.push((operator, right));
        }
        Ok(self.writer.chain(first, &links))
    }

    fn signed(&mut self) -> Parsed<Operand> {
        let start = self.cursor.skip_space().place;
        if self.cursor.eat_minus() {
            let inner = self.nested(start, Self::signed)?;
            return Ok(self.writer.unary(Unary::Negate, inner));
        }
        self.cursor.eat("+");
        self.power()
    }

    fn power(&mut self) -> Parsed<Operand> {
        let base = self.primary()?;
        let sign = self.cursor.skip_space().place;
        if !self.cursor.eat("^") {
            return Ok(base);
        }
        let start = self.cursor.skip_space().place;
        let exponent = self.nested(sign, Self::signed)?;
        if self
            .writer
            .literal(exponent)
            .is_some_and(|exponent| !exponent.is_whole())
        {
            return Err(self
                .cursor
                .refuse(start, "an exponent must be a whole number")
                .cured_by("round it, as with `floor`"));
        }
        Ok(self.writer.chain(base, &[(Binary::Power, exponent)]))
    }

    fn primary(&mut self) -> Parsed<Operand> {
        let start = self.cursor.skip_space().place;
        if self.cursor.eat_word("if") {
            return self.nested(start, Self::choice);
        }
        match self.atom()? {
            Some(count)
                if self
                    .cursor
                    .peek()
                    .is_some_and(|c| c.eq_ignore_ascii_case(&'d')) =>
            {
                self.dice(start, count)
            }
            Some(atom) => Ok(atom),
            None if self.cursor.at_dice() => self.dice(start, Operand::small(1)),
            None => self.call(),
        }
    }

    /// A number, a variable or a parenthesis: what a count, sides and a modifier take.
    pub(super) fn atom(&mut self) -> Parsed<Option<Operand>> {
        let start = self.cursor.place;
        if self.cursor.at_digit() {
            let number = self.cursor.number()?;
            Ok(Some(self.writer.number(number)))
        } else if self.cursor.eat("@") {
            let name = self.cursor.name().ok_or_else(|| {
                self.cursor
                    .refuse(start, "`@` needs a variable's name after it")
            })?;
            Ok(Some(self.writer.variable(name)))
        } else if self.cursor.eat("(") {
            let inner = self.nested(start, Self::expression)?;
            self.close(start)?;
            Ok(Some(inner))
        } else {
            Ok(None)
        }
    }

    /// What follows `if`. A run of `else if` is one node, so its length is not nesting.
    fn choice(&mut self) -> Parsed<Operand> {
        let mut branches = Vec::new();
        let outer = self.conditions;
        loop {
            let keyword = self.cursor.place - "if".len()..self.cursor.place;
            let condition = self.expression()?;
            self.conditions = outer + 1;
            if !self.cursor.eat_word("then") {
                return Err(self.expected_after_value("`then`"));
            }
            branches.push((condition, self.expression()?));
            if !self.cursor.eat_word("else") {
                return Err(match self.cursor.skip_space().peek() {
                    None | Some(')' | ',') => ParseError::new(keyword, "this `if` has no `else`")
                        .cured_by("add one, such as `else 0`"),
                    Some(_) => self.expected_after_value("`else`"),
                });
            }
            if !self.cursor.eat_word("if") {
                let otherwise = self.expression()?;
                self.conditions = outer;
                return Ok(self.writer.choice(&branches, otherwise));
            }
        }
    }

    fn call(&mut self) -> Parsed<Operand> {
        let start = self.cursor.place;
        let function = self.function()?;
        let name = &self.cursor.text[start..self.cursor.place];
        let open = self.cursor.skip_space().place;
        if !self.cursor.eat("(") {
            return Err(self
                .cursor
                .refuse(start, format!("`{name}` needs its values in parentheses"))
                .cured_by("a call reads like `floor(d6 / 2)` or `max(d6, 3)`"));
        }
        let mut arguments = alloc::vec![self.nested(open, Self::expression)?];
        while self.cursor.skip_space().eat(",") {
            arguments.push(self.nested(open, Self::expression)?);
        }
        self.close(open)?;
        let wanted = match (function, arguments.as_slice()) {
            (Function::One(operator), &[inner]) => return Ok(self.writer.unary(operator, inner)),
            (Function::Many(operator), [first, rest @ ..]) if !rest.is_empty() => {
                let links: Vec<_> = rest.iter().map(|&next| (operator, next)).collect();
                return Ok(self.writer.chain(*first, &links));
            }
            (Function::Clamp, &[inner, low, high]) => {
                return Ok(self
                    .writer
                    .chain(inner, &[(Binary::Max, low), (Binary::Min, high)]));
            }
            (Function::One(_), _) => "one value",
            (Function::Many(_), _) => "two values or more",
            (Function::Clamp, _) => "three values: a number, its least and its greatest",
        };
        Err(self
            .cursor
            .refuse(start, format!("`{name}` takes {wanted}"))
            .cured_by("a call reads like `floor(d6 / 2)`, `max(d6, 3)` or `clamp(2d6, 4, 10)`"))
    }

    /// Takes a function's name. Nothing else is left that could start a value.
    fn function(&mut self) -> Parsed<Function> {
        let piece = self.cursor.next_piece();
        let word = &self.cursor.text[piece.clone()];
        if !word.starts_with(char::is_alphabetic)
            || KEYWORDS
                .iter()
                .any(|keyword| word.eq_ignore_ascii_case(keyword))
        {
            return Err(self.expected("a number, dice or a variable"));
        }
        self.cursor.place = piece.end;
        if let Some(&(_, function)) = FUNCTIONS
            .iter()
            .find(|(name, _)| word.eq_ignore_ascii_case(name))
        {
            return Ok(function);
        }
        let sentence = if self.cursor.skip_space().eat("(") {
            format!(
                "there is no function `{word}`; the functions are floor, ceil, round, abs, min, max and clamp"
            )
        } else {
            format!("`{word}` means nothing in a formula; a variable is written `@{word}`")
        };
        Err(ParseError::new(piece, sentence))
    }

    fn close(&mut self, open: usize) -> Parsed<()> {
        if self.cursor.skip_space().eat(")") {
            Ok(())
        } else if self.cursor.rest().is_empty() {
            Err(ParseError::new(open..open + 1, "this `(` is never closed")
                .cured_by("close it with `)`"))
        } else {
            Err(self.expected_after_value("`)`"))
        }
    }

    /// Reads one level deeper; what opens the level was read since `start`.
    fn nested(&mut self, start: usize, inner: Level<'a>) -> Parsed<Operand> {
        if self.nesting == MAX_NESTING {
            return Err(self
                .cursor
                .refuse(start, "a formula may nest at most 32 levels deep")
                .cured_by("remove some parentheses, or name the parts under a roll's `reads`"));
        }
        self.nesting += 1;
        self.writer.traits.nesting = self.writer.traits.nesting.max(self.nesting);
        let operand = inner(self)?;
        self.nesting -= 1;
        Ok(operand)
    }

    pub(super) fn expected(&self, wanted: &str) -> ParseError {
        let piece = self.cursor.next_piece();
        let sentence = match &self.cursor.text[piece.clone()] {
            "" => format!("the formula ends where {wanted} should come"),
            found if found.starts_with(char::is_control) => {
                format!("expected {wanted}, not `{}`", found.escape_debug())
            }
            found => format!("expected {wanted}, not `{found}`"),
        };
        ParseError::new(piece, sentence)
    }

    pub(super) fn expected_after_value(&self, wanted: &str) -> ParseError {
        let piece = self.cursor.next_piece();
        match &self.cursor.text[piece.clone()] {
            "=" => ParseError::new(piece, "write `==` to compare two values"),
            "[" => ParseError::new(piece, "a label must touch its dice, as in `d12[Sun]`"),
            ")" if self.nesting == 0 => ParseError::new(piece, "this `)` closes nothing")
                .cured_by("remove it, or add the `(` that opens it"),
            _ => self.expected(wanted),
        }
    }
}
