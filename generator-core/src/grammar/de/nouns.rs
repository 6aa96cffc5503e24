//! German nouns by the plural that they take. A row also stands for the compounds that end with it,
//! and some rows are suffixes.

use crate::grammar::table::Table;

pub(super) const IRREGULAR: Table = Table::new(
    "abwasser=abwässer ackerbau+e agenda=agenden algorithmus=algorithmen arena=arenen \
     aroma=aromen atlas=atlanten aula=aulen aus+e basis=basen bau+ten bergmann=bergleute \
     bonus=boni bus+se campus charakter+e diva=diven dogma=dogmen dosis=dosen drama=dramen \
     edelmann=edelleute epos=epen examen fachmann=fachleute faktum=fakten firma=firmen floß=flöße \
     fossil+ien fuhrmann=fuhrleute galaxis=galaxien gefolgsmann=gefolgsleute \
     geschäftsmann=geschäftsleute globus=globen hauptmann=hauptleute homunkulus=homunkuli \
     hydra=hydren iltis+se index=indizes indiz+ien ismus=ismen juwel+en kaktus=kakteen kasus \
     kaufmann=kaufleute kleinod+e klima+ta kloster=klöster kodex=kodizes konto=konten \
     krypta=krypten käse kürbis+se landsmann=landsleute leutnant+s lexikon=lexika liga=ligen \
     luxus material+ien matrix=matrizen mensa=mensen mineral+ien modus=modi mutter=mütter \
     mythos=mythen mühsal+e nis+se panorama=panoramen paradigma=paradigmen pharao+nen \
     praxis=praxen prinzip+ien privileg+ien quantum=quanten radius=radien reptil+ien \
     rhythmus=rhythmen risiko=risiken ritus=riten saal=säle samurai schema+ta seemann=seeleute \
     skala=skalen skepsis sphinx+en spielmann=spielleute sporn=sporen stadion=stadien status \
     sukkubus=sukkubi tennis textil+ien thema=themen tochter=töchter trauma+ta trübsal+e \
     tundra=tundren typus=typen us+se utensil+ien veranda=veranden villa=villen virus=viren \
     werkstatt=werkstätten zeus zimmermann=zimmerleute zyklus=zyklen ära=ären",
);

pub(super) const MASCULINE_UMLAUT_E: Table = Table::new(
    "abt altar anwalt arzt ast aufwand ausschank bach ball band bart bass bauch baum bausch \
     bischof block bock brand brauch bruch bund busch chor choral damm dampf darm diebstahl draht \
     drang druck duft dunst einwand fall fang floh fluch flug fluss frack frosch frost fuchs fuß \
     gang gast gaul general genuss geruch geschmack grund gruß guss hahn hals hang herzog hof hub \
     hut kahn kamm kampf kanal kardinal kauf kauz klang klotz kloß knauf knopf koch kopf korb \
     krampf kran kranz kropf krug kuss latz lauf lohn markt marsch marschall mops morast napf \
     palast papst pass pfahl pflock pflug pfropf plan platz propst rang rat raum rausch rock \
     rumpf sack saft sang sarg satz saum schacht schaft schatz schaum schlaf schlag schlauch \
     schlund schluss schmaus schopf schoß schrank schub schurz schuss schwamm schwan schwank \
     schwanz schwarm schwung schwur sohn span spaß spruch sprung spund stab stahl stall stamm \
     stand stock storch stoß strand strang strauß strom strumpf strunk stuhl stumpf sturm sturz \
     sumpf tanz ton topf trag trank traum trog tropf trumpf trunk turm vogt vorwand wall wanst \
     wolf wuchs wulst wunsch wurf zahn zaum zaun zoll zopf zug zwang",
);

pub(super) const MASCULINE_UMLAUT: Table = Table::new(
    "acker apfel boden bogen bruder faden garten graben hafen hammer handel kasten laden magen \
     mangel mantel nagel ofen sattel schaden schnabel schwager vater vogel",
);

pub(super) const MASCULINE_ER: Table =
    Table::new("bösewicht geist gott leib mann mund rand ski strauch tum vormund wald wurm");

pub(super) const MASCULINE_WEAK: Table = Table::new(
    "ahn akrobat ant architekt at barbar basilisk bauer bayer bub bulgar bursch bär chirurg \
     christ depp doktorand dynast elb elf ent enthusiast et fantast fink fürst geck gepard graf \
     graph greif gymnasiast held herr hirt husar ist it kamerad kastrat katholik kentaur \
     konfirmand kosak krat leopard literat lump mamluk mensch minotaur mohr monarch nachbar narr \
     naut nom obelisk oberst ochs oligarch ot paragraf patriarch pfaff pfau phantast philanthrop \
     pirat planet prinz proband rebell rekrut satyr soph spatz steinmetz summand tatar therapeut \
     titan typ tyrann ungar vagabund vasall veteran vorfahr zar zentaur zyklop",
);

