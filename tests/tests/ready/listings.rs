//! What the ready tables compile to. A diff here shows what a change to the compiler did.

use generator_build::__private::{bytecode, ir};
use generator_build::{Loader, Report};

use crate::support::TABLES;

type Printer = fn(&Loader) -> (Report, String);

const FORMS: [(&str, Printer); 2] = [("ir", ir), ("bytecode", bytecode)];

/// The listings of one table's generators.
fn table(listing: &str, name: &str) -> String {
    let heading = format!("generator table.{name}");
    let generators = listing.trim_end().split("\n\n");
    let own: Vec<_> = generators.filter(|it| it.starts_with(&heading)).collect();
    own.join("\n\n")
}

fn listing(print: Printer, language: &str) -> String {
    print(&Loader::new().ready_tables(true).locale(language)).1
}

#[test]
fn of_the_english_tables() {
    for (form, print) in FORMS {
        let listing = listing(print, "en");
        let tables = TABLES.map(|name| table(&listing, name));
        assert_eq!(tables.join("\n\n").len(), listing.trim_end().len());
        for (name, code) in TABLES.iter().zip(tables) {
            insta::assert_snapshot!(format!("{form}-en-{name}"), code);
        }
    }
}

#[test]
fn of_the_french_shop() {
    for (form, print) in FORMS {
        let code = table(&listing(print, "fr"), "shop");
        insta::assert_snapshot!(format!("{form}-fr-shop"), code);
    }
}
