# The built-in catalog of `mods` and `save`. Small, since a mod has it compiled again.
types:
  kind: { values: [x, y], renamed: { z: y } }
  strike: { fields: { harm: dice } }
lists:
  a:
    allow: [untranslated]
    ids: open
    stable: true
    renamed: { adze: axe }
    retired: [oar]
    fields: { n: int, strikes: [strike], loot: { like: chest } }
    tags: { kind: kind }
    entries:
      - { id: axe, text: axe, weight: 2, n: 2, strikes: [{ harm: d4 }], loot: chest, tags: { kind: x } }
      - { id: eye, text: "<b>eye</b>", n: 0, strikes: [], loot: chest, tags: { kind: y } }
      - { id: oar, text: oar, n: 1, strikes: [], loot: chest, tags: { kind: y } }
  b: { allow: [duplicate-entry, untranslated], entries: [sun, sun, "a|b"] }
generators:
  chest: { of: a, infallible: true, one_of: [{ id: axe, amount: d4 }, { pick: a }] }
  r: { fields: { e: { pick: a }, t: "{{ pick('b') }}", loot: { generate: chest } } }
  day:
    state: { s: one, i: { start: "0", type: int }, f: { start: "0.5", type: float }, k: { start: x, values: [x, y] } }
    templates: "{{ state.s }} {{ state.i }} {{ state.f }} {{ state.k }} {{ deal('a') }} {{ deal('b') }}"
  html:
    allow: [untranslated]
    markup: html
    inputs: { t: { type: text, default: a }, raw: { type: text, markup: true, default: b } }
    templates: &marked "{{ (t ~ raw)|title|article }} {{ raw|plural|upper }} {{ raw|elide }} {{ t|slice(1, 3) }} {{ t|length }}"
  bbcode:
    allow: [untranslated]
    markup: bbcode
    locale: fr
    inputs: { t: { type: text, default: a }, raw: { type: text, markup: true, default: b } }
    templates: *marked
