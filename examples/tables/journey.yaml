# A journey that counts days and miles. The application may change the pace between two days.
generators:
  journey:
    description: One day on the road.
    state:
      pace: { start: steady, values: [wary, steady, forced] }
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      miles:
        start: &march >-
          {{ previous.miles|default(0) + roll(pick('pace', where: {pace: state.pace}).miles) }}
        next: *march
        type: int
    templates: >-
      Day {{ state.day }}: {{ state.miles - previous.miles|default(0) }} miles
      {{ pick('pace', where: {pace: state.pace}) }}, {{ state.miles }} in all.
      {{ pick('incident', where: {pace: state.pace}) }}

lists:
  pace:
    entries:
      - { text: by the hedgerows, miles: 1d4 + 8, tags: { pace: wary } }
      - { text: on the high road, miles: 2d4 + 12, tags: { pace: steady } }
      - { text: at a forced march, miles: 2d6 + 20, tags: { pace: forced } }

  incident:
    entries:
      - { text: You see the ambush before it sees you., tags: { pace: wary } }
      - { text: Somebody has slept in this ditch and left a key., tags: { pace: [wary, steady] } }
      - { text: A carter offers a lift and asks too many questions., tags: { pace: steady } }
      - { text: The toll keeper says that your friends have paid for you., tags: { pace: steady } }
      - { text: The milestones have started counting upwards., tags: { pace: [wary, steady, forced] } }
      - { text: The mule goes lame., tags: { pace: forced } }
      - { text: You overtake the messenger sent to warn of you., tags: { pace: forced } }
