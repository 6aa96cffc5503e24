//! A mistake and a near miss for every code.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use generator_build::{Compiler, Error, Finding, Loader, ReadyTables, Watcher};
use generator_tests::with_lf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Mistake,
    NearMiss,
}

/// A case that one text can show.
pub struct Written {
    pub code: &'static str,
    marked: &'static str,
}

impl Written {
    pub fn all() -> impl Iterator<Item = Self> {
        static CASES: LazyLock<String> = LazyLock::new(|| with_lf(include_str!("cases.txt")));
        CASES.split("\n=== ").skip(1).map(|case| {
            let (code, marked) = case.split_once('\n').unwrap();
            Self { code, marked }
        })
    }

    pub fn yaml(&self, side: Side) -> String {
        let pieces =
            self.marked
                .split(['⟦', '⟧'])
                .map(|piece| match (piece.split_once('¦'), side) {
                    (Some((wrong, _)), Side::Mistake) => wrong,
                    (Some((_, right)), Side::NearMiss) => right,
                    (None, _) => piece,
                });
        pieces.collect()
    }
}

fn translated(cargo: &str) -> Vec<Finding> {
    let french = format!("translate: {{ lists: {{ cargo: {cargo} }} }}");
    let source = Loader::new().text("en.yaml", "lists: { cargo: [rope] }");
    loaded(&source.text("fr.yaml", french).language("fr"))
}

type Arrange = fn(&Path, Side) -> Vec<Finding>;

/// The cases that need files, or options. Each is given an empty folder.
pub const ARRANGED: &[(&str, Arrange)] = &[
    ("unreadable-path", |folder, side| {
        fs::write(folder.join("port.yaml"), CARGO).unwrap();
        loaded(&Loader::new().path(folder.join(side.choose("prot.yaml", "port.yaml"))))
    }),
    ("untranslated", |_, side| {
        translated(side.choose("{}", "{ rope: corde }"))
    }),
    ("stale-translation", |_, side| {
        translated(side.choose("{ rope: corde, silk: soie }", "{ rope: corde }"))
    }),
    ("language-drift", |_, side| {
        let source = "lists: { cargo: [rope, { text: rope, size: 2 }, cord] }";
        let cord = side.choose("corde", "ficelle");
        let french =
            format!("translate: {{ lists: {{ cargo: {{ rope: corde, cord: {cord} }} }} }}");
        loaded(
            &Loader::new()
                .text("en.yaml", source)
                .text("fr.yaml", french)
                .language("fr"),
        )
    }),
    ("no-documents", |folder, side| {
        fs::write(folder.join(side.choose("port.txt", "port.YML")), CARGO).unwrap();
        loaded(&Loader::new().path(folder))
    }),
    #[cfg(unix)]
    ("link-loop", |folder, side| {
        fs::write(folder.join("port.yaml"), CARGO).unwrap();
        std::os::unix::fs::symlink(side.choose(".", "port.yaml"), folder.join("again.yaml"))
            .unwrap();
        loaded(&Loader::new().path(folder))
    }),
    ("bad-encoding", |folder, side| {
        let accent: &[u8] = side.choose(b"\xe9", "é".as_bytes());
        fs::write(
            folder.join("port.yaml"),
            [b"lists:\n  cargo: [caf", accent, b"]\n"].concat(),
        )
        .unwrap();
        loaded(&Loader::new().path(folder))
    }),
    ("file-too-large", |_, side| {
        let limits = generator_tests::compile_limits(|limits| {
            limits.file_bytes = CARGO.len() - side.choose(1, 0);
        });
        loaded(
            &Loader::new()
                .text("tables.yaml", CARGO)
                .compile_limits(limits),
        )
    }),
    ("too-many-aliases", |_, side| {
        let limits =
            generator_tests::compile_limits(|limits| limits.alias_nodes = side.choose(3, 4));
        let yaml = "lists:\n  cargo: &goods [rope, salt, tar]\n  stores: *goods\n";
        loaded(
            &Loader::new()
                .text("tables.yaml", yaml)
                .compile_limits(limits),
        )
    }),
    ("unknown-ready-table", |_, side| {
        let tables = ReadyTables::from(vec![side.choose("orcale", "oracle").to_owned()]);
        compiled(compiler().ready_tables(tables).expand())
    }),
    ("no-ready-tables", |_, side| {
        compiled(
            compiler()
                .locale(side.choose("de", "fr_CA"))
                .ready_tables(true)
                .expand(),
        )
    }),
    ("languages-disagree", |folder, side| {
        for (locale, form) in [
            ("en", "Gull"),
            ("fr", side.choose("{ roll: d6 }", "Mouette")),
        ] {
            fs::write(
                folder.join(format!("{locale}.yaml")),
                format!("generator: ship\nfields:\n  name: {form}\n"),
            )
            .unwrap();
        }
        compiled(
            Compiler::new()
                .base_dir(folder)
                .locales([("en", "en.yaml"), ("fr", "fr.yaml")])
                .expand(),
        )
    }),
    ("changed-type", |folder, side| {
        mod tables {
            generator_macros::include_catalog!("tests/live/tables/sign.yaml", hot_reload = true);
        }
        let file = folder.join("tests/live/tables/sign.yaml");
        let form = side.choose("{ roll: d6 }", "Heron");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, format!("generator: sign\nfields:\n  name: {form}\n")).unwrap();
        let (sender, reports) = std::sync::mpsc::channel();
        let on_change = move |report| sender.send(report).unwrap();
        drop(Watcher::start::<tables::Locale>(folder, on_change).unwrap());
        reports.recv().unwrap().findings().to_vec()
    }),
    ("bad-option", |_, side| {
        compiled(
            compiler()
                .derive(side.choose("core.Default", "core::default::Default"))
                .expand(),
        )
    }),
    ("unwritable-output", |folder, side| {
        compiled(
            compiler()
                .output(folder.join(side.choose("missing/catalog.rs", "catalog.rs")))
                .compile(),
        )
    }),
];

fn loaded(loader: &Loader) -> Vec<Finding> {
    loader.check().findings().to_vec()
}

fn compiler() -> Compiler {
    Compiler::new().text("tables.yaml", CARGO)
}

fn compiled<T>(result: Result<T, Error>) -> Vec<Finding> {
    result
        .err()
        .map(|error| error.findings().to_vec())
        .unwrap_or_default()
}

const CARGO: &str = "lists:\n  cargo: [rope]\n";

impl Side {
    fn choose<T>(self, mistake: T, near_miss: T) -> T {
        match self {
            Self::Mistake => mistake,
            Self::NearMiss => near_miss,
        }
    }
}
