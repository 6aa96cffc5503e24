//! The input is a mod or a translation. It is laid over `src/game.yaml`, whose names it can use.

#![no_main]

use std::hint::black_box;

use generator_build::{Loader, Mods};
use generator_fuzz::game::{Locale, play};
use generator_fuzz::{compile, use_catalog};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let locale = Locale::ALL[text.len() % Locale::ALL.len()];
    let Some(catalog) = compile(Loader::over(locale).text("mod.yaml", text)) else {
        return;
    };
    use_catalog(&catalog);
    match Mods::new().text("mod.yaml", text).install::<Locale>() {
        Ok(_) => Locale::ALL.iter().copied().for_each(play),
        Err(error) => drop(black_box(error.to_string())),
    }
    Mods::uninstall::<Locale>();
});
