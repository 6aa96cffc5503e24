# What only a proof does at the draw, and each rule that can run with no heap.
infallible: true
types:
  mood: { values: [calm, wild] }
  wear: { fields: { dents: int, mood: mood } }
lists:
  noun: [axe, hour, ünicorn, ŉap, " old  oak ", ""]
  nom: [{ text: âne, gender: m }, { text: île, gender: f }, { text: hibou, gender: m }]
  gear: { ids: true, entries: [{ id: cap, text: cap }, { id: helm, text: iron helm }] }
  card: [ace, { text: "a|b", weight: 2 }, king]
generators:
  wide: { templates: "{{ pick('noun') }} {{ between(1, 9000) }} {{ pick('noun') }}" }
  shout: { templates: "{{ generate('wide')|upper }}, {{ generate('wide')|title }} {{ generate('wide')|capitalize }}" }
  whisper: { filters: [lower, upper_first], templates: "«{{ generate('shout') }}»" }
  kept: { vars: { twice: { generate: wide } }, templates: "{{ twice }} {{ twice|replace({a: 'AAA', 1: twice}) }}" }
  elided: { filters: elide, templates: "a {{ pick('gear') }}, a {{ between(1, 9000) }} and an {{ pick('card') }}" }
  elide:
    locale: fr
    filters: [elide, upper_first]
    templates: "de le {{ pick('nom') }} à les {{ between(1, 9000) }} que {{ pick('nom') }}"
  listed: { locale: es, templates: "{{ [pick('nom'), pick('nom') ~ between(1, 9000)]|enumerate }}" }
  lines:
    whitespace: lines
    templates: "  {{ generate('wide') }}\n\n {{ between(1, 9000) }}  x \n"
  verbatim:
    whitespace: keep
    templates: " {{ generate('wide') }}  \n"

  greeting:
    inputs: { who: name, title: text?, home: { type: text, default: the  fens } }
    templates: "Hail {{ title }} {{ who }} {{ who == 'owl' ? 'the wise' }} of {{ home|default('nowhere') }}"
  thing:
    inputs: { what: text, count: int }
    templates: "{{ what|article('indefinite') }}, {{ count }} {{ what|plural(count) }}, all {{ what|plural|upper }}"
  chose:
    locale: fr
    inputs: { what: text }
    templates: "{{ what|article('partitive', 'f') }} et {{ what|article }}"
  number:
    inputs: { n: int }
    templates: >-
      {{ n }} {{ n % 7 }} {{ n // 3 }} {{ n is odd ? 'odd' }} {{ n > 0 ? 100 // n }}
      {{ n|signed }} {{ n|grouped }} {{ n|words }} {{ n|ordinal }}
  pack:
    inputs: { gear: [{ entry: gear }], notes: [text?], moods: [mood] }
    templates: >-
      {{ gear|length }} {{ 'piece'|plural(gear) }}: {{ gear|enumerate }}. {{ notes is empty ? '-' : notes|join('; ', ' or ') }}
      {% for at, mood in moods %} {{ at }} {{ mood|upper }} {{ roll('d4') }} {% else %} none {% endfor %}
      {{ generate('tally', with: {gear: gear}) }} {{ generate('tally', with: {gear: pick('gear', count: 2)}) }}
  tally: { inputs: { gear: [{ entry: gear }] }, templates: "({{ gear }})" }

  hand:
    state: { turn: { start: "1", next: "{{ state.turn + 1 }}", type: int, clamp: 1..5 } }
    templates: "{{ state.turn }}: {{ deal('card') }}, {{ generate('dealt') }}"
  dealt: { templates: "{{ deal(random(['card', 'gear']))|upper }}" }

  cache:
    inputs: { depth: { type: int, clamp: 1..4 } }
    of: gear
    props: wear
    all:
      - { id: cap, times: 1..@depth, set: { dents: d6 } }
      - { generate: worn, set: { dents: 9, mood: wild } }
  worn: { of: gear, props: wear, one_of: [{ id: helm, set: { mood: calm } }, cap] }
