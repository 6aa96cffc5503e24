# A region on hexes. Each cell is a record from another generator, told where it lies by `with:`.
generators:
  region:
    description: A coast in the west that climbs to mountains in the east.
    map:
      layout: hex
      width: 9
      height: 5
      cell: { generate: tract, with: { inland: "{{ col }}" } }

  tract:
    description: One hex. About one in six has a landmark that suits its terrain.
    inputs:
      inland: { type: int, default: 4 }
    vars:
      height: { template: "{{ inland + between(-1, 1) }}", type: int }
      belt: "{{ height < 2 ? 'sea' : (height < 6 ? 'lowland' : 'highland') }}"
    fields:
      terrain: { pick: terrain, where: { belt: "{{ belt }}" } }
      landmark: "{% if roll('d6') == 6 %}{{ pick('landmark', where: {belt: belt}) }}{% endif %}"

lists:
  terrain:
    entries:
      - { text: open water, symbol: "~", tags: { belt: sea } }
      - { text: meadow, symbol: ".", tags: { belt: lowland } }
      - { text: oak wood, symbol: T, tags: { belt: lowland } }
      - { text: moor, symbol: n, tags: { belt: highland } }
      - { text: crags, symbol: "^", tags: { belt: highland } }

  landmark:
    entries:
      - { text: a steeple that shows at low tide, tags: { belt: sea } }
      - { text: a prison hulk with its lamps lit and nobody aboard, tags: { belt: sea } }
      - { text: a gallows hung with wedding ribbons, tags: { belt: lowland } }
      - { text: a mill that turns against the wind, tags: { belt: lowland } }
      - { text: a fair with no customers, tags: { belt: lowland } }
      - { text: a ship wedged in a pass, tags: { belt: highland } }
      - { text: a hermit's hut with forty chairs, tags: { belt: highland } }
