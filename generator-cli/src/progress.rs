//! A line on standard error for work that takes long.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::terminal;

/// How much of the work is done.
pub struct Progress {
    done: AtomicU64,
    total: u64,
}

impl Progress {
    pub fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Ordering::Relaxed);
    }

    fn line(&self, label: &str, elapsed: Duration) -> String {
        let (seconds, total) = (elapsed.as_secs(), self.total);
        match self.done.load(Ordering::Relaxed).min(total) {
            0 => format!("{label}: {seconds} s"),
            done => format!("{label}: {done} of {total}, {seconds} s"),
        }
    }

    /// A terminal gets one line, redrawn and then erased. A log gets a line now and then.
    fn show_until(&self, label: &str, finished: &Receiver<()>) {
        let (start, redraws) = (Instant::now(), terminal::redraws(&io::stderr()));
        let pause = Duration::from_millis(if redraws { 500 } else { 5000 });
        // A line is never shorter than the one before, so it covers it.
        let mut width = 0;
        while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            let line = self.line(label, start.elapsed());
            if redraws {
                width = line.len();
                let _ = write!(io::stderr(), "\r{line}");
            } else {
                terminal::note(line);
            }
        }
        if width > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

/// Runs `work`, which has `total` steps and prints nothing, and shows how far it is if it lasts.
pub fn during<T>(label: &str, total: u64, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress {
        done: AtomicU64::new(0),
        total,
    };
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel();
        // Without a thread there is no progress to see, but the work still gets done.
        let _ = thread::Builder::new()
            .spawn_scoped(scope, move || progress.show_until(label, &finished));
        work(progress)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_has_a_count_once_there_is_one() {
        let lines = during("drawing", 40, |progress| {
            let before = progress.line("drawing", Duration::from_secs(2));
            progress.advance(7);
            [before, progress.line("drawing", Duration::from_secs(3))]
        });
        assert_eq!(lines, ["drawing: 2 s", "drawing: 7 of 40, 3 s"]);
    }
}
