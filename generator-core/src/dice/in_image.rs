//! The dice in an image.

use super::private::{Program, classes, roll};
use super::{Classes, Roll};
use crate::image::{Image, Word, layout};

impl<'a> Image<'a> {
    pub(crate) fn program(self, at: u32) -> Program<'a> {
        let (text, words) = self.compiled(at);
        Program::new(text, words)
    }

    pub(crate) fn roll(self, at: u32) -> Roll<'a> {
        let (text, words) = self.compiled(self.read::<layout::Roll>(at).rows);
        roll(text, words)
    }

    pub(crate) fn classes(self) -> Classes<'a> {
        let (text, words) = self.compiled(self.header().classes);
        classes(text, words)
    }

    fn compiled(self, at: u32) -> (&'a str, &'a [Word]) {
        let compiled: layout::Formula = self.read(at);
        (self.str(compiled.source), self.run(compiled.code))
    }
}
