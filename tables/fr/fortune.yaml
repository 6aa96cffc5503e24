locale: fr

generators:
  table.fortune:
    description: Un tirage de trois cartes différentes, chacune à l'endroit ou renversée.
    vars:
      cards: { pick: table.fortune.card, count: 3 }
    fields:
      past: "{{ generate('table.fortune.day', with: {drawn: cards[0]}) }}"
      present: "{{ generate('table.fortune.day', with: {drawn: cards[1]}) }}"
      future: "{{ generate('table.fortune.day', with: {drawn: cards[2]}) }}"

  table.fortune.day:
    description: Une carte, à l'endroit ou renversée, et ce qu'elle signifie.
    templates: >-
      {% set card = drawn ?? pick('table.fortune.card') %}
      {{ card|article|upper_first }},
      {% if between(0, 1) == 0 %}
        à l'endroit : {{ card.upright }}.
      {% else %}
        {{ 'renversé'|agree(card) }} : {{ card.reversed }}.
      {% endif %}

  table.fortune.prophecy:
    description: Une prophétie en trois temps. Le présage, le malheur et l'échappatoire.
    templates: >-
      Quand {{ pick('table.fortune.omen') }}, {{ pick('table.fortune.doom') }},
      à moins {{ ('que ' ~ pick('table.fortune.escape'))|elide }}.

