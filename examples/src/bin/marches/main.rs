//! The Marches: a hex crawl for the terminal, in English and French.
//!
//! `cargo run --bin marches -- [SEED]` plays it. It saves to `marches.json` in the working directory.

mod game;

mod tables {
    generator_macros::include_catalog!(
        "src/bin/marches/tables/rules.yaml",
        locales = { en: "src/bin/marches/tables/en.yaml", fr: "src/bin/marches/tables/fr.yaml" },
    );
}

use std::io::{self, Write};
use std::{env, fs};

use game::{Game, Outcome, Screen};
use tables::Locale;
use tables::lists::notice::Id as Notice;

const SAVE: &str = "marches.json";

fn main() -> Outcome {
    let seed = env::args().nth(1).unwrap_or_else(|| "the Marches".into());
    let (mut game, mut screen) = (Game::new(&seed), Screen::default());
    game.welcome(&mut screen);
    game.map(&mut screen);
    let mut commands = io::stdin().lines();
    loop {
        game.status(&mut screen);
        for line in screen.lines.drain(..) {
            writeln!(io::stdout(), "{line}")?;
        }
        if game.is_over() {
            return Ok(());
        }
        let command = commands.next().transpose()?;
        match command.as_deref().map_or("quit", str::trim) {
            "quit" => return Ok(()),
            "map" => game.map(&mut screen),
            "fight" => game.fight(&mut screen)?,
            "flee" => game.flee(&mut screen)?,
            "save" => match save(&game) {
                Ok(()) => screen.notice(Notice::Saved),
                Err(error) => screen.failure(Notice::NotSaved, &error),
            },
            "load" => match load() {
                Ok(loaded) if loaded.has_the_same_map() => {
                    game = loaded;
                    screen.notice(Notice::Loaded);
                }
                Ok(_) => screen.notice(Notice::OtherWorld),
                Err(error) => screen.failure(Notice::NotLoaded, &error),
            },
            word if let Some(heading) = game::heading(word) => game.walk(heading, &mut screen),
            word => {
                screen.locale = Locale::from_text(word).unwrap_or(screen.locale);
                game.welcome(&mut screen);
            }
        }
    }
}

/// The old save stays whole until the new one is.
fn save(game: &Game) -> Outcome {
    let draft = format!("{SAVE}.new");
    fs::write(&draft, serde_json::to_string(game)?)?;
    Ok(fs::rename(draft, SAVE)?)
}

fn load() -> Outcome<Game> {
    Ok(serde_json::from_str(&fs::read_to_string(SAVE)?)?)
}
