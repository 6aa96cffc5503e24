//! Portuguese exceptions.

use crate::grammar::table::{Endings, Table};

pub(super) const WITH_A: Table = Table::new(
    "a=à aquela=àquela aquelas=àquelas aquele=àquele aqueles=àqueles aquilo=àquilo as=às o=ao \
     os=aos",
);

pub(super) const WITH_DE: Table = Table::new(
    "a=da aquela=daquela aquelas=daquelas aquele=daquele aqueles=daqueles aquilo=daquilo as=das \
     essa=dessa essas=dessas esse=desse esses=desses esta=desta estas=destas este=deste \
     estes=destes isso=disso isto=disto o=do os=dos",
);

pub(super) const WITH_EM: Table = Table::new(
    "a=na aquela=naquela aquelas=naquelas aquele=naquele aqueles=naqueles aquilo=naquilo as=nas \
     essa=nessa essas=nessas esse=nesse esses=nesses esta=nesta estas=nestas este=neste \
     estes=nestes isso=nisso isto=nisto o=no os=nos",
);

pub(super) const WITH_POR: Table = Table::new("a=pela as=pelas o=pelo os=pelos");

pub(super) const LINKS: Table = Table::new(
    "a ante ao aos após as atrás até com como contra cuja cujo da das de dentro desde diante do \
     dos dum duma durante em entre fora longe na nas no nos num numa o onde os para pela pelas \
     pelo pelos perante perto por quando que quem sem sob sobre um uma umas uns à às",
);

pub(super) const ADVERBS: Table = Table::new(
    "bastante= bem cinco dois duas e já mais mal mas menos muito= nem nunca não oito ou pouco= \
     quase quatro sempre sete três tão",
);

/// Prefixes, and verbs that start compounds.
pub(super) const PREFIXES: Table = Table::new(
    "abaixo além anti arco arranha auto bate beija bel bem caça conta contra ex grã grão guarda \
     lança mal mata micro para passa pica porta pré pára pós quebra recém saca semi sempre super \
     tira vice vira",
);

/// Nouns used as adjectives.
pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new(
    "cinza creme fantasma gelo grátis laranja ouro prata rosa simples turquesa vinho violeta",
);

/// Whole words: above all, those in -ão that do not take -ões.
pub(super) const PLURALS: Table = Table::new(
    "adeus+es afegão+s alemão=alemães ancião+s artesão+s cais capelão=capelães capitão=capitães \
     caráter=caracteres catalão=catalães charlatão=charlatães chão+s cidadão+s concidadão+s \
     contramão+s corrimão+s cortesão+s cristão+s cânon=cânones cão=cães cós cônsul+es demão+s \
     designer+s desvão+s deus+es email+s escrivão=escrivães gol+s grão+s hacker+s hífen=hifens \
     irmão+s juiz=juízes júnior=juniores laser+s mal+es mão+s não+s pagão+s país+es poster+s \
     procônsul+es pão=pães qualquer=quaisquer raiz=raízes sacristão=sacristães semideus+es são+s \
     sênior=seniores tabelião=tabeliães temporão+s trailer+s vão+s",
);

pub(super) const PLURAL_ENDINGS: Endings = Endings::new(
    "al=ais el=éis il=is ll+s ol=óis ul=uis m=ns ão=ões r+es ás=ases és=eses ês=eses ís=ises \
     ós=oses ôs=oses ús=uses x z+es",
);

pub(super) const FEMININES: Table = Table::new(
    "afegão=afegã aldeão=aldeã alemão=alemã algum+a ancião=anciã andaluz+a anfitrião=anfitriã \
     anão=anã artesão=artesã ator=atriz barão=baronesa beirão=beiroa bom=boa bretão=bretã \
     campeão=campeã capitão=capitã castelão=castelã catalão=catalã charlatão=charlatã chão=chã \
     cidadão=cidadã cirurgião=cirurgiã concidadão=concidadã cortesão=cortesã cortês \
     cristão=cristã cru+a cão=cadela descortês dois=duas ermitão=ermitã escrivão=escrivã \
     espanhol+a guardião=guardiã herói=heroína hortelão=horteloa ilhéu=ilhoa imperador=imperatriz \
     irmão=irmã judeu=judia ladrão=ladra leitão=leitoa leão=leoa maior malsão=malsã mau=má melhor \
     menor meu=minha montês nenhum+a nu+a pagão=pagã patrão=patroa pavão=pavoa pedrês pior réu=ré \
     sacristão=sacristã sandeu=sandia saxão=saxã seu=sua sultão=sultana são=sã tabelião=tabeliã \
     tecelão=tecelã temporão=temporã teu=tua um+a varão=varoa vilão=vilã vão=vã órfão=órfã",
);

pub(super) const FEMININE_ENDINGS: Endings =
    Endings::new("o=a ão=ona or+a rior color ês=esa eu=eia");

pub(super) const DEFINITE_ARTICLES: Table = Table::new("a as o os");
