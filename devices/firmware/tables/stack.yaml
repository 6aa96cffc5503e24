# Each `call.…` calls itself in one way, until the limit on depth stops it.
generators:
  call.printed:
    templates: "{% if roll('d1') %}{{ generate('call.printed') }}{% endif %}"
  call.value:
    fields:
      inner: "{{ roll('d1') ? generate('call.value').inner }}"
  call.several:
    templates: "{{ roll('d1') ? generate('call.several', 2) }}"
  call.blocked:
    block: [rude]
    templates: "{{ roll('d1') ? generate('call.blocked', 2) }}"
  call.grid:
    map: { layout: hex, width: 1, height: 1, cell: "{{ roll('d1') ? generate('call.grid', 2)|length }}" }
  call.graph:
    map: { layout: graph, nodes: 1, cell: "{{ roll('d1') ? generate('call.graph', 2)|length }}" }

  nesting:
    inputs: { levels: int }
    templates: >-
      {% set left, right = 'a', 'a' %}
      {% for level in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]|slice(0, levels) %}
      {% set left, right = [left], [right] %}
      {% endfor %}
      {{ left }} {{ left == right }} {{ left is same as(right) }}

  formula:
    inputs: { formula: text }
    templates: "{{ roll(formula) }}"
