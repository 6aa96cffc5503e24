//! Spanish exceptions.

use crate::grammar::table::{Endings, Table};

/// Feminine nouns whose first a is stressed and has no written accent. The letters (`la hache`)
/// keep `la`.
pub(super) const STRESSED_A: Table = Table::new(
    "abra acta afta agua ala alba alca alga alma alza ama anca ancla anda ansia anta ara arca \
     aria arma arpa arria asa ascua asma asna aspa asta aula aura ave aya haba habla hacha hada \
     halda hambre hampa harpa haya haza",
);

/// Adjectives and names that start with á, and keep `la`.
pub(super) const ACCENTED_ADJECTIVES: Table = Table::new(
    "hábil ácida ácrata ágil águeda álgida ángela árabe árbitra árida ártica áspera ática átona \
     áulica áurea ávida",
);

pub(super) const LINKS: Table = Table::new(
    "a al alrededor ante cerca como con contra cual cuando cuya cuyo de debajo del delante dentro \
     desde detrás donde durante el en encima entre fuera hacia hasta la las lejos los mediante \
     para por que quien según sin sobre tras un una unas unos",
);

pub(super) const ADVERBS: Table = Table::new(
    "algo bastante= bien casi cinco cuatro demasiado= e mal menos muy más ni no nunca o ocho pero \
     poco= recién siempre siete tan u y ya",
);

/// Nouns that follow another like an adjective, and do not agree: `hombres lobo`.
pub(super) const NOUNS_IN_APPOSITION: Table = Table::new(
    "araña bomba clave esmeralda espada fantasma lobo macho martillo modelo oso piloto pájaro \
     rana rata turquesa vampiro",
);

pub(super) const PLURALS: Table = Table::new(
    "bacon+s barman+s beis blues buscapiés canesú+s carácter=caracteres champú+s chárter ciempiés \
     club+es clímax cowboy+s dandy=dandis espray=espráis espécimen=especímenes esquí+s exprés \
     fan+s ferry=ferris fénix gachí+s gay+s gin+s hacker+s hobby=hobbies imam+es jersey=jerséis \
     júnior=juniores lord=lores menú+s milord=milores mánager+s no+es panty=pantis \
     penalty=penaltis pin+s pirulí+s playboy+s popurrí+s póquer+s rally=rallies relax \
     régimen=regímenes spray+s sénior=seniores sílex trailer+s tutú+s tórax vermú+s yo+es \
     álbum+es ónix",
);

pub(super) const FEMININES: Table = Table::new(
    "afín algún=alguna andaluz+a buen+a común cortés descortés español+a feote=feota \
     grandote=grandota júnior macho mal+a marrón mayor mejor menor modelo mongol+a montés \
     ningún=ninguna peor piloto primer+a regordete=regordeta ruin sénior tercer+a un+a",
);

pub(super) const FEMININE_ENDINGS: Endings =
    Endings::new("án=ana ín=ina ón=ona o=a or+a rior color és=esa");

/// Borrowed and shortened words, and nouns used as adjectives.
pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new(
    "antidroga antirrobo antitabaco beis exprés gratis indoor light oro plata porno retro sport \
     súper unisex",
);

pub(super) const DEFINITE_ARTICLES: Table = Table::new("el la las los");
