locale: fr

generators:
  table.loot:
    description: Un butin fait de monnaie, de gemmes et d'une œuvre d'art.
    fields:
      coins: >-
        {% set coin = pick('table.loot.coin') %}
        {{ roll(coin.amount) }} {{ coin|plural }}, {{ pick('table.loot.stash') }}
      gems: { generate: table.loot.gem, count: 1d3 }
      art: { generate: table.loot.art }

  table.loot.gem:
    description: Une gemme, et sa valeur en pièces d'argent.
    vars:
      stone: { pick: table.loot.stone }
      cut: { pick: table.loot.cut }
    fields:
      name: "{{ stone|article('indefinite') }} {{ cut|agree(stone) }}"
      value: { template: "{{ stone.value * cut.worth }}", type: int }

  table.loot.art:
    description: Une œuvre d'art, et sa valeur en pièces d'argent.
    vars:
      work: { pick: table.loot.work }
    fields:
      name: "{{ work|article('indefinite') }} où l'on voit {{ pick('table.loot.scene') }}"
      value: { template: "{{ work.value * roll('1d4 + 1') }}", type: int }

  table.loot.unidentified:
    description: L'aspect d'un objet, sa vraie nature et l'indice qui la trahit.
    vars:
      item: { pick: table.loot.mystery }
    fields:
      look: "{{ item }}"
      nature: "{{ item.nature }}"
      clue: "{{ item.clue }}"

