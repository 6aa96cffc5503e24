locale: fr

generators:
  table.shop:
    description: Une boutique avec son enseigne, son marchand et cinq articles de son commerce.
    vars:
      shop: { pick: table.shop.kind }
      trade: "{{ shop.tags.trade|first }}"
    fields:
      kind: "{{ shop }}"
      sign: >-
        {% set emblem = pick('table.shop.emblem', where: {trade: trade}) %}
        {{ ('à ' ~ emblem|upper_first|article('definite', emblem.gender))|elide|upper_first }}
        {{ pick('table.shop.epithet')|agree(emblem) }}
      merchant: { generate: table.shop.merchant }
      goods: { generate: table.shop.good, with: { trade: "{{ trade }}" }, count: 5 }

  table.shop.merchant:
    description: Un marchand, avec un trait durable et l'humeur du jour.
    vars:
      who: { pick: table.shop.name }
    templates: >-
      {{ who }} {{ pick('table.shop.trait') }}.
      Aujourd'hui, {{ who.gender == 'f' ? 'elle' : 'il' }} est {{ pick('table.shop.mood')|agree(who) }}.

  table.shop.good:
    description: Un article, et son prix en pièces d'argent.
    vars:
      # Un modèle appelant peut passer le commerce par `with:`.
      trade: "{{ trade ?? pick('table.shop.kind').tags.trade|first }}"
      ware: { pick: table.shop.ware, where: { trade: "{{ trade }}" } }
    fields:
      name: "{{ ware }}"
      price: { template: "{{ ware.price }}", type: int }

