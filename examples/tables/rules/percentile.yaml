# A d100 under a skill. Luck adds tens dice and keeps the best; bad luck keeps the worst.
rolls:
  investigate:
    roll: d100t(@luck)
    read: roll under, target @skill; natural 1 is a critical, natural 100 a fumble
    defaults: { luck: 0 }
    flags:
      hard: "@total <= @skill / 2"
      extreme: "@total <= @skill / 5"
