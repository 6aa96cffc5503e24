locale: en

generators:
  table.rumour:
    description: What people say about a place, how true it is, and the fact behind it.
    state:
      # With its article, if it takes one: "the harbour", "Saltmarket".
      place: the village
    vars:
      # A calling template has no state to set, so it may pass the place by `with:`.
      place: "{{ place ?? state.place }}"
      story: { pick: table.rumour.story }
    fields:
      rumour: >-
        {% set teller = pick('table.rumour.teller') %}
        {{ teller|article('indefinite')|upper_first }} {{ teller.says }} that {{ story|replace({PLACE: place}) }}.
      truth: "{{ pick('table.rumour.truth', where: {truth: story.tags.truth}) }}"
      fact: "{{ story.fact }}"

lists:
  table.rumour.truth:
    ids: true
    entries:
      - { id: "true", text: "true", tags: { truth: "true" } }
      - { id: half-true, text: half true, tags: { truth: half-true } }
      - { id: "false", text: "false", tags: { truth: "false" } }

  table.rumour.teller:
    entries:
      - { text: carter, says: swears }
      - { text: laundress, says: has heard }
      - { text: drunken sexton, says: insists }
      - { text: child on a wall, says: announces }
      - { text: pedlar, says: will tell anyone }
      - { text: off-duty guard, says: lets slip }
      - { text: beggar, says: reveals for a penny }
      - { text: barber, says: murmurs over the razor }
      - { text: novice, says: blurts out }
      - { text: old soldier, says: grumbles }
      - { text: fishwife, says: shouts }
      - { text: stable boy, says: bets you }
      - { text: schoolmistress, says: regrets to say }
      - { text: ballad seller, says: sings }
      - { text: dismissed footman, says: hints }
      - { text: goose girl, says: is certain }
      - { text: travelling dentist, says: remarks }
      - { text: ferryman, says: mentions halfway across }
      - { text: innkeeper's mother, says: declares }
      - { text: anonymous note, says: warns }
      - { text: chimney sweep, says: has it from a cook }
      - { text: pilgrim, says: was told in a dream }
      - { text: lamplighter, says: whispers }
      - { text: notary, says: has it in writing }
      - { text: prisoner in the stocks, says: calls out }
      - { text: cooper, says: complains }
      - { text: shepherd, says: reckons }
      - { text: card player, says: confides }
      - { text: midwife, says: knows for a fact }
      - { text: parrot, says: keeps repeating }
      - { text: tinker, says: claims }
      - { text: nervous curate, says: fears }
      - { text: scrawl on the privy wall, says: says }
      - { text: wine merchant, says: has it on good authority }
      - { text: bargeman, says: maintains }
      - { text: rat catcher, says: mutters }
      - { text: apprentice, says: boasts of knowing }
      - { text: blind fiddler, says: has overheard }
      - { text: widow at the pump, says: is telling everyone }
      - { text: courier, says: pants }

  table.rumour.story:
    description: PLACE stands for the place. The fact is for the game master alone.
    entries:
      - text: the dogs of PLACE all face north at midnight
        fact: Something is tunnelling in from that side, four yards a night.
        tags: { truth: "true" }
      - text: someone in PLACE is paying in coins from a king's tomb
        fact: The baker found a way in behind her oven, and has been followed out.
        tags: { truth: "true" }
      - text: one house in PLACE has more windows outside than inside
        fact: A deposed prince has lived in the walled-off room for nine years.
        tags: { truth: "true" }
      - text: nobody has died in PLACE since last winter
        fact: Death is locked in a cellar there, and the very ill are begging for the key.
        tags: { truth: "true" }
      - text: the children of PLACE share an imaginary friend
        fact: It is real, and has asked them to leave the doors unbarred on Friday.
        tags: { truth: "true" }
      - text: a stranger is buying up every mirror in PLACE
        fact: She is hunting her reflection, which has committed two murders.
        tags: { truth: "true" }
      - text: the taxes from PLACE never reached the capital
        fact: The collector is hiding in a hayloft with the chest and a broken leg.
        tags: { truth: "true" }
      - text: there is a second town underneath PLACE
        fact: It has the same streets and the same names on the doors.
        tags: { truth: "true" }
      - text: the bees are leaving PLACE
        fact: They did so before the last earthquake too, twelve days ahead.
        tags: { truth: "true" }
      - text: a wolf attends prayers in PLACE
        fact: It is the former priest, and it hopes that someone will notice.
        tags: { truth: "true" }
      - text: the watch in PLACE will not patrol after rain
        fact: Wet footprints join their rounds, one more pair each time.
        tags: { truth: "true" }
      - text: a letter has reached PLACE sixty years late
        fact: It orders the garrison's relief, and the dead garrison has heard.
        tags: { truth: "true" }
      - text: the old beggar in PLACE owns half the houses there
        fact: She is choosing an heir by seeing who gives her supper.
        tags: { truth: "true" }
      - text: somebody is chalking numbers on the doors of PLACE
        fact: An enemy quartermaster is allotting billets for the spring.
        tags: { truth: "true" }
      - text: a dragon has been seen over PLACE
        fact: It is a smugglers' kite, but a real dragon has taken a fancy to it.
        tags: { truth: half-true }
      - text: the well in PLACE grants wishes
        fact: A rich recluse listens at the bottom, and grants the spiteful ones.
        tags: { truth: half-true }
      - { text: a vampire is at work in PLACE, fact: "The doctor is taking the blood, to keep one asleep.", tags: { truth: half-true } }
      - text: there is gold in the stream above PLACE
        fact: It is washing out of a mass grave, one ring at a time.
        tags: { truth: half-true }
      - text: the healer in PLACE can cure anything
        fact: She only moves the illness, to people in the next valley.
        tags: { truth: half-true }
      - text: a ghost walks the roofs of PLACE
        fact: It is a sleepwalking girl, but somebody dead is holding her hand.
        tags: { truth: half-true }
      - text: the queen is living in PLACE in disguise
        fact: It is the queen's double, who has run away with a state secret.
        tags: { truth: half-true }
      - text: bandits mean to burn PLACE at harvest
        fact: They mean to defend it, and the landlord means to burn it.
        tags: { truth: half-true }
      - text: a statue in PLACE weeps real tears
        fact: A lead pipe has cracked behind it, and leads to a flooded vault.
        tags: { truth: half-true }
      - text: a hero lies buried in PLACE with a magic sword
        fact: The sword is there, but the hero got out.
        tags: { truth: half-true }
      - text: the innkeeper in PLACE murders guests
        fact: They pay him to say so, and leave by the cellar with new names.
        tags: { truth: half-true }
      - text: a witch has cursed the cattle of PLACE
        fact: She cursed the grass, to keep them off what is sprouting in it.
        tags: { truth: half-true }
      - text: a child in PLACE speaks the language of angels
        fact: It is a naval cipher, and she is repeating fleet orders.
        tags: { truth: half-true }
      - { text: every cat in PLACE is a spy, fact: Only one is., tags: { truth: half-true } }
      - text: plague has broken out in PLACE
        fact: A land agent paints the spots on, and buys the empty houses.
        tags: { truth: "false" }
      - text: the miller in PLACE grinds bones into the flour
        fact: A rival spread the tale, and has now planted the bones.
        tags: { truth: "false" }
      - { text: an army is three days from PLACE, fact: It is nine deserters lighting two hundred campfires., tags: { truth: "false" } }
      - text: a treasure is buried under the oldest tree in PLACE
        fact: The owner wants the stump dug out for nothing.
        tags: { truth: "false" }
      - text: the new teacher in PLACE is a werewolf
        fact: He slips out at full moon to teach the serfs to read.
        tags: { truth: "false" }
      - text: the bridge into PLACE is about to fall
        fact: The ferryman says so, and has bought a saw in case he is doubted.
        tags: { truth: "false" }
      - { text: the foundlings of PLACE are changelings, fact: They all have the magistrate's ears., tags: { truth: "false" } }
      - text: a saint will appear in PLACE on market day
        fact: Pickpockets have hired an actress, who has begun to hear voices.
        tags: { truth: "false" }
      - text: the ale in PLACE makes people tell the truth
        fact: It is ordinary ale, but people have been glad of the excuse.
        tags: { truth: "false" }
      - text: a monster lives in the drains of PLACE
        fact: Coiners make the roaring, to cover the noise of their press.
        tags: { truth: "false" }
      - text: the lord of PLACE has been dead for a month
        fact: He is in bed with shame, and his heirs have ordered the coffin anyway.
        tags: { truth: "false" }
      - text: anyone who sleeps a year in PLACE is freed from debt
        fact: A mine owner started the story, and has the gates ready.
        tags: { truth: "false" }
      - text: the scarecrows around PLACE move at night
        fact: Two lovers shift them as signals, and one has missed three nights.
        tags: { truth: "false" }
      - text: you are coming to PLACE to kill somebody
        fact: Someone with a murder planned has been describing you for a week.
        tags: { truth: "false" }
