# An oracle whose chaos factor moves by itself: each no winds it up, and a twist lets it go.
generators:
  oracle:
    description: Answers a yes-or-no question. The higher the chaos, the likelier a twist.
    state:
      # State values are made in written order, so `twist` sees this turn's chaos.
      chaos:
        start: "1"
        next: >-
          {% if previous.twist %} 1
          {% elseif previous.yes or previous.chaos >= 6 %} {{ previous.chaos }}
          {% else %} {{ previous.chaos + 1 }}
          {% endif %}
        type: int
      yes: { start: &coin "{{ roll('d6') > 3 ? 'true' : 'false' }}", next: *coin, type: bool }
      twist: { start: &upset "{{ roll('d6') <= state.chaos ? 'true' : 'false' }}", next: *upset, type: bool }
    templates: "{{ state.yes ? 'Yes' : 'No' }}{% if state.twist %}, but {{ pick('twist') }}{% endif %}."

lists:
  twist:
    - someone saw you ask
    - it will be otherwise by nightfall
    - a friend has staked everything on the opposite
    - finding out costs you your lantern
    - your rival learned it first
    - the only proof is about to be burned