lists:
  table.loot.coin:
    description: Une monnaie par métal, toutes au masculin, et ce qu'un butin en contient.
    entries:
      - { text: liard de cuivre, amount: 4d100 + 20, weight: 2 }
      - { text: denier d'argent, amount: 3d40 + 10, weight: 3 }
      - { text: écu d'or, amount: 4d10, weight: 1 }

  table.loot.stash:
    description: Où sont les pièces, ou ce qu'elles ont d'étrange. Au masculin pluriel.
    entries:
      - cousus dans un tapis de selle
      - cuits dans une miche
      - au fond d'un pot de miel
      - dans une bourse marquée « pour l'assassin »
      - à l'effigie d'un roi pas encore couronné
      - tous mordus par la même dent de travers
      - dans une jambe de bois creuse
      - encore mouillés d'eau de mer
      - répartis en rouleaux pour la solde d'une garnison
      - dans un tronc d'église aux scellés intacts
      - enfilés comme un chapelet
      - dans le ventre d'un brochet empaillé
      - enveloppés dans une demande de rançon
      - pris dans un pain de suif
      - dans un sabot d'enfant
      - disposés sur un damier, en pleine partie
      - dans un casque, avec la liste des débiteurs
      - tous frappés de deux côtés face
      - sous le double fond d'une cage à serins
      - qui sentent le caveau
      - dans un bas brodé au chiffre d'une duchesse
      - teints en rouge par le piège d'un changeur
      - dans une ruche habitée
      - empilés dans un cierge creux
      - dans une coupe de mariage nouée de noir
      - frappés par une ville qui nie s'être jamais révoltée
      - tassés dans une bombarde
      - dans un sac que couve une oie
      - avec un reçu pour une âme
      - dans une sacoche de gabelou percée d'une flèche
      - cachés dans un fromage
      - glissés sous les écailles d'une brigandine
      - dans un crâne bouché à la cire
      - si bien rognés que seule une balance le dirait
      - dans un pot de chambre, sous un linge
      - serrés entre les pages d'un psautier
      - gravés chacun d'une lettre d'un message
      - dans la caisse d'un luth
      - tièdes, comme au sortir d'une poche
      - "avec ce billet : « Le reste après »"

  table.loot.stone:
    description: Les gemmes, avec la valeur d'un exemplaire médiocre.
    entries:
      - { text: agate, gender: f, value: 5 }
      - { text: cornaline, gender: f, value: 8 }
      - { text: héliotrope, gender: m, value: 10 }
      - { text: pierre de lune, gender: f, value: 15 }
      - { text: onyx, gender: m, value: 10 }
      - { text: jaspe, gender: m, value: 5 }
      - { text: grenat, gender: m, value: 20 }
      - { text: améthyste, gender: f, value: 20 }
      - { text: citrine, gender: f, value: 12 }
      - { text: turquoise, gender: f, value: 10 }
      - { text: opale, gender: f, value: 50 }
      - { text: topaze, gender: f, value: 40 }
      - { text: émeraude, gender: f, value: 120 }
      - { text: rubis, gender: m, value: 150 }
      - { text: saphir, gender: m, value: 120 }
      - { text: diamant, gender: m, value: 200 }
      - { text: aigue-marine, gender: f, value: 40 }
      - { text: péridot, gender: m, value: 25 }
      - { text: spinelle, gender: m, value: 45 }
      - { text: tourmaline, gender: f, value: 30 }
      - { text: perle noire, gender: f, value: 80 }
      - { text: perle de rivière, gender: f, value: 20 }
      - { text: goutte d'ambre, gender: f, value: 12 }
      - { text: grain de jais, gender: m, value: 5 }
      - { text: bille de corail, gender: f, value: 10 }
      - { text: disque de jade, gender: m, value: 30 }
      - { text: lapis-lazuli, gender: m, value: 18 }
      - { text: œuf de malachite, gender: m, value: 8 }
      - { text: cristal de roche, gender: m, value: 6 }
      - { text: quartz rose, gender: m, value: 6 }
      - { text: œil-de-tigre, gender: m, value: 8 }
      - { text: aventurine, gender: f, value: 15 }
      - { text: hyacinthe, gender: f, value: 20 }
      - { text: béryl, gender: m, value: 30 }
      - { text: chrysoprase, gender: f, value: 15 }
      - { text: opale de feu, gender: f, value: 70 }
      - { text: escarboucle, gender: f, value: 180 }
      - { text: crapaudine, gender: f, value: 25 }
      - { text: larme d'obsidienne, gender: f, value: 4 }
      - { text: alexandrite, gender: f, value: 100 }

  table.loot.cut:
    description: Ce qui distingue une gemme et multiplie sa valeur. Seul le premier mot s'accorde.
    entries:
      - { text: fendu de part en part, worth: 1 }
      - { text: arraché sans soin à sa monture, worth: 1 }
      - { text: poli par le gésier d'une dinde, worth: 1 }
      - { text: percé pour servir de bouton, worth: 1 }
      - { text: terni par un incendie, worth: 1 }
      - { text: enduit de colle au revers, worth: 1 }
      - { text: ébréché par un coup d'épée, worth: 1 }
      - { text: rayé du numéro d'un prêteur sur gages, worth: 1 }
      - { text: pris dans une croûte de terre, worth: 1 }
      - { text: gâché par un apprenti, worth: 1 }
      - { text: taillé en tête de mort, worth: 2 }
      - { text: gravé aux initiales d'un amant, worth: 2 }
      - { text: destiné à remplacer un œil, worth: 2 }
      - { text: sculpté en forme de souris endormie, worth: 2 }
      - { text: numéroté « sept sur neuf », worth: 2 }
      - { text: évidé pour contenir du poison, worth: 2 }
      - { text: taillé en dé à douze faces, worth: 2 }
      - { text: emballé dans les excuses d'un joaillier, worth: 2 }
      - { text: ajusté à la place d'une dent, worth: 2 }
      - { text: monté en appât sur une ligne de pêche, worth: 2 }
      - { text: gravé aux armes d'une maison éteinte, worth: 3 }
      - { text: traversé d'une veine qui dessine une côte, worth: 3 }
      - { text: sujet à foncer avant la pluie, worth: 3 }
      - { text: couvert d'une prière trop fine pour être lue, worth: 3 }
      - { text: froid jusque dans le creux de la main, worth: 3 }
      - { text: cranté comme une clef, worth: 3 }
      - { text: tombé du pommeau d'une épée célèbre, worth: 3 }
      - { text: vibrant à l'approche de son double, worth: 3 }
      - { text: orné du profil d'un juge, worth: 3 }
      - { text: redouté des pies, worth: 3 }
      - { text: gros comme une noix, worth: 5 }
      - { text: exempt du moindre défaut, worth: 4 }
      - { text: disparu de la couronne, worth: 6 }
      - { text: lumineux une heure encore après le couchant, worth: 5 }
      - { text: ravi au front d'une idole, worth: 5 }
      - { text: signé d'un maître à qui l'on coupa les mains, worth: 4 }
      - { text: célébré par une complainte, worth: 4 }
      - { text: teinté d'une couleur inconnue des marchands, worth: 5 }
      - { text: creusé d'une porte minuscule, worth: 6 }
      - { text: promis par traité à un roi voisin, worth: 5 }

  table.loot.work:
    description: Des œuvres qui peuvent porter une image, avec la moitié de la valeur d'un exemplaire médiocre.
    entries:
      - { text: tapisserie, gender: f, value: 90 }
      - { text: plaque d'ivoire, gender: f, value: 60 }
      - { text: tabatière émaillée, gender: f, value: 35 }
      - { text: plat d'argent, gender: m, value: 45 }
      - { text: éventail peint, gender: m, value: 15 }
      - { text: petit vitrail, gender: m, value: 30 }
      - { text: triptyque doré, gender: m, value: 110 }
      - { text: camée, gender: m, value: 40 }
      - { text: bas-relief de bronze, gender: m, value: 55 }
      - { text: paravent de laque, gender: m, value: 70 }
      - { text: enluminure, gender: f, value: 25 }
      - { text: corne à boire, gender: f, value: 20 }
      - { text: vase de porcelaine, gender: m, value: 65 }
      - { text: chasuble brodée, gender: f, value: 75 }
      - { text: huile sur bois, gender: f, value: 80 }
      - { text: bouclier de parade, gender: m, value: 60 }
      - { text: défense de morse sculptée, gender: f, value: 35 }
      - { text: table de mosaïque, gender: f, value: 85 }
      - { text: médaillon d'or, gender: m, value: 70 }
      - { text: boîte à musique, gender: f, value: 50 }
      - { text: urne d'albâtre, gender: f, value: 55 }
      - { text: estampe, gender: f, value: 5 }
      - { text: bannière de soie, gender: f, value: 40 }
      - { text: miniature sur vélin, gender: f, value: 25 }
      - { text: arbalète marquetée, gender: f, value: 60 }
      - { text: œuf d'autruche gravé, gender: m, value: 30 }
      - { text: couvercle de clavecin, gender: m, value: 45 }
      - { text: chope d'étain, gender: f, value: 8 }
      - { text: châsse, gender: f, value: 120 }
      - { text: frise de marbre, gender: f, value: 100 }
      - { text: selle de cuir repoussé, gender: f, value: 35 }
      - { text: sanguine, gender: f, value: 10 }
      - { text: coupe de cristal, gender: f, value: 50 }
      - { text: coffre de cèdre, gender: m, value: 30 }
      - { text: voile de dentelle, gender: m, value: 25 }
      - { text: cadran d'horloge, gender: m, value: 45 }
      - { text: sceau de jade, gender: m, value: 65 }
      - { text: castelet de marionnettes, gender: m, value: 20 }
      - { text: cuirasse damasquinée, gender: f, value: 75 }
      - { text: échiquier d'ambre, gender: m, value: 95 }

  table.loot.scene:
    entries:
      - un sacre dont un invité a été gratté
      - des lièvres juger un chasseur
      - la capitale sous les eaux
      - un saint crocheter une serrure
      - la reine en gardeuse d'oies
      - une bataille gagnée par ceux qui l'ont perdue
      - la Mort perdre aux quilles
      - une noce où personne ne sourit
      - comment entrer dans une forteresse par les égouts
      - sept sœurs et huit ombres
      - une baleine porter un monastère
      - le ciel nocturne avec une étoile de trop
      - un évêque danser avec un ours
      - la pièce où vous êtes, avec une porte de plus
      - un dragon apprendre à lire
      - les douze mois se quereller en cuisine
      - un chevalier fuir devant un escargot
      - un naufrage et, sur la falaise, un homme à la lanterne
      - un verger où mûrissent des clefs
      - le meurtre du vieux roi, et qui tenait l'échelle
      - un géant dormir sous une colline bien connue
      - deux armées partager la soupe
      - un renard prêcher aux poules
      - le sosie de l'un d'entre vous
      - une ville sur la lune
      - une sage-femme échanger deux berceaux
      - des maçons bâtir une tour en commençant par le haut
      - les quatre vents jouer un navire aux cartes
      - une sirène à la barre des témoins
      - tous les pas d'une danse oubliée
      - des chats suivre un corbillard
      - un pont qui n'est pas encore construit
      - l'artiste supplier qu'on lui ouvre
      - une moisson d'épées
      - un philosophe contredire son écho
      - un cerf aux bois garnis de cierges
      - le plan d'une mine, dont une galerie est en rouge
      - l'Hiver emmené dans les fers
      - un banquier peser une plume
      - deux amants s'enfuir dans un panier à linge

  table.loot.mystery:
    description: Le texte est ce que l'on voit en trouvant l'objet.
    entries:
      - { text: une fiole de boue grise, nature: une potion qui pétrifie le buveur pendant une heure, clue: Le bouchon est devenu caillou. }
      - text: un rouleau de corde effilochée
        nature: une corde qui grimpe toute seule quand on la siffle
        clue: L'un des bouts se retrouve toujours en haut du tas.
      - text: un simple anneau d'étain
        nature: un anneau qui permet de respirer sous l'eau
        clue: Il laisse au doigt une trace humide et salée.
      - text: une paire de chaussettes reprisées
        nature: des chaussettes qui étouffent tous les pas
        clue: Les objets qu'on y glisse tombent sans bruit.
      - text: un carnet vierge
        nature: un carnet d'espion, où paraît ce qu'on écrit dans son jumeau
        clue: Il sent parfois l'encre fraîche.
      - { text: un clou rouillé, nature: un clou qui fixe un fantôme sur place, clue: Quelque chose gigote à la pointe de son ombre. }
      - text: un bout de chandelle noire
        nature: une chandelle qui n'éclaire que celui qui la tient
        clue: La mèche brûle les doigts et raccourcit, sans flamme.
      - { text: un miroir fêlé, nature: un miroir qui montre les lieux tels qu'ils étaient la veille, clue: Votre visage n'y est pas. }
      - text: un sachet de pois secs
        nature: des graines dont chacune donne un soldat en armes
        clue: Quand on les verse, ils se mettent en rangs.
      - { text: une chope cabossée, nature: une chope qui rend tout poison inoffensif, clue: Une guêpe morte qu'on y jette s'envole. }
      - { text: un galet lisse et tiède, nature: "un œuf de dragon, à un mois de l'éclosion", clue: Il roule un peu vers le feu. }
      - text: un châle gris mangé aux mites
        nature: un châle qui fait oublier qui le porte
        clue: On l'omet chaque fois qu'on fait l'inventaire.
      - text: une clef de laiton tordue
        nature: une clef qui ouvre toute serrure, une seule fois
        clue: On ne lui compte jamais le même nombre de dents.
      - text: un bocal d'yeux au vinaigre
        nature: des sentinelles qui hurlent au passage d'un inconnu
        clue: Ils fixent tous le dernier arrivé.
      - text: une épée de bois pour enfant
        nature: une lame qui ne blesse que les morts
        clue: Ses entailles retiennent des esquilles de vieux os.
      - text: un bâton de craie bleue
        nature: une craie dont les portes dessinées s'ouvrent
        clue: Un courant d'air sort de la tache sur son emballage.
      - text: un gant gauche de dame
        nature: un gant maudit, qui vole à l'insu de qui le porte
        clue: Il contient une cuillère, et un peu plus tard deux.
      - text: un sifflet terni
        nature: un sifflet qui appelle la meute d'un veneur défunt
        clue: Les chiens vivants s'aplatissent à sa vue.
      - text: une bouteille vide et bouchée
        nature: un coup de vent, de quoi naviguer tout un jour
        clue: Le bouchon est ficelé, et le verre frissonne.
      - text: un quignon rassis
        nature: un pain qui repousse en une nuit à partir d'une miette
        clue: Douze bouches différentes y ont laissé leurs dents.
      - text: un sou de plomb
        nature: une pièce qui revient avant minuit à qui l'a dépensée
        clue: Vingt marchands furieux l'ont marqué d'une croix.
      - text: une boussole sans nord
        nature: une boussole qui désigne qui souhaite le plus votre mort
        clue: L'aiguille pivote quand vous insultez quelqu'un.
      - { text: une grenouille d'argile, nature: un ambassadeur victime d'un sort, clue: Elle porte un minuscule collier d'apparat. }
      - text: un flacon d'encre rouge
        nature: une encre qui force à tenir toute promesse écrite
        clue: L'étiquette dit « Je ne me renverserai pas », et c'est vrai.
      - { text: un paillasson râpé, nature: "un tapis volant, retaillé par un ignorant", clue: Il flotte à un cheveu du sol. }
      - text: une aiguille d'os
        nature: une aiguille qui recoud les plaies sans cicatrice
        clue: Le trou qu'elle fait dans le cuir se referme.
      - { text: un fer à cheval emmailloté de laine, nature: un fer qui permet de galoper sur l'eau, clue: Il flotte. }
      - text: une vilaine broche de fer
        nature: un maléfice qui attire les flèches
        clue: Le manteau où elle est piquée compte dix-neuf trous.
      - { text: une bourse de sable fin, nature: "du sable de sommeil, de quoi coucher une caserne", clue: Une souris y ronfle. }
      - text: des besicles rayées
        nature: des verres qui traduisent toute écriture
        clue: Chacun y lit la marque du lunetier dans sa langue maternelle.
      - text: une pomme de cire
        nature: un remède à n'importe quelle maladie, pour une personne
        clue: La morsure qu'elle porte est en train de cicatriser.
      - text: un bouton de porte en cuivre
        nature: l'entrée d'une chambre secrète, sur tout mur où on l'applique
        clue: De temps en temps, quelqu'un le tourne de l'autre côté.
      - text: un lacet à trois nœuds
        nature: trois heures de temps, une dans chaque nœud
        clue: Une mouche qui le frôle reste longtemps suspendue en l'air.
      - text: une reine d'échecs ébréchée
        nature: une espionne au service d'une lointaine magicienne
        clue: Ses oreilles sont sculptées avec beaucoup trop de soin.
      - { text: une mèche de lampe charbonneuse, nature: "un esprit du feu, presque mort de faim", clue: Elle se penche vers l'huile. }
      - text: une bande de toile tachée
        nature: la bandelette d'une momie, qui sait toujours où la retrouver
        clue: Le bout libre pointe obstinément vers le sud.
      - text: une cuillère en bois
        nature: une baguette de foudre, déguisée par une sorcière prudente
        clue: Les poils se dressent sur le bras qui touille.
      - { text: un coquillage bouché à la cire, nature: la voix volée d'une cantatrice, clue: Il bourdonne juste dès qu'on joue un air. }
      - text: une escarcelle usée
        nature: un jeune monstre qui se nourrit de monnaie
        clue: Il y manque toujours une pièce, et elle est un peu baveuse.
      - text: un superbe poignard orné de pierreries
        nature: un accessoire de théâtre, dont le manche cache un testament
        clue: La lame rentre, et l'on entend un froissement de papier.
