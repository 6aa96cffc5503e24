locale: fr

generators:
  table.rumour:
    description: Ce qui se dit d'un lieu, ce qu'il faut en croire, et le fin mot de l'histoire.
    state:
      # Avec son article, s'il en prend un : « le port », « les Halles », « Aiguemorte ».
      place: le village
    vars:
      # Un modèle appelant n'a pas d'état à régler : il peut passer le lieu par `with:`.
      place: "{{ place ?? state.place }}"
      story: { pick: table.rumour.story }
    fields:
      rumour: >-
        {% set teller = pick('table.rumour.teller') %}
        {{ teller|article('indefinite')|upper_first }} {{ teller.says }}
        {{ ('que ' ~ story|replace({LIEU: place}))|elide }}.
      truth: "{{ pick('table.rumour.truth', where: {truth: story.tags.truth}) }}"
      fact: "{{ story.fact }}"

lists:
  table.rumour.truth:
    ids: true
    entries:
      - { id: "true", text: vrai, tags: { truth: "true" } }
      - { id: half-true, text: à moitié vrai, tags: { truth: half-true } }
      - { id: "false", text: faux, tags: { truth: "false" } }

  table.rumour.teller:
    description: Chaque verbe appelle l'indicatif.
    entries:
      - { text: charretier, says: jure, gender: m }
      - { text: bedeau éméché, says: soutient, gender: m }
      - { text: gamin perché sur un mur, says: claironne, gender: m }
      - { text: colporteur, says: raconte à qui veut l'entendre, gender: m }
      - { text: garde en goguette, says: laisse échapper, gender: m }
      - { text: mendiant, says: révèle pour un sou, gender: m }
      - { text: barbier, says: murmure en vous rasant, gender: m }
      - { text: vieux soldat, says: grommelle, gender: m }
      - { text: palefrenier, says: vous parie, gender: m }
      - { text: chanteur des rues, says: fredonne, gender: m }
      - { text: laquais congédié, says: insinue, gender: m }
      - { text: arracheur de dents, says: affirme, gender: m }
      - { text: passeur, says: glisse au milieu du fleuve, gender: m }
      - { text: billet anonyme, says: vous avertit, gender: m }
      - { text: ramoneur, says: tient d'une cuisinière, gender: m }
      - { text: pèlerin, says: a appris en songe, gender: m }
      - { text: allumeur de réverbères, says: chuchote, gender: m }
      - { text: condamné au pilori, says: crie, gender: m }
      - { text: perroquet, says: répète sans cesse, gender: m }
      - { text: rémouleur, says: prétend, gender: m }
      - { text: chasseur de rats, says: marmonne, gender: m }
      - { text: courrier hors d'haleine, says: annonce, gender: m }
      - { text: lavandière, says: a entendu dire, gender: f }
      - { text: novice, says: avoue en rougissant, gender: f }
      - { text: harengère, says: braille, gender: f }
      - { text: maîtresse d'école, says: a le regret de vous apprendre, gender: f }
      - { text: gardeuse d'oies, says: est certaine, gender: f }
      - { text: aïeule, says: décrète, gender: f }
      - { text: fromagère, says: répète en soupirant, gender: f }
      - { text: bergère, says: a dans l'idée, gender: f }
      - { text: joueuse de cartes, says: vous confie, gender: f }
      - { text: sage-femme, says: sait de source sûre, gender: f }
      - { text: inscription dans les latrines, says: proclame, gender: f }
      - { text: marchande de vin, says: assure, gender: f }
      - { text: batelière, says: maintient, gender: f }
      - { text: apprentie, says: se vante de savoir, gender: f }
      - { text: vielleuse aveugle, says: a cru comprendre, gender: f }
      - { text: veuve, says: conte à la fontaine, gender: f }
      - { text: cabaretière, says: vous souffle, gender: f }
      - { text: dentellière, says: mettrait sa main au feu, gender: f }

  table.rumour.story:
    description: LIEU tient la place du lieu, après « à » ou « de », que le modèle contracte. Le fin mot est pour le meneur de jeu.
    entries:
      - text: les chiens de LIEU se tournent tous vers le nord à minuit
        fact: Quelque chose creuse de ce côté, à raison de deux toises par nuit.
        tags: { truth: "true" }
      - text: on paie à LIEU avec des pièces sorties d'un tombeau royal
        fact: La boulangère a trouvé un passage derrière son four, et on l'a suivie au retour.
        tags: { truth: "true" }
      - text: une maison de LIEU a plus de fenêtres dehors que dedans
        fact: Un prince déchu vit depuis neuf ans dans la chambre murée.
        tags: { truth: "true" }
      - text: personne n'est mort à LIEU depuis l'hiver dernier
        fact: La Mort est enfermée dans une cave, et les agonisants en réclament la clef.
        tags: { truth: "true" }
      - text: les enfants de LIEU ont tous le même ami imaginaire
        fact: Il existe, et leur a demandé de tirer les verrous vendredi soir.
        tags: { truth: "true" }
      - text: une étrangère achète tous les miroirs de LIEU
        fact: Elle traque son reflet, qui a déjà tué deux fois.
        tags: { truth: "true" }
      - text: les impôts de LIEU ne sont jamais arrivés à la capitale
        fact: Le collecteur se terre dans un fenil, avec le coffre et une jambe cassée.
        tags: { truth: "true" }
      - text: il existe une seconde ville au-dessous de LIEU
        fact: Elle a les mêmes rues, et les mêmes noms sur les portes.
        tags: { truth: "true" }
      - text: les abeilles s'en vont de LIEU
        fact: Elles en avaient fait autant douze jours avant le dernier tremblement de terre.
        tags: { truth: "true" }
      - text: un loup assiste à l'office à LIEU
        fact: C'est l'ancien curé, qui espère qu'on finira par s'en apercevoir.
        tags: { truth: "true" }
      - text: le guet de LIEU refuse de sortir après la pluie
        fact: Des pas mouillés se joignent à la ronde, une paire de plus chaque fois.
        tags: { truth: "true" }
      - text: une lettre est arrivée à LIEU avec soixante ans de retard
        fact: Elle annonce la relève de la garnison, et les morts de la garnison l'ont appris.
        tags: { truth: "true" }
      - text: la vieille mendiante de LIEU possède la moitié des maisons
        fact: Elle choisira pour héritier celui qui l'invitera à souper.
        tags: { truth: "true" }
      - text: on trace des numéros à la craie sur les portes de LIEU
        fact: Un fourrier ennemi répartit les logements pour le printemps.
        tags: { truth: "true" }
      - text: un dragon a été vu au-dessus de LIEU
        fact: C'est un cerf-volant de contrebandiers, mais un vrai dragon s'en est épris.
        tags: { truth: half-true }
      - text: le puits de LIEU exauce les vœux
        fact: Un riche reclus écoute au fond, et n'exauce que les plus méchants.
        tags: { truth: half-true }
      - text: un vampire sévit à LIEU
        fact: C'est le médecin qui prend le sang, pour en garder un endormi.
        tags: { truth: half-true }
      - text: il y a de l'or dans le ruisseau, en amont de LIEU
        fact: Il sort d'une fosse commune, une alliance après l'autre.
        tags: { truth: half-true }
      - text: la rebouteuse de LIEU guérit tous les maux
        fact: Elle ne fait que les envoyer aux gens de la vallée voisine.
        tags: { truth: half-true }
      - text: un fantôme se promène sur les toits de LIEU
        fact: C'est une petite somnambule, mais un mort lui tient la main.
        tags: { truth: half-true }
      - text: la reine vit à LIEU sous un déguisement
        fact: C'est son sosie, en fuite avec un secret d'État.
        tags: { truth: half-true }
      - text: des brigands mettront le feu à LIEU après la moisson
        fact: "Ils viennent l'empêcher : c'est le seigneur qui a commandé les torches."
        tags: { truth: half-true }
      - text: une statue de LIEU pleure de vraies larmes
        fact: Un tuyau a crevé derrière elle, et il mène à une crypte inondée.
        tags: { truth: half-true }
      - text: un héros repose à LIEU avec son épée enchantée
        fact: L'épée y est toujours, mais le héros est sorti.
        tags: { truth: half-true }
      - text: l'aubergiste de LIEU égorge ses clients
        fact: Ils paient pour qu'on le dise, et repartent par la cave sous un autre nom.
        tags: { truth: half-true }
      - text: une sorcière a maudit les vaches de LIEU
        fact: Elle a maudit l'herbe, pour les éloigner de ce qui y pousse.
        tags: { truth: half-true }
      - text: une fillette de LIEU parle la langue des anges
        fact: C'est le chiffre de l'amirauté, et elle récite les ordres de la flotte.
        tags: { truth: half-true }
      - { text: tous les chats de LIEU sont des espions, fact: Il n'y en a qu'un., tags: { truth: half-true } }
      - text: la peste s'est déclarée à LIEU
        fact: Un notaire fait peindre les bubons, et rachète les maisons vides.
        tags: { truth: "false" }
      - text: le meunier de LIEU mêle des os à sa farine
        fact: Un rival a lancé le bruit, et vient de cacher les os au moulin.
        tags: { truth: "false" }
      - text: une armée campe à trois jours de LIEU
        fact: Ce sont neuf déserteurs qui allument deux cents feux.
        tags: { truth: "false" }
      - text: un trésor dort sous le plus vieil arbre de LIEU
        fact: Le propriétaire veut faire arracher la souche sans bourse délier.
        tags: { truth: "false" }
      - text: le nouvel instituteur de LIEU est un loup-garou
        fact: Il sort à la pleine lune pour apprendre à lire aux serfs.
        tags: { truth: "false" }
      - text: le pont de LIEU va s'effondrer
        fact: C'est le passeur qui le dit, et il a acheté une scie au cas où l'on en douterait.
        tags: { truth: "false" }
      - { text: les enfants trouvés de LIEU sont nés des fées, fact: Ils ont tous les oreilles du bailli., tags: { truth: "false" } }
      - text: une sainte apparaîtra à LIEU le jour du marché
        fact: Des coupeurs de bourses ont engagé une actrice, qui commence à entendre des voix.
        tags: { truth: "false" }
      - text: le cidre de LIEU force à dire la vérité
        fact: C'est un cidre ordinaire, mais le prétexte arrange tout le monde.
        tags: { truth: "false" }
      - text: un monstre vit dans les égouts de LIEU
        fact: Des faux-monnayeurs rugissent pour couvrir le bruit de leur presse.
        tags: { truth: "false" }
      - text: le seigneur de LIEU est mort depuis un mois
        fact: La honte le tient au lit, et ses héritiers ont commandé le cercueil quand même.
        tags: { truth: "false" }
      - text: un an passé à LIEU efface toutes les dettes
        fact: Le maître de la mine a lancé le bruit, et ses grilles sont prêtes.
        tags: { truth: "false" }
      - text: les épouvantails de LIEU se déplacent la nuit
        fact: Deux amants s'en servent de signaux, et l'un ne répond plus depuis trois jours.
        tags: { truth: "false" }
      - text: vous venez à LIEU pour tuer quelqu'un
        fact: Celui qui prépare le meurtre donne votre signalement depuis huit jours.
        tags: { truth: "false" }
