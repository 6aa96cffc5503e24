//! German nouns by the plural that they take. A row also stands for the compounds that end with it,
//! and some rows are suffixes.

use crate::grammar::table::Endings;

pub(super) const IRREGULAR: Endings = Endings::new(
    "veranda=veranden agenda=agenden liga=ligen skala=skalen villa=villen aula=aulen drama=dramen \
     panorama=panoramen schema+ta thema=themen paradigma=paradigmen dogma=dogmen klima+ta \
     aroma=aromen firma=firmen trauma+ta arena=arenen tundra=tundren hydra=hydren ära=ären \
     mensa=mensen krypta=krypten diva=diven kleinod+e käse privileg+ien samurai saal=säle \
     material+ien mineral+ien trübsal+e mühsal+e juwel+en utensil+ien fossil+ien reptil+ien \
     textil+ien faktum=fakten quantum=quanten examen seemann=seeleute kaufmann=kaufleute \
     bergmann=bergleute fachmann=fachleute edelmann=edelleute spielmann=spielleute \
     zimmermann=zimmerleute fuhrmann=fuhrleute landsmann=landsleute gefolgsmann=gefolgsleute \
     geschäftsmann=geschäftsleute hauptmann=hauptleute stadion=stadien lexikon=lexika \
     sporn=sporen pharao+nen risiko=risiken konto=konten prinzip+ien abwasser=abwässer \
     tochter=töchter charakter+e kloster=klöster mutter=mütter atlas=atlanten kürbis+se nis+se \
     tennis basis=basen dosis=dosen skepsis iltis+se galaxis=galaxien praxis=praxen mythos=mythen \
     epos=epen us+se aus+e bus+se globus=globen sukkubus=sukkubi modus=modi zeus radius=radien \
     zyklus=zyklen homunkulus=homunkuli algorithmus=algorithmen rhythmus=rhythmen ismus=ismen \
     bonus=boni campus typus=typen virus=viren kasus status ritus=riten kaktus=kakteen luxus \
     leutnant+s werkstatt=werkstätten bau+ten ackerbau+e index=indizes kodex=kodizes \
     matrix=matrizen sphinx+en indiz+ien floß=flöße",
);

pub(super) const MASCULINE_UMLAUT_E: Endings = Endings::new(
    "stab korb hub schub band brand strand stand aufwand einwand vorwand bund schlund spund grund \
     schlaf wolf hof bischof napf dampf kampf krampf rumpf trumpf strumpf sumpf stumpf schopf \
     kopf knopf pfropf kropf tropf topf zopf wurf kauf lauf knauf schlag trag fang gang hang \
     klang rang drang strang sang zwang sprung schwung trog herzog sarg flug pflug krug zug bach \
     koch storch wunsch frosch marsch bausch rausch busch bauch schlauch brauch fluch bruch \
     geruch spruch floh geschmack frack sack bock block pflock rock stock druck ausschank schrank \
     trank schwank trunk strunk kanal kardinal general choral pfahl stahl diebstahl stuhl ball \
     fall marschall stall wall zoll gaul damm kamm stamm schwamm strom darm schwarm turm sturm \
     baum schaum raum traum saum zaum plan span kran schwan hahn kahn zahn lohn sohn ton zaun \
     altar chor schwur fuchs wuchs hals mops bass pass guss schuss kuss fluss schluss genuss \
     schmaus rat abt schaft stiefelschaft pfeilschaft lanzenschaft speerschaft axtschaft saft \
     duft vogt draht schacht markt anwalt bart ast gast palast morast wulst wanst dunst frost \
     papst propst hut arzt kranz tanz schwanz schurz sturz schatz latz platz satz klotz kauz spaß \
     schoß kloß stoß strauß fuß gruß",
);

pub(super) const MASCULINE_UMLAUT: Endings = Endings::new(
    "schnabel handel apfel nagel mangel vogel mantel sattel graben faden schaden laden boden \
     hafen ofen magen bogen garten kasten bruder schwager acker hammer vater",
);

