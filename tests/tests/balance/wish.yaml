lists:
  luck: [{ text: none, bonus: 0 }]
generators:
  wish:
    state:
      misses: { start: "0", type: int, after: "{{ result.legendary ? 0 : state.misses + 1 }}" }
    vars:
      luck: { pick: luck }
    fields:
      legendary: { value: "state.misses + luck.bonus >= 89 or roll('d1000') <= 6" }
    expect:
      - { always: "results has some r => r.legendary", steps: 90 }
