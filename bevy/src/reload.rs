//! Brings the watcher's news from its thread into the schedule.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy_ecs::prelude::*;
use generator_build::{Error, Watcher};

use crate::tables::Locale;

/// The tables have changed, and draws follow the new ones already.
#[derive(Message)]
pub struct Reloaded;

/// Reloads the tables for as long as it is in the world.
#[derive(Resource)]
pub struct HotReload {
    has_news: Arc<AtomicBool>,
    _watcher: Watcher,
}

impl HotReload {
    /// Watches `tables/` in `folder`. Findings go to standard error.
    ///
    /// # Errors
    ///
    /// If the system refuses to watch it.
    pub fn watch(folder: impl Into<PathBuf>) -> Result<Self, Error> {
        let has_news = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_news);
        let watcher = Watcher::start::<Locale>(folder, move |report| {
            eprint!("{report}");
            flag.fetch_or(report.error_count() == 0, Ordering::Release);
        })?;
        Ok(Self {
            has_news,
            _watcher: watcher,
        })
    }
}

pub fn announce(reload: If<Res<HotReload>>, mut reloads: MessageWriter<Reloaded>) {
    if reload.has_news.swap(false, Ordering::Acquire) {
        reloads.write(Reloaded);
    }
}
