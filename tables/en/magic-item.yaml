locale: en

generators:
  table.magic-item:
    description: A magic item whose name and appearance hint at its power.
    vars:
      form: { pick: table.magic-item.form }
      magic: { pick: table.magic-item.power }
    fields:
      name: "{{ form|title }} of {{ magic.title }}"
      power: "When {{ form.use }}, it {{ magic }}."
      appearance: >-
        {{ (form.material ~ ' ' ~ form)|article('indefinite')|upper_first }},
        {{ pick('table.magic-item.mark', where: {theme: magic.tags.theme}) }}.
      quirk: "It {{ pick('table.magic-item.quirk') }}."
      charges: { template: "{{ roll(magic.charges) }}", type: int }

lists:
  table.magic-item.form:
    description: An object, what it is made of, and the gesture that wakes it.
    entries:
      - { text: bell, material: bronze, use: rung }
      - { text: key, material: iron, use: turned in the air }
      - { text: lantern, material: horn, use: unshuttered }
      - { text: comb, material: ivory, use: drawn through the hair }
      - { text: ring, material: pewter, use: twisted three times }
      - { text: cloak, material: grey wool, use: turned inside out }
      - { text: dagger, material: obsidian, use: unsheathed }
      - { text: staff, material: blackthorn, use: struck on the ground }
      - { text: flute, material: swan-bone, use: played }
      - { text: mirror, material: silver, use: breathed on }
      - { text: glove, material: eelskin, use: pulled on }
      - { text: mask, material: limewood, use: worn }
      - { text: spoon, material: applewood, use: licked }
      - { text: thimble, material: gold, use: tapped twice }
      - { text: hourglass, material: amber, use: turned over }
      - { text: fan, material: peacock-feather, use: snapped open }
      - { text: pipe, material: clay, use: smoked }
      - { text: drum, material: goatskin, use: beaten }
      - { text: coin, material: electrum, use: tossed }
      - { text: needle, material: whalebone, use: threaded }
      - { text: goblet, material: green glass, use: drained }
      - { text: belt, material: sharkskin, use: tightened }
      - { text: hat, material: beaver-felt, use: doffed }
      - { text: whistle, material: tin, use: blown }
      - { text: sword, material: black steel, use: raised overhead }
      - { text: shield, material: elm, use: struck }
      - { text: horseshoe, material: copper, use: held points down }
      - { text: candlestick, material: brass, use: given a lit candle }
      - { text: spindle, material: yew, use: spun }
      - { text: scarf, material: yellow silk, use: knotted }
      - { text: die, material: jet, use: rolled }
      - { text: quill, material: raven, use: dipped in ink }
      - { text: hammer, material: meteoric iron, use: swung }
      - { text: locket, material: enamel, use: opened }
      - { text: doll, material: straw, use: rocked }
      - { text: monocle, material: rock crystal, use: polished }
      - { text: kettle, material: dented copper, use: brought to the boil }
      - { text: spur, material: gilt, use: set spinning }
      - { text: book, material: birch-bark, use: read aloud }
      - { text: umbrella, material: oilcloth, use: unfurled }

  table.magic-item.power:
    description: What one charge does, and the title that the item takes from it.
    entries:
      - { text: parts a river for as long as the bearer can hold one breath, title: the Dry Crossing, charges: 1d3, tags: { theme: water } }
      - { text: lets everyone within reach breathe water for an hour, title: the Pearl Diver, charges: 1d4 + 1, tags: { theme: water } }
      - { text: "calls a silent boat to any shore, with room for six", title: the Ferryman, charges: 1d4, tags: { theme: water } }
      - text: fills a valley with fog that only the bearer can see through
        title: the Smuggler's Dawn
        charges: 1d4 + 1
        tags: { theme: water }
      - { text: makes a puddle show the last person who stepped in it, title: the Telling Rain, charges: 2d4, tags: { theme: water } }
      - { text: puts out every flame within a hundred paces, title: the Curfew, charges: 2d4, tags: { theme: fire } }
      - { text: "restores one burnt thing from its ashes, for an hour", title: the Second Reading, charges: 1d4, tags: { theme: fire } }
      - text: lets the bearer step into one hearth and out of another in the same town
        title: the Chimney Sweep
        charges: 1d4
        tags: { theme: fire }
      - { text: makes one piece of metal in sight too hot to hold, title: the Angry Smith, charges: 2d4, tags: { theme: fire } }
      - { text: sets the next liar's breath smoking, title: the Inquisitor, charges: 2d6, tags: { theme: fire } }
      - { text: "makes a corpse answer one question, rudely", title: the Late Witness, charges: 1d4 + 1, tags: { theme: death } }
      - { text: gives the bearer every sign of death until dawn, title: the Early Funeral, charges: 1d3, tags: { theme: death } }
      - { text: puts off one wound until the same hour tomorrow, title: the Reprieve, charges: 1d3, tags: { theme: death } }
      - { text: shows the footprints of the dead in pale blue, title: the Last Walk, charges: 2d4, tags: { theme: death } }
      - text: summons four skeletons who will carry anything, but never fight
        title: the Pallbearers
        charges: 1d4
        tags: { theme: death }
      - { text: sends everyone who is sitting down to sleep, title: the Long Sermon, charges: 1d4, tags: { theme: dream } }
      - { text: lets the bearer walk into the dream of a named sleeper, title: the Night Guest, charges: 1d4, tags: { theme: dream } }
      - { text: takes the last minute out of one person's memory, title: the Second Impression, charges: 1d4 + 1, tags: { theme: dream } }
      - text: brings one object back from last night's dream, until noon
        title: the Morning Gift
        charges: 1d3
        tags: { theme: dream }
      - { text: makes a stranger sure of having grown up with the bearer, title: the Old Friend, charges: 1d4, tags: { theme: dream } }
      - { text: lends the bearer the eyes of the nearest bird, title: the Rook's Errand, charges: 2d4, tags: { theme: beast } }
      - { text: calls every rat within a mile to hear one proposal, title: the Low Parliament, charges: 1d3, tags: { theme: beast } }
      - text: turns the bearer into a hare until somebody says the word "hare"
        title: the Open Field
        charges: 1d4
        tags: { theme: beast }
      - { text: makes every horse in sight sit down, title: the Failed Charge, charges: 1d4 + 1, tags: { theme: beast } }
      - { text: "gives one animal speech, and opinions, for an hour", title: the Honest Ass, charges: 2d4, tags: { theme: beast } }
      - { text: opens a door in any stone wall for ten heartbeats, title: the Mason's Secret, charges: 1d4, tags: { theme: stone } }
      - text: makes the bearer as heavy as a millstone, and as hard to hurt
        title: the Stubborn Miller
        charges: 1d4 + 1
        tags: { theme: stone }
      - { text: has a wall repeat the last words spoken beside it, title: the Eavesdropper, charges: 2d4, tags: { theme: stone } }
      - { text: makes a statue step down and follow for a mile, title: the Marble Escort, charges: 1d3, tags: { theme: stone } }
      - { text: raises a flight of thirty steps out of bare ground, title: the Short Siege, charges: 1d3, tags: { theme: stone } }
      - { text: carries twenty words to anyone under the open sky, title: the Far Whisper, charges: 2d6, tags: { theme: wind } }
      - text: lets everyone holding hands fall as slowly as thistledown
        title: the Gentle Descent
        charges: 1d4 + 1
        tags: { theme: wind }
      - text: swallows all the sound in a room, to let it out a minute later
        title: the Held Breath
        charges: 2d4
        tags: { theme: wind }
      - { text: raises a wind that blows towards the nearest way out, title: the Prisoner's Hope, charges: 2d4, tags: { theme: wind } }
      - { text: turns every arrow in flight back the way it came, title: the Contrary Gale, charges: 1d3, tags: { theme: wind } }
      - text: makes dead wood sprout, be it door, spear or gallows
        title: the Unseasonable Spring
        charges: 1d4 + 1
        tags: { theme: green }
      - { text: grows a wall of brambles across the path just taken, title: the Closed Road, charges: 1d4, tags: { theme: green } }
      - { text: ripens one field or orchard overnight, title: the Hungry Year, charges: 1d3, tags: { theme: green } }
      - { text: hides the bearer inside a living tree until nightfall, title: the Hunted King, charges: 1d4, tags: { theme: green } }
      - { text: makes nettles spring up wherever a named person treads, title: the Long Grudge, charges: 1d3, tags: { theme: green } }

  table.magic-item.mark:
    description: What a power of each theme does to the look of its item.
    entries:
      - { text: always beaded with salt water, tags: { theme: water } }
      - { text: crusted with tiny living barnacles, tags: { theme: water } }
      - { text: marked with a tideline that moves twice a day, tags: { theme: water } }
      - { text: wrapped in weed that never dries, tags: { theme: water } }
      - { text: rippling as if seen at the bottom of a stream, tags: { theme: water } }
      - { text: warm as a new loaf, tags: { theme: fire } }
      - { text: scorched with the print of a small hand, tags: { theme: fire } }
      - { text: trailing a thread of smoke, tags: { theme: fire } }
      - { text: "veined with red, like an ember", tags: { theme: fire } }
      - { text: covered in soot that comes back overnight, tags: { theme: fire } }
      - { text: tied with a mourning ribbon, tags: { theme: death } }
      - { text: smelling of lilies and turned earth, tags: { theme: death } }
      - { text: set with a row of milk teeth, tags: { theme: death } }
      - { text: "inscribed with eleven names, ten of them struck out", tags: { theme: death } }
      - { text: cold enough to mist the breath, tags: { theme: death } }
      - { text: never quite the colour you remember, tags: { theme: dream } }
      - { text: painted with an eye that is shut by day, tags: { theme: dream } }
      - { text: attended by a white moth, tags: { theme: dream } }
      - { text: dusted with poppy seeds, tags: { theme: dream } }
      - { text: casting the shadow of something else, tags: { theme: dream } }
      - { text: covered in tooth marks, tags: { theme: beast } }
      - { text: growing a winter coat, tags: { theme: beast } }
      - { text: "beating with a small, quick pulse", tags: { theme: beast } }
      - { text: patterned with paw prints that change places, tags: { theme: beast } }
      - { text: hung with feathers that bristle at strangers, tags: { theme: beast } }
      - { text: three times as heavy as it looks, tags: { theme: stone } }
      - { text: stamped with a mason's mark, tags: { theme: stone } }
      - { text: set with a fossil snail, tags: { theme: stone } }
      - { text: slowly turning to granite at one end, tags: { theme: stone } }
      - { text: shedding a trickle of sand, tags: { theme: stone } }
      - { text: tied to a string so that it cannot drift off, tags: { theme: wind } }
      - { text: humming before a storm, tags: { theme: wind } }
      - { text: hung with ribbons that flutter indoors, tags: { theme: wind } }
      - { text: marked with a compass rose of nine points, tags: { theme: wind } }
      - { text: mottled with clouds that move, tags: { theme: wind } }
      - { text: putting out one green leaf, tags: { theme: green } }
      - { text: furred with moss on its north side, tags: { theme: green } }
      - { text: wound about with living ivy, tags: { theme: green } }
      - { text: sticky with sap, tags: { theme: green } }
      - { text: yellow with pollen in every season, tags: { theme: green } }

  table.magic-item.quirk:
    entries:
      - sulks for a day if it is not thanked
      - screams when it is sold for less than it was bought for
      - turns up each morning in the pack of whoever slept worst
      - makes cats follow its bearer in single file
      - works only for someone who is in debt
      - sours all milk within ten paces
      - snores
      - gives its bearer the accent of a country that sank
      - refuses to cross a bridge unless it is covered up
      - appears in the portrait of a wanted traitor
      - whispers the name of its last owner, who is still looking for it
      - makes its bearer's shadow arrive a moment late
      - must be put to bed with a story
      - grows heavier with each lie told near it
      - has a twin, whose bearer feels every use
      - takes a gold coin from the nearest purse at each new moon
      - makes its bearer unable to refuse a meal
      - giggles at funerals
      - can be seen through any cloth by children under seven
      - turns one lock of its bearer's hair white with each use
      - drags towards the tomb of its maker
      - regains a charge when it is stolen
      - leaves its bearer speaking in questions for an hour
      - belongs by law to the crown, and says so to guards
      - makes nearby bells ring once as it passes
      - smells strongly of onions when danger is past
      - wipes its bearer's name from anything written
      - will not work twice under the same roof
      - is holy to a small and very persistent sect
      - makes its bearer sleepwalk a hundred paces north
      - weeps in the presence of royal blood
      - is jealous, and hides other magic items
      - brings a short shower of rain after each use
      - makes all its bearer's food taste of turnip
      - counts aloud, very softly, down from a large number
      - shows in mirrors as a live snake
      - works only for the barefoot
      - attracts proposals of marriage
      - repeats at dinner what its bearer said while asleep
      - hatches when its last charge is spent
