//! Works out each generator's result after those that it calls, on a stack of its own.

use std::mem::take;

use super::function::{Given, Interpreter};
use super::inference::{Caller, Inference, Task};
use super::value::Value;
use crate::document::GeneratorId;

/// A task is tried again once the results that it lacked are known, and those can name more
/// generators. On the last try, what it still lacks is unknown.
const TRIES: u8 = 4;

impl<'a> Inference<'a> {
    /// What a generator can give, whoever asks.
    pub(super) fn result(&mut self, id: GeneratorId) -> Value<'a> {
        let wanted = Task::One(id, Caller::Anyone);
        let mut stack = vec![(wanted.clone(), 1)];
        while let Some((task, tries)) = stack.pop() {
            if tries == 1 && self.results.contains_key(&task) {
                continue;
            }
            self.results.insert(task.clone(), Value::unknown());
            self.lacking = (tries < TRIES).then(Vec::new);
            let result = self.attempt(&task);
            match take(&mut self.lacking).filter(|lacking| !lacking.is_empty()) {
                Some(lacking) => {
                    stack.push((task, tries + 1));
                    stack.extend(lacking.into_iter().map(|task| (task, 1)));
                }
                None => drop(self.results.insert(task, result)),
            }
        }
        self.need(wanted)
    }

    fn attempt(&mut self, task: &Task) -> Value<'a> {
        match *task {
            Task::One(id, Caller::Anyone) => {
                let mut interpreter = Interpreter::first(self, id, Given::Anything);
                let result = interpreter.result();
                self.types[id.0] = interpreter.types.unwrap_or_default();
                result
            }
            Task::One(id, Caller::Bare) => {
                Interpreter::first(self, id, Given::Only(Value::default())).result()
            }
            Task::AnyOf(ref pattern, caller) => (self.generators(pattern).into_iter())
                .map(|id| self.need(Task::One(id, caller)))
                .collect(),
        }
    }
}
