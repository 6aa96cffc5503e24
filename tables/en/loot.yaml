locale: en

generators:
  table.loot:
    description: A hoard of coins, gems and one work of art.
    fields:
      coins: >-
        {% set coin = pick('table.loot.coin') %}
        {{ roll(coin.amount) }} {{ coin|plural }}, {{ pick('table.loot.stash') }}
      gems: { generate: table.loot.gem, count: 1d3 }
      art: { generate: table.loot.art }

  table.loot.gem:
    description: One gem, and its value in silver pieces.
    vars:
      stone: { pick: table.loot.stone }
      cut: { pick: table.loot.cut }
    fields:
      name: "{{ stone|article('indefinite') }} {{ cut }}"
      value: { template: "{{ stone.value * cut.worth }}", type: int }

  table.loot.art:
    description: One work of art, and its value in silver pieces.
    vars:
      work: { pick: table.loot.work }
    fields:
      name: "{{ work|article('indefinite') }} showing {{ pick('table.loot.scene') }}"
      value: { template: "{{ work.value * roll('1d4 + 1') }}", type: int }

  table.loot.unidentified:
    description: What an item looks like, what it really is, and the clue that gives it away.
    vars:
      item: { pick: table.loot.mystery }
    fields:
      look: "{{ item }}"
      nature: "{{ item.nature }}"
      clue: "{{ item.clue }}"

