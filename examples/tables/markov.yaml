# Names from a Markov chain: a pick invents a word that sounds like the entries and is none of them.
generators:
  signpost:
    description: The way to two towns that are on no map.
    templates: >-
      {% set near = pick('town') %}
      {{ near }} {{ roll('1d6 + 1') }} miles, {{ pick('town', not: near) }} {{ roll('2d10 + 8') }} miles

lists:
  town:
    markov: { order: 2, min_length: 6, max_length: 11 }
    entries:
      [
        Aldermere, Ashcombe, Barrowden, Bellingham, Brackwater, Caldwick, Carrowby, Cotterham,
        Denholme, Dunmarsh, Elderby, Ellingford, Farrowick, Fenstanton, Garsdale, Hallowmere,
        Harrowden, Hollingby, Kelderton, Langcombe, Marlow, Merriden, Millbrook, Netherby,
        Norwell, Otterden, Penhallow, Ravenham, Redmarsh, Saltcombe, Sandholme, Stannerton,
        Tarnwick, Thornwell, Underby, Wallingden, Wetherham, Willowdale, Winterton, Yarrowford,
      ]
