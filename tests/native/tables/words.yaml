# Numbers too wide for a table, and titles too many for one.
lists:
  noun:
    - { text: mer, gender: f }
    - { text: roi, gender: m }
    - { text: Meer, gender: n }
    - { text: ténèbres, gender: f, number: p }
  who: [wolf, { text: nun, pronoun: she }, { text: rats, number: p }, { text: monk, pronoun: they }, I]
  deed: [be, carry, hunt down, { text: dive, past: dove }]

generators:
  en:
    inputs: { n: int }
    templates: "{{ n|words }}, {{ n|ordinal }}, {{ n|ordinal(short: true) }}, {{ n|signed }}, {{ n|grouped }}"
  fr: &agreeing
    locale: fr
    vars:
      noun: { pick: noun }
    templates: >-
      {{ between(-5, 1100000)|words(noun) }}, {{ between(-5, 300)|words(noun) }},
      {{ between(-5, 300)|ordinal(noun, short: roll('d2') == 1) }}, {{ between(-20000, 20000)|grouped }}
  es: { <<: *agreeing, locale: es }
  de: { <<: *agreeing, locale: de }
  it: { <<: *agreeing, locale: it }
  pt: { <<: *agreeing, locale: pt }
  pt_pt: { <<: *agreeing, locale: pt_PT }
  small:
    templates: "{{ roll('2d6')|words|upper_first }} {{ roll('d20')|ordinal }} {{ roll('d7 - 4')|signed }}"
  stored:
    state:
      gold: { start: "900", next: "{{ previous.gold + between(0, 5000) }}" }
    templates: "{{ state.gold|grouped }} {{ state.gold|words|capitalize }}"
  title:
    inputs: { place: text }
    filters: [headline]
    templates: "the {{ between(1, 500)|ordinal }} {{ pick('who') }} of {{ place }}"
  titre:
    locale: fr
    templates: "{{ (between(1, 500)|words ~ ' nuits')|headline }}"
  sentence:
    inputs: { n: int }
    vars:
      who: { pick: who }
    templates: >-
      {{ who }} {{ pick('deed')|verb(who) }}; {{ who|pronoun }} {{ pick('deed')|verb(who|pronoun, 'past') }}
      {{ who|pronoun('themselves') }}; {{ n }} {{ 'be'|verb(n) }}
