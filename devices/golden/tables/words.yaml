lists:
  noun:
    - { text: tour, gender: f }
    - { text: pont, gender: m }
  who: [wolf, { text: nun, pronoun: she }, { text: rats, number: p }]
  deed: [carry, overcome, hunt down, prefer]
generators:
  words.en:
    vars:
      who: { pick: who }
    templates: >-
      {{ ('the ' ~ between(1, 120)|ordinal ~ ' legion of the McRae')|headline }}: {{ between(0, 9999)|words }},
      {{ between(-3, 3)|signed }}, {{ between(0, 9999999)|grouped }}; {{ who }} {{ pick('deed')|verb(who) }},
      {{ pick('deed')|verb(who, 'past') }} {{ who|pronoun('themselves') }}
  words.fr: &numbers
    locale: fr
    vars:
      noun: { pick: noun }
    filters: [headline]
    templates: "{{ between(0, 999999)|words(noun) }}, {{ between(1, 120)|ordinal(noun) }}, {{ between(0, 99999)|grouped }}"
  words.es: { <<: *numbers, locale: es }
  words.de: { <<: *numbers, locale: de }
  words.it: { <<: *numbers, locale: it }
  words.pt: { <<: *numbers, locale: pt }
  words.counted:
    templates: "{{ generate('words.en')|slice(0, 7)|plural }}, {{ pick('deed', 2)|enumerate }}"