pub(super) const MASCULINE_EN: Table = Table::new(
    "dorn dämon fleck konsul lakai lorbeer mast muskel nerv pantoffel papagei psalm schmerz \
     schreck see sor staat stachel strahl tor untertan vetter zeh zins",
);

/// Nouns that only look like members of another class.
pub(super) const MASCULINE_E: Table = Table::new(
    "achat advent akzent apparat appetit ballast barbier baron bast brokat buchdruck exit \
     farbdruck grad granat granit graphit grat grenadier hering humor juwelier kanton kavalier \
     knast kompass kontinent kontrast korridor krawall kredit kristall kunstdruck kurier ling \
     magistrat major matador meteor mist moment monat monitor muskat musketier nachdruck offizier \
     orient passagier pionier profit protest proviant ring salat senat siebdruck spagat spat \
     spinat stier streit tenor thron transit tresor vampir verbrauch verbund verrat vordruck wahn \
     wesir zement zenit zierrat zwist",
);

pub(super) const FEMININE_UMLAUT_E: Table = Table::new(
    "angst ausflucht axt bank braut brunst brust faust frucht gans gruft hand haut kluft kraft \
     kuh kunft kunst laus luft lust macht magd maus nacht naht not nuss sau schnur stadt sucht \
     wand wurst zunft",
);

/// Nouns that only look like members of another class, and the suffixes of feminine nouns.
pub(super) const FEMININE_EN: Table = Table::new(
    "datenbank ei frau großbank heit ion keit notenbank ohnmacht samenbank schaft spielbank tät \
     ung vollmacht zentralbank",
);

pub(super) const NEUTER_ER: Table = Table::new(
    "amt bad band biest bild blatt brett buch dach denkmal dorf ei fach fass feld geld gemach \
     gemüt geschlecht gesicht gespenst gewand glas glied grab gras gut haupt haus holz horn \
     hospital huhn kaff kalb kind kleid korn kraut lamm land licht lid lied loch mahl maul nest \
     pfand rad regiment rind scheit schild schloss schwert spital tal tuch tum volk wams weib \
     wort",
);

pub(super) const NEUTER_EN: Table = Table::new(
    "auge bett elektron ende hemd herz insekt interesse ion leid neutron ohr proton verb",
);

/// Nouns that only look like members of another class.
pub(super) const NEUTER_E: Table = Table::new(
    "attest ding elixier geschrei grad kamel kapital klavier messing papier portal quartal \
     quartier rapier revier rohr scharnier tier turnier verdeck visier",
);

pub(super) const NEUTER_LEARNED: Table = Table::new(
    "antibiotikum=antibiotika datum=daten maximum=maxima minimum=minima optimum=optima parfum+s \
     praktikum=praktika ultimatum=ultimaten um=en visum=visa votum=voten",
);

pub(super) const SAME: Table = Table::new(
    "agrarier arier australier belgier chen gallier kanadier knie lein magier parlamentarier \
     proletarier saurier spanier terrier vegetarier",
);

/// Borrowed words that end in a consonant or an e, and take -s.
pub(super) const BORROWED: Table = Table::new(
    "abonnement account airbag appartement arrangement atelier baguette balkon ballon bankier \
     beton bit blog bonbon boom boy budget buffet button byte büfett camp cartoon champion chat \
     check chef chip clan clip clown club coach cocktail code comic cousin cover crew date deal \
     deck design dessert detail dock dossier download drink dungeon engagement ensemble etat \
     event fan feature festival flirt fond fort foyer gag genie genre goblin golem grill \
     highlight hit hobbit hotel hotelier image ing interview jeep jet job kaffee kajak karton \
     kick klan klick klischee klub komitee konvoi label laptop layout level lift limit link lkw \
     loft lok look lord mail mammut management match meeting menü modem motel niveau notebook ork \
     oscar park pkw plateau plädoyer podcast pool portier portrait porträt premier prestige pub \
     pudding quest raid rating regime repertoire resort ressort restaurant resümee review safe \
     saison salon schal scheck set sheriff shirt shop show sketch skill slip slogan smartphone \
     smoking snack song sound spot spray sprint standard star start statement stau steak steward \
     stopp stream streik stunt tablet tank team tee terminal test thread ticket tipp toast tool \
     touch training trend trick trikot trip truck trupp tweet twist update waggon workshop wrack \
     wyvern yak zombie",
);

/// The suffix -in, and nouns that are borrowed only in this gender.
pub(super) const FEMININE_LISTED: Table =
    Table::new("band+s bar+s disziplin+en doktrin+en ein+en in+nen medizin+en");
