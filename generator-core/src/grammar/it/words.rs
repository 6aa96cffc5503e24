//! Italian exceptions.

use crate::grammar::table::Table;

/// Prepositions, alone or joined, articles and relatives.
pub(super) const LINKS: Table = Table::new(
    "a ad agli ai al all alla alle allo che col come con contro d da dagli dai dal dall dalla \
     dalle dallo degli dei del dell della delle dello di fra gli i il in l la le lo negli nei nel \
     nell nella nelle nello per senza sopra sotto su sugli sui sul sull sulla sulle sullo tra un \
     una uno",
);

/// Other words that no article goes with.
pub(super) const NOT_NOUNS: Table = Table::new("e ed o oppure è");

pub(super) const ADVERBS: Table = Table::new(
    "assai ben cinque due e ed già ma mai mal meno molto non o otto più poco quasi quattro sempre \
     sette tre troppo",
);

/// Common verbs that look like masculine nouns.
pub(super) const VERBS: Table = Table::new(
    "beve capisco chiede chiude conosce conosco crede credo deve devo dice dico difende faccio \
     legge mette muove perde posso prende prendo protegge raggiunge rende riconosce rompe scrive \
     segue sente sento serve so tiene toglie trovo vede vedo vende vide viene voglio vuole",
);

/// Endings of verbs. A row with `=` is an ending of nouns.
pub(super) const VERB_ENDINGS: Table = Table::new(
    "a anno avano cono danno= dono ebbe evano gono iamo isce ista= ivano ma= rca= rono ta= à ì ò",
);

/// Endings of the masculine words in -a. A row with `=` is feminine.
pub(super) const MASCULINE_IN_A: Table = Table::new(
    "acrobata ametista= amma apostata arca asceta asma= atleta automa balista= barca= belga \
     chioma= cida clima collega conquista= crata crema= despota dilemma dogma duca ema enigma \
     entusiasta eremita esteta fantasma fiamma= gamma= geometra gesuita iatra idiota ipocrita \
     isma ista karma magma mamma= marca= nauta oma panorama papa parassita patriota pianeta \
     pigiama pilota pirata pista= plasma poeta profeta provvista= soma= stemma stratega vista=",
);

/// Nouns that end in a plain vowel and do not change: short forms and borrowed words.
pub(super) const UNCHANGED: Table = Table::new(
    "aloe apriscatole auto boa boia brioche cantastorie capoclasse cavalcavia chance cinema cobra \
     collage database delta dinamo dopoguerra ensemble entroterra euro file foto frigo fuorilegge \
     game garage gorilla guardiacaccia hardware home karma kimono koala lanciafiamme mantra meteo \
     mezzosangue moto mouse ninja online panda paria performance portacenere portafortuna \
     portavoce puma purosangue radio re reportage retroterra rompighiaccio routine scioglilingua \
     senzatetto service software sosia stage stereo style suite tagliaborse tagliagole vaglia \
     video voltagabbana yoga zombie élite",
);

pub(super) const PLURALS: Table = Table::new(
    "ala=ali arma=armi belga=belgi braccio=braccia bue=buoi capobanda=capibanda \
     capofamiglia=capifamiglia capogruppo=capigruppo caposquadra=capisquadra \
     capostazione=capistazione capotribù=capitribù cassaforte=casseforti centinaio=centinaia \
     ciglio=ciglia corno=corna dio=dei dito=dita eco=echi effigie=effigi galantuomo=galantuomini \
     gentiluomo=gentiluomini ginocchio=ginocchia grido=grida labbro=labbra lenzuolo=lenzuola \
     mano=mani mezzaluna=mezzelune migliaio=migliaia miglio=miglia mille=mila moglie=mogli \
     nobiluomo=nobiluomini osso=ossa paio=paia pellerossa=pellirosse pescespada=pescispada \
     semidio=semidei sopracciglio=sopracciglia superficie=superfici superuomo=superuomini \
     tempio=templi terracotta=terrecotte uomo=uomini uovo=uova urlo=urla",
);

/// Words in -io whose i is stressed, and stays in the plural.
pub(super) const STRESSED_I: Table = Table::new(
    "addio avvio brusio calpestio cigolio formicolio fruscio gorgoglio invio leggio logorio \
     luccichio mormorio natio oblio pendio pio prozio restio rinvio rio ronzio scintillio stantio \
     tintinnio trio zio",
);

/// Words in -co and -go that go against their ending. A row with `=` takes -ci or -gi.
pub(super) const HARD_OR_SOFT: Table = Table::new(
    "analogo antico apologo asparago= baco briaco caco carico catalogo decalogo dialogo dimentico \
     epilogo esofago= fico greco= impudico incarico intrico lombrico macaco monologo ombelico \
     omologo opaco pizzico plico porco= prologo pudico rammarico riepilogo sarcofago scarico \
     sovraccarico stomaco strascico ubriaco valico vico",
);

/// A row with `=` takes -ci or -gi.
pub(super) const HARD_OR_SOFT_ENDINGS: Table =
    Table::new("aco= fago= ico= inseco= iproco= ivoco= logo= rroco=");

/// Mostly nouns used as colours or in apposition.
pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new(
    "amaranto ambra arancio avorio beige chiave crema dappoco extra fantasma indaco lilla ocra \
     oro perbene porpora ragno rosa smeraldo spada viola",
);

pub(super) const FEMININES: Table = Table::new(
    "bel+la brontolone=brontolona buon+a burlone=burlona chiacchierone=chiacchierona \
     credulone=credulona difensore=difenditrice dormiglione=dormigliona fannullone=fannullona \
     fifone=fifona impostore=impostora mangione=mangiona pasticcione=pasticciona \
     sornione=sorniona spaccone=spaccona sprecone=sprecona testone=testona",
);

pub(super) const FEMININE_ENDINGS: Table = Table::new("o=a tore=trice");
