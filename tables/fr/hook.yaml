locale: fr

generators:
  table.hook:
    description: Une aventure en trois phrases. Qui demande quoi, et où ; pourquoi ; et le coup de théâtre.
    vars:
      errand: { pick: table.hook.errand }
    templates: >-
      {{ pick('table.hook.patron')|article('indefinite')|upper_first }} vous envoie
      {{ ('à ' ~ pick('table.hook.place', where: {setting: errand.tags.setting}))|elide }} pour {{ errand }}.
      {{ errand.why }}
      Coup de théâtre : {{ pick('table.hook.twist', where: {kind: errand.tags.kind}) }}.

lists:
  table.hook.patron:
    entries:
      - { text: sage-femme à l'œil poché, gender: f }
      - { text: comtesse de onze ans, gender: f }
      - { text: aubergiste dont les malles sont faites, gender: f }
      - { text: apicultrice qui ne lève jamais son voile, gender: f }
      - { text: maîtresse d'armes manchote, gender: f }
      - { text: abbesse qui sent la poudre, gender: f }
      - { text: cartographe qui perd la vue, gender: f }
      - { text: comédienne recherchée dans trois villes, gender: f }
      - { text: vieille ennemie à vous, gender: f }
      - { text: bergère mandatée par neuf villages, gender: f }
      - { text: camériste parée des bagues de sa maîtresse, gender: f }
      - { text: grand-mère de contrebandiers, gender: f }
      - { text: héritière déshéritée du matin, gender: f }
      - { text: nourrice de la famille royale, gender: f }
      - { text: meunière armée d'une arbalète, gender: f }
      - { text: sorcière qui s'efforce d'être aimable, gender: f }
      - { text: espionne lasse du métier, gender: f }
      - { text: corneille qui parle et paie comptant, gender: f }
      - { text: bourreau à la retraite, gender: m }
      - { text: évêque mal déguisé, gender: m }
      - { text: passeur qui ne cligne jamais des yeux, gender: m }
      - { text: juge assigné à résidence, gender: m }
      - { text: fantôme qui se croit seulement enrhumé, gender: m }
      - { text: goûteur du roi sans emploi, gender: m }
      - { text: chasseur de rats un peu trop riche, gender: m }
      - { text: ambassadeur d'un pays disparu, gender: m }
      - { text: fossoyeur en habit de noces, gender: m }
      - { text: capitaine sans navire, gender: m }
      - { text: percepteur honnête, gender: m }
      - { text: alchimiste sans sourcils, gender: m }
      - { text: usurier à l'agonie, gender: m }
      - { text: déserteur devenu boulanger, gender: m }
      - { text: astrologue qui n'ose plus lever les yeux, gender: m }
      - { text: sonneur devenu sourd, gender: m }
      - { text: tout petit géant, gender: m }
      - { text: prisonnier libéré pour la journée, gender: m }
      - { text: marionnettiste qui laisse parler sa marionnette, gender: m }
      - { text: chevalier trop vieux pour son armure, gender: m }
      - { text: greffier aux dents tachées d'encre, gender: m }
      - { text: ermite qui découvre la ville, gender: m }

  table.hook.place:
    description: Avec leur article, que le modèle contracte après « à ».
    entries:
      - { text: le moulin noyé, tags: { setting: lonely } }
      - { text: le phare bâti à dix lieues de la mer, tags: { setting: lonely } }
      - { text: l'abbaye des Muettes, tags: { setting: peopled } }
      - { text: la mine de sel creusée sous le palais, tags: { setting: lonely } }
      - { text: la foire qui ne se tient que tous les sept ans, tags: { setting: peopled } }
      - { text: la ménagerie du duc, tags: { setting: peopled } }
      - { text: le hameau des pestiférés, tags: { setting: lonely } }
      - { text: l'épave perchée dans les arbres, tags: { setting: open } }
      - { text: le château qui rançonne les gorges, tags: { setting: peopled } }
      - { text: les étuves où les truands font trêve, tags: { setting: peopled } }
      - { text: l'île des Verriers, tags: { setting: peopled } }
      - { text: le verger planté sur un champ de bataille, tags: { setting: open } }
      - { text: la prison pour dettes, tags: { setting: peopled } }
      - { text: l'observatoire à la coupole murée, tags: { setting: lonely } }
      - { text: l'auberge à cheval sur la frontière, tags: { setting: peopled } }
      - { text: la carrière des statues inachevées, tags: { setting: open } }
      - { text: le camp d'hiver des cavaliers, tags: { setting: open } }
      - { text: l'opéra inondé, tags: { setting: lonely } }
      - { text: les jardins suspendus de la tannerie, tags: { setting: open } }
      - { text: le monastère où l'on monte en panier, tags: { setting: peopled } }
      - { text: le bourg que le lac rend chaque été, tags: { setting: lonely } }
      - { text: la carcasse du géant, tags: { setting: open } }
      - { text: le pavillon de chasse de la feue reine, tags: { setting: open } }
      - { text: le pont aux cent maisons, tags: { setting: peopled } }
      - { text: les grottes de glace de la cascade, tags: { setting: lonely } }
      - { text: la bibliothèque qui prête aux morts, tags: { setting: peopled } }
      - { text: le cimetière des navires, tags: { setting: open } }
      - { text: la tour qui penche un peu plus chaque jour, tags: { setting: lonely } }
      - { text: la chapelle secrète des charbonniers, tags: { setting: lonely } }
      - { text: l'hôtel des Monnaies fermé en une nuit, tags: { setting: lonely } }
      - { text: le manoir des éternelles vendanges, tags: { setting: peopled } }
      - { text: le clos du Roi lépreux, tags: { setting: open } }
      - { text: les catacombes de la halle aux poissons, tags: { setting: lonely } }
      - { text: le dernier fort de la vieille muraille, tags: { setting: lonely } }
      - { text: les sources chaudes où hivernent les loups, tags: { setting: open } }
      - { text: l'école des hérauts, tags: { setting: peopled } }
      - { text: la fonderie des cloches fêlées, tags: { setting: lonely } }
      - { text: le labyrinthe de l'orphelinat, tags: { setting: open } }
      - { text: le village de péniches, tags: { setting: peopled } }
      - { text: le camp des assiégeants jamais repartis, tags: { setting: peopled } }

  table.hook.errand:
    description: Chaque mission porte sa raison. Ses étiquettes choisissent les lieux et les coups de théâtre qui lui vont.
    entries:
      - text: en rapporter le battant de la cloche communale
        why: Tant qu'elle se tait, on ne peut ni marier ni enterrer dans la paroisse.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y voler un portrait
        why: Il vieillit à la place du bourgmestre, et quelqu'un s'amuse à dessiner dessus.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y récupérer un dentier
        why: Le plan d'une chambre forte est gravé sous les molaires.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y déterrer un coffret de lettres d'amour
        why: Elles prouveraient que la guerre est née d'une faute d'orthographe.
        tags: { kind: fetch, setting: [lonely, open] }
      - text: y prélever un greffon du dernier poirier bleu
        why: Une mourante ne nommera son héritier qu'après l'avoir tenu en main.
        tags: { kind: fetch, setting: open }
      - text: y regagner une jambe de bois perdue aux cartes
        why: L'acte de naissance du roi légitime est roulé dedans.
        tags: { kind: fetch, setting: peopled }
      - text: y reprendre le boisseau étalon du marché
        why: Ses copies rétrécissent, et les pauvres s'en sont aperçus.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: en rapporter un bocal qui contient une voix
        why: Sa propriétaire doit témoigner vendredi.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y retrouver la page manquante d'un traité
        why: Faute de quoi, la vallée revient aux trolls à la Saint-Jean.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y reprendre un berceau
        why: Tous les enfants qu'on y a couchés ont vécu, et des couches difficiles s'annoncent.
        tags: { kind: fetch, setting: [peopled, lonely, open] }
      - text: y retrouver un fiancé en fuite
        why: Deux armées sont venues pour la noce, et les vivres baissent.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: en ramener un vieux puisatier
        why: L'eau ne vient plus, et lui seul sait ce qu'on avait promis en échange.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y dénicher un faussaire
        why: Sa lettre de grâce est parfaite, mais il s'est trompé de nom.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y délivrer un cuisinier
        why: Les pourparlers de paix ne survivront pas à un dîner de plus sans lui.
        tags: { kind: find, setting: peopled }
      - text: y débusquer un guetteur qui a déserté il y a trente ans
        why: Lui seul a vu qui a ouvert la porte.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y quérir un chirurgien interdit d'exercice
        why: Ce que le prince a dans le ventre s'est mis à parler.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y chercher un garçon parti derrière un joueur de flûte
        why: Les autres enfants sont rentrés, mais refont déjà leur baluchon.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y racheter la liberté d'un horloger
        why: Son chef-d'œuvre compte à rebours, et nul ne sait jusqu'à quoi.
        tags: { kind: find, setting: peopled }
      - text: y trouver un homme pendu au printemps dernier
        why: Il continue d'envoyer ses factures.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: en ramener l'idiot du village
        why: Depuis son départ, on a compris qui faisait tout marcher.
        tags: { kind: find, setting: [peopled, lonely, open] }
      - text: y livrer un cercueil percé de trous d'aération
        why: Le loyer du caveau de famille se paie en nature.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y remettre en place une idole volée
        why: Depuis le vol, il pleut dans les maisons.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y verser une rançon en abeilles vivantes
        why: Les ravisseurs ont été très précis.
        tags: { kind: deliver, setting: peopled }
      - text: y porter une assignation à un sorcier
        why: L'affaire sera prescrite à la nouvelle lune, et les trois derniers huissiers sont des tritons.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y porter une lanterne sans la laisser s'éteindre
        why: C'est tout ce qui reste d'un feu entretenu depuis neuf cents ans.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y rendre une épée empruntée
        why: Le prêt était de cent ans, et le prêteur est ponctuel.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y porter un gâteau à un captif
        why: On avait oublié la lime dans celui de l'an passé.
        tags: { kind: deliver, setting: peopled }
      - text: y déposer l'urne d'un amiral
        why: Il donnera des ordres tant que ce ne sera pas fait.
        tags: { kind: deliver, setting: [peopled, lonely, open] }
      - text: y déposer un œuf gros comme une barrique
        why: La mère le cherche de ferme en ferme, un toit après l'autre.
        tags: { kind: deliver, setting: [lonely, open] }
      - text: y remettre une lettre d'excuses
        why: Il manque un mort à la vendetta, et c'est le tour d'un enfant.
        tags: { kind: deliver, setting: peopled }
      - text: faire taire ce qui y chante la nuit
        why: Les somnambules s'y rendent de plus loin chaque semaine.
        tags: { kind: stop, setting: [lonely, open] }
      - text: y faire échouer des enchères
        why: Le neuvième lot est le vrai nom de tous les habitants.
        tags: { kind: stop, setting: peopled }
      - text: y empêcher un duel
        why: Le vainqueur héritera du droit d'inonder la vallée.
        tags: { kind: stop, setting: [peopled, lonely, open] }
      - text: y réduire au silence un faux oracle
        why: Quelqu'un se charge d'accomplir ses prophéties, au couteau.
        tags: { kind: stop, setting: peopled }
      - text: y troubler un sacre clandestin
        why: La couronne se souvient de son dernier porteur, et de ce qu'il comptait faire.
        tags: { kind: stop, setting: lonely }
      - text: y mettre fin à une partie de cartes
        why: Elle dure depuis six ans, et l'on en est à miser les enfants des autres.
        tags: { kind: stop, setting: peopled }
      - text: y arrêter des fouilles
        why: À chaque toise creusée, un nouveau puits de la ville tiédit.
        tags: { kind: stop, setting: [lonely, open] }
      - text: y saboter les essais d'un canon
        why: Le premier tir est pour dimanche, et l'on a déjà choisi le village.
        tags: { kind: stop, setting: open }
      - text: y empêcher un mariage
        why: La promise a été cinq fois veuve, toujours avant le mardi.
        tags: { kind: stop, setting: peopled }
      - text: y interrompre une battue
        why: Le sanglier blanc est le père de quelqu'un.
        tags: { kind: stop, setting: open }

  table.hook.twist:
    description: Chacun convient à toute mission de sa sorte.
    entries:
      - { text: "il en existe deux, et le gardien refuse de désigner l'original", tags: { kind: fetch } }
      - { text: "votre commanditaire a déjà vendu l'objet une fois, et compte recommencer", tags: { kind: fetch } }
      - { text: l'objet seul tient endormi ce qui gît sous le plancher, tags: { kind: fetch } }
      - { text: le double de votre commanditaire a engagé une autre équipe, tags: { kind: fetch } }
      - { text: le gardien vous tend l'objet avec soulagement et part en courant, tags: { kind: fetch } }
      - { text: l'objet a été transporté hier dans votre propre logis, tags: { kind: fetch } }
      - { text: "les gens du lieu vénèrent l'objet, et vous reçoivent à bras ouverts", tags: { kind: fetch } }
      - { text: "l'objet parle, et ne veut pas partir", tags: { kind: fetch } }
      - { text: vous servez de diversion aux vrais voleurs, tags: { kind: fetch } }
      - { text: qui porte l'objet ne peut plus mentir, tags: { kind: fetch } }
      - { text: "il a payé cher pour disparaître, et vous offre davantage", tags: { kind: find } }
      - { text: il règne désormais sur les lieux, tags: { kind: find } }
      - { text: vous ne servez qu'à mener les assassins jusqu'à lui, tags: { kind: find } }
      - { text: "il est mort la semaine dernière, et ses amis se relaient pour tenir son rôle", tags: { kind: find } }
      - { text: il ne partira pas sans ses quarante compagnons, tags: { kind: find } }
      - { text: "il a perdu la mémoire, et n'a jamais été aussi heureux", tags: { kind: find } }
      - { text: "ils sont trois à se donner pour lui, et chacun sait une part de la vérité", tags: { kind: find } }
      - { text: "il sait ce qu'a fait votre commanditaire, et c'est la vraie raison", tags: { kind: find } }
      - { text: "sa malédiction passera à qui l'emmène", tags: { kind: find } }
      - { text: "c'est lui qui vous a fait venir, car il lui faut un remplaçant", tags: { kind: find } }
      - { text: la coutume du lieu retient tout porteur pendant un an, tags: { kind: deliver } }
      - { text: on a échangé votre chargement avant le départ, tags: { kind: deliver } }
      - { text: quelqu'un a fait la même livraison une heure plus tôt, tags: { kind: deliver } }
      - { text: le vrai message est cousu dans le manteau qu'on vous a prêté, tags: { kind: deliver } }
      - { text: "là-bas, tout le monde est mort depuis huit jours, et votre couvert est mis", tags: { kind: deliver } }
      - { text: votre arrivée est le signal d'un soulèvement, tags: { kind: deliver } }
      - { text: "deux factions vous attendent à l'entrée, chacune avec un reçu", tags: { kind: deliver } }
      - { text: votre chargement s'alourdit à chaque lieue, tags: { kind: deliver } }
      - { text: "une prophétie décrit les porteurs trait pour trait, et elle finit mal", tags: { kind: deliver } }
      - { text: votre commanditaire a déjà porté plainte pour vol, tags: { kind: deliver } }
      - { text: cela seul détourne l'attention de quelque chose de bien pire, tags: { kind: stop } }
      - { text: "votre commanditaire a tout déclenché, en signant de votre nom", tags: { kind: stop } }
      - { text: "tous rêvent qu'on les arrête, mais un serment les lie", tags: { kind: stop } }
      - { text: "un être qui vous est cher a tout organisé, et il a ses raisons", tags: { kind: stop } }
      - { text: "d'autres y sont déjà parvenus, et tout recommence le lendemain", tags: { kind: stop } }
      - { text: tout le canton en vit, tags: { kind: stop } }
      - { text: "c'est un appât, tendu pour des gens comme vous", tags: { kind: stop } }
      - { text: "la Couronne a donné sa permission, et la garde vient y veiller", tags: { kind: stop } }
      - { text: votre commanditaire a parié gros sur votre échec, tags: { kind: stop } }
      - { text: c'est un enfant qui donne les ordres, tags: { kind: stop } }