lists:
  table.loot.coin:
    description: One coin for each metal, and how many of them a hoard holds.
    entries:
      - { text: copper penny, amount: 4d100 + 20, weight: 2 }
      - { text: silver piece, amount: 3d40 + 10, weight: 3 }
      - { text: gold crown, amount: 4d10, weight: 1 }

  table.loot.stash:
    description: Where the coins are, or what is odd about them.
    entries:
      - sewn into a saddle blanket
      - baked into a loaf
      - at the bottom of a jar of honey
      - in a purse marked "for the assassin"
      - stamped with the face of a king not yet crowned
      - each bitten by the same crooked tooth
      - in a hollow wooden leg
      - still wet with seawater
      - counted into pay packets for a garrison
      - in a temple's poor box, its seal unbroken
      - strung on a wire like beads
      - inside a stuffed pike
      - wrapped in a ransom note
      - set in a block of tallow
      - in a child's boot
      - laid out as pieces in an unfinished game
      - in a helmet, with a list of who owes what
      - all struck with two heads
      - under the false floor of a birdcage
      - smelling of the grave
      - in a stocking embroidered with a duchess's initials
      - dyed red by a bank's thief trap
      - in a beehive, with the bees
      - stacked inside a hollow candle
      - in a wedding cup tied with black ribbon
      - minted by a city that denies it ever rebelled
      - packed in a cannon
      - in a bag that a goose is sitting on
      - with a receipt for one soul
      - in a tax collector's satchel, with an arrow through it
      - hidden in a cheese
      - stitched between the plates of a coat
      - in a skull stoppered with wax
      - clipped so neatly that only scales would tell
      - in a chamber pot, under a cloth
      - pressed between the pages of a hymnal
      - each scratched with one letter of a message
      - in the belly of a lute
      - too warm, as if just handled
      - with a note that says "half now"

  table.loot.stone:
    description: Gems, with the value of a poor one.
    entries:
      - { text: agate, value: 5 }
      - { text: carnelian, value: 8 }
      - { text: bloodstone, value: 10 }
      - { text: moonstone, value: 15 }
      - { text: onyx, value: 10 }
      - { text: jasper, value: 5 }
      - { text: garnet, value: 20 }
      - { text: amethyst, value: 20 }
      - { text: citrine, value: 12 }
      - { text: turquoise, value: 10 }
      - { text: opal, value: 50 }
      - { text: topaz, value: 40 }
      - { text: emerald, value: 120 }
      - { text: ruby, value: 150 }
      - { text: sapphire, value: 120 }
      - { text: diamond, value: 200 }
      - { text: aquamarine, value: 40 }
      - { text: peridot, value: 25 }
      - { text: spinel, value: 45 }
      - { text: tourmaline, value: 30 }
      - { text: black pearl, value: 80 }
      - { text: river pearl, value: 20 }
      - { text: amber drop, value: 12 }
      - { text: jet bead, value: 5 }
      - { text: coral bead, value: 10 }
      - { text: jade disc, value: 30 }
      - { text: lapis tablet, value: 18 }
      - { text: malachite egg, value: 8 }
      - { text: smoky quartz, value: 6 }
      - { text: rose quartz, value: 6 }
      - { text: tiger's eye, value: 8 }
      - { text: sunstone, value: 15 }
      - { text: zircon, value: 20 }
      - { text: beryl, value: 30 }
      - { text: chrysoprase, value: 15 }
      - { text: fire opal, value: 70 }
      - { text: star sapphire, value: 180 }
      - { text: toadstone, value: 25 }
      - { text: obsidian tear, value: 4 }
      - { text: alexandrite, value: 100 }

  table.loot.cut:
    description: What sets a gem apart, and by how much that multiplies its value.
    entries:
      - { text: with a crack across it, worth: 1 }
      - { text: prised roughly from a setting, worth: 1 }
      - { text: worn smooth in a bird's gizzard, worth: 1 }
      - { text: drilled for a button, worth: 1 }
      - { text: clouded by fire, worth: 1 }
      - { text: with glue on the back, worth: 1 }
      - { text: chipped by a sword cut, worth: 1 }
      - { text: scratched with a pawnbroker's number, worth: 1 }
      - { text: still in its crust of dirt, worth: 1 }
      - { text: spoiled by an apprentice, worth: 1 }
      - { text: cut as a tiny skull, worth: 2 }
      - { text: engraved with a lover's initials, worth: 2 }
      - { text: made to serve as a false eye, worth: 2 }
      - { text: carved as a sleeping mouse, worth: 2 }
      - { text: numbered seven of nine, worth: 2 }
      - { text: hollowed to hold poison, worth: 2 }
      - { text: shaped as a twelve-sided die, worth: 2 }
      - { text: wrapped in a jeweller's apology, worth: 2 }
      - { text: shaped to fit a missing tooth, worth: 2 }
      - { text: tied to a fishing line, worth: 2 }
      - { text: cut as the seal of an extinct house, worth: 3 }
      - { text: with a flaw shaped like a coastline, worth: 3 }
      - { text: that darkens before rain, worth: 3 }
      - { text: engraved with a prayer too small to read, worth: 3 }
      - { text: that never warms in the hand, worth: 3 }
      - { text: with notches like a key's, worth: 3 }
      - { text: from the hilt of a famous sword, worth: 3 }
      - { text: that hums beside its twin, worth: 3 }
      - { text: bearing a judge's profile, worth: 3 }
      - { text: that magpies will not touch, worth: 3 }
      - { text: as big as a walnut, worth: 5 }
      - { text: without a single flaw, worth: 4 }
      - { text: missing from the crown, worth: 6 }
      - { text: that glows for an hour after sunset, worth: 5 }
      - { text: taken from an idol's forehead, worth: 5 }
      - { text: signed by a master who lost both hands, worth: 4 }
      - { text: with a ballad written about it, worth: 4 }
      - { text: of a colour that no dealer has seen, worth: 5 }
      - { text: with a tiny door inside it, worth: 6 }
      - { text: promised in a treaty, worth: 5 }

  table.loot.work:
    description: Works of art that can bear a picture, with half the value of a poor one.
    entries:
      - { text: tapestry, value: 90 }
      - { text: ivory panel, value: 60 }
      - { text: enamelled snuffbox, value: 35 }
      - { text: silver platter, value: 45 }
      - { text: painted fan, value: 15 }
      - { text: stained-glass roundel, value: 30 }
      - { text: gilt triptych, value: 110 }
      - { text: cameo brooch, value: 40 }
      - { text: bronze relief, value: 55 }
      - { text: lacquered screen, value: 70 }
      - { text: illuminated page, value: 25 }
      - { text: drinking horn, value: 20 }
      - { text: porcelain vase, value: 65 }
      - { text: embroidered cope, value: 75 }
      - { text: oil painting, value: 80 }
      - { text: parade shield, value: 60 }
      - { text: carved walrus tusk, value: 35 }
      - { text: mosaic tabletop, value: 85 }
      - { text: gold medallion, value: 70 }
      - { text: music box, value: 50 }
      - { text: alabaster urn, value: 55 }
      - { text: woodcut, value: 5 }
      - { text: silk banner, value: 40 }
      - { text: miniature on vellum, value: 25 }
      - { text: inlaid crossbow, value: 60 }
      - { text: engraved ostrich egg, value: 30 }
      - { text: harpsichord lid, value: 45 }
      - { text: pewter tankard, value: 8 }
      - { text: reliquary, value: 120 }
      - { text: marble frieze, value: 100 }
      - { text: tooled saddle, value: 35 }
      - { text: charcoal sketch, value: 10 }
      - { text: crystal goblet, value: 50 }
      - { text: cedar chest, value: 30 }
      - { text: lace veil, value: 25 }
      - { text: clock face, value: 45 }
      - { text: jade seal, value: 65 }
      - { text: puppet theatre, value: 20 }
      - { text: etched breastplate, value: 75 }
      - { text: amber gaming board, value: 95 }

  table.loot.scene:
    entries:
      - a coronation, with one guest scratched out
      - hares putting a hunter on trial
      - the capital under water
      - a saint picking a lock
      - the present queen as a goose girl
      - a battle won by the side that lost it
      - Death losing at skittles
      - a wedding at which nobody smiles
      - the way into a fortress by its drains
      - seven sisters and eight shadows
      - a whale with a monastery on its back
      - the night sky with one star too many
      - a bishop dancing with a bear
      - this very room, with one more door
      - a dragon being taught to read
      - the twelve months as quarrelling cooks
      - a knight fleeing from a snail
      - a shipwreck watched by a man with a lantern
      - an orchard hung with keys
      - the old king's murder, and who held the ladder
      - a giant asleep under a familiar hill
      - two armies sharing a meal
      - a fox preaching to hens
      - someone very like one of the party
      - a city on the moon
      - a midwife swapping two cradles
      - a tower being built from the top down
      - the winds playing cards for a ship
      - a mermaid in a witness box
      - a lost dance, step by step
      - a funeral procession of cats
      - a bridge that has not been built yet
      - the artist, begging to be let out
      - a harvest of swords
      - a philosopher arguing with an echo
      - a stag with candles on its antlers
      - a mine, with one gallery picked out in red
      - winter being led away in chains
      - a banker weighing a feather
      - lovers escaping in a laundry basket

  table.loot.mystery:
    description: The text is what the finder sees.
    entries:
      - { text: a flask of grey sludge, nature: a potion that turns the drinker to stone for an hour, clue: The cork has become a pebble. }
      - { text: a coil of frayed rope, nature: a rope that climbs by itself when whistled to, clue: One end is always on top of the pile. }
      - { text: a plain tin ring, nature: a ring of water breathing, clue: "It leaves a wet mark on the finger, tasting of salt." }
      - { text: a pair of darned socks, nature: socks that silence every footstep, clue: Coins shaken inside them make no sound. }
      - text: a blank notebook
        nature: a spy's book, which copies whatever is written in its twin
        clue: It sometimes smells of fresh ink.
      - { text: a rusty nail, nature: a nail that pins a ghost in place, clue: Its shadow has something wriggling on the point. }
      - text: a stub of black candle
        nature: a candle whose light only its holder can see
        clue: The wick is hot and shortening, with no flame.
      - { text: a cracked hand mirror, nature: a mirror that shows the room as it was yesterday, clue: Your own face is not in it. }
      - { text: a bag of dried peas, nature: seeds that each sprout an armed soldier, clue: They settle into ranks when poured out. }
      - { text: a dented tankard, nature: a cup that makes any poison harmless, clue: A dead wasp dropped in it flies away. }
      - { text: "a smooth, warm stone", nature: "a dragon's egg, a month from hatching", clue: It rolls a little towards any fire. }
      - text: a moth-eaten grey shawl
        nature: a shawl that makes its wearer easy to forget
        clue: It keeps being left off the list of loot.
      - { text: a bent brass key, nature: "a key to any lock, good for one turn", clue: Its teeth are different each time you count them. }
      - { text: a jar of pickled eyes, nature: sentries that scream when a stranger passes, clue: They all look at whoever came in last. }
      - { text: a child's wooden sword, nature: a blade that wounds only the undead, clue: The notches in it hold splinters of old bone. }
      - { text: a stick of blue chalk, nature: chalk whose drawn doors open, clue: A draught comes from the smear on its wrapper. }
      - text: a lady's left glove
        nature: a cursed glove that steals without its wearer's knowledge
        clue: There is a spoon in it, and later there are two.
      - text: a tarnished whistle
        nature: a whistle that summons a dead huntsman's hounds
        clue: Living dogs lie flat at the sight of it.
      - text: an empty corked bottle
        nature: a bottled gale, enough for a day's sailing
        clue: The cork is wired down, and the glass shivers.
      - text: a heel of stale bread
        nature: a loaf that grows back from any crumb overnight
        clue: It bears the tooth marks of a dozen different mouths.
      - text: a lead coin
        nature: a coin that returns to its spender by midnight
        clue: It carries the test cuts of twenty angry merchants.
      - text: a compass with no north
        nature: a compass that points to whoever most wants you dead
        clue: The needle swings round when you insult someone.
      - { text: a clay frog, nature: an ambassador under a curse, clue: It wears a tiny chain of office. }
      - text: a vial of red ink
        nature: ink that makes any signed promise binding
        clue: The label reads "I will not spill this", and it cannot be spilled.
      - text: a threadbare doormat
        nature: a flying carpet, cut down by someone who did not know
        clue: Dust lies under it, but it is a hair above the dust.
      - { text: a bone needle, nature: a needle that sews wounds shut without a scar, clue: The hole it makes in leather closes up. }
      - { text: a horseshoe wrapped in wool, nature: a shoe that lets a horse gallop on water, clue: It floats. }
      - { text: an ugly iron brooch, nature: a charm that draws arrows to its wearer, clue: The cloak it is pinned to has nineteen holes. }
      - { text: a pouch of fine sand, nature: "sleeping sand, enough for a barracks", clue: A mouse is snoring in it. }
      - text: a pair of scratched spectacles
        nature: lenses that translate any writing
        clue: The maker's mark is in each reader's mother tongue.
      - { text: a wax apple, nature: a cure for any one disease, clue: The bite taken out of it is healing. }
      - text: a brass doorknob
        nature: the way into a hidden room, from any wall it is pressed to
        clue: Now and then somebody tries it from the other side.
      - text: a knotted bootlace
        nature: three hours of time, one tied in each knot
        clue: A fly that lands on it hangs still for a long while.
      - { text: a chipped chess queen, nature: a listening post for a distant sorceress, clue: Its ears are carved in far too much detail. }
      - { text: a sooty lamp wick, nature: "a fire spirit, starved almost to nothing", clue: It leans towards oil. }
      - text: a roll of stained bandage
        nature: a mummy's wrapping, which its owner can always find
        clue: The loose end keeps pointing south.
      - text: a wooden spoon
        nature: a wand of lightning, disguised by a careful witch
        clue: The hair rises on the arm that stirs with it.
      - { text: a seashell stopped with wax, nature: the stolen voice of a famous singer, clue: It buzzes in tune with any music. }
      - { text: a shabby leather purse, nature: "a young mimic, which lives on coins", clue: "It is always one short, and slightly damp." }
      - text: a splendid jewelled dagger
        nature: a stage prop of glass and paste, with a will hidden in the hilt
        clue: The blade slides in, and something rustles.