lists:
  table.shop.kind:
    entries:
      - { text: forge, tags: { trade: smith } }
      - { text: apothicairerie, tags: { trade: apothecary } }
      - { text: comptoir du voyageur, tags: { trade: outfitter } }
      - { text: épicerie, tags: { trade: grocer } }
      - { text: librairie, tags: { trade: bookseller } }
      - { text: échoppe de tailleur, tags: { trade: tailor } }
      - { text: mont-de-piété, tags: { trade: pawnbroker } }

  table.shop.emblem:
    description: Ce qui pend au-dessus de la porte.
    entries:
      - { text: enclume, gender: f, tags: { trade: smith } }
      - { text: marteau, gender: m, tags: { trade: smith } }
      - { text: soufflet, gender: m, tags: { trade: smith } }
      - { text: clou, gender: m, tags: { trade: smith } }
      - { text: salamandre, gender: f, tags: { trade: smith } }
      - { text: gantelet, gender: m, tags: { trade: smith } }
      - { text: tisonnier, gender: m, tags: { trade: smith } }
      - { text: hache, gender: f, tags: { trade: smith } }
      - { text: chaudron, gender: m, tags: { trade: smith } }
      - { text: charrue, gender: f, tags: { trade: smith } }
      - { text: étincelle, gender: f, tags: { trade: smith } }
      - { text: heaume, gender: m, tags: { trade: smith } }
      - { text: sangsue, gender: f, tags: { trade: apothecary } }
      - { text: mortier, gender: m, tags: { trade: apothecary } }
      - { text: mandragore, gender: f, tags: { trade: apothecary } }
      - { text: vipère, gender: f, tags: { trade: apothecary } }
      - { text: pavot, gender: m, tags: { trade: apothecary } }
      - { text: crapaud, gender: m, tags: { trade: apothecary } }
      - { text: fiole, gender: f, tags: { trade: apothecary } }
      - { text: ortie, gender: f, tags: { trade: apothecary } }
      - { text: licorne, gender: f, tags: { trade: apothecary } }
      - { text: pilon, gender: m, tags: { trade: apothecary } }
      - { text: alambic, gender: m, tags: { trade: apothecary } }
      - { text: crocodile, gender: m, tags: { trade: apothecary } }
      - { text: mule, gender: f, tags: { trade: outfitter } }
      - { text: lanterne, gender: f, tags: { trade: outfitter } }
      - { text: botte, gender: f, tags: { trade: outfitter } }
      - { text: boussole, gender: f, tags: { trade: outfitter } }
      - { text: pèlerin, gender: m, tags: { trade: outfitter } }
      - { text: gourde, gender: f, tags: { trade: outfitter } }
      - { text: borne, gender: f, tags: { trade: outfitter } }
      - { text: hamac, gender: m, tags: { trade: outfitter } }
      - { text: escargot, gender: m, tags: { trade: outfitter } }
      - { text: besace, gender: f, tags: { trade: outfitter } }
      - { text: hirondelle, gender: f, tags: { trade: outfitter } }
      - { text: échelle, gender: f, tags: { trade: outfitter } }
      - { text: hareng, gender: m, tags: { trade: grocer } }
      - { text: oignon, gender: m, tags: { trade: grocer } }
      - { text: jambon, gender: m, tags: { trade: grocer } }
      - { text: andouille, gender: f, tags: { trade: grocer } }
      - { text: oie, gender: f, tags: { trade: grocer } }
      - { text: tonneau, gender: m, tags: { trade: grocer } }
      - { text: navet, gender: m, tags: { trade: grocer } }
      - { text: poire, gender: f, tags: { trade: grocer } }
      - { text: huître, gender: f, tags: { trade: grocer } }
      - { text: miche, gender: f, tags: { trade: grocer } }
      - { text: cochon, gender: m, tags: { trade: grocer } }
      - { text: haricot, gender: m, tags: { trade: grocer } }
      - { text: hibou, gender: m, tags: { trade: bookseller } }
      - { text: plume, gender: f, tags: { trade: bookseller } }
      - { text: encrier, gender: m, tags: { trade: bookseller } }
      - { text: virgule, gender: f, tags: { trade: bookseller } }
      - { text: sphinx, gender: m, tags: { trade: bookseller } }
      - { text: rat, gender: m, tags: { trade: bookseller } }
      - { text: copiste, gender: m, tags: { trade: bookseller } }
      - { text: chandelle, gender: f, tags: { trade: bookseller } }
      - { text: lettrine, gender: f, tags: { trade: bookseller } }
      - { text: atlas, gender: m, tags: { trade: bookseller } }
      - { text: pie, gender: f, tags: { trade: bookseller } }
      - { text: grimoire, gender: m, tags: { trade: bookseller } }
      - { text: dé, gender: m, tags: { trade: tailor } }
      - { text: aiguille, gender: f, tags: { trade: tailor } }
      - { text: mite, gender: f, tags: { trade: tailor } }
      - { text: bouton, gender: m, tags: { trade: tailor } }
      - { text: paon, gender: m, tags: { trade: tailor } }
      - { text: bobine, gender: f, tags: { trade: tailor } }
      - { text: manchette, gender: f, tags: { trade: tailor } }
      - { text: hermine, gender: f, tags: { trade: tailor } }
      - { text: ruban, gender: m, tags: { trade: tailor } }
      - { text: araignée, gender: f, tags: { trade: tailor } }
      - { text: pourpoint, gender: m, tags: { trade: tailor } }
      - { text: agneau, gender: m, tags: { trade: tailor } }
      - { text: sou, gender: m, tags: { trade: pawnbroker } }
      - { text: choucas, gender: m, tags: { trade: pawnbroker } }
      - { text: bourse, gender: f, tags: { trade: pawnbroker } }
      - { text: tante, gender: f, tags: { trade: pawnbroker } }
      - { text: clef, gender: f, tags: { trade: pawnbroker } }
      - { text: sablier, gender: m, tags: { trade: pawnbroker } }
      - { text: cigale, gender: f, tags: { trade: pawnbroker } }
      - { text: héritier, gender: m, tags: { trade: pawnbroker } }
      - { text: loir, gender: m, tags: { trade: pawnbroker } }
      - { text: promesse, gender: f, tags: { trade: pawnbroker } }
      - { text: soupière, gender: f, tags: { trade: pawnbroker } }
      - { text: veuve, gender: f, tags: { trade: pawnbroker } }

  table.shop.epithet:
    description: Des adjectifs qui se placent après le nom.
    entries:
      - honnête
      - tordu
      - endormi
      - rieur
      - patient
      - doré
      - têtu
      - rougissant
      - borgne
      - vagabond
      - repenti
      - joyeux
      - jaloux
      - chanceux
      - chantant
      - couronné
      - assoiffé
      - timide
      - ponctuel
      - fidèle
      - enrhumé
      - dansant
      - frugal
      - savant
      - étonné
      - bleu
      - écarlate
      - blanc
      - siffleur
      - reconnaissant
      - boudeur
      - vaillant
      - oublié
      - volant
      - discret
      - éploré
      - royal
      - impénitent
      - amoureux
      - rétif

  table.shop.ware:
    description: Les prix sont en pièces d'argent.
    entries:
      - { text: une épée commandée par un client pendu depuis, price: 45, tags: { trade: smith } }
      - { text: un pied-de-biche marqué « pas pour les portes », price: 6, tags: { trade: smith } }
      - { text: une douzaine de pitons, price: 3, tags: { trade: smith } }
      - { text: quatre fers qui laissent des traces à l'envers, price: 14, tags: { trade: smith } }
      - { text: des menottes à ressort secret, price: 18, tags: { trade: smith } }
      - { text: un casque qui n'a été enfoncé qu'une fois, price: 15, tags: { trade: smith } }
      - { text: un sac de chausse-trapes, price: 5, tags: { trade: smith } }
      - { text: une poêle qui a déjà arrêté un carreau d'arbalète, price: 4, tags: { trade: smith } }
      - { text: dix pieds de chaîne, price: 9, tags: { trade: smith } }
      - { text: "un couteau de fer froid, pour traiter avec les fées", price: 22, tags: { trade: smith } }
      - { text: "un piège à ours, presque sans restes d'ours", price: 16, tags: { trade: smith } }
      - { text: une cotte de mailles trouée à l'endroit du cœur, price: 60, tags: { trade: smith } }
      - { text: "six sangsues, qui ont chacune un nom", price: 2, tags: { trade: apothecary } }
      - { text: un somnifère au goût de prune, price: 12, tags: { trade: apothecary } }
      - { text: l'antidote du poison à la mode l'an dernier, price: 20, tags: { trade: apothecary } }
      - { text: un baume qui ferme les plaies et les teint en bleu, price: 8, tags: { trade: apothecary } }
      - { text: des sels qui ont déjà réveillé un mort, price: 9, tags: { trade: apothecary } }
      - { text: une mandragore bâillonnée, price: 35, tags: { trade: apothecary } }
      - { text: une poudre qui simule un jour de fièvre, price: 10, tags: { trade: apothecary } }
      - { text: un collyre pour voir à la lueur des étoiles, price: 28, tags: { trade: apothecary } }
      - { text: "de l'aconit, contre signature", price: 15, tags: { trade: apothecary } }
      - { text: "un philtre d'amour, rapporté à moitié plein", price: 7, tags: { trade: apothecary } }
      - { text: un onguent qui déroute les chiens, price: 14, tags: { trade: apothecary } }
      - { text: des clous de girofle pour les rages de dents, price: 1, tags: { trade: apothecary } }
      - { text: "une corde de cinquante pieds, qui n'a lâché qu'une fois", price: 4, tags: { trade: outfitter } }
      - { text: une lanterne sourde, price: 10, tags: { trade: outfitter } }
      - { text: une tente pour trois amis ou deux inconnus, price: 16, tags: { trade: outfitter } }
      - { text: "une carte du col, corrigée avec du sang", price: 12, tags: { trade: outfitter } }
      - { text: une perche pliante de dix pieds, price: 5, tags: { trade: outfitter } }
      - { text: des bottes revenues seules de trois expéditions, price: 8, tags: { trade: outfitter } }
      - { text: un briquet qui prend sous la pluie, price: 6, tags: { trade: outfitter } }
      - { text: un grappin gainé de feutre, price: 9, tags: { trade: outfitter } }
      - { text: "une outre à double goulot, dont un caché", price: 5, tags: { trade: outfitter } }
      - { text: un canari et sa cage, price: 3, tags: { trade: outfitter } }
      - { text: un cordon de grelots à tendre autour du camp, price: 2, tags: { trade: outfitter } }
      - { text: une mule qui retrouve toujours l'écurie, price: 40, tags: { trade: outfitter } }
      - { text: "huit jours de biscuit, assez dur pour caler une porte", price: 3, tags: { trade: grocer } }
      - { text: un fromage interdit sur les bacs, price: 4, tags: { trade: grocer } }
      - { text: une tresse d'ail bénit, price: 2, tags: { trade: grocer } }
      - { text: une anguille fumée longue comme une pique, price: 3, tags: { trade: grocer } }
      - { text: "un cornet de poivre, compté grain à grain", price: 9, tags: { trade: grocer } }
      - { text: du miel de cimetière, price: 5, tags: { trade: grocer } }
      - { text: un jambon où un baron a laissé ses dents, price: 7, tags: { trade: grocer } }
      - { text: un tonnelet de piquette, price: 4, tags: { trade: grocer } }
      - { text: "des noix confites, dont les trolls raffolent", price: 2, tags: { trade: grocer } }
      - { text: assez de sel pour faire le tour d'un lit, price: 1, tags: { trade: grocer } }
      - { text: "une oie vivante, qui vaut un chien de garde", price: 6, tags: { trade: grocer } }
      - { text: "un citron, le seul de la province", price: 8, tags: { trade: grocer } }
      - { text: un bestiaire dont une page a été dévorée, price: 30, tags: { trade: bookseller } }
      - { text: "un manuel de conversation avec les géants, fait surtout d'excuses", price: 14, tags: { trade: bookseller } }
      - { text: "l'almanach de l'an prochain, déjà annoté", price: 25, tags: { trade: bookseller } }
      - { text: un armorial où les bâtards sont ajoutés au crayon, price: 22, tags: { trade: bookseller } }
      - { text: un missel évidé pour loger une flasque, price: 6, tags: { trade: bookseller } }
      - { text: "les mémoires d'un cambrioleur, avec les plans", price: 35, tags: { trade: bookseller } }
      - { text: un portulan dont on a gratté une île, price: 18, tags: { trade: bookseller } }
      - { text: une encre qui s'efface en huit jours, price: 8, tags: { trade: bookseller } }
      - { text: une farce interdite sur le duc, price: 12, tags: { trade: bookseller } }
      - { text: un journal intime qui s'arrête au milieu d'un mot, price: 5, tags: { trade: bookseller } }
      - { text: six lettres de recommandation en blanc, price: 15, tags: { trade: bookseller } }
      - { text: un livre de cuisine pour temps de siège, price: 4, tags: { trade: bookseller } }
      - { text: "une cape réversible, pourpre d'un côté et guenille de l'autre", price: 20, tags: { trade: tailor } }
      - { text: "un manteau à onze poches, dont deux introuvables", price: 26, tags: { trade: tailor } }
      - { text: "une casaque du guet, jamais réclamée", price: 15, tags: { trade: tailor } }
      - { text: "un habit de deuil, loué à la journée", price: 2, tags: { trade: tailor } }
      - { text: une robe de bal qui permet de courir, price: 55, tags: { trade: tailor } }
      - { text: "des gants à six doigts, dont un rembourré", price: 7, tags: { trade: tailor } }
      - { text: un chapeau qui grandit son homme d'un pied, price: 9, tags: { trade: tailor } }
      - { text: un gilet doublé de plaques de corne, price: 32, tags: { trade: tailor } }
      - { text: une robe de mariée retouchée quatre fois, price: 18, tags: { trade: tailor } }
      - { text: un habit de nonne de très grande taille, price: 10, tags: { trade: tailor } }
      - { text: une ceinture de soie qui porte le poids d'un homme, price: 16, tags: { trade: tailor } }
      - { text: des bas de laine reprisés, price: 1, tags: { trade: tailor } }
      - { text: une médaille du camp des vaincus, price: 3, tags: { trade: pawnbroker } }
      - { text: un violon dont le maître vient écouter à la fenêtre, price: 14, tags: { trade: pawnbroker } }
      - { text: les clefs d'une maison qui a brûlé, price: 2, tags: { trade: pawnbroker } }
      - { text: un œil de verre qui en a vu d'autres, price: 6, tags: { trade: pawnbroker } }
      - { text: "une moitié de carte au trésor, celle où il y a la mer", price: 10, tags: { trade: pawnbroker } }
      - { text: "une épée de duel, engagée la veille au soir", price: 30, tags: { trade: pawnbroker } }
      - { text: une chevalière aux armes limées, price: 17, tags: { trade: pawnbroker } }
      - { text: des dés pipés en faveur de l'adversaire, price: 4, tags: { trade: pawnbroker } }
      - { text: une chouette empaillée qui fait un bruit de grelot, price: 5, tags: { trade: pawnbroker } }
      - { text: une trousse de chirurgien où manque la petite scie, price: 24, tags: { trade: pawnbroker } }
      - { text: "le titre de propriété d'une mine, avec une mise en garde au dos", price: 40, tags: { trade: pawnbroker } }
      - { text: "un coffret fermé, vendu en l'état", price: 12, tags: { trade: pawnbroker } }

  table.shop.name:
    entries:
      - { text: Agathe Trouillot, gender: f }
      - { text: Berthe Malicorne, gender: f }
      - { text: Clémence Fouace, gender: f }
      - { text: Douce Pellerin, gender: f }
      - { text: Ermeline Gaubert, gender: f }
      - { text: Fanchon Diallo, gender: f }
      - { text: Guillemette Sorel, gender: f }
      - { text: Hermine Cachou, gender: f }
      - { text: Isaure Grandorge, gender: f }
      - { text: Jacquotte Tarel, gender: f }
      - { text: Léonie Mouchet, gender: f }
      - { text: Mahaut Vasseur, gender: f }
      - { text: La mère Anselme, gender: f }
      - { text: Ninon Fétu, gender: f }
      - { text: Odile Passereau, gender: f }
      - { text: Perrine Halluin, gender: f }
      - { text: Rachel Estienne, gender: f }
      - { text: Sidonie Pinson, gender: f }
      - { text: Toinette Orsini, gender: f }
      - { text: La veuve Yvelin, gender: f }
      - { text: Abel Crochu, gender: m }
      - { text: Barnabé Toussaint, gender: m }
      - { text: Colas Beautemps, gender: m }
      - { text: Désiré Rance, gender: m }
      - { text: Eudes Limon, gender: m }
      - { text: Firmin Garrigue, gender: m }
      - { text: Gaspard Plomb, gender: m }
      - { text: Honoré Varlet, gender: m }
      - { text: Idriss Cabassol, gender: m }
      - { text: Jehan Lortie, gender: m }
      - { text: Lazare Amadi, gender: m }
      - { text: Mathurin Goujon, gender: m }
      - { text: Nestor Tigeot, gender: m }
      - { text: Octave Harpin, gender: m }
      - { text: Le père Onésime, gender: m }
      - { text: Pons Aimable, gender: m }
      - { text: Raoul Dimanche, gender: m }
      - { text: Sylvain Roitelet, gender: m }
      - { text: Thibaut Fresnaye, gender: m }
      - { text: Le petit Ulysse, gender: m }

  table.shop.trait:
    description: Sans accord, pour convenir à une marchande comme à un marchand.
    entries:
      - consulte une oie avant d'accepter un prix
      - mord chaque pièce, puis lui demande pardon
      - a commandé un navire pirate, et crie toujours autant
      - note tout ce que disent les clients
      - fait un rabais contre tout ragot vérifié
      - ne vend rien aux gauchers
      - fait la sieste dans un cercueil, derrière le comptoir
      - ne parle que par la bouche d'un enfant qui s'ennuie
      - retient tous les visages et aucun nom
      - se fait remplacer un jour sur deux par son double, qui a d'autres tarifs
      - accepte les dents aussi volontiers que l'argent
      - garde un tiroir de lettres que personne n'est venu chercher
      - baptise chaque article et en demande ensuite des nouvelles
      - fait chaque soir son rapport au guet
      - pratique le recel, sans aucun talent
      - a des droits sur le trône, mais n'en fait pas une affaire
      - n'a pas mis le nez dehors depuis onze ans
      - chuchote, pour ne pas réveiller ce qui dort à l'étage
      - propose quitte ou double à chaque vente
      - emballe les achats dans des pages de grimoire
      - fait la sourde oreille tant qu'on ne parle pas d'argent
      - a passé un an sous la forme d'un héron, et se tient encore sur un pied
      - prête sans compter et recouvre sans pitié
      - compose une épopée, et troque sa marchandise contre des rimes
      - connaît mieux les égouts que les rues
      - ne sait pas mentir, ce qui nuit à son commerce
      - tient une arbalète braquée sur la porte de la cave
      - offre la tisane, et prend tout refus pour un affront
      - devine d'où vous venez à la boue de vos bottes
      - achète toutes les cartes, à n'importe quel prix
      - mène une guerre sans merci contre la boutique d'en face
      - porte au cou une clef qui n'ouvre rien dans la maison
      - n'a plus d'ombre, l'ayant mise en gage
      - demande à chaque voyageur des nouvelles d'un frère disparu
      - nourrit tous les orphelins du quartier, à qui rien n'échappe
      - mesure chaque client sans dire pourquoi
      - ferme boutique dès qu'un corbeau se pose sur le toit
      - a servi dans l'armée ennemie, à l'état-major
      - compte tout haut dans une langue morte
      - jure que vous avez laissé un paquet lors de votre dernière visite

  table.shop.mood:
    description: Au masculin singulier. Seul le premier mot s'accorde.
    entries:
      - amoureux, et se trompe en rendant la monnaie
      - migraineux, et paierait pour un peu de silence
      - occupé à faire ses malles
      - persuadé que vous venez contrôler ses balances
      - radieux, car on enterre un concurrent
      - inquiet pour son loyer, auquel il manque vingt deniers
      - épuisé par ce qui gratte la nuit dans les murs
      - furieux contre un apprenti qui a disparu
      - pressé de vous voir dehors avant midi
      - aigri par trois jours de jeûne
      - fier de son chapeau neuf, et attend qu'on le remarque
      - terrorisé par le client qui vient de sortir
      - bouleversé par une lettre
      - résolu à vendre quelque chose, n'importe quoi
      - soupçonneux envers toutes les pièces de l'année
      - nerveux, car quelqu'un se cache sous le comptoir
      - pourvu d'un œil au beurre noir et d'un plan de vengeance
      - tenté de fermer boutique pour vous suivre
      - généreux, sur le conseil d'une voyante
      - aphone, et marchande par gestes
      - absorbé par les répétitions d'une demande en mariage
      - plongé dans son troisième inventaire de la journée
      - nostalgique, et s'attendrit devant les étrangers
      - content de ce qui attend dans l'arrière-boutique
      - inconsolable de la mort de son chat
      - soucieux de trouver un témoin pour son duel
      - convaincu que la fin du monde est pour jeudi
      - encombré d'un nourrisson laissé en gage
      - honteux de son escroquerie de la veille
      - obsédé par un voleur qui a tout juste votre taille
      - grisé par un héritage
      - décidé à ignorer la fumée qui descend de l'étage
      - désireux d'avoir des témoins jusqu'au soir
      - secoué d'éternuements par quelque chose que vous portez
      - indigné, et fait signer une pétition
      - méfiant, pour avoir rêvé de vous
      - flatté d'une invitation qui sent le piège
      - prêt à tout pour qu'on lui fasse une livraison
      - gai pour la première fois depuis des années, ce qui alarme les voisins
      - incapable de quitter la fenêtre des yeux
