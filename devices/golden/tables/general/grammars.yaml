---
locale: en
grammar:
  en: { plurals: { drake: drakkar } }
generators:
  grammar.en:
    vars:
      noun: { pick: noun.en }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.en')|agree(noun) }}, {{ pick('adjective.en')|agree(noun, plural: true) }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('a ' ~ noun)|elide }}"
      listed: "{{ pick('noun.en', 3)|enumerate }}"
lists:
  adjective.en: [old, wild]
  noun.en:
    - heir
    - ewe
    - werewolf
    - potion of healing
    - drake
---
locale: fr
generators:
  grammar.fr:
    vars:
      noun: { pick: noun.fr }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.fr')|agree(noun) }}, {{ pick('adjective.fr')|agree(noun, plural: true) }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('près de ' ~ noun|article)|elide }}"
      listed: "{{ pick('noun.fr', 3)|enumerate }}"
lists:
  adjective.fr: [beau, vieux, blanc, rêveur]
  noun.fr:
    - { text: hameau, gender: m }
    - { text: épée, gender: f }
    - { text: cheval, gender: m }
    - { text: pomme de terre, gender: f }
---
locale: es
generators:
  grammar.es:
    vars:
      noun: { pick: noun.es }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.es')|agree(noun) }}, {{ pick('adjective.es')|agree(noun, plural: true) }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('cerca de ' ~ noun|article)|elide }}"
      listed: "{{ pick('noun.es', 3)|enumerate }}"
lists:
  adjective.es: [viejo, feroz, burlón]
  noun.es:
    - { text: águila, gender: f }
    - { text: dragón, gender: m }
    - { text: luz, gender: f }
    - { text: anillo de oro, gender: m }
---
locale: de
generators:
  grammar.de:
    vars:
      noun: { pick: noun.de }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.de')|agree(noun, case: 'dative', article: 'definite') }}, {{ pick('adjective.de')|agree(noun, plural: true, case: 'dative', article: 'definite') }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('zu ' ~ noun|article(case: 'dative'))|elide }}"
      listed: "{{ pick('noun.de', 3)|enumerate }}"
lists:
  adjective.de: [alt, dunkel, hoch]
  noun.de:
    - { text: Langschwert, gender: n }
    - { text: Wolf, gender: m }
    - { text: Burg, gender: f }
    - { text: Drache, gender: m }
---
locale: it
generators:
  grammar.it:
    vars:
      noun: { pick: noun.it }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.it')|agree(noun) }}, {{ pick('adjective.it')|agree(noun, plural: true) }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('vicino a ' ~ noun|article)|elide }}"
      listed: "{{ pick('noun.it', 3)|enumerate }}"
lists:
  adjective.it: [bianco, vecchio, grande]
  noun.it:
    - { text: scudo, gender: m }
    - { text: ascia, gender: f }
    - { text: uomo, gender: m }
    - { text: strega, gender: f }
---
locale: pt
generators:
  grammar.pt:
    vars:
      noun: { pick: noun.pt }
    fields:
      articles: "{{ noun|article }}, {{ noun|article('indefinite') }}, {{ noun|article('partitive') }}, {{ noun|article('demonstrative', plural: true) }}"
      agreed: "{{ pick('adjective.pt')|agree(noun) }}, {{ pick('adjective.pt')|agree(noun, plural: true) }}"
      counted: "{% set count = between(0, 3) %}{{ count }} {{ noun|plural(count) }}"
      elided: "{{ ('perto de ' ~ noun|article)|elide }}"
      listed: "{{ pick('noun.pt', 3)|enumerate }}"
lists:
  adjective.pt: [velho, bom, cruel]
  noun.pt:
    - { text: dragão, gender: m }
    - { text: nuvem, gender: f }
    - { text: anel, gender: m }
    - { text: espada, gender: f }
---
locale: pt_PT
generators:
  grammar.pt_PT:
    templates: "{% set count = between(0, 2) %}{{ count }} {{ pick('noun.pt')|plural(count) }}"
