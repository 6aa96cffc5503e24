generators:
  pick.plain:
    source: The harbour ledger
    templates:
      - { template: "{{ pick('cargo') }} and {{ pick('cargo', where: {kind: 'spice'}) }}", weight: 3 }
      - "{{ pick('cargo', 4, not: 'rope') }}"

  pick.computed:
    vars:
      port: "{{ pick('port') }}"
    fields:
      by_tag: { pick: cargo, where: { port: "{{ port }}" } }
      by_tags: "{{ pick('cargo', 2, where: {port: [port, 'south'], kind: ['spice', 'cloth']}) }}"
      by_name: "{{ pick('folk.' ~ port) }}"

  pick.heavy:
    description: Totals past 32 bits take another way through the sampler.
    templates:
      - { template: "{{ pick('star') }}, {{ pick('star', 3) }}", weight: 6000000000 }
      - { template: "{{ pick('star', not: 'Deneb') }}", weight: 5000000000 }

  pick.markov:
    templates: "{{ pick('elf') }}, {{ pick('elf', 2, where: {gender: 'f'}) }}"

lists:
  cargo:
    ids: true
    source: A bill of lading
    licence: CC0-1.0
    entries:
      - { id: rope, text: rope, weight: 4, tags: { kind: gear, port: [north, south] } }
      - { id: tar, text: tar, weight: 2, price: 3, tags: { kind: gear, port: north } }
      - { id: saffron, text: saffron, price: 40, tags: { kind: spice, port: south }, attribution: The spicers' guild }
      - { id: pepper, text: pepper, weight: 3, price: 12, tags: { kind: spice, port: [south, east] } }
      - { id: silk, text: silk, price: 25, tags: { kind: cloth, port: east } }
      - { id: wool, text: wool, weight: 5, tags: { kind: cloth, port: north } }
  port: [north, south, east]
  folk.north: [whalers, trappers]
  folk.south: [divers, vintners]
  folk.east: [weavers, pilots]
  star:
    - { text: Altair, weight: 4294967297 }
    - { text: Deneb, weight: 3000000000000000000 }
    - { text: Rigel, weight: 2999999999999999999 }
    - { text: Vega, weight: 3223372032559808510 }
  elf:
    markov: { order: 1, min_length: 4, max_length: 9 }
    entries:
      - { text: Aelira, weight: 3, tags: { gender: f } }
      - { text: Éowenna, tags: { gender: f } }
      - { text: Miriela, tags: { gender: f } }
      - { text: Selenne, tags: { gender: f } }
      - { text: Thalion, weight: 5000000000, tags: { gender: m } }
      - { text: Erevan, weight: 5000000000, tags: { gender: m } }
      - { text: Lorandir, weight: 5000000000, tags: { gender: m } }
