# A sea voyage, written as tables often are: no state value declares a type.
generators:
  voyage:
    state:
      wind: { start: calm, next: "{{ pick('wind', where: {after: state.wind}) }}" }
      day: { start: "1", next: "{{ state.day + 1 }}" }
      leagues:
        start: "0"
        next: >-
          {% set speed = {calm: 2, breeze: 12, gale: 20, storm: 5} %}
          {{ state.leagues + speed[state.wind] + roll('d6') }}
      casks:
        start: "40"
        next: >-
          {% set left = state.casks - (state.wind == 'calm' ? 3 : 2) %}
          {{ left > 0 ? left : 40 }}
    fields:
      log: "Day {{ state.day }}: {{ state.wind }}, and {{ pick('sighting', where: {wind: state.wind}) }}."
      sailed: { template: "{{ state.leagues - previous.leagues|default(0) }}", type: int }
      water: "{{ state.casks < 10 ? 'rationed' : 'plentiful' }}"

lists:
  wind:
    - { text: calm, weight: 2, tags: { after: [calm, breeze, storm] } }
    - { text: breeze, weight: 4, tags: { after: [calm, breeze, gale, storm] } }
    - { text: gale, weight: 2, tags: { after: [breeze, gale, storm] } }
    - { text: storm, tags: { after: [gale, storm] } }

  sighting:
    - { text: a turtle asleep in our shadow, tags: { wind: calm } }
    - { text: a bottle with a bill in it, tags: { wind: [calm, breeze] } }
    - { text: nothing but water, weight: 3, tags: { wind: [calm, breeze, gale] } }
    - { text: a sail that keeps its distance, tags: { wind: [breeze, gale] } }
    - { text: land birds in the rigging, tags: { wind: [gale, storm] } }
    - { text: blue fire on the mainmast, tags: { wind: storm } }
    - { text: a light where no coast should be, tags: { wind: storm } }
