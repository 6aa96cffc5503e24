generators:
  ship:
    fields:
      name: { generate: ship.name }
      crew: { generate: sailor, count: d3 + 1 }
      hold: { pick: cargo, count: 2 }
      watch: "{{ generate('sailor', 2) }} under {{ generate('sailor', with: {rank: 'captain'}) }}"
      guns: { roll: 2d4 }
  ship.name: { templates: [Petrel, Curlew, Gannet] }
  sailor:
    inputs:
      rank: { type: text, default: hand }
    templates: "{{ rank }} {{ pick('elf') }}"

  voyage:
    state:
      sky: { start: fair, next: "{{ roll('d2') == 1 ? 'fair' : 'foul' }}", values: [fair, foul] }
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      water: { start: "90.5", next: "{{ state.water - roll('3d6') / 4 }}", type: float }
      flag: red
    templates: "Day {{ state.day }}, {{ state.sky }}, {{ previous.water|default(state.water) - state.water }} casks drunk"

  notice:
    locale: fr
    inputs:
      captain: name
      cargo: { entry: cargo }
      reward: { type: int, default: 10 }
      share: { type: float, default: 0.5 }
      alive: { type: bool, default: true }
    templates: "{{ ('Le navire de ' ~ captain)|elide }} : {{ cargo }}, {{ reward * share * roll('d6') }}{{ alive ? ', vif' }}"

  map.square:
    map: { layout: square, width: 3, height: 2, cell: "{{ x }}{{ y }}{{ pick('port')|first }}" }
  map.hex:
    map: { layout: hex, width: 2, height: 3, cell: "{{ col }}{{ row }}{{ q }}{{ r }}:{{ roll('d6') }}" }
  map.graph:
    map: { layout: graph, nodes: d3 + 4, extra_edges: 3, cell: "{{ index }}/{{ count }}" }
  map.read:
    templates: "{% set map = generate('map.graph') %}{{ map.layout }} {{ map.nodes|length }} {{ map.edges|first }}"
