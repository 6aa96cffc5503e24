# Weather that walks a flower of 19 hexes. Neighbouring hexes hold like weather, so a storm
# builds and clears over several days.
generators:
  weather:
    description: One day's weather. A step that would leave the flower stays put.
    state:
      hex:
        start: "0,0"
        next: >-
          {% set here = pick('sky', where: {at: previous.hex}) %}
          {% set drift = pick('drift') %}
          {% set q, r = here.q + drift.q, here.r + drift.r %}
          {% if q|abs <= 2 and r|abs <= 2 and (q + r)|abs <= 2 %} {{ q }},{{ r }}
          {% else %} {{ previous.hex }}
          {% endif %}
    fields:
      sky: { pick: sky, where: { at: "{{ state.hex }}" } }
      settled: { template: "{{ state.hex == previous.hex|default('') ? 'true' : 'false' }}", type: bool }

lists:
  drift:
    description: The six directions. The likeliest totals lead south, to fair weather.
    dice: 2d6
    entries:
      - { roll: 2-3, text: north-west, q: 0, r: -1 }
      - { roll: 4-5, text: west, q: -1, r: 0 }
      - { roll: 6, text: south-west, q: -1, r: 1 }
      - { roll: 7, text: south-east, q: 0, r: 1 }
      - { roll: 8-9, text: east, q: 1, r: 0 }
      - { roll: 10-12, text: north-east, q: 1, r: -1 }

  sky:
    description: The flower in axial coordinates, row by row from the north.
    entries:
      - { text: hail, q: 0, r: -2, tags: { at: "0,-2" } }
      - { text: thunderstorm, q: 1, r: -2, tags: { at: "1,-2" } }
      - { text: gale, q: 2, r: -2, tags: { at: "2,-2" } }
      - { text: sleet, q: -1, r: -1, tags: { at: "-1,-1" } }
      - { text: steady rain, q: 0, r: -1, tags: { at: "0,-1" } }
      - { text: showers, q: 1, r: -1, tags: { at: "1,-1" } }
      - { text: gusts, q: 2, r: -1, tags: { at: "2,-1" } }
      - { text: thick fog, q: -2, r: 0, tags: { at: "-2,0" } }
      - { text: drizzle, q: -1, r: 0, tags: { at: "-1,0" } }
      - { text: overcast, q: 0, r: 0, tags: { at: "0,0" } }
      - { text: racing clouds, q: 1, r: 0, tags: { at: "1,0" } }
      - { text: dry wind, q: 2, r: 0, tags: { at: "2,0" } }
      - { text: morning mist, q: -2, r: 1, tags: { at: "-2,1" } }
      - { text: bright spells, q: -1, r: 1, tags: { at: "-1,1" } }
      - { text: high cloud, q: 0, r: 1, tags: { at: "0,1" } }
      - { text: warm breeze, q: 1, r: 1, tags: { at: "1,1" } }
      - { text: heavy dew, q: -2, r: 2, tags: { at: "-2,2" } }
      - { text: clear sky, q: -1, r: 2, tags: { at: "-1,2" } }
      - { text: scorching sun, q: 0, r: 2, tags: { at: "0,2" } }
