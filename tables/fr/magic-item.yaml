locale: fr

generators:
  table.magic-item:
    description: Un objet magique dont le nom et l'aspect laissent deviner le pouvoir.
    vars:
      form: { pick: table.magic-item.form }
      magic: { pick: table.magic-item.power }
      pronoun: "{{ form.gender == 'f' ? 'elle' : 'il' }}"
    fields:
      name: "{{ form|upper_first }} {{ ('de ' ~ magic.title)|elide }}"
      power: "Quand on {{ form.use }}, {{ pronoun }} {{ magic }}."
      appearance: >-
        {{ form|article('indefinite')|upper_first }} {{ ('de ' ~ form.material)|elide }},
        {{ pick('table.magic-item.mark', where: {theme: magic.tags.theme})|agree(form) }}.
      quirk: "{{ pronoun|capitalize }} {{ pick('table.magic-item.quirk') }}."
      charges: { template: "{{ roll(magic.charges) }}", type: int }

lists:
  table.magic-item.form:
    description: Un objet, sa matière et le geste qui l'éveille.
    entries:
      - { text: clochette, gender: f, material: bronze, use: la fait tinter }
      - { text: clef, gender: f, material: fer, use: la tourne dans le vide }
      - { text: lanterne, gender: f, material: corne, use: l'allume }
      - { text: peigne, gender: m, material: ivoire, use: s'en coiffe }
      - { text: anneau, gender: m, material: étain, use: le tourne trois fois }
      - { text: cape, gender: f, material: laine grise, use: la met à l'envers }
      - { text: dague, gender: f, material: obsidienne, use: la dégaine }
      - { text: bâton, gender: m, material: houx, use: en frappe le sol }
      - { text: flûte, gender: f, material: os de cygne, use: en joue }
      - { text: miroir, gender: m, material: argent, use: souffle dessus }
      - { text: gant, gender: m, material: peau d'anguille, use: l'enfile }
      - { text: masque, gender: m, material: tilleul, use: le porte }
      - { text: cuillère, gender: f, material: buis, use: la lèche }
      - { text: broche, gender: f, material: or, use: l'épingle }
      - { text: sablier, gender: m, material: ambre, use: le retourne }
      - { text: éventail, gender: m, material: plumes de paon, use: le déploie }
      - { text: pipe, gender: f, material: écume, use: la fume }
      - { text: tambourin, gender: m, material: peau de chèvre, use: le frappe }
      - { text: médaille, gender: f, material: vermeil, use: la lance en l'air }
      - { text: aiguille, gender: f, material: os, use: y passe un fil }
      - { text: hanap, gender: m, material: verre fumé, use: le vide d'un trait }
      - { text: ceinture, gender: f, material: galuchat, use: la serre d'un cran }
      - { text: chapeau, gender: m, material: feutre, use: le soulève }
      - { text: sifflet, gender: m, material: fer-blanc, use: souffle dedans }
      - { text: épée, gender: f, material: acier noir, use: la brandit }
      - { text: bouclier, gender: m, material: orme, use: le heurte du poing }
      - { text: crécelle, gender: f, material: noyer, use: la fait tourner }
      - { text: bougeoir, gender: m, material: laiton, use: y allume une chandelle }
      - { text: fuseau, gender: m, material: if, use: le fait tourner }
      - { text: écharpe, gender: f, material: soie jaune, use: la noue }
      - { text: dé, gender: m, material: jais, use: le jette }
      - { text: plume, gender: f, material: corbeau, use: la trempe dans l'encre }
      - { text: marteau, gender: m, material: fer météorique, use: l'abat }
      - { text: médaillon, gender: m, material: émail, use: l'ouvre }
      - { text: poupée, gender: f, material: paille, use: la berce }
      - { text: lorgnon, gender: m, material: cristal de roche, use: l'essuie }
      - { text: bouilloire, gender: f, material: cuivre, use: la fait chanter }
      - { text: éperon, gender: m, material: argent noirci, use: le chausse }
      - { text: livre, gender: m, material: écorce de bouleau, use: en lit une page }
      - { text: ombrelle, gender: f, material: toile cirée, use: l'ouvre }

  table.magic-item.power:
    description: L'effet d'une charge, et le titre que l'objet en tire.
    entries:
      - text: ouvre une rivière en deux tant que son porteur retient son souffle
        title: le Pied sec
        charges: 1d3
        tags: { theme: water }
      - text: permet à toute la compagnie de respirer sous l'eau pendant une heure
        title: la Pêcheuse de perles
        charges: 1d4 + 1
        tags: { theme: water }
      - text: appelle sur n'importe quelle rive une barque silencieuse à six places
        title: le Passeur
        charges: 1d4
        tags: { theme: water }
      - text: noie une vallée dans un brouillard où seul son porteur voit clair
        title: le Faux Saunier
        charges: 1d4 + 1
        tags: { theme: water }
      - text: montre dans une flaque la dernière personne qui y a marché
        title: l'Averse indiscrète
        charges: 2d4
        tags: { theme: water }
      - { text: éteint toutes les flammes à cent pas, title: le Couvre-feu, charges: 2d4, tags: { theme: fire } }
      - text: fait renaître de ses cendres un objet brûlé, pour une heure
        title: la Seconde Lecture
        charges: 1d4
        tags: { theme: fire }
      - text: permet d'entrer dans un âtre et de ressortir par un autre de la même ville
        title: le Ramoneur
        charges: 1d4
        tags: { theme: fire }
      - { text: chauffe au rouge une pièce de métal en vue, title: le Forgeron rancunier, charges: 2d4, tags: { theme: fire } }
      - { text: fait fumer l'haleine du prochain menteur, title: l'Inquisiteur, charges: 2d6, tags: { theme: fire } }
      - text: oblige un cadavre à répondre à une question, ce qu'il fait de mauvaise grâce
        title: le Témoin tardif
        charges: 1d4 + 1
        tags: { theme: death }
      - text: donne à son porteur toutes les apparences de la mort jusqu'à l'aube
        title: les Fausses Obsèques
        charges: 1d3
        tags: { theme: death }
      - { text: "remet une blessure au lendemain, à la même heure", title: le Sursis, charges: 1d3, tags: { theme: death } }
      - { text: fait luire en bleu les traces de pas des défunts, title: la Dernière Promenade, charges: 2d4, tags: { theme: death } }
      - text: convoque quatre squelettes qui portent tout ce qu'on veut, mais ne se battent jamais
        title: les Croque-morts
        charges: 1d4
        tags: { theme: death }
      - { text: endort toutes les personnes assises, title: le Long Sermon, charges: 1d4, tags: { theme: dream } }
      - text: fait entrer son porteur dans le rêve d'un dormeur qu'il nomme
        title: le Visiteur du soir
        charges: 1d4
        tags: { theme: dream }
      - { text: ôte la dernière minute de la mémoire de quelqu'un, title: la Seconde Chance, charges: 1d4 + 1, tags: { theme: dream } }
      - { text: "tire un objet du rêve de la nuit passée, jusqu'à midi", title: la Grasse Matinée, charges: 1d3, tags: { theme: dream } }
      - { text: persuade un inconnu qu'il a grandi avec son porteur, title: l'Ami d'enfance, charges: 1d4, tags: { theme: dream } }
      - { text: prête à son porteur les yeux de l'oiseau le plus proche, title: la Pie curieuse, charges: 2d4, tags: { theme: beast } }
      - text: assemble tous les rats d'une lieue à la ronde pour entendre une offre
        title: la Chambre basse
        charges: 1d3
        tags: { theme: beast }
      - text: change son porteur en lièvre jusqu'à ce qu'on prononce le mot « lièvre »
        title: la Poudre d'escampette
        charges: 1d4
        tags: { theme: beast }
      - { text: fait asseoir tous les chevaux en vue, title: la Charge manquée, charges: 1d4 + 1, tags: { theme: beast } }
      - text: donne pour une heure la parole à une bête, qui a des opinions
        title: l'Âne sincère
        charges: 2d4
        tags: { theme: beast }
      - text: ouvre une porte dans un mur de pierre, le temps de compter jusqu'à dix
        title: le Maçon discret
        charges: 1d4
        tags: { theme: stone }
      - { text: rend son porteur aussi lourd et aussi dur qu'une meule, title: le Meunier têtu, charges: 1d4 + 1, tags: { theme: stone } }
      - text: fait répéter à un mur les derniers mots dits devant lui
        title: les Oreilles de pierre
        charges: 2d4
        tags: { theme: stone }
      - { text: décide une statue à quitter son socle pour une lieue d'escorte, title: le Commandeur, charges: 1d3, tags: { theme: stone } }
      - { text: fait sortir du sol un escalier de trente marches, title: le Siège abrégé, charges: 1d3, tags: { theme: stone } }
      - { text: porte vingt mots à quiconque se trouve à ciel ouvert, title: le Murmure lointain, charges: 2d6, tags: { theme: wind } }
      - text: fait tomber comme des plumes tous ceux qui se tiennent par la main
        title: la Chute douce
        charges: 1d4 + 1
        tags: { theme: wind }
      - text: avale tous les bruits d'une pièce et les relâche une minute plus tard
        title: le Souffle coupé
        charges: 2d4
        tags: { theme: wind }
      - { text: lève une brise qui souffle vers la sortie la plus proche, title: l'Évadé, charges: 2d4, tags: { theme: wind } }
      - { text: renvoie d'où elles viennent toutes les flèches en vol, title: les Vents contraires, charges: 1d3, tags: { theme: wind } }
      - text: fait bourgeonner le bois mort, qu'il soit porte, lance ou potence
        title: le Printemps précoce
        charges: 1d4 + 1
        tags: { theme: green }
      - { text: ferme d'un mur de ronces le chemin qu'on vient de prendre, title: la Haie jalouse, charges: 1d4, tags: { theme: green } }
      - { text: fait mûrir en une nuit un champ ou un verger, title: les Vaches maigres, charges: 1d3, tags: { theme: green } }
      - { text: cache son porteur dans un arbre vivant jusqu'au soir, title: le Roi traqué, charges: 1d4, tags: { theme: green } }
      - text: fait lever des orties sous les pas d'une personne que l'on nomme
        title: la Longue Rancune
        charges: 1d3
        tags: { theme: green }

  table.magic-item.mark:
    description: La trace que chaque sorte de pouvoir laisse sur l'objet. Seul le premier mot s'accorde.
    entries:
      - { text: ruisselant d'eau salée, tags: { theme: water } }
      - { text: incrusté de minuscules coquillages vivants, tags: { theme: water } }
      - { text: barré d'une ligne d'écume qui suit la marée, tags: { theme: water } }
      - { text: entouré d'algues qui ne sèchent jamais, tags: { theme: water } }
      - { text: trouble comme au fond d'un ruisseau, tags: { theme: water } }
      - { text: chaud comme un pain qui sort du four, tags: { theme: fire } }
      - { text: roussi par l'empreinte d'une petite main, tags: { theme: fire } }
      - { text: suivi d'un filet de fumée, tags: { theme: fire } }
      - { text: veiné de rouge comme une braise, tags: { theme: fire } }
      - { text: noir d'une suie qui revient chaque nuit, tags: { theme: fire } }
      - { text: noué d'un crêpe de deuil, tags: { theme: death } }
      - { text: imprégné d'une odeur de lis et de terre remuée, tags: { theme: death } }
      - { text: serti de dents de lait, tags: { theme: death } }
      - { text: "marqué de onze noms, dont dix sont rayés", tags: { theme: death } }
      - { text: froid comme une dalle de caveau, tags: { theme: death } }
      - { text: teint d'une couleur dont personne ne se souvient, tags: { theme: dream } }
      - { text: orné d'un œil qui ne s'ouvre que la nuit, tags: { theme: dream } }
      - { text: escorté d'une phalène blanche, tags: { theme: dream } }
      - { text: saupoudré de graines de pavot, tags: { theme: dream } }
      - { text: doublé d'une ombre qui est celle d'autre chose, tags: { theme: dream } }
      - { text: criblé de marques de crocs, tags: { theme: beast } }
      - { text: couvert d'un duvet qui épaissit en hiver, tags: { theme: beast } }
      - { text: parcouru d'un petit pouls rapide, tags: { theme: beast } }
      - { text: semé d'empreintes de pattes qui changent de place, tags: { theme: beast } }
      - { text: garni de poils qui se hérissent devant les inconnus, tags: { theme: beast } }
      - { text: lourd comme une enclume, tags: { theme: stone } }
      - { text: frappé d'une marque de tâcheron, tags: { theme: stone } }
      - { text: incrusté d'un escargot fossile, tags: { theme: stone } }
      - { text: gagné peu à peu par le granit, tags: { theme: stone } }
      - { text: plein d'un sable qui s'écoule sans fin, tags: { theme: stone } }
      - { text: "retenu par une ficelle, de peur d'un envol", tags: { theme: wind } }
      - { text: vibrant à l'approche de l'orage, tags: { theme: wind } }
      - { text: garni de rubans qui flottent sans un souffle d'air, tags: { theme: wind } }
      - { text: marqué d'une rose des vents à neuf branches, tags: { theme: wind } }
      - { text: pommelé de nuages qui passent, tags: { theme: wind } }
      - { text: pourvu d'une unique feuille verte, tags: { theme: green } }
      - { text: moussu du côté du nord, tags: { theme: green } }
      - { text: enlacé de lierre vivant, tags: { theme: green } }
      - { text: poisseux de sève, tags: { theme: green } }
      - { text: jaune de pollen en toute saison, tags: { theme: green } }

  table.magic-item.quirk:
    description: Chacune commence par un verbe dont l'objet est le sujet.
    entries:
      - boude toute une journée si l'on oublie de dire merci
      - hurle en cas de vente à perte
      - se retrouve chaque matin dans le sac de qui a le plus mal dormi
      - attire les chats, qui suivent son porteur à la queue leu leu
      - n'obéit qu'aux gens endettés
      - fait tourner le lait à dix pas
      - ronfle
      - donne à son porteur l'accent d'un pays englouti
      - refuse de passer un pont autrement que sous un linge
      - figure sur le portrait d'un traître recherché
      - chuchote le nom de son ancien maître, qui n'a pas renoncé à son bien
      - met l'ombre de son porteur en retard d'un pas
      - réclame une histoire chaque soir
      - s'alourdit à chaque mensonge dit en sa présence
      - a un double, dont le porteur ressent chaque usage
      - prélève un écu dans la bourse la plus proche à la nouvelle lune
      - interdit à son porteur de refuser un repas
      - pouffe aux enterrements
      - brille à travers toute étoffe aux yeux des enfants de moins de sept ans
      - blanchit une mèche de son porteur à chaque usage
      - tire doucement vers la tombe de son créateur
      - regagne une charge chaque fois qu'un voleur s'en empare
      - condamne son porteur à ne parler que par questions pendant une heure
      - appartient de droit à la Couronne, et le signale aux gardes
      - fait sonner un coup à toutes les cloches sur son passage
      - empeste l'oignon une fois le danger passé
      - efface le nom de son porteur de tous les registres
      - n'agit jamais deux fois sous le même toit
      - passe pour une relique auprès d'une petite secte très tenace
      - fait marcher son porteur cent pas vers le nord pendant son sommeil
      - pleure en présence d'un sang royal
      - cache par jalousie les autres objets magiques
      - provoque une courte averse après chaque usage
      - donne un goût de navet à tout ce que mange son porteur
      - compte à rebours, tout bas, depuis un très grand nombre
      - prend dans les miroirs l'aspect d'une couleuvre
      - ne sert que ceux qui vont pieds nus
      - vaut à son porteur d'incessantes demandes en mariage
      - répète à table ce que son porteur a dit en dormant
      - éclôt une fois sa dernière charge dépensée