lists:
  table.fortune.card:
    description: Les 22 cartes. Leur sens n'a pas de temps, pour valoir au passé, au présent et à l'avenir.
    ids: true
    entries:
      - id: ferryman
        text: Passeur
        gender: m
        upright: une traversée, au juste prix
        reversed: un passage impayé, et quelqu'un qui reste sur la rive
      - id: lantern
        text: Lanterne
        gender: f
        upright: un guide honnête dans un lieu obscur
        reversed: une lumière qui vous désigne à vos ennemis
      - id: magpie
        text: Pie
        gender: f
        upright: une petite trouvaille de grand prix
        reversed: un larcin commis par un proche, sans raison
      - id: well
        text: Puits
        gender: m
        upright: un secours profond, lent à remonter
        reversed: un vieux secret qui corrompt tout alentour
      - { id: widow, text: Veuve, gender: f, upright: une perte qui vous rend libre, reversed: des larmes qui rapportent }
      - { id: bridge, text: Pont, gender: m, upright: "deux ennemis, un même besoin", reversed: une alliance qui plie sous la charge }
      - { id: wolf, text: Loup, gender: m, upright: une faim qui fait avancer, reversed: une meute qui se retourne contre le plus faible }
      - id: key
        text: Clef
        gender: f
        upright: une porte qui cède à la bonne question
        reversed: ce qu'on avait bien fait d'enfermer, remis en liberté
      - id: twins
        text: Jumeaux
        gender: m
        upright: un allié là où vous attendiez un rival
        reversed: un seul visage pour deux desseins
        number: p
      - id: harvest
        text: Moisson
        gender: f
        upright: le salaire d'un long travail ingrat
        reversed: une grange pleine, au nom d'un autre
      - id: bell
        text: Cloche
        gender: f
        upright: un avertissement qui arrive à temps
        reversed: une alarme donnée pour vider la maison
      - id: beggar
        text: Mendiant
        gender: m
        upright: une grande puissance sous un pauvre manteau
        reversed: un don qui fait de vous un valet
      - id: anvil
        text: Enclume
        gender: f
        upright: des coups qui vous trempent
        reversed: un entêtement qui brise ce qu'il fallait garder
      - { id: moth, text: Phalène, gender: f, upright: un désir qui vaut la brûlure, reversed: une ruine lente au fond d'une armoire }
      - id: crown
        text: Couronne
        gender: f
        upright: une charge que nul autre ne peut porter
        reversed: un ordre donné sans en avoir le droit
      - { id: flood, text: Crue, gender: f, upright: les vieilles bornes emportées, reversed: "une petite fuite, longtemps négligée" }
      - { id: mask, text: Masque, gender: m, upright: le salut sous un autre nom, reversed: un rôle qui colle à la peau }
      - { id: hare, text: Lièvre, gender: m, upright: une fuite au bon moment, reversed: une panique qui court droit au collet }
      - id: ladder
        text: Échelle
        gender: f
        upright: une ascension, et un ami pour tenir le pied
        reversed: une haute place dont on ne peut descendre
      - id: comet
        text: Comète
        gender: f
        upright: une chance qui ne passe qu'une fois
        reversed: un signe que tout le monde lit de travers
      - id: gravedigger
        text: Fossoyeur
        gender: m
        upright: une affaire close dans les règles
        reversed: une chose enterrée qui n'est pas morte
      - id: hearth
        text: Âtre
        gender: m
        upright: une porte toujours ouverte pour vous
        reversed: une douceur qui vous retient de partir

  table.fortune.omen:
    description: Au futur.
    entries:
      - le fleuve remontera sous le pont du roi
      - un lièvre dormira sur l'autel
      - les cloches sonneront sans sonneur
      - il neigera sur les moissons
      - deux lunes se baigneront dans le bief
      - la cadette chaussera les bottes du général
      - les corbeaux quitteront la ville à pied
      - un chêne fleurira dans la salle du trône
      - la mer rendra ce qu'elle a pris
      - une mule mettra bas au carrefour
      - le phare éclairera les terres
      - le pain saignera sous le couteau
      - l'ombre du rempart tombera au midi
      - un mendiant refusera trois fois de l'or
      - les statues tourneront le dos
      - les abeilles essaimeront dans le heaume d'un mort
      - on chantera dans une langue éteinte
      - les loups ramèneront un enfant
      - le puits donnera du sel
      - un navire entrera au port, tout son équipage endormi
      - le bourreau plantera des rosiers
      - il manquera une étoile au Chariot
      - les coqs chanteront au crépuscule
      - le fer flottera dans la rade
      - le portrait de la reine fermera les yeux
      - on trouvera une porte dans le glacier
      - des jumeaux naîtront à un an d'écart
      - les hirondelles passeront l'hiver
      - la montagne ceindra un anneau de feu
      - un fou remportera le prix de l'arc
      - la grand-route verdira en une nuit
      - toutes les clefs tourneront ensemble
      - le village englouti sonnera les vêpres
      - un cerf blanc traversera le marché
      - on frappera une monnaie sans visage
      - l'écho parlera le premier
      - les phalènes éteindront la lampe du temple
      - la chaise du géant sera tiède
      - la carte comptera une île de plus
      - un berceau grincera dans la tour vide

  table.fortune.doom:
    description: Au futur.
    entries:
      - la couronne écherra à un marmiton
      - les morts réclameront leurs terres
      - la ville ouvrira ses portes à une armée peinte
      - trois récoltes seront mangées en une nuit
      - celui qui dort sous la colline se retournera
      - le frère assiégera le frère pour un coffre vide
      - la marée montera jusqu'aux halles
      - tous les serments viendront à échéance
      - la forêt reprendra les chemins
      - le roi oubliera son nom
      - l'hiver entrera par la porte de service
      - le plus petit royaume avalera le plus grand
      - l'or vaudra moins que le sel
      - les meutes chasseront leurs maîtres
      - le donjon sera raccourci d'une tête
      - un étranger s'assiéra sur chaque chaise
      - les dieux enverront leurs créanciers
      - les mines rendront leur souffle
      - nul enfant ne répondra plus à son nom
      - l'exilé reviendra avec dix mille amis
      - le feu passera la rivière à pied sec
      - les pendus jugeront les juges
      - l'étoile du nord tombera de son clou
      - la vieille guerre se réveillera affamée
      - le temple sera vendu pour son plomb
      - votre ombre prendra un autre maître
      - les vaisseaux pourriront en vue des côtes
      - le dernier dragon naîtra dans un poulailler
      - toutes les serrures céderont pour une nuit
      - l'héritière épousera le spectre de l'ennemi
      - les fontaines diront ce qu'elles ont entendu
      - la frontière reculera d'un jour de cheval
      - la peste viendra en robe de mariée
      - les livres redeviendront blancs
      - l'un de vous portera l'anneau du tyran
      - la montagne descendra boire
      - les bêtes se donneront un roi
      - le jour se lèvera sur une capitale déserte
      - les petits-enfants paieront la dette
      - les rêveurs ne rendront plus la nuit

  table.fortune.escape:
    description: Au subjonctif, avec le « ne » explétif.
    entries:
      - un menteur ne dise vrai à ses dépens
      - on ne rapporte à pied la cloche volée
      - on ne mette le couvert de l'ennemi
      - le septième fils ne reste au lit
      - une reine ne mendie à sa propre porte
      - l'épée ne soit rendue à la mine
      - un voleur ne restitue plus qu'il n'a pris
      - la tombe sans nom n'en reçoive un
      - deux rivaux ne boivent dans le même sabot
      - le plus jeune d'entre vous ne refuse
      - le passeur ne soit enfin payé
      - une braise ne franchisse le col sans s'éteindre
      - on n'interroge poliment le prisonnier
      - quelqu'un ne descende de son plein gré dans le puits
      - la chanson ne retrouve son couplet perdu
      - un lâche ne tienne le pont jusqu'à l'aube
      - on ne refasse la vieille route à reculons
      - le loup ne soit prié au baptême
      - un avare ne donne son second manteau
      - la lettre ne brûle sans être lue
      - on ne laisse en paix l'héritier légitime
      - un pommier ne prenne racine sur le champ de bataille
      - le masque ne soit enterré avec son sculpteur
      - on ne réveille la mère du guetteur
      - la rivière ne retrouve son ancien lit
      - un prêtre n'avoue ses doutes en chaire
      - on n'ouvre au treizième convive
      - la couronne ne soit pesée contre un pain
      - on ne tienne une promesse faite à un enfant
      - on n'ôte la première pierre de la tour
      - on ne remercie la sorcière
      - un ennemi ne soit pleuré de bon cœur
      - le bélier noir ne soit tondu au clair de lune
      - une aveugle ne redessine la carte
      - tous ne se taisent un jour de foire
      - la plus vieille dette ne soit remise
      - un vivant ne prenne le quart du fantôme
      - la fille du géant n'apprenne la vérité
      - on ne jette la clef à celui qui attend dehors
      - cette prophétie ne tombe dans l'oubli
