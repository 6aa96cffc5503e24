# Mods of `src/game.yaml`: each document is a seed.
lists: { a: { extend: true, entries: [{ id: saw, text: saw, n: 1, strikes: [{ harm: 2d6 }], loot: box, tags: { kind: x } }] } }
generators: { box: { of: a, all: [{ id: saw, amount: 1..3 }, { generate: chest, chance: 1/2 }] } }
---
lists: { a: { extend: true, retired: [eye], renamed: { orb: eye } } }
---
lists: { b: { replace: true, dice: d4, entries: [{ roll: 1, text: moon }, { roll: 2+, text: star }] } }
---
{ list: b, extend: true, source: A mod, entries: [moon, { text: star, weight: 3 }] }
---
generators: { chest: { extend: true, one_of: [{ id: eye, weight: 3 }, { nothing: true }] } }
---
generators: { chest: { replace: true, first: [{ id: eye, chance: 5% }, axe] } }
---
generators: { day: { replace: true, templates: ["{{ state.i + 1 }}", "{{ deal('b') }}"] } }
---
generators: { own: { result: { pick: a }, expect: [{ mean: result.n, at_most: 2 }] } }
---
locale: fr
translate:
  lists: { a: { eye: { text: œil, gender: m, plural: yeux } }, b: { sun: soleil } }
  generators:
    day: { templates: "{{ deal('a')|article }}" }
    r: { fields: { t: "{{ pick('b')|plural }}" } }
