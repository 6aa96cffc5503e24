locale: en

generators:
  table.hook:
    description: An adventure in three sentences. Who asks, for what and where; why; and the twist.
    vars:
      errand: { pick: table.hook.errand }
    templates: >-
      {{ pick('table.hook.patron')|article('indefinite')|upper_first }} asks you
      to go to {{ pick('table.hook.place', where: {setting: errand.tags.setting}) }} and {{ errand }}.
      {{ errand.why }}
      The twist: {{ pick('table.hook.twist', where: {kind: errand.tags.kind}) }}.

lists:
  table.hook.patron:
    entries:
      - midwife with a black eye
      - retired executioner
      - eleven-year-old countess
      - bishop in a bad disguise
      - ferryman who never blinks
      - innkeeper with a packed bag
      - judge under house arrest
      - beekeeper in full veil
      - ghost who thinks it is only a cold
      - one-armed fencing teacher
      - out-of-work royal food taster
      - rat catcher with too much money
      - abbess smelling of gunpowder
      - ambassador from a country that no longer exists
      - mapmaker going blind
      - gravedigger in wedding clothes
      - talking raven with a purse
      - captain without a ship
      - actress wanted in three towns
      - honest tax collector
      - old enemy of yours
      - shepherd speaking for nine villages
      - alchemist with no eyebrows
      - moneylender on his deathbed
      - lady's maid wearing her mistress's rings
      - deserter turned baker
      - astrologer who has stopped looking up
      - smuggler's grandmother
      - bell ringer gone deaf
      - heir disowned this morning
      - very small giant
      - wet nurse to the royal family
      - prisoner on a day's parole
      - miller's widow with a crossbow
      - puppeteer who lets the puppet talk
      - knight too old for his armour
      - witch on her best behaviour
      - clerk with ink on his teeth
      - hermit in town for the first time
      - spy who wants to retire

  table.hook.place:
    entries:
      - { text: the drowned mill, tags: { setting: lonely } }
      - { text: the lighthouse forty miles inland, tags: { setting: lonely } }
      - { text: the abbey of the silent sisters, tags: { setting: peopled } }
      - { text: the salt mine under the palace, tags: { setting: lonely } }
      - { text: the fair that comes every seventh year, tags: { setting: peopled } }
      - { text: the duke's private menagerie, tags: { setting: peopled } }
      - { text: the plague village, tags: { setting: lonely } }
      - { text: the wreck in the treetops, tags: { setting: open } }
      - { text: the toll castle on the gorge, tags: { setting: peopled } }
      - { text: the bathhouse where the gangs keep truce, tags: { setting: peopled } }
      - { text: the glassblowers' island, tags: { setting: peopled } }
      - { text: the orchard planted on a battlefield, tags: { setting: open } }
      - { text: the debtors' prison, tags: { setting: peopled } }
      - { text: the observatory with the bricked-up dome, tags: { setting: lonely } }
      - { text: the inn on both sides of the border, tags: { setting: peopled } }
      - { text: the quarry of unfinished statues, tags: { setting: open } }
      - { text: the winter camp of the horse clans, tags: { setting: open } }
      - { text: the flooded opera house, tags: { setting: lonely } }
      - { text: the hanging gardens above the tannery, tags: { setting: open } }
      - { text: the monastery at the top of the rope, tags: { setting: peopled } }
      - { text: the town that the reservoir gives back each summer, tags: { setting: lonely } }
      - { text: the giant's rib cage, tags: { setting: open } }
      - { text: the old queen's hunting lodge, tags: { setting: open } }
      - { text: the bridge with a village on it, tags: { setting: peopled } }
      - { text: the ice caves behind the falls, tags: { setting: lonely } }
      - { text: the library that lends to the dead, tags: { setting: peopled } }
      - { text: the ships' graveyard, tags: { setting: open } }
      - { text: the tower that leans further every day, tags: { setting: lonely } }
      - { text: the charcoal burners' hidden chapel, tags: { setting: lonely } }
      - { text: the mint that closed overnight, tags: { setting: lonely } }
      - { text: the manor where it is always harvest, tags: { setting: peopled } }
      - { text: the leper king's vineyard, tags: { setting: open } }
      - { text: the catacombs under the fish market, tags: { setting: lonely } }
      - { text: the last fort on the abandoned wall, tags: { setting: lonely } }
      - { text: the hot springs where the wolves winter, tags: { setting: open } }
      - { text: the school for heralds, tags: { setting: peopled } }
      - { text: the foundry of cracked bells, tags: { setting: lonely } }
      - { text: the maze behind the orphanage, tags: { setting: open } }
      - { text: the barge town in the reeds, tags: { setting: peopled } }
      - { text: the siege camp that never went home, tags: { setting: peopled } }

  table.hook.errand:
    description: Each errand carries its own reason. Its tags choose the places and the twists that suit it.
    entries:
      - text: bring back the clapper of the town bell
        why: Until it rings, nobody in the parish can be married or buried.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: steal a portrait
        why: It ages instead of the mayor, and somebody has been drawing on it.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: recover a set of false teeth
        why: The plan of a vault is engraved on the upper plate.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: dig up a box of love letters
        why: They would prove that the war was started by a spelling mistake.
        tags: { kind: fetch, setting: [lonely, open] }
      - text: fetch a cutting from the last blue pear tree
        why: A dying woman will name her heir only when she holds it.
        tags: { kind: fetch, setting: open }
      - text: win back a wooden leg lost at cards
        why: The rightful king's birth certificate is rolled up inside.
        tags: { kind: fetch, setting: peopled }
      - text: retrieve the true bushel measure of the grain market
        why: The copies have been getting lighter, and the poor have noticed.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: bring back a jar with a voice in it
        why: Its owner must testify on Friday.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: find the missing page of a treaty
        why: Without it, the valley reverts to the trolls at midsummer.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: take back a cradle
        why: Every child rocked in it has lived, and a hard birth is coming.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: find a runaway bridegroom
        why: Two armies have come for the wedding, and the food is running out.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: bring home an old well digger
        why: The water has stopped, and only he knows what was promised for it.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: track down a forger
        why: The pardon that he made is good, but it has the wrong name on it.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: rescue a kidnapped cook
        why: The peace talks will not survive another dinner without him.
        tags: { kind: find, setting: peopled }
      - text: find a sentry who deserted thirty years ago
        why: He is the only one who saw who opened the gate.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: fetch a surgeon who was struck off
        why: The thing inside the prince has started to talk.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: look for a boy who followed a piper
        why: The other children came back, and have started packing again.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: buy the freedom of a clockmaker
        why: His masterpiece is counting down, and nobody knows to what.
        tags: { kind: find, setting: peopled }
      - text: find a man who was hanged last spring
        why: He is still sending invoices.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: bring back the village idiot
        why: Since he left, it has become clear who was really running things.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: deliver a sealed coffin with air holes
        why: The rent on the family vault has to be paid in kind.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: put a stolen idol back before it is missed
        why: It has rained indoors ever since the theft.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: hand over a ransom in live bees
        why: The kidnappers were very specific.
        tags: { kind: deliver, setting: peopled }
      - text: serve a summons on a sorcerer
        why: The case lapses at the new moon, and the last three bailiffs are newts.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: deliver a lantern without letting it go out
        why: It holds the last of a hearth fire that has burned for nine hundred years.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: return a borrowed sword
        why: The loan was for a hundred years, and the lender is punctual.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: take a birthday cake to a prisoner
        why: The file was left out of last year's.
        tags: { kind: deliver, setting: peopled }
      - text: lay an admiral's urn to rest
        why: He will go on giving orders until it is done.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: leave an egg the size of a barrel
        why: Its mother is searching the farms one roof at a time.
        tags: { kind: deliver, setting: [lonely, open] }
      - text: present a written apology
        why: The feud has one more death to go, and it is a child's turn.
        tags: { kind: deliver, setting: peopled }
      - text: silence whatever sings there at night
        why: Sleepwalkers set out towards it from farther away each week.
        tags: { kind: stop, setting: [lonely, open] }
      - text: break up an auction
        why: Lot nine is the true name of everyone in town.
        tags: { kind: stop, setting: peopled }
      - text: stop a duel
        why: Whoever wins will inherit the right to flood the valley.
        tags: { kind: stop, setting: [peopled, lonely, open] }
      - text: shut down a false oracle
        why: Its prophecies are being made to come true, by someone with a knife.
        tags: { kind: stop, setting: peopled }
      - text: spoil a secret coronation
        why: The crown remembers its last wearer, and what he meant to do next.
        tags: { kind: stop, setting: lonely }
      - text: put an end to a card game
        why: It has run for six years, and the stakes have reached other people's children.
        tags: { kind: stop, setting: peopled }
      - text: halt the digging
        why: Each yard down, another of the town's wells turns warm.
        tags: { kind: stop, setting: [lonely, open] }
      - text: wreck a new kind of cannon
        why: Its first trial is on Sunday, and a village has been chosen.
        tags: { kind: stop, setting: open }
      - text: prevent a wedding
        why: The bride has been widowed five times, always by Tuesday.
        tags: { kind: stop, setting: peopled }
      - text: call off a hunt
        why: The white boar is somebody's father.
        tags: { kind: stop, setting: open }

  table.hook.twist:
    description: Each suits any errand of its kind.
    entries:
      - { text: "there are two, and the keeper will not say which is real", tags: { kind: fetch } }
      - { text: "your patron sold it in the first place, and means to sell it again", tags: { kind: fetch } }
      - { text: it is all that keeps something under the floor asleep, tags: { kind: fetch } }
      - { text: "another party has been hired to fetch it, by your patron's twin", tags: { kind: fetch } }
      - { text: "its keeper is glad to be rid of it, and runs", tags: { kind: fetch } }
      - { text: "it was moved yesterday, to your own lodgings", tags: { kind: fetch } }
      - { text: "the people there hold it sacred, and are very kind to you", tags: { kind: fetch } }
      - { text: "it can talk, and does not want to go", tags: { kind: fetch } }
      - { text: you are the diversion for the real thieves, tags: { kind: fetch } }
      - { text: whoever carries it cannot tell a lie, tags: { kind: fetch } }
      - { text: "he paid good money to disappear, and offers you more", tags: { kind: find } }
      - { text: he rules the place now, tags: { kind: find } }
      - { text: your patron only needs you to lead the assassins to him, tags: { kind: find } }
      - { text: "he died last week, and his friends are taking turns to play him", tags: { kind: find } }
      - { text: he will not leave without forty others, tags: { kind: find } }
      - { text: he has lost his memory and is happy for the first time, tags: { kind: find } }
      - { text: "three people claim to be him, and each knows part of the truth", tags: { kind: find } }
      - { text: "he knows what your patron did, which is the real reason", tags: { kind: find } }
      - { text: "his curse will pass to whoever takes him away", tags: { kind: find } }
      - { text: "he sent for you himself, through your patron, and needs a replacement", tags: { kind: find } }
      - { text: "by local law, whoever brings it must stay for a year", tags: { kind: deliver } }
      - { text: it was swapped before you set out, tags: { kind: deliver } }
      - { text: someone delivered another just like it an hour ago, tags: { kind: deliver } }
      - { text: the real message is sewn into the coat that your patron lent you, tags: { kind: deliver } }
      - { text: "everyone there has been dead for a week, and the table is laid for you", tags: { kind: deliver } }
      - { text: its arrival is the signal for an uprising, tags: { kind: deliver } }
      - { text: "two factions meet you at the gate, each with a receipt", tags: { kind: deliver } }
      - { text: it gets heavier with every mile, tags: { kind: deliver } }
      - { text: "a prophecy describes its bearers exactly, and ends badly", tags: { kind: deliver } }
      - { text: your patron has already reported it stolen, tags: { kind: deliver } }
      - { text: it is the only thing distracting something far worse, tags: { kind: stop } }
      - { text: "your patron started it, and has left your name on the paperwork", tags: { kind: stop } }
      - { text: "everyone involved longs to be stopped, but is under oath", tags: { kind: stop } }
      - { text: "someone you love is behind it, with good reason", tags: { kind: stop } }
      - { text: "it has been stopped before, and begins again the next morning", tags: { kind: stop } }
      - { text: the whole district lives off it, tags: { kind: stop } }
      - { text: "it is bait, laid to catch people like you", tags: { kind: stop } }
      - { text: "the crown has licensed it, and the guards are on their way to watch", tags: { kind: stop } }
      - { text: your patron has bet heavily that you will fail, tags: { kind: stop } }
      - { text: a child is giving the orders, tags: { kind: stop } }
