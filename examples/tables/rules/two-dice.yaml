# Two dice with names. Their sum decides success, and the higher one colours it.
rolls:
  venture:
    description: A risky deed, under the tide or under the wind.
    roll: d12[Tide] + d12[Wind] + @knack
    read: total against @difficulty; matching dice are a critical
    compare:
      Tide: { word: with the tide, effects: [gain a favour] }
      Wind: { word: into the wind, effects: [the storm draws nearer, lose a day] }
    flags:
      becalmed: "@group.Wind.ones > 0 and @degree < 0"
