locale: en

generators:
  table.shop:
    description: A shop with its sign, its merchant and five goods of its trade.
    vars:
      shop: { pick: table.shop.kind }
      trade: "{{ shop.tags.trade|first }}"
    fields:
      kind: "{{ shop }}"
      sign: "The {{ pick('table.shop.epithet')|title }} {{ pick('table.shop.emblem', where: {trade: trade})|title }}"
      merchant: { generate: table.shop.merchant }
      goods: { generate: table.shop.good, with: { trade: "{{ trade }}" }, count: 5 }

  table.shop.merchant:
    description: A merchant with a lasting trait and today's mood.
    vars:
      who: { pick: table.shop.name }
    templates: >-
      {{ who }} {{ pick('table.shop.trait') }}.
      Today {{ who.gender == 'f' ? 'she' : 'he' }} is {{ pick('table.shop.mood') }}.

  table.shop.good:
    description: One thing for sale, and its price in silver pieces.
    vars:
      # A calling template may pass the trade by `with:`.
      trade: "{{ trade ?? pick('table.shop.kind').tags.trade|first }}"
      ware: { pick: table.shop.ware, where: { trade: "{{ trade }}" } }
    fields:
      name: "{{ ware }}"
      price: { template: "{{ ware.price }}", type: int }

lists:
  table.shop.kind:
    entries:
      - { text: smithy, tags: { trade: smith } }
      - { text: apothecary, tags: { trade: apothecary } }
      - { text: outfitter, tags: { trade: outfitter } }
      - { text: grocery, tags: { trade: grocer } }
      - { text: bookshop, tags: { trade: bookseller } }
      - { text: tailor's shop, tags: { trade: tailor } }
      - { text: pawnshop, tags: { trade: pawnbroker } }

  table.shop.emblem:
    description: What hangs over the door.
    entries:
      - { text: anvil, tags: { trade: smith } }
      - { text: hammer, tags: { trade: smith } }
      - { text: horseshoe, tags: { trade: smith } }
      - { text: nail, tags: { trade: smith } }
      - { text: salamander, tags: { trade: smith } }
      - { text: gauntlet, tags: { trade: smith } }
      - { text: poker, tags: { trade: smith } }
      - { text: rivet, tags: { trade: smith } }
      - { text: cauldron, tags: { trade: smith } }
      - { text: ploughshare, tags: { trade: smith } }
      - { text: spark, tags: { trade: smith } }
      - { text: helmet, tags: { trade: smith } }
      - { text: leech, tags: { trade: apothecary } }
      - { text: mortar, tags: { trade: apothecary } }
      - { text: mandrake, tags: { trade: apothecary } }
      - { text: viper, tags: { trade: apothecary } }
      - { text: poppy, tags: { trade: apothecary } }
      - { text: toad, tags: { trade: apothecary } }
      - { text: phial, tags: { trade: apothecary } }
      - { text: nettle, tags: { trade: apothecary } }
      - { text: unicorn, tags: { trade: apothecary } }
      - { text: pestle, tags: { trade: apothecary } }
      - { text: foxglove, tags: { trade: apothecary } }
      - { text: crocodile, tags: { trade: apothecary } }
      - { text: mule, tags: { trade: outfitter } }
      - { text: lantern, tags: { trade: outfitter } }
      - { text: boot, tags: { trade: outfitter } }
      - { text: compass, tags: { trade: outfitter } }
      - { text: pilgrim, tags: { trade: outfitter } }
      - { text: knot, tags: { trade: outfitter } }
      - { text: milestone, tags: { trade: outfitter } }
      - { text: tent, tags: { trade: outfitter } }
      - { text: snail, tags: { trade: outfitter } }
      - { text: knapsack, tags: { trade: outfitter } }
      - { text: swallow, tags: { trade: outfitter } }
      - { text: ladder, tags: { trade: outfitter } }
      - { text: herring, tags: { trade: grocer } }
      - { text: onion, tags: { trade: grocer } }
      - { text: ham, tags: { trade: grocer } }
      - { text: cheese, tags: { trade: grocer } }
      - { text: goose, tags: { trade: grocer } }
      - { text: barrel, tags: { trade: grocer } }
      - { text: turnip, tags: { trade: grocer } }
      - { text: pear, tags: { trade: grocer } }
      - { text: oyster, tags: { trade: grocer } }
      - { text: loaf, tags: { trade: grocer } }
      - { text: piglet, tags: { trade: grocer } }
      - { text: peppercorn, tags: { trade: grocer } }
      - { text: owl, tags: { trade: bookseller } }
      - { text: quill, tags: { trade: bookseller } }
      - { text: inkwell, tags: { trade: bookseller } }
      - { text: comma, tags: { trade: bookseller } }
      - { text: sphinx, tags: { trade: bookseller } }
      - { text: bookworm, tags: { trade: bookseller } }
      - { text: scribe, tags: { trade: bookseller } }
      - { text: candle, tags: { trade: bookseller } }
      - { text: margin, tags: { trade: bookseller } }
      - { text: atlas, tags: { trade: bookseller } }
      - { text: magpie, tags: { trade: bookseller } }
      - { text: footnote, tags: { trade: bookseller } }
      - { text: thimble, tags: { trade: tailor } }
      - { text: needle, tags: { trade: tailor } }
      - { text: moth, tags: { trade: tailor } }
      - { text: button, tags: { trade: tailor } }
      - { text: peacock, tags: { trade: tailor } }
      - { text: bobbin, tags: { trade: tailor } }
      - { text: sleeve, tags: { trade: tailor } }
      - { text: ermine, tags: { trade: tailor } }
      - { text: ribbon, tags: { trade: tailor } }
      - { text: spider, tags: { trade: tailor } }
      - { text: collar, tags: { trade: tailor } }
      - { text: lamb, tags: { trade: tailor } }
      - { text: penny, tags: { trade: pawnbroker } }
      - { text: jackdaw, tags: { trade: pawnbroker } }
      - { text: purse, tags: { trade: pawnbroker } }
      - { text: uncle, tags: { trade: pawnbroker } }
      - { text: key, tags: { trade: pawnbroker } }
      - { text: hourglass, tags: { trade: pawnbroker } }
      - { text: prodigal, tags: { trade: pawnbroker } }
      - { text: ticket, tags: { trade: pawnbroker } }
      - { text: dormouse, tags: { trade: pawnbroker } }
      - { text: promise, tags: { trade: pawnbroker } }
      - { text: teapot, tags: { trade: pawnbroker } }
      - { text: widow, tags: { trade: pawnbroker } }

  table.shop.epithet:
    entries:
      - honest
      - crooked
      - drowsy
      - laughing
      - patient
      - gilded
      - stubborn
      - blushing
      - second
      - wandering
      - penitent
      - merry
      - jealous
      - lucky
      - singing
      - crowned
      - thirsty
      - bashful
      - upright
      - faithful
      - borrowed
      - dancing
      - frugal
      - learned
      - startled
      - blue
      - scarlet
      - last
      - whistling
      - grateful
      - sulking
      - valiant
      - forgotten
      - flying
      - modest
      - weeping
      - royal
      - unrepentant
      - winking
      - reluctant

  table.shop.ware:
    description: Prices are in silver pieces.
    entries:
      - { text: a sword made for a customer who was hanged, price: 45, tags: { trade: smith } }
      - { text: a crowbar stamped "not for doors", price: 6, tags: { trade: smith } }
      - { text: a dozen iron spikes, price: 3, tags: { trade: smith } }
      - { text: a set of horseshoes that print backwards, price: 14, tags: { trade: smith } }
      - { text: manacles with a secret catch, price: 18, tags: { trade: smith } }
      - { text: "a helmet, dented once", price: 15, tags: { trade: smith } }
      - { text: a bag of caltrops, price: 5, tags: { trade: smith } }
      - { text: a frying pan that has stopped a crossbow bolt, price: 4, tags: { trade: smith } }
      - { text: ten feet of chain, price: 9, tags: { trade: smith } }
      - { text: "a cold-iron knife, for dealing with fairies", price: 22, tags: { trade: smith } }
      - { text: "a bear trap, with most of the bear removed", price: 16, tags: { trade: smith } }
      - { text: a mail shirt with a hole over the heart, price: 60, tags: { trade: smith } }
      - { text: "six leeches, each with a name", price: 2, tags: { trade: apothecary } }
      - { text: sleeping drops that taste of plums, price: 12, tags: { trade: apothecary } }
      - { text: an antidote to last year's fashionable poison, price: 20, tags: { trade: apothecary } }
      - { text: a salve that closes cuts and dyes them blue, price: 8, tags: { trade: apothecary } }
      - { text: smelling salts that have woken one corpse, price: 9, tags: { trade: apothecary } }
      - { text: a mandrake in a gag, price: 35, tags: { trade: apothecary } }
      - { text: powder that fakes a fever for a day, price: 10, tags: { trade: apothecary } }
      - { text: eye drops for seeing by starlight, price: 28, tags: { trade: apothecary } }
      - { text: "wolfsbane, sold against a signature", price: 15, tags: { trade: apothecary } }
      - { text: "a love philtre, returned half full", price: 7, tags: { trade: apothecary } }
      - { text: an ointment that dogs will not track, price: 14, tags: { trade: apothecary } }
      - { text: toothache cloves, price: 1, tags: { trade: apothecary } }
      - { text: "fifty feet of rope, only dropped once", price: 4, tags: { trade: outfitter } }
      - { text: a lantern with a thief's shutter, price: 10, tags: { trade: outfitter } }
      - { text: a tent that sleeps three friends or two strangers, price: 16, tags: { trade: outfitter } }
      - { text: "a map of the pass, corrected in blood", price: 12, tags: { trade: outfitter } }
      - { text: a folding ten-foot pole, price: 5, tags: { trade: outfitter } }
      - { text: boots back from their third expedition, price: 8, tags: { trade: outfitter } }
      - { text: a tinderbox that works in rain, price: 6, tags: { trade: outfitter } }
      - { text: a grappling hook wrapped in felt, price: 9, tags: { trade: outfitter } }
      - { text: a waterskin with a hidden second neck, price: 5, tags: { trade: outfitter } }
      - { text: "a canary, with cage", price: 3, tags: { trade: outfitter } }
      - { text: a string of bells to ring a camp with, price: 2, tags: { trade: outfitter } }
      - { text: a mule that knows the way home from anywhere, price: 40, tags: { trade: outfitter } }
      - { text: "a week of biscuit, hard enough to wedge a door", price: 3, tags: { trade: grocer } }
      - { text: a cheese that is banned on ferries, price: 4, tags: { trade: grocer } }
      - { text: "a string of garlic, blessed", price: 2, tags: { trade: grocer } }
      - { text: a smoked eel as long as a spear, price: 3, tags: { trade: grocer } }
      - { text: "a twist of pepper, counted by the corn", price: 9, tags: { trade: grocer } }
      - { text: honey from graveyard bees, price: 5, tags: { trade: grocer } }
      - { text: a ham with a baron's tooth marks, price: 7, tags: { trade: grocer } }
      - { text: a keg of small beer, price: 4, tags: { trade: grocer } }
      - { text: "pickled walnuts, which trolls love", price: 2, tags: { trade: grocer } }
      - { text: enough salt to ring a bed, price: 1, tags: { trade: grocer } }
      - { text: "a live goose, better than a watchdog", price: 6, tags: { trade: grocer } }
      - { text: one lemon, price: 8, tags: { trade: grocer } }
      - { text: a bestiary with one page chewed out, price: 30, tags: { trade: bookseller } }
      - { text: "a phrase book of Giant, mostly apologies", price: 14, tags: { trade: bookseller } }
      - { text: "next year's almanac, already annotated", price: 25, tags: { trade: bookseller } }
      - { text: a peerage with the bastards pencilled in, price: 22, tags: { trade: bookseller } }
      - { text: a hymnal hollowed out for a flask, price: 6, tags: { trade: bookseller } }
      - { text: "the memoirs of a burglar, with floor plans", price: 35, tags: { trade: bookseller } }
      - { text: a sea chart with an island scraped off, price: 18, tags: { trade: bookseller } }
      - { text: ink that fades in a week, price: 8, tags: { trade: bookseller } }
      - { text: a banned play about the duke, price: 12, tags: { trade: bookseller } }
      - { text: a diary that stops in the middle of a word, price: 5, tags: { trade: bookseller } }
      - { text: six blank letters of introduction, price: 15, tags: { trade: bookseller } }
      - { text: a cookery book for sieges, price: 4, tags: { trade: bookseller } }
      - { text: "a cloak, red on one side and beggar-grey on the other", price: 20, tags: { trade: tailor } }
      - { text: "a coat with eleven pockets, nine of them findable", price: 26, tags: { trade: tailor } }
      - { text: "a guard's tabard, never collected", price: 15, tags: { trade: tailor } }
      - { text: "mourning clothes, for hire by the day", price: 2, tags: { trade: tailor } }
      - { text: a ball gown that one can run in, price: 55, tags: { trade: tailor } }
      - { text: gloves with a padded sixth finger, price: 7, tags: { trade: tailor } }
      - { text: a hat that adds a foot to anyone, price: 9, tags: { trade: tailor } }
      - { text: a waistcoat lined with horn plates, price: 32, tags: { trade: tailor } }
      - { text: "a wedding dress, altered four times", price: 18, tags: { trade: tailor } }
      - { text: a nun's habit in a very large size, price: 10, tags: { trade: tailor } }
      - { text: a silk sash that will bear a man's weight, price: 16, tags: { trade: tailor } }
      - { text: darned wool stockings, price: 1, tags: { trade: tailor } }
      - { text: a medal from the losing side, price: 3, tags: { trade: pawnbroker } }
      - { text: a fiddle whose owner listens at the window, price: 14, tags: { trade: pawnbroker } }
      - { text: a ring of keys to a house that burned, price: 2, tags: { trade: pawnbroker } }
      - { text: "a glass eye, said to have seen things", price: 6, tags: { trade: pawnbroker } }
      - { text: "half of a treasure map, the half with the sea", price: 10, tags: { trade: pawnbroker } }
      - { text: "a duelling sword, sold the night before", price: 30, tags: { trade: pawnbroker } }
      - { text: a signet ring with the arms filed off, price: 17, tags: { trade: pawnbroker } }
      - { text: a set of loaded dice that favour the other player, price: 4, tags: { trade: pawnbroker } }
      - { text: a stuffed owl with something rattling inside, price: 5, tags: { trade: pawnbroker } }
      - { text: "a surgeon's kit, lacking one small saw", price: 24, tags: { trade: pawnbroker } }
      - { text: "the deed to a mine, with a warning on the back", price: 40, tags: { trade: pawnbroker } }
      - { text: "a locked box, sold as seen", price: 12, tags: { trade: pawnbroker } }

  table.shop.name:
    entries:
      - { text: Agnes Thrupp, gender: f }
      - { text: Bettany Crake, gender: f }
      - { text: Cass Underhay, gender: f }
      - { text: Dorcas Pell, gender: f }
      - { text: Edda Marrowby, gender: f }
      - { text: Fen Okoro, gender: f }
      - { text: Greta Sallow, gender: f }
      - { text: Hester Quill, gender: f }
      - { text: Ines Barleycorn, gender: f }
      - { text: Joan Tarrow, gender: f }
      - { text: Keziah Mudge, gender: f }
      - { text: Lettice Vane, gender: f }
      - { text: Mother Ansty, gender: f }
      - { text: Nan Fettle, gender: f }
      - { text: Orla Dunnock, gender: f }
      - { text: Prue Hallam, gender: f }
      - { text: Rahel Stroud, gender: f }
      - { text: Sabra Finch, gender: f }
      - { text: Tamsin Orrery, gender: f }
      - { text: Widow Yelland, gender: f }
      - { text: Abel Scrope, gender: m }
      - { text: Barnaby Tusk, gender: m }
      - { text: Col Weatherall, gender: m }
      - { text: Dunstan Reek, gender: m }
      - { text: Emeric Loam, gender: m }
      - { text: Fitch Garrity, gender: m }
      - { text: Gideon Plumb, gender: m }
      - { text: Hob Varley, gender: m }
      - { text: Idris Cobbold, gender: m }
      - { text: Jory Nettleship, gender: m }
      - { text: Kit Amadi, gender: m }
      - { text: Lemuel Sprat, gender: m }
      - { text: Mungo Teague, gender: m }
      - { text: Noll Harbottle, gender: m }
      - { text: Old Osric, gender: m }
      - { text: Piers Lovibond, gender: m }
      - { text: Rafe Dimmock, gender: m }
      - { text: Silas Wrenn, gender: m }
      - { text: Tobit Ashgrove, gender: m }
      - { text: Young Umber, gender: m }

  table.shop.trait:
    entries:
      - consults a goose before agreeing to any price
      - bites every coin, then apologises to it
      - used to be a pirate, and still shouts
      - writes down what every customer says
      - gives a discount for gossip that proves true
      - will not sell anything to the left-handed
      - keeps a coffin behind the counter, and naps in it
      - speaks only through a bored child
      - remembers every face and no names
      - is secretly a pair of twins, who disagree about prices
      - takes payment in teeth as readily as in silver
      - has a drawer of letters left for people who never came
      - names each item and asks after it later
      - reports to the watch every evening
      - fences stolen goods, very badly
      - claims to be the rightful monarch, but does not go on about it
      - has not set foot outside for eleven years
      - whispers, so as not to wake something upstairs
      - offers double or nothing on every sale
      - wraps purchases in pages from a spellbook
      - pretends to be deaf until money is mentioned
      - was once turned into a heron, and still stands like one
      - lends freely and collects without mercy
      - is writing an epic, and trades goods for rhymes
      - knows the sewers better than the streets
      - cannot tell a lie, and suffers for it in trade
      - keeps a loaded crossbow pointed at the cellar door
      - serves tea, and takes a refusal as an insult
      - can tell where you have been from the mud on your boots
      - buys any map, at any price
      - is at war with the shop across the street
      - wears a key that fits nothing in the shop
      - casts no shadow, having pawned it
      - asks every traveller about a missing brother
      - feeds half the town's orphans, who see everything
      - measures each customer, without saying what for
      - shuts the shop whenever a crow lands on it
      - served in the enemy's army, as a general
      - adds up aloud in a dead language
      - swears that you have been in before and left a parcel

  table.shop.mood:
    entries:
      - in love, and giving the wrong change
      - hung over, and will pay for quiet
      - packing in a hurry
      - expecting an inspector, and thinks you may be the one
      - celebrating the death of a rival
      - short of the rent by exactly twenty silver
      - sleepless from the scratching in the walls
      - furious with an apprentice who has vanished
      - trying to get you out before noon
      - fasting, and short-tempered
      - delighted with a new hat, and waiting for you to notice
      - frightened of the customer who just left
      - tearful over a letter
      - determined to sell one thing, anything
      - suspicious of all coins minted this year
      - hiding someone under the counter
      - nursing a black eye and a plan
      - bored enough to shut up shop and come along
      - generous, on a fortune teller's advice
      - hoarse, and haggling by gesture
      - rehearsing a proposal of marriage
      - counting the stock for the third time
      - homesick, and soft on foreigners
      - smug about something in the back room
      - in mourning for a cat
      - looking for a second in a duel
      - convinced that the world ends on Thursday
      - minding a baby that somebody left as a deposit
      - ashamed of yesterday's swindle
      - on the lookout for a thief of just your height
      - dizzy with a new inheritance
      - too proud to mention the smoke from upstairs
      - anxious to be seen by witnesses all day
      - sneezing at something you carry
      - drafting a complaint, and collecting signatures
      - wary, having dreamed of you
      - flattered by an invitation that is surely a trap
      - desperate for someone to make one delivery
      - cheerful for the first time in years, which worries the neighbours
      - unwilling to turn away from the window