pub(super) const MASCULINE_ER: Endings =
    Endings::new("leib wald rand mund vormund strauch ski wurm tum mann bösewicht geist gott");

pub(super) const MASCULINE_WEAK: Endings = Endings::new(
    "elb bub kamerad held proband summand konfirmand doktorand vagabund gepard leopard graf \
     paragraf pfaff greif elf chirurg oligarch patriarch monarch mensch bursch graph soph kosak \
     geck katholik fink obelisk basilisk mamluk vasall rebell nom veteran titan ahn tyrann lump \
     zyklop philanthrop depp typ nachbar barbar bulgar ungar husar tatar zar bauer bayer vorfahr \
     mohr narr herr kentaur zentaur minotaur satyr bär ochs at akrobat literat pirat krat kastrat \
     et planet it architekt ant ent ot hirt gymnasiast enthusiast dynast fantast phantast ist \
     christ oberst fürst naut therapeut rekrut pfau prinz spatz steinmetz",
);

pub(super) const MASCULINE_EN: Endings = Endings::new(
    "see zeh lakai papagei fleck schreck pantoffel stachel muskel strahl konsul psalm untertan \
     dämon dorn lorbeer vetter sor tor zins staat mast nerv schmerz",
);

/// Nouns that only look like members of another class.
pub(super) const MASCULINE_E: Endings = Endings::new(
    "grad verbund ling ring hering verbrauch siebdruck farbdruck nachdruck buchdruck vordruck \
     kunstdruck kristall krawall wahn baron thron kanton barbier grenadier passagier kavalier \
     juwelier pionier kurier musketier stier offizier vampir wesir matador korridor meteor major \
     humor tenor tresor monitor kompass spagat achat brokat muskat salat granat senat spinat \
     monat spat apparat grat zierrat verrat magistrat kredit streit profit graphit granit zenit \
     transit appetit exit proviant orient zement moment kontinent advent akzent bast ballast \
     knast kontrast protest mist zwist",
);

pub(super) const FEMININE_UMLAUT_E: Endings = Endings::new(
    "magd hand wand kuh bank schnur gans nuss laus maus stadt kraft kunft zunft luft kluft gruft \
     naht macht nacht ausflucht frucht sucht not angst kunst brunst wurst faust lust brust haut \
     braut axt sau",
);

/// Nouns that only look like members of another class, and the suffixes of feminine nouns.
pub(super) const FEMININE_EN: Endings = Endings::new(
    "ung ei zentralbank spielbank samenbank datenbank notenbank großbank ion schaft vollmacht \
     ohnmacht heit keit tät frau",
);

pub(super) const NEUTER_ER: Endings = Endings::new(
    "grab weib kalb bad rad lied glied kleid lid feld geld bild schild band pfand land gewand \
     kind rind kaff dorf dach fach gemach loch buch tuch ei volk denkmal tal spital hospital mahl \
     maul lamm tum huhn horn korn glas gras wams fass schloss haus geschlecht licht gesicht \
     scheit amt regiment haupt schwert wort biest nest gespenst blatt brett kraut gut gemüt holz",
);

pub(super) const NEUTER_EN: Endings = Endings::new(
    "verb leid hemd ende auge interesse ion elektron neutron proton ohr insekt bett herz",
);

/// Nouns that only look like members of another class.
pub(super) const NEUTER_E: Endings = Endings::new(
    "grad ding messing geschrei verdeck kapital quartal portal kamel scharnier turnier papier \
     rapier visier tier quartier klavier revier elixier rohr attest",
);

pub(super) const NEUTER_LEARNED: Endings = Endings::new(
    "um=en parfum+s praktikum=praktika antibiotikum=antibiotika minimum=minima optimum=optima \
     maximum=maxima visum=visa datum=daten ultimatum=ultimaten votum=voten",
);

