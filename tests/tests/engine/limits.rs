//! Each limit of a draw trips, says which it is, and leaves the caller's things alone.

use std::cell::Cell;
use std::time::Duration;

use generator_build::Loader;
use generator_core::{Catalog, Clock, ErrorKind, Limits, State, seeded};

const GREEDY: &str = r#"
generators:
  deep: { templates: "x{{ generate(given ?? 'deep', with: {given: given ?? 'deep'}) if between(0, 999) }}" }
  busy:
    templates: >
      {% set l = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] %}
      {% for a in l %}{% for b in l %}{% for c in l %}{% for d in l %}{% for e in l %}{% for f in l %}
      {%- endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}{% endfor %}
  long:
    state: { day: { start: "1", next: "{{ state.day + 1 }}" } }
    templates: >
      partial {% set l, t = [1, 2, 3, 4, 5, 6, 7, 8], 'x' %}
      {% for a in l %}{% for b in l %}{% set t = t ~ t %}{% endfor %}{% endfor %}{{ t }}
  wide:
    templates: >
      {% set l, v = [1, 2, 3, 4, 5, 6, 7, 8], 'x' %}
      {% for a in l %}{% for b in l %}{% set v = [v, v] %}{% endfor %}{% endfor %}{{ v|length }}
  nested:
    templates: >
      {% set l, v = [1, 2, 3, 4, 5, 6, 7, 8, 9], 'x' %}
      {% for a in l %}{% for b in l %}{% set v = [v] %}{% endfor %}{% endfor %}{{ v|length }}
  many: { templates: "{{ generate('word', 9223372036854775807) }}" }
  vast: { map: { layout: graph, nodes: 1000d2 * 1000, cell: x } }
  word: { templates: "{{ between(1, 9) }} word" }
  rows: { map: { layout: square, width: 50, height: 50, cell: { generate: word } } }
"#;

fn greedy(change: fn(&mut Limits)) -> Catalog {
    let mut limits = Limits::new();
    change(&mut limits);
    Loader::new()
        .text("greedy.yaml", GREEDY)
        .limits(limits)
        .load()
        .unwrap()
}

#[track_caller]
fn assert_trips(catalog: &Catalog, name: &str, count: usize, limit: &str) {
    let request = catalog.generator(name).unwrap().request().count(count);
    let error = request.draw(&mut seeded("t")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::LimitExceeded);
    let expected = format!("the limit {limit} was exceeded, in generator `{name}`");
    assert!(error.to_string().starts_with(&expected), "{error}");
}

#[test]
fn the_default_limits_trip() {
    let catalog = greedy(|_| {});
    assert_trips(&catalog, "deep", 1, "`depth` (32)");
    assert_trips(&catalog, "busy", 1, "`steps_per_result` (100000)");
    assert_trips(&catalog, "many", 1, "`steps_per_result` (100000)");
    assert_trips(&catalog, "long", 1, "`text_length` (1048576)");
    assert_trips(&catalog, "wide", 1, "`memory_per_request` (1073741824)");
    assert_trips(&catalog, "nested", 1, "`nesting` (64)");
    assert_trips(&catalog, "vast", 1, "`map_size` (1000000)");
    assert_trips(&catalog, "word", 1_000_001, "`results` (1000000)");
}

#[test]
fn other_limits_trip() {
    assert_trips(
        &greedy(|limits| limits.steps_per_request = 500),
        "word",
        500,
        "`steps_per_request` (500)",
    );
    assert_trips(
        &greedy(|limits| limits.steps_per_request = 500),
        "rows",
        1,
        "`steps_per_request` (500)",
    );
    assert_trips(
        &greedy(|limits| limits.memory_per_result = 4000),
        "long",
        1,
        "`memory_per_result` (4000)",
    );
    assert_trips(
        &greedy(|limits| limits.memory_per_request = 4000),
        "word",
        500,
        "`memory_per_request` (4000)",
    );
    assert_trips(
        &greedy(|limits| limits.memory_per_request = 4000),
        "rows",
        1,
        "`memory_per_request` (4000)",
    );
}

#[test]
fn each_result_and_each_cell_has_its_own_allowance() {
    let catalog = greedy(|limits| (limits.steps_per_result, limits.memory_per_result) = (10, 400));
    assert!(
        catalog
            .generator("rows")
            .unwrap()
            .request()
            .count(2)
            .draw(&mut seeded("t"))
            .is_ok()
    );
}

#[test]
fn a_roll_costs_a_step_and_one_for_each_die() {
    let least_steps = |template: &str| {
        let catalog = crate::try_catalog("", template).unwrap();
        let fits = |&steps: &u32| {
            let mut limits = Limits::new();
            limits.steps_per_result = steps;
            let request = catalog.generator("t").unwrap().request().limits(limits);
            request.draw(&mut seeded("t")).is_ok()
        };
        (0..100).find(fits).unwrap()
    };
    let idle = least_steps("");
    assert_eq!(least_steps("{{ roll('1d6') }}"), idle + 2);
    assert_eq!(least_steps("{{ roll('30d6 - 1') }}"), idle + 31);
    assert_eq!(least_steps("{{ roll('30d6kh2') }}"), idle + 31);
}

#[test]
fn attempts_bound_a_unique_request() {
    let catalog = greedy(|limits| limits.attempts = 1);
    let unique = |catalog: &Catalog| {
        catalog
            .generator("word")
            .unwrap()
            .request()
            .count(9)
            .unique()
            .draw(&mut seeded("t"))
            .unwrap()
            .is_short()
    };
    assert_eq!((unique(&catalog), unique(&greedy(|_| {}))), (true, false));
}

#[test]
fn a_failed_draw_changes_nothing_of_the_callers() {
    let catalog = greedy(|_| {});
    let long = catalog.generator("long").unwrap();
    let (mut line, mut state) = (String::from("kept"), State::from_iter([("day", "4")]));
    assert!(long.draw_into(&mut line, &mut seeded("t")).is_err());
    assert!(long.step(&mut state, &mut seeded("t")).is_err());
    assert_eq!((line.as_str(), state.get("day")), ("kept", Some("4")));
}

/// Goes on by a second each time that it is read.
#[derive(Default)]
struct Ticking(Cell<Duration>);

impl Clock for Ticking {
    fn now(&self) -> Duration {
        self.0.replace(self.0.get() + Duration::from_secs(1))
    }
}

#[test]
fn time_is_read_from_the_callers_clock() {
    let message = |name, count, change| {
        let catalog = greedy(change);
        let request = catalog
            .generator(name)
            .unwrap()
            .request()
            .count(count)
            .clock(Ticking::default());
        request.draw(&mut seeded("t")).unwrap_err().to_string()
    };
    assert!(
        message("busy", 1, |limits| limits.time_per_result =
            Some(Duration::from_secs(5)))
        .contains("`time_per_result` (5s)")
    );
    assert!(
        message("word", 99, |limits| limits.time_per_request =
            Some(Duration::from_secs(5)))
        .contains("`time_per_request` (5s)")
    );
}

#[test]
fn the_deepest_draw_fits_a_small_stack() {
    let catalog = greedy(|_| {});
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    thread
        .spawn(move || assert_trips(&catalog, "deep", 1, "`depth` (32)"))
        .unwrap()
        .join()
        .unwrap();
}
