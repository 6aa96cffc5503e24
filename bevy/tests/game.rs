//! Plays the game, a frame at a time.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use bevy_app::App;
use bevy_ecs::prelude::*;
use crypt::tables::lists::{Dweller, dweller, item};
use crypt::{Chunk, Crypt, HotReload, Loot, Slain};

/// A reload changes the tables of the whole process, so the tests take turns.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn game(seed: u64) -> App {
    let mut app = App::new();
    app.add_plugins(Crypt { seed });
    app
}

fn dwellers(app: &App, chunk: Entity) -> Vec<Dweller> {
    let children = app.world().get::<Children>(chunk).unwrap().iter();
    children.map(|it| *app.world().get(it).unwrap()).collect()
}

fn visit(app: &mut App, x: i64) -> Entity {
    let chunk = app.world_mut().spawn(Chunk { x, y: -1 }).id();
    app.update();
    chunk
}

fn explore(app: &mut App, x: i64) -> Vec<Dweller> {
    let chunk = visit(app, x);
    dwellers(app, chunk)
}

/// Slays an abbot, and gives all that then lies on the floor.
fn slay_abbot(app: &mut App) -> Vec<(item::Id, i64)> {
    let abbot = app
        .world_mut()
        .spawn((dweller::Id::Abbot.entry(), Slain))
        .id();
    app.update();
    assert!(app.world().get_entity(abbot).is_err());
    let mut floor = app.world_mut().query::<(&item::Id, &Loot)>();
    let floor = floor.iter(app.world());
    floor.map(|(&id, loot)| (id, loot.0.amount)).collect()
}

#[test]
fn a_chunk_depends_on_the_seed_and_its_place_alone() {
    let _turn = take_turn();
    let eastward = |mut app: App| (0..20).map(|x| explore(&mut app, x)).collect::<Vec<_>>();
    let expected = eastward(game(7));
    assert!(expected.iter().any(|chunk| *chunk != expected[0]));
    assert_ne!(eastward(game(8)), expected);

    let mut app = game(7);
    for (x, expected) in (0..20_u8).zip(&expected).rev() {
        slay_abbot(&mut app);
        assert_eq!(explore(&mut app, x.into()), *expected);
    }
}

#[test]
fn loot_follows_the_stream_of_bevy_rand() {
    let _turn = take_turn();
    let first = slay_abbot(&mut game(7));
    assert!(matches!(
        first[..],
        [(item::Id::Gold, 10..=100), (item::Id::Mask, 1)]
    ));

    let five = |mut app: App| (0..5).map(|_| slay_abbot(&mut app)).last().unwrap();
    let floor = five(game(7));
    assert!(floor.iter().any(|stack| !first.contains(stack)));
    assert_eq!(five(game(7)), floor);
    assert_ne!(five(game(8)), floor);
}

#[test]
fn an_edit_changes_the_chunks_that_are_there() {
    const TABLES: &str = include_str!("../tables/crypt.yaml");
    let _turn = take_turn();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tables/crypt.yaml");
    fs::create_dir(folder.path().join("tables")).unwrap();
    fs::write(&file, TABLES).unwrap();

    let mut app = game(7);
    app.insert_resource(HotReload::watch(folder.path()).unwrap());
    let chunk = visit(&mut app, 0);
    let texts = |app: &App| -> Vec<_> { dwellers(app, chunk).iter().map(|it| it.text()).collect() };
    let before = texts(&app);

    // Gives up after a minute of frames.
    let mut edit = |yaml: &str| {
        let old = texts(&app);
        fs::write(&file, yaml).unwrap();
        let mut frames = (0..6_000).map(|_| {
            thread::sleep(Duration::from_millis(10));
            app.update();
            texts(&app)
        });
        frames
            .find(|new| *new != old)
            .expect("the edit was not seen")
    };
    let pale: Vec<_> = before.iter().map(|text| format!("pale {text}")).collect();
    assert_eq!(edit(&TABLES.replace("text: ", "text: pale ")), pale);
    assert_eq!(edit(TABLES), before);
}
