generators:
  travel:
    description: One day on the road. The state carries the count from day to day.
    state:
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      miles: { start: "{{ roll('2d6 + 8') }}", next: "{{ state.miles + roll('2d6 + 8') }}", type: int }
    templates:
      - "Day {{ state.day }}, mile {{ state.miles }}: you meet {{ generate('name') }}, {{ pick('errand') }}."
      - "Day {{ state.day }}, mile {{ state.miles }}: you pass {{ pick('sight') }}."

lists:
  errand:
    - carrying a door
    - following a goose
    - looking for a second in a duel
    - selling maps of next year
    - walking backwards for a bet
    - who owes you money
    - late for a coronation
    - wet through on a dry day
    - herding one sheep
    - in a bishop's boots
    - on the run from a wedding
    - pulling a cart with the horse in it
    - who asks what year it is
    - with a crow on a lead
    - counting the trees for the king
    - who has been told to wait for you
  sight:
    - a gallows hung with wedding ribbons
    - a bridge being stolen, stone by stone
    - a milestone with your name on it
    - a mill that turns against the wind
    - an army's boots, in rows
    - a ship in a barley field
    - a scarecrow in an officer's coat
    - a table laid for six in a ford
    - a beehive in a suit of armour
    - a crossroads with a fifth road
    - a fresh grave with a chimney
    - a tollgate kept by a child
    - a tower that was not there at breakfast
    - a well with a queue of foxes
    - an orchard hung with keys
    - your own campfire, still warm
