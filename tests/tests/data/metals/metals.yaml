types:
  metal: { values: [tin, red gold], rust: crate::Metal }
generators:
  coin:
    inputs: { metal: metal }
    templates: "{{ metal > 'tin' ? 'precious' : 'base' }}"
