# A village on a square grid. Each cell sees its `x` and `y`, and the generator's variables.
generators:
  village:
    description: Houses and workshops along one street, with fields behind them.
    vars:
      street: { roll: 1d3 + 1 }
    map:
      layout: square
      width: 12
      height: 7
      cell:
        pick: plot
        where:
          zone: >-
            {% set away = (y - street)|abs %}
            {{ away == 0 ? 'street' : (away == 1 ? 'frontage' : 'outskirts') }}

lists:
  plot:
    ids: true
    entries:
      - { id: street, text: street, symbol: "=", weight: 9, tags: { zone: street } }
      - { id: well, text: well, symbol: o, tags: { zone: street } }
      - { id: cottage, text: cottage, symbol: n, weight: 6, tags: { zone: frontage } }
      - { id: forge, text: forge, symbol: F, tags: { zone: frontage } }
      - { id: alehouse, text: alehouse, symbol: A, tags: { zone: frontage } }
      - { id: shrine, text: shrine, symbol: "+", tags: { zone: frontage } }
      - { id: barley, text: barley field, symbol: ".", weight: 8, tags: { zone: outskirts } }
      - { id: orchard, text: orchard, symbol: T, weight: 3, tags: { zone: outskirts } }
      - { id: pond, text: pond, symbol: "~", tags: { zone: outskirts } }
