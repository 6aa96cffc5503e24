locale: en

generators:
  table.encounter:
    description: Who the travellers meet, how many, doing what, how far off and in what mood.
    state:
      terrain: { start: road, values: [forest, road, hills, swamp, ruins, underground] }
    vars:
      # A calling template has no state to set, so it may pass the terrain by `with:`.
      terrain: "{{ terrain ?? state.terrain }}"
      who: { pick: table.encounter.creature, where: { terrain: "{{ terrain }}" } }
      count: { template: "{{ roll(who.appearing) }}", type: int }
    templates: >-
      {% set sight = pick('table.encounter.sight', where: {terrain: terrain}) %}
      {% set numbers = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'] %}
      About {{ roll(sight.paces) }} paces {{ sight }},
      {% if count == 1 %}
        {{ who|article('indefinite') }} is
      {% else %}
        {{ numbers[count - 2] }} {{ who|plural }} are
      {% endif %}
      {{ pick('table.encounter.activity', where: {terrain: terrain, mind: who.tags.mind}) }}.
      {{ count == 1 ? who.pronoun|default('it')|capitalize ~ ' is' : 'They are' }}
      {{ pick('table.encounter.mood', where: {mind: who.tags.mind}) }}.

lists:
  table.encounter.sight:
    description: How far one sees in each terrain.
    entries:
      - { text: off through the trees, paces: 2d4 * 10, tags: { terrain: forest } }
      - { text: down the road, paces: 2d6 * 20, tags: { terrain: road } }
      - { text: up the slope, paces: 2d6 * 30, tags: { terrain: hills } }
      - { text: off across the reeds, paces: 2d6 * 10, tags: { terrain: swamp } }
      - { text: off among the fallen walls, paces: 2d4 * 5, tags: { terrain: ruins } }
      - { text: on into the dark, paces: 1d4 * 5 + 5, tags: { terrain: underground } }

  table.encounter.creature:
    description: Folk have hands and speech, and beasts have neither. At most twelve appear.
    entries:
      - { text: poacher, appearing: 1d4, pronoun: he, tags: { terrain: forest, mind: folk } }
      - { text: charcoal burner, appearing: 1d4 + 1, tags: { terrain: forest, mind: folk } }
      - { text: outlawed nun, appearing: 1d3, pronoun: she, tags: { terrain: forest, mind: folk } }
      - { text: moss-bearded troll, appearing: 1d2, pronoun: he, tags: { terrain: forest, mind: folk } }
      - { text: dryad, appearing: 1d3, pronoun: she, tags: { terrain: forest, mind: folk } }
      - { text: goblin truffle hunter, appearing: 2d4, tags: { terrain: forest, mind: folk } }
      - { text: royal forester, appearing: 1d4, pronoun: she, tags: { terrain: forest, mind: folk } }
      - { text: grey wolf, appearing: 2d4, tags: { terrain: forest, mind: beast } }
      - { text: scarred boar, appearing: 1d3, tags: { terrain: forest, mind: beast } }
      - { text: honey-drunk bear, appearing: 1d2, tags: { terrain: forest, mind: beast } }
      - { text: lynx, appearing: 1d2, tags: { terrain: forest, mind: beast } }
      - { text: antlered hound, appearing: 1d6, tags: { terrain: forest, mind: beast } }
      - { text: barefoot pilgrim, appearing: 2d6, tags: { terrain: road, mind: folk } }
      - { text: deserter, appearing: 1d6, pronoun: he, tags: { terrain: road, mind: folk } }
      - { text: tax collector, appearing: 1d2, pronoun: she, tags: { terrain: road, mind: folk } }
      - { text: strolling player, appearing: 1d6 + 1, tags: { terrain: road, mind: folk } }
      - { text: relic seller, appearing: 1d2, pronoun: he, tags: { terrain: road, mind: folk } }
      - { text: knight errant, appearing: 1d3, pronoun: she, tags: { terrain: road, mind: folk } }
      - { text: masked bandit, appearing: 2d4, tags: { terrain: road, mind: folk } }
      - { text: riderless warhorse, appearing: 1d3, tags: { terrain: road, mind: beast } }
      - { text: stray mastiff, appearing: 1d6, tags: { terrain: road, mind: beast } }
      - { text: escaped dancing bear, appearing: 1d2, tags: { terrain: road, mind: beast } }
      - { text: gallows crow, appearing: 2d6, tags: { terrain: road, mind: beast } }
      - { text: runaway ox, appearing: 1d4, tags: { terrain: road, mind: beast } }
      - { text: armed shepherd, appearing: 1d4, pronoun: she, tags: { terrain: hills, mind: folk } }
      - { text: cattle raider, appearing: 2d4, tags: { terrain: hills, mind: folk } }
      - { text: young giant, appearing: 1d2, pronoun: he, tags: { terrain: hills, mind: folk } }
      - { text: tin prospector, appearing: 1d3, pronoun: he, tags: { terrain: hills, mind: folk } }
      - { text: weather witch, appearing: 1d3, pronoun: she, tags: { terrain: hills, mind: folk } }
      - { text: barrow robber, appearing: 1d4 + 1, tags: { terrain: hills, mind: folk } }
      - { text: harpy, appearing: 1d4, pronoun: she, tags: { terrain: hills, mind: folk } }
      - { text: griffin, appearing: 1d2, tags: { terrain: hills, mind: beast } }
      - { text: iron-horned ram, appearing: 1d6, tags: { terrain: hills, mind: beast } }
      - { text: bearded vulture, appearing: 1d6, tags: { terrain: hills, mind: beast } }
      - { text: wild pony, appearing: 2d6, tags: { terrain: hills, mind: beast } }
      - { text: half-grown wyvern, appearing: 1d2, tags: { terrain: hills, mind: beast } }
      - { text: eel catcher, appearing: 1d4, pronoun: he, tags: { terrain: swamp, mind: folk } }
      - { text: bog hag, appearing: 1d3, pronoun: she, tags: { terrain: swamp, mind: folk } }
      - { text: peat cutter, appearing: 1d6, pronoun: she, tags: { terrain: swamp, mind: folk } }
      - { text: smuggler on stilts, appearing: 1d4 + 1, tags: { terrain: swamp, mind: folk } }
      - { text: drowned soldier, appearing: 2d4, tags: { terrain: swamp, mind: folk } }
      - { text: toad priest, appearing: 1d3, pronoun: he, tags: { terrain: swamp, mind: folk } }
      - { text: escaped convict, appearing: 1d4, pronoun: he, tags: { terrain: swamp, mind: folk } }
      - { text: moss-backed crocodile, appearing: 1d3, tags: { terrain: swamp, mind: beast } }
      - { text: calf-sized toad, appearing: 1d4, tags: { terrain: swamp, mind: beast } }
      - { text: giant leech, appearing: 2d4, tags: { terrain: swamp, mind: beast } }
      - { text: man-high heron, appearing: 1d3, tags: { terrain: swamp, mind: beast } }
      - { text: snapping turtle, appearing: 1d4, tags: { terrain: swamp, mind: beast } }
      - { text: tomb robber, appearing: 1d4 + 1, tags: { terrain: ruins, mind: folk } }
      - { text: antiquarian, appearing: 1d2, pronoun: she, tags: { terrain: ruins, mind: folk } }
      - { text: skeleton in livery, appearing: 2d4, tags: { terrain: ruins, mind: folk } }
      - { text: well-spoken ghoul, appearing: 1d4, pronoun: he, tags: { terrain: ruins, mind: folk } }
      - { text: hooded cultist, appearing: 2d4, tags: { terrain: ruins, mind: folk } }
      - { text: gargoyle, appearing: 1d3, tags: { terrain: ruins, mind: folk } }
      - { text: dispossessed heir, appearing: 1d2, pronoun: he, tags: { terrain: ruins, mind: folk } }
      - { text: jackal, appearing: 2d4, tags: { terrain: ruins, mind: beast } }
      - { text: stone lion, appearing: 1d2, tags: { terrain: ruins, mind: beast } }
      - { text: feral temple monkey, appearing: 2d6, tags: { terrain: ruins, mind: beast } }
      - { text: one-eyed basilisk, appearing: "1", tags: { terrain: ruins, mind: beast } }
      - { text: giant scorpion, appearing: 1d3, tags: { terrain: ruins, mind: beast } }
      - { text: lost miner, appearing: 1d4, pronoun: he, tags: { terrain: underground, mind: folk } }
      - { text: kobold sapper, appearing: 2d4, tags: { terrain: underground, mind: folk } }
      - { text: mushroom farmer, appearing: 1d4, pronoun: she, tags: { terrain: underground, mind: folk } }
      - { text: blind monk, appearing: 1d6, pronoun: he, tags: { terrain: underground, mind: folk } }
      - { text: dwarven surveyor, appearing: 1d3, pronoun: she, tags: { terrain: underground, mind: folk } }
      - { text: stooping ogre, appearing: 1d2, pronoun: he, tags: { terrain: underground, mind: folk } }
      - { text: goblin lamp thief, appearing: 1d6 + 1, tags: { terrain: underground, mind: folk } }
      - { text: white cave spider, appearing: 1d4, tags: { terrain: underground, mind: beast } }
      - { text: giant bat, appearing: 2d6, tags: { terrain: underground, mind: beast } }
      - { text: eyeless salamander, appearing: 1d4, tags: { terrain: underground, mind: beast } }
      - { text: ore-eating beetle, appearing: 2d4, tags: { terrain: underground, mind: beast } }
      - { text: armoured mole, appearing: 1d2, tags: { terrain: underground, mind: beast } }

  table.encounter.activity:
    description: Each suits any creature of its terrain and mind, alone or in company.
    entries:
      - { text: cutting down a hanged man who is still giving advice, tags: { terrain: forest, mind: folk } }
      - { text: nailing small shoes to an oak, tags: { terrain: forest, mind: folk } }
      - { text: turning the path's waymarks to point the other way, tags: { terrain: forest, mind: folk } }
      - { text: skinning a white stag that wears the queen's collar, tags: { terrain: forest, mind: folk } }
      - { text: smoking bees out of a suit of armour, tags: { terrain: forest, mind: folk } }
      - { text: digging under a thorn tree with a torn map, tags: { terrain: forest, mind: folk } }
      - { text: lowering a basket of bread into a hollow trunk, tags: { terrain: forest, mind: folk } }
      - { text: circling a tree with a bailiff in it, tags: { terrain: forest, mind: beast } }
      - { text: tearing open a courier's saddlebags, tags: { terrain: forest, mind: beast } }
      - { text: "dragging a trap, its chain and its stake", tags: { terrain: forest, mind: beast } }
      - { text: standing guard over a sleeping child, tags: { terrain: forest, mind: beast } }
      - { text: unearthing a door among the roots, tags: { terrain: forest, mind: beast } }
      - { text: "crossing a ring of toadstools, and coming out a little older each time", tags: { terrain: forest, mind: beast } }
      - { text: raiding the offerings at a woodland shrine, tags: { terrain: forest, mind: beast } }
      - { text: heaving a coffin back onto a cart while something inside knocks, tags: { terrain: road, mind: folk } }
      - { text: setting up a toll gate made of two chairs and a rope, tags: { terrain: road, mind: folk } }
      - { text: tearing down every copy of one wanted poster, tags: { terrain: road, mind: folk } }
      - { text: burying a strongbox behind a milestone, tags: { terrain: road, mind: folk } }
      - { text: trying on the clothes from an overturned coach, tags: { terrain: road, mind: folk } }
      - { text: arguing with the prisoner in a crossroads cage, tags: { terrain: road, mind: folk } }
      - { text: haggling with a child over the price of a bishop's mitre, tags: { terrain: road, mind: folk } }
      - { text: eating a wedding feast spilled from a wagon, tags: { terrain: road, mind: beast } }
      - { text: following a trail of blood and barley towards town, tags: { terrain: road, mind: beast } }
      - { text: "blocking a bridge, with six carts waiting to cross", tags: { terrain: road, mind: beast } }
      - { text: trailing a banner from a battle that nobody has heard of yet, tags: { terrain: road, mind: beast } }
      - { text: keeping watch beside a dead messenger, tags: { terrain: road, mind: beast } }
      - { text: following a cart that has no driver, tags: { terrain: road, mind: beast } }
      - { text: rooting through a pedlar's abandoned pack, tags: { terrain: road, mind: beast } }
      - { text: stacking wet wood on the invasion beacon, tags: { terrain: hills, mind: folk } }
      - { text: moving a boundary stone a long way south, tags: { terrain: hills, mind: folk } }
      - { text: levering the capstone off a barrow, tags: { terrain: hills, mind: folk } }
      - { text: hauling a church bell towards the summit, tags: { terrain: hills, mind: folk } }
      - { text: adding a rider to the chalk horse on the hillside, tags: { terrain: hills, mind: folk } }
      - { text: driving off sheep that bear three different brands, tags: { terrain: hills, mind: folk } }
      - { text: flying a kite hung with keys into a thundercloud, tags: { terrain: hills, mind: folk } }
      - { text: dislodging stones above the only path, tags: { terrain: hills, mind: beast } }
      - { text: drinking from a spring that has turned red, tags: { terrain: hills, mind: beast } }
      - { text: "pacing round a standing stone, always against the sun", tags: { terrain: hills, mind: beast } }
      - { text: keeping a wounded surveyor trapped on a ledge, tags: { terrain: hills, mind: beast } }
      - { text: fleeing something on the far side of the ridge, tags: { terrain: hills, mind: beast } }
      - { text: sheltering in the mouth of a mine that is on no map, tags: { terrain: hills, mind: beast } }
      - { text: tearing up a tent while its owner watches from a rock, tags: { terrain: hills, mind: beast } }
      - { text: pulling up the stakes that mark the safe path, tags: { terrain: swamp, mind: folk } }
      - { text: "hauling a crowned, leathery corpse out of the peat", tags: { terrain: swamp, mind: folk } }
      - { text: catching marsh lights in pickle jars, tags: { terrain: swamp, mind: folk } }
      - { text: "sinking slowly, with a chest held overhead", tags: { terrain: swamp, mind: folk } }
      - { text: poling a raft loaded with a harpsichord, tags: { terrain: swamp, mind: folk } }
      - { text: fishing down the chimney of a sunken house, tags: { terrain: swamp, mind: folk } }
      - { text: "ringing a handbell, then waiting for the one that answers from below", tags: { terrain: swamp, mind: folk } }
      - { text: basking on the roof of a drowned chapel, tags: { terrain: swamp, mind: beast } }
      - { text: thrashing in a net hung with silver charms, tags: { terrain: swamp, mind: beast } }
      - { text: nudging an empty cradle through the shallows, tags: { terrain: swamp, mind: beast } }
      - { text: coughing up a gauntlet with the rings still on it, tags: { terrain: swamp, mind: beast } }
      - { text: settling into the only boat for miles, tags: { terrain: swamp, mind: beast } }
      - { text: following a marsh light as if called to dinner, tags: { terrain: swamp, mind: beast } }
      - { text: circling a stilt house whose ladder has been pulled up, tags: { terrain: swamp, mind: beast } }
      - { text: chiselling one name off every inscription, tags: { terrain: ruins, mind: folk } }
      - { text: laying a table for forty in a roofless hall, tags: { terrain: ruins, mind: folk } }
      - { text: piecing together a mosaic that shows tomorrow's date, tags: { terrain: ruins, mind: folk } }
      - { text: bricking up a doorway in great haste, tags: { terrain: ruins, mind: folk } }
      - { text: "paying out rope into a well, where something keeps pulling", tags: { terrain: ruins, mind: folk } }
      - { text: trying key after key in a door that stands alone, tags: { terrain: ruins, mind: folk } }
      - { text: reading aloud to a headless statue, tags: { terrain: ruins, mind: folk } }
      - { text: dozing on the throne, tags: { terrain: ruins, mind: beast } }
      - { text: scratching at a flagstone that rings hollow, tags: { terrain: ruins, mind: beast } }
      - { text: carrying off a sceptre like a bone, tags: { terrain: ruins, mind: beast } }
      - { text: crossing the courtyard without ever touching the red tiles, tags: { terrain: ruins, mind: beast } }
      - { text: ransacking a camp whose fire is still warm, tags: { terrain: ruins, mind: beast } }
      - { text: waiting at a gate for a master three centuries dead, tags: { terrain: ruins, mind: beast } }
      - { text: drinking from a fountain that was dry yesterday, tags: { terrain: ruins, mind: beast } }
      - { text: sawing through a pit prop, tags: { terrain: underground, mind: folk } }
      - { text: rubbing out chalk arrows and drawing new ones, tags: { terrain: underground, mind: folk } }
      - { text: weeping over a dead canary, tags: { terrain: underground, mind: folk } }
      - { text: listening at the wall through a brass horn, tags: { terrain: underground, mind: folk } }
      - { text: winding in a ball of red thread that somebody else unrolled, tags: { terrain: underground, mind: folk } }
      - { text: ferrying barrels of lamp oil over a black lake, tags: { terrain: underground, mind: folk } }
      - { text: tapping out replies to a knocking in the rock, tags: { terrain: underground, mind: folk } }
      - { text: licking the salt from a kneeling statue, tags: { terrain: underground, mind: beast } }
      - { text: dragging a lantern that is still lit, tags: { terrain: underground, mind: beast } }
      - { text: nesting in an ore cart at the top of a slope, tags: { terrain: underground, mind: beast } }
      - { text: gnawing the ropes of the only bridge, tags: { terrain: underground, mind: beast } }
      - { text: hurrying uphill ahead of the sound of water, tags: { terrain: underground, mind: beast } }
      - { text: squeezing out through a crack with daylight behind it, tags: { terrain: underground, mind: beast } }
      - { text: feeding from a trough that somebody has just filled, tags: { terrain: underground, mind: beast } }

  table.encounter.mood:
    entries:
      - { text: hungry enough to trade a secret for a loaf, tags: { mind: folk } }
      - { text: sure that you are the help that was promised, tags: { mind: folk } }
      - { text: anxious to have no witnesses, tags: { mind: folk } }
      - { text: "drunk, and generous with both wine and insults", tags: { mind: folk } }
      - { text: "spoiling for a fight, but only to first blood", tags: { mind: folk } }
      - { text: terrified of spending another night here, tags: { mind: folk } }
      - { text: glad of company and impossible to get rid of, tags: { mind: folk } }
      - { text: "polite, and playing for time", tags: { mind: folk } }
      - { text: "ashamed, and ready to pay for your silence", tags: { mind: folk } }
      - { text: too tired to lie, tags: { mind: folk } }
      - { text: convinced that you have been following since dawn, tags: { mind: folk } }
      - { text: "in mourning, and quick to take offence", tags: { mind: folk } }
      - { text: keen to sell something before its owner turns up, tags: { mind: folk } }
      - { text: bored enough to bet on anything, tags: { mind: folk } }
      - { text: "feverish, and in need of a healer", tags: { mind: folk } }
      - { text: desperate for news from the capital, tags: { mind: folk } }
      - { text: suspicious of anyone who carries iron, tags: { mind: folk } }
      - { text: "triumphant, and longing to tell someone why", tags: { mind: folk } }
      - { text: "lost, and too proud to ask the way", tags: { mind: folk } }
      - { text: ready to surrender to the first person who asks, tags: { mind: folk } }
      - { text: under oath not to speak until sunset, tags: { mind: folk } }
      - { text: "friendly, and counting your weapons", tags: { mind: folk } }
      - { text: "furious with an employer, and open to offers", tags: { mind: folk } }
      - { text: expecting a password, tags: { mind: folk } }
      - { text: "starving, and easily bought with food", tags: { mind: beast } }
      - { text: "wounded, and dangerous to corner", tags: { mind: beast } }
      - { text: curious about anything that shines, tags: { mind: beast } }
      - { text: "tame, and waiting for a word of command", tags: { mind: beast } }
      - { text: fiercely protective of young hidden nearby, tags: { mind: beast } }
      - { text: gorged and slow, tags: { mind: beast } }
      - { text: maddened by the smell of smoke, tags: { mind: beast } }
      - { text: ready to bolt at the first clink of metal, tags: { mind: beast } }
      - { text: intent on the smallest member of the party, tags: { mind: beast } }
      - { text: unaware of you until the wind changes, tags: { mind: beast } }
      - { text: used to being fed by someone dressed like you, tags: { mind: beast } }
      - { text: "sick, and past all fear", tags: { mind: beast } }
      - { text: all noise and bluff, tags: { mind: beast } }
      - { text: "strangely calm, as if ridden by another mind", tags: { mind: beast } }
      - { text: inclined to follow you for days, tags: { mind: beast } }
      - { text: "willing to let you pass, one at a time", tags: { mind: beast } }