pub(super) const SAME: Endings = Endings::new(
    "knie chen lein kanadier magier belgier australier gallier spanier arier agrarier vegetarier \
     proletarier parlamentarier terrier saurier",
);

/// Borrowed words that end in a consonant or an e, and take -s.
pub(super) const BORROWED: Endings = Endings::new(
    "job club klub pub comic thread download raid trend fond sound standard steward lord code \
     kaffee klischee resümee tee komitee safe image prestige zombie genie ensemble regime \
     smartphone repertoire genre feature date update baguette byte chef sheriff airbag gag ing \
     pudding smoking training rating meeting song blog coach match sketch touch konvoi steak \
     kajak yak snack wrack deck check scheck kick klick trick dock truck streik tank link drink \
     lok notebook look park ork deal schal terminal festival label hotel motel level mail detail \
     cocktail skill grill pool tool stream team modem golem boom fan slogan clan klan design \
     goblin cousin bonbon dungeon waggon champion balkon salon ballon cartoon saison beton karton \
     button wyvern clown jeep chip clip slip trip camp shop workshop laptop tipp stopp trupp \
     oscar star bankier atelier hotelier premier dossier portier cover plädoyer foyer chat etat \
     tweet buffet budget jet ticket tablet set lift loft highlight portrait bit hobbit hit limit \
     restaurant engagement management arrangement abonnement statement appartement event sprint \
     account stunt trikot spot start dessert shirt flirt fort resort ressort podcast toast test \
     quest twist büfett mammut layout porträt plateau niveau stau review interview crew lkw pkw \
     show spray boy menü",
);

/// The suffix -in, and nouns that are borrowed only in this gender.
pub(super) const FEMININE_LISTED: Endings =
    Endings::new("band+s in+nen ein+en disziplin+en doktrin+en medizin+en bar+s");

/// Feminine nouns and suffixes that their shape would take for others, where no gender is given.
pub(super) const LIKELY_FEMININE: Endings = Endings::new(
    "jagd schuld gegend jugend tugend burg thek dik fik gik graphik ethik lik republik mik nik \
     technik klinik chronik rik fabrik musik tik kritik taktik qual fabel gabel zwiebel bibel \
     fibel kurbel nadel fiedel mandel spindel windel nudel tafel staffel waffel kartoffel \
     schaufel regel angel klingel orgel kugel eichel sichel muschel fackel schaukel semmel \
     trommel hummel formel murmel ampel kuppel geisel amsel insel kapsel fessel nessel drossel \
     schüssel klausel schachtel wachtel tarantel distel mistel kanzel wurzel geißel wahl zahl \
     nachtigall farm form norm bahn garnison person stirn schar ader feder ziffer metapher feier \
     leier kammer klammer nummer oper faser folter schulter schwester elster auster natter mauer \
     gefahr wehr uhr gebühr dur figur kur tour spur sur tur kreatur natur kultur tür saat tat \
     schaft schrift werft predigt andacht schlacht fracht tracht schicht pflicht nachricht sicht \
     bucht flucht schlucht arbeit zeit gestalt anstalt gewalt welt front art fahrt antwort geburt \
     last rast list frist post flut glut brut miliz notiz ganz allianz lanz bilanz nanz ranz \
     substanz distanz instanz enz provinz",
);

/// Masculine and neuter nouns that end like those of another gender, where none is given.
pub(super) const LIKELY_E: Endings = Endings::new(
    "rubin paladin ein protein delfin baldachin delphin harlekin turmalin hermelin kamin vitamin \
     karmin termin jasmin aquamarin rosmarin pinguin ruin toxin magazin benzin skorpion gewehr \
     aufruhr abitur plakat format präparat quadrat zitat resultat attentat gebet gebiet paket \
     dekret talent dament gament kament lament tament lement gment riment gument kument nument \
     rument patent prozent gebot verbot boot brot wart",
);
