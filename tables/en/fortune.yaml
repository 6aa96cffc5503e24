locale: en

generators:
  table.fortune:
    description: A reading of three different cards, each upright or reversed.
    vars:
      cards: { pick: table.fortune.card, count: 3 }
    fields:
      past: "{{ generate('table.fortune.day', with: {drawn: cards[0]}) }}"
      present: "{{ generate('table.fortune.day', with: {drawn: cards[1]}) }}"
      future: "{{ generate('table.fortune.day', with: {drawn: cards[2]}) }}"

  table.fortune.day:
    description: One card, upright or reversed, and its meaning.
    templates: >-
      {% set card = drawn ?? pick('table.fortune.card') %}
      {% if between(0, 1) == 0 %}
        The {{ card }}, upright: {{ card.upright }}.
      {% else %}
        The {{ card }}, reversed: {{ card.reversed }}.
      {% endif %}

  table.fortune.prophecy:
    description: A prophecy in three parts. The omen, the doom, and the way out.
    templates: >-
      When {{ pick('table.fortune.omen') }}, {{ pick('table.fortune.doom') }},
      unless {{ pick('table.fortune.escape') }}.

lists:
  table.fortune.card:
    description: The 22 cards. A meaning has no tense, so that it can stand for the past, the present or the future.
    ids: true
    entries:
      - { id: ferryman, text: Ferryman, upright: "a crossing, at a fair price", reversed: "a fare unpaid, and someone left on the bank" }
      - { id: lantern, text: Lantern, upright: one honest guide in a dark place, reversed: a light that shows your enemies where you are }
      - { id: magpie, text: Magpie, upright: a small find of great worth, reversed: "a theft by someone close, for no good reason" }
      - { id: well, text: Well, upright: "help from deep down, slow to draw", reversed: an old secret that taints everything near it }
      - { id: widow, text: Widow, upright: a loss that leaves you free, reversed: a mourner with something to gain }
      - { id: bridge, text: Bridge, upright: two enemies with one need, reversed: an alliance that cannot bear the weight }
      - { id: wolf, text: Wolf, upright: hunger that keeps you moving, reversed: a pack that turns on its weakest }
      - { id: key, text: Key, upright: a door that opens to the right question, reversed: "a thing locked up for good reason, and let out" }
      - { id: twins, text: Twins, upright: an ally where you looked for a rival, reversed: one face with two purposes }
      - id: harvest
        text: Harvest
        upright: payment for long and thankless work
        reversed: a full barn, and somebody else's name on it
      - { id: bell, text: Bell, upright: a warning that comes in time, reversed: an alarm raised to empty the house }
      - { id: beggar, text: Beggar, upright: a great power in a poor coat, reversed: a gift that makes you a servant }
      - { id: anvil, text: Anvil, upright: blows that make you stronger, reversed: stubbornness that breaks the wrong thing }
      - { id: moth, text: Moth, upright: a desire worth the burn, reversed: a slow ruin in a closed cupboard }
      - { id: crown, text: Crown, upright: a duty that nobody else can carry, reversed: an order from someone with no right to give it }
      - { id: flood, text: Flood, upright: a clean sweep of old boundaries, reversed: "a small leak, long ignored" }
      - { id: mask, text: Mask, upright: safety under another name, reversed: a part played so long that it sticks }
      - { id: hare, text: Hare, upright: a flight at just the right moment, reversed: a panic that runs towards the snare }
      - { id: ladder, text: Ladder, upright: "a rise, with a friend to hold the foot", reversed: a high place and no way down }
      - { id: comet, text: Comet, upright: a chance that comes once in a life, reversed: a sign that everybody reads wrongly }
      - { id: gravedigger, text: Gravedigger, upright: a matter properly ended, reversed: something buried that is not dead }
      - { id: hearth, text: Hearth, upright: a door that is always open to you, reversed: a comfort that keeps you from the road }

  table.fortune.omen:
    entries:
      - the river runs backwards under the king's bridge
      - a hare sleeps on the altar
      - the bells ring with nobody at the ropes
      - snow falls on the barley harvest
      - two moons lie in the millpond
      - the youngest daughter wears the general's boots
      - the ravens walk out of the city
      - an oak flowers in the throne room
      - the sea returns what it took
      - a mule foals at the crossroads
      - the lighthouse shines inland
      - bread bleeds under the knife
      - the old wall's shadow falls to the south
      - a beggar refuses gold three times
      - the statues turn their backs
      - bees swarm in a dead man's helmet
      - the last speaker of a language sings
      - wolves bring a child home
      - the well gives salt
      - a ship comes in with its crew asleep
      - the hangman plants a garden
      - a star is missing from the Plough
      - the cocks crow at dusk
      - iron floats in the harbour
      - the queen's portrait closes its eyes
      - a door is found in the glacier
      - twins are born a year apart
      - the swallows stay for winter
      - the mountain wears a ring of fire
      - a fool wins the archery prize
      - the road grows grass in one night
      - every key in the house turns at once
      - the drowned village rings for prayers
      - a white stag enters the market
      - the mint strikes a faceless coin
      - the echo answers first
      - moths put out the temple lamp
      - the giant's chair is warm
      - the map shows one island more
      - a cradle rocks in the empty tower

  table.fortune.doom:
    entries:
      - the crown will pass to a kitchen boy
      - the dead will ask for their land back
      - the city will open its gates to a painted army
      - three harvests will be eaten in one night
      - the sleeper under the hill will turn over
      - brother will besiege brother for an empty chest
      - the sea will come to market
      - every oath will fall due at once
      - the forest will take back the road
      - the king will forget his own name
      - winter will be let in by the back door
      - the smallest kingdom will swallow the largest
      - gold will be worth less than salt
      - the hounds will hunt their masters
      - the tower will be shorter by a head
      - a stranger will sit in every chair
      - the gods will send their creditors
      - the mines will breathe out
      - no child will answer to its name
      - the exile will come home with ten thousand friends
      - fire will cross the river dry-shod
      - the judges will be tried by the hanged
      - the north star will slip its nail
      - the old war will wake up hungry
      - the temple will be sold for its lead
      - your shadow will take another master
      - the ships will rot in sight of land
      - the last dragon will be born in a henhouse
      - all locks will open for one night
      - the heir will marry the enemy's ghost
      - the wells will tell what they have heard
      - the border will move a day's ride
      - the plague will come dressed as a bride
      - the libraries will go blank
      - one of you will wear the tyrant's ring
      - the mountain will come down to drink
      - the beasts will choose a king
      - the sun will rise on an empty capital
      - the debt will be collected from the grandchildren
      - the dreamers will not give the night back

  table.fortune.escape:
    entries:
      - a liar tells the truth at great cost
      - the stolen bell is carried home on foot
      - someone sets a place for the enemy
      - the seventh son stays in bed
      - a queen begs at her own gate
      - the sword is given back to the ore
      - a thief returns more than was taken
      - the nameless grave is given a name
      - two rivals drink from one shoe
      - the youngest among you says no
      - the ferryman is paid at last
      - a fire is carried over the pass unquenched
      - the prisoner is asked politely
      - someone goes down the well willingly
      - the song is sung with its lost verse
      - a coward holds the bridge until dawn
      - the old road is walked backwards
      - the wolf is invited to the naming
      - a miser gives away the second coat
      - the letter is burned unread
      - the true heir is left in peace
      - an apple tree is planted on the battlefield
      - the mask is buried with its maker
      - somebody wakes the watchman's mother
      - the river is given its old bed
      - a priest admits to doubt before the crowd
      - the thirteenth guest is let in
      - the crown is weighed against a loaf
      - a promise made to a child is kept
      - the tower's first stone is pulled out
      - the witch is thanked
      - an enemy is mourned sincerely
      - the black ram is shorn by moonlight
      - the map is redrawn by a blind woman
      - nobody speaks for a whole market day
      - the oldest debt is forgiven
      - a living person takes the ghost's watch
      - the giant's daughter is told the truth
      - the key is thrown to the one outside
      - this prophecy is forgotten
