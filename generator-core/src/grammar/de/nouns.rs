//! German nouns by the plural that they take. A row also stands for the compounds that end with it,
//! and some rows are suffixes.

use crate::grammar::table::Table;

pub(super) const IRREGULAR: Table = Table::new(
    "abwasser=abwässer ackerbau+e agenda=agenden algorithmus=algorithmen arena=arenen \
     aroma=aromen atlas=atlanten aula=aulen basis=basen bau+ten bergmann=bergleute bonus=boni \
     bus+se campus charakter+e diva=diven dogma=dogmen dosis=dosen drama=dramen \
     edelmann=edelleute epos=epen examen fachmann=fachleute firma=firmen floß=flöße fokus+se \
     fossil+ien fuhrmann=fuhrleute galaxis=galaxien gefolgsmann=gefolgsleute \
     geschäftsmann=geschäftsleute globus=globen hauptmann=hauptleute homunkulus=homunkuli \
     hydra=hydren iltis+se index=indizes indiz+ien ismus=ismen kaktus=kakteen kasus \
     kaufmann=kaufleute kleinod+e klima+ta kloster=klöster kodex=kodizes konto=konten krokus+se \
     krypta=krypten käse kürbis+se landsmann=landsleute lexikon=lexika liga=ligen luxus \
     material+ien matrix=matrizen mensa=mensen mineral+ien modus=modi mutter=mütter mythos=mythen \
     mühsal+e nis+se omnibus+se panorama=panoramen paradigma=paradigmen pegasus+se praxis=praxen \
     prinzip+ien privileg+ien radius=radien reptil+ien rhythmus=rhythmen risiko=risiken \
     ritus=riten saal=säle schema+ta seemann=seeleute skala=skalen skepsis spielmann=spielleute \
     sporn=sporen stadion=stadien status sukkubus=sukkubi tennis textil+ien thema=themen \
     tochter=töchter trauma+ta trübsal+e tundra=tundren typus=typen utensil+ien veranda=veranden \
     villa=villen virus=viren werkstatt=werkstätten zimmermann=zimmerleute zirkus+se \
     zyklus=zyklen ära=ären",
);

pub(super) const MASCULINE_UMLAUT_E: Table = Table::new(
    "abt altar anfang anlass antrag arzt ast bach ball band bart bass bauch baum bausch bischof \
     block bock brand brauch bruch bund busch chor choral damm dampf darm diebstahl draht drang \
     druck duft dunst einwand fall fang floh fluch flug fluss frack frosch frost fuchs fuß gang \
     gast gaul gebrauch general genuss geruch gesang geschmack grund gruß guss hahn hals hang hof \
     hub hut kahn kamm kampf kanal kardinal kauf kauz klang klotz kloß knauf knopf koch kopf korb \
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
    Table::new("bösewicht geist gott leib mann mund rand ski strauch tum wald wurm");

pub(super) const MASCULINE_WEAK: Table = Table::new(
    "ahn ant architekt at barbar bauer bayer bursch bär chirurg christ depp doktorand elb elf ent \
     et fink fürst graf graph greif held herr hirt husar ist it kamerad katholik konfirmand \
     mensch mohr monarch nachbar narr naut nom ochs oligarch ot paragraf patriarch pfau \
     philanthrop planet prinz proband rebell rekrut satyr soph spatz therapeut typ tyrann ungar \
     vagabund vasall veteran vorfahr zar zentaur zyklop",
);

pub(super) const MASCULINE_EN: Table = Table::new(
    "dorn dämon fleck konsul lorbeer mast muskel nerv pantoffel psalm schmerz see sor staat \
     stachel strahl thor tor untertan vetter zeh zins",
);

/// Nouns that only look like members of another class.
pub(super) const MASCULINE_E: Table = Table::new(
    "advent akzent apparat appetit ballast ballon barbier baron brokat buchdruck dachs disput \
     docht farbdruck gambit granat granit grat grenadier gurt humor juwelier kanton kavalier \
     kontinent kontrast korridor kredit kunstdruck kurier lachs magistrat major matador meteor \
     mist moment monat monitor muskat musketier nachdruck offizier orient passagier pfad pionier \
     profit proviant ritt salat salut schlot senat siebdruck spagat spinat stier streit tenor \
     thron transit tresor vampir verrat vordruck wesir zement zenit zwist",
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
    "auge bett elektron ende hemd herz insekt interesse ion juwel leid neutron ohr proton verb",
);

/// Nouns that only look like members of another class.
pub(super) const NEUTER_E: Table = Table::new(
    "elixier gedicht gericht gewicht kamel kapital klavier magazin metall modell paket papier \
     pedal portal problem quartier rapier revier rohr scharnier system tier turnier ventil visier",
);

pub(super) const NEUTER_LEARNED: Table = Table::new(
    "antibiotikum=antibiotika datum=daten maximum=maxima minimum=minima optimum=optima parfum+s \
     praktikum=praktika ultimatum=ultimaten um=en visum=visa votum=voten",
);

pub(super) const SAME: Table = Table::new(
    "agrarier arier australier belgier chen gallier gebirge gebäude gelände gemälde gemüse \
     getriebe gewebe gewerbe gewinde gewölbe kanadier knie lein magier parlamentarier proletarier \
     saurier spanier terrier vegetarier",
);

/// Borrowed words that end in a consonant or an e, and take -s.
pub(super) const BORROWED: Table = Table::new(
    "abonnement account airbag appartement arrangement baguette balkon bit blog bonbon boom boy \
     button byte camp cartoon champion chat check chef chip clan clip clown club coach cocktail \
     code comic cousin cover crew date deal deck design detail dock download drink engagement \
     etat event fan feature festival flirt fond fort gag genie genre goblin golem grill highlight \
     hit hobbit hotel image interview job karton kick klan klick klub konvoi label laptop layout \
     level lift link lok look mail management match meeting menü modem motel niveau notebook ork \
     park plateau pool portrait porträt pub pudding rating repertoire resort ressort restaurant \
     review saison salon schal scheck set shirt shop show slogan smartphone snack song sound spot \
     standard star start statement stopp streik tablet tank team terminal test ticket tipp tool \
     touch training trend trick trikot trip truck trupp update waggon workshop wrack zombie",
);

pub(super) const FEMININE_IN: Table =
    Table::new("disziplin+en doktrin+en ein+en in+nen medizin+en");
