lists:
  terrain:
    ids: true
    entries:
      - { id: water, text: mer, tags: { belt: sea } }
      - { id: meadow, text: prairie, weight: 3, tags: { belt: lowland } }
      - { id: wood, text: bois, weight: 3, tags: { belt: lowland } }
      - { id: marsh, text: marais, tags: { belt: lowland } }
      - { id: hills, text: collines, tags: { belt: highland } }
      - { id: peaks, text: sommets, tags: { belt: highland } }
  landmark:
    - un phare tourné vers les terres
    - un puits qui répond
    - un pont à péage sans rivière
    - un cercle de ruches en pierre
    - une carcasse de baleine couverte de chaume
    - un gibet en fleur
    - une chapelle à un seul banc
    - le camp d'arpenteurs disparus
    - une cloche à demi enfouie
    - un verger planté en spirale
    - un escalier sans tour
    - un poteau qui s'indique lui-même
