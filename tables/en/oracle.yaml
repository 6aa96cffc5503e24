locale: en

generators:
  table.oracle:
    description: Answers a yes-or-no question in solo play. Chaos favours a yes and brings events.
    state:
      odds: { start: even, values: [certain, likely, even, unlikely, impossible] }
      chaos: { start: "5", type: int }
    vars:
      # A calling template has no state to set, so it may pass both values by `with:`.
      odds: "{{ odds ?? state.odds }}"
      chaos:
        template: "{% set given = chaos ?? state.chaos %}{{ given < 1 ? 1 : (given > 9 ? 9 : given) }}"
        type: int
      chance:
        template: >-
          {% set base = {certain: 90, likely: 70, even: 50, unlikely: 30, impossible: 10} %}
          {% set shifted = base[odds] + 5 * (chaos - 5) %}
          {{ shifted < 1 ? 1 : (shifted > 99 ? 99 : shifted) }}
        type: int
    fields:
      roll: { roll: d100 }
      answer: >-
        {% if roll <= chance // 5 %} {% set verdict = 'exceptional-yes' %}
        {% elseif roll <= chance %} {% set verdict = 'yes' %}
        {% elseif roll > 100 - (100 - chance) // 5 %} {% set verdict = 'exceptional-no' %}
        {% else %} {% set verdict = 'no' %}
        {% endif %}
        {{ pick('table.oracle.answer', where: {verdict: verdict}) }}
      event: "{% if roll % 11 == 0 and roll // 11 <= chaos %}{{ pick('table.oracle.event') }}{% endif %}"

  table.oracle.yes-no:
    description: A plain yes or no, at even odds.
    templates: ["yes", "no"]

  table.oracle.inspiration:
    description: An action and a theme, for a question that yes or no cannot answer.
    templates: "{{ pick('table.oracle.action')|upper_first }} {{ pick('table.oracle.theme') }}"

lists:
  table.oracle.answer:
    ids: true
    entries:
      - { id: exceptional-yes, text: exceptional yes, tags: { verdict: exceptional-yes } }
      - { id: "yes", text: "yes", tags: { verdict: "yes" } }
      - { id: "no", text: "no", tags: { verdict: "no" } }
      - { id: exceptional-no, text: exceptional no, tags: { verdict: exceptional-no } }

  table.oracle.event:
    description: What breaks into the scene, whatever the answer was.
    entries:
      - Someone you left for dead walks in, well dressed.
      - The last thing you bought turns out to be stolen, and its owner is here.
      - An ally gets a letter, burns it, and will not say why.
      - A bell starts ringing, and everyone but you knows what it means.
      - The way you came in is no longer a way out.
      - Your enemy sends a gift, and it is exactly what you need.
      - A child points at you and says a name that you have not used for years.
      - Something in your pack has started to move.
      - A rival gets there first, and is in trouble.
      - Every light goes out at once.
      - A debt falls due today, and the collector has brought friends.
      - Someone takes you for a person of importance and hands you a key.
      - The weather turns, and one road will be closed by nightfall.
      - A servant of the other side asks quietly to change sides.
      - The tool you rely on most breaks in your hand.
      - You overhear your own plan, described by a stranger.
      - An animal that you once helped comes back, wanting you to follow.
      - Fire breaks out in the place where you last slept.
      - A price is put on your head, and it is insultingly low.
      - Whoever is in charge here drops dead.
      - Two of your enemies meet, and each thinks that you serve the other.
      - You find a message in your own handwriting that you never wrote.
      - A procession cuts the scene in two.
      - "Your deadline moves up: it is tonight."
      - A companion recognises this place and begs to leave.
      - Soldiers arrive to requisition everything with legs or wheels.
      - The floor gives way onto something older.
      - Someone confesses to a thing that you did.
      - A promise that you made lightly is called in, word for word.
      - The person you are looking for has been looking for you.
      - A wounded messenger hands you news meant for your enemy.
      - An old wound opens, as it does when its maker is near.
      - A truce is declared, at the worst possible moment.
      - "Your money is refused: the face on it has just been deposed."
      - A witness you had not noticed slips away at a run.
      - A relative turns up, with luggage.
      - What you took for a rumour is standing in front of you.
      - A locked door is opened from the other side.
      - Your guide admits to never having been here before.
      - A small kindness of yours has become a song, and the song says where you are.

  table.oracle.action:
    entries:
      - bury
      - steal
      - forge
      - ransom
      - betray
      - guard
      - inherit
      - abandon
      - smuggle
      - expose
      - mend
      - divide
      - wager
      - hunt down
      - awaken
      - imitate
      - sell
      - forbid
      - avenge
      - return
      - poison
      - celebrate
      - misplace
      - bargain for
      - disguise
      - besiege
      - borrow
      - renounce
      - unearth
      - follow
      - shelter
      - sabotage
      - claim
      - mourn
      - swap
      - outgrow
      - deliver
      - doubt
      - rescue
      - spy on

  table.oracle.theme:
    entries:
      - an old debt
      - a borrowed name
      - the last harvest
      - a rival's secret
      - an empty throne
      - a safe road
      - a false miracle
      - the family trade
      - a broken oath
      - the only well
      - a child's promise
      - a dead king's law
      - an unwanted gift
      - the winter stores
      - a forbidden song
      - a second chance
      - a hostage
      - the wrong grave
      - a wedding
      - a map with a hole in it
      - an uneasy peace
      - a master's tools
      - the night watch
      - a stranger's luck
      - a holy relic
      - the border
      - an unsent letter
      - a monster's young
      - the evidence
      - a place at the table
      - an exile's homecoming
      - a cure
      - a lost language
      - the spare key
      - a bad reputation
      - a ship's cargo
      - an unfinished tower
      - a mother's advice
      - the signal fire
      - a last request
