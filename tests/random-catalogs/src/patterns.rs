//! The shapes of expressions, by type. `$name` is a hole, which `Writer::hole` fills.
//!
//! A pattern with an operator has its own parentheses, so it keeps its type wherever it stands.

pub struct Patterns {
    /// These end the nesting.
    pub leaves: &'static [&'static str],
    pub nested: &'static [&'static str],
    /// The rarer features, and what may fail at the draw.
    pub rare: &'static [&'static str],
}

pub const TEXT: Patterns = Patterns {
    leaves: &[
        "'$word'",
        "'$word'",
        "$creature",
        "$thing",
        "$quality",
        "$place",
        "pick('name.$anyplace')",
        "pick('reaction')",
        "pick('odd')",
        "'$odd'",
    ],
    nested: &[
        "$call",
        "$call",
        "$call",
        "($text ~ ' ' ~ $text)",
        "($text ~ $int)",
        "\"#{$variable} $word\"",
        "($bool ? $text : $text)",
        "($bool ? $text : $text)",
        "($bool ? '$word')",
        "($text if $bool else $text)",
        "($text ?: '$word')",
        "$text|$case",
        "$text|$case",
        "$text|trim",
        "$text|trim('ae ', '$side')",
        "$text|replace({a: 'o', 'le': $text})",
        "$text|slice($digit - 3, $digit)",
        "$text[:$digit]",
        "$text|first",
        "$text|last",
        "$text|default('$word')",
        "($creature.note ?? '$word')",
        "$creature.note|default($text)",
        "$creature.text",
        "$thing.id",
        "(title ?? '$word')",
        "pick('name.' ~ $place)",
        "pick(\"name.#{pick('place')}\")",
        "pick($bool ? '$language.thing' : '$language.creature')",
        "pick('reaction', modifier: $int)",
        "pick('reaction', where: {mood: 'good'})",
        "{forest: $text, hills: '$word', coast: '$word', marsh: '$word'}[$place]",
        "({forest: '$word', coast: '$word'}[$place] ?? '$word')",
        "({($place): $text, other: '$word'}.forest ?? '$word')",
        "['$word', '$word', $text][between(0, 2)]",
        "(['$word', '$word'][$int] ?? '$word')",
        "$sequence|join(', ')",
        "$sequence|join(', ', ' $prose ')",
        "$sequence|join",
        "$sequence|enumerate",
        "($sequence[0] ?? '$word')",
        "$mapping|join('/')",
        "$noun|article",
        "$noun|article",
        "$noun|article('$article')",
        "$noun|article('$article', plural: $bool)",
        "$noun|article('$article', case: '$declension')",
        "$text|article('$article', '$gender')",
        "$noun|plural",
        "$noun|plural($int)",
        "$noun|plural($int)",
        "$text|plural($sequence)",
        "$quality|agree($noun)",
        "$quality|agree($noun)",
        "$quality|agree($noun, $bool)",
        "$quality|agree('$gender', plural: true)",
        "$quality|agree($noun, case: '$declension', article: 'indefinite')",
        "'$adjective'|agree($agreeable)",
        "('$prose ' ~ $text)|elide",
        "('$prose ' ~ $noun|article)|elide",
    ],
    rare: &[
        "pick('guest', fresh: true)",
        "pick('guest')",
        "deal('card')",
        "pick('loot', weight: 'lucky')",
        "pick('loot', weight: $bool ? 'lucky' : null)",
        "pick('invented')",
        "pick('invented', where: {gender: 'f'})|article",
        "drops('loot')|enumerate",
        "pick('place', not: pick('place', between(1, 4)))",
        "['$word', '$word'][between(0, 2)]",
    ],
};

pub const PLACE: Patterns = Patterns {
    leaves: &["pick('place')", "pick('place')", "'$anyplace'"],
    nested: &[
        "($bool ? $place : $place)",
        "$creature.lair",
        "$creature.tags.place|first",
        "pick('place', not: $place)",
        "{forest: 'hills', hills: 'coast', coast: $place, marsh: 'forest'}[$place]",
    ],
    rare: &[],
};

pub const INT: Patterns = Patterns {
    leaves: &[
        "$digit",
        "$digit",
        "roll('$dice')",
        "roll('$dice')",
        "between(1, 6)",
        "between(-$digit, 20)",
        "$creature.level",
        "$thing.price",
    ],
    nested: &[
        "($int + $int)",
        "($int + $digit)",
        "($int - $int)",
        "($int * $digit)",
        "($int * $int)",
        "($int // $digit)",
        "($int % $digit)",
        "(-$int)",
        "($digit ** 2)",
        "$int|abs",
        "($int <=> $int)",
        "($bool ? $int : $int)",
        "$float|round",
        "$float|round(0, '$rounding')",
        "$text|length",
        "$sequence|length",
        "$creature.weight",
        "(pick('amount') + $digit)",
        "pick('reaction').bonus",
        "roll($creature.dice)",
        "roll($creature.dice)",
        "roll('d6 + @bonus', with: {bonus: $int})",
        "roll('(@count)d6', with: {count: $count})",
        "roll('attack', with: {bonus: $int})",
        "roll($count ~ 'd6')",
        "between(0, $count)",
        "{forest: 1, hills: $int, coast: -2, marsh: 10}[$place]",
        "($mapping[$place] ?? 0)",
        "[$int, $digit][between(0, 1)]",
    ],
    rare: &[
        "($int // roll('d6 - 1'))",
        "between($int, roll('d100'))",
        "(pick('odd') + 1)",
        "($int * 3037000500 * 3037000500)",
    ],
};

pub const FLOAT: Patterns = Patterns {
    leaves: &["1.5", "0.1", "$thing.bulk"],
    nested: &[
        "($int / $digit)",
        "($float * $int)",
        "($float + $float)",
        "($int - $float)",
        "$float|round(1)",
        "$float|abs",
    ],
    rare: &["($float / roll('d4 - 1'))", "($float ** $digit)"],
};

pub const BOOL: Patterns = Patterns {
    leaves: &[
        "(roll('d6') > 3)",
        "($int $comparison $digit)",
        "($place == '$anyplace')",
        "$thing.rare",
    ],
    nested: &[
        "($int $comparison $int)",
        "($int $comparison $int)",
        "($float $comparison $int)",
        "($text $comparison $text)",
        "($place != $place)",
        "($place in ['forest', 'marsh'])",
        "($place not in $creature.tags.place)",
        "('a' in $text)",
        "($text starts with 'a')",
        "($text ends with 'e')",
        "($bool and $bool)",
        "($bool or $bool)",
        "(not $bool)",
        "($int is even)",
        "($int is odd)",
        "($int is divisible by($digit))",
        "($int is same as($digit))",
        "($text is empty)",
        "($sequence is not empty)",
        "($text is iterable)",
        "($creature.note is defined)",
        "(($creature.note ?? null) is null)",
        "($text ? true : false)",
    ],
    rare: &[],
};

pub const CREATURE: Patterns = Patterns {
    leaves: &[
        "pick('$language.creature')",
        "pick('$language.creature')",
        "pick('$language.creature', where: {place: '$anyplace'})",
        "pick('$language.creature', where: {place: $place})",
    ],
    nested: &[
        "pick('$language.creature', where: {place: $place, size: '$size'})",
        "pick('$language.creature', where: {place: [$place, '$anyplace']})",
        "pick('$language.creature', where={size: $bool ? 'small' : 'large'})",
        "pick('$language.creature', not: $creature)",
        "pick('$language.creature', not: [$creature, '$word'])",
        "pick('$language.creature', not: $creature, where: {place: $place})",
        "($bool ? $creature : $creature)",
    ],
    rare: &["pick('$language.creature', where: {place: $place}, weight: 'weight')"],
};

pub const THING: Patterns = Patterns {
    leaves: &["pick('$language.thing')"],
    nested: &[
        "pick('$language.thing', where: {size: '$size'})",
        "pick('$language.thing', where: {size: $creature.tags.size})",
        "pick('$language.thing', not: $thing)",
    ],
    rare: &["pick('$language.thing', weight: 'price')"],
};

pub const QUALITY: Patterns = Patterns {
    leaves: &["pick('$language.quality')"],
    nested: &["pick('$language.quality', not: $quality)"],
    rare: &[],
};

pub const NAME: Patterns = Patterns {
    leaves: &["'$name'"],
    nested: &[],
    rare: &[],
};

/// Sequences of what can be printed.
pub const SEQUENCE: Patterns = Patterns {
    leaves: &[
        "pick('$language.creature', 2)",
        "pick('$language.quality', $count)",
        "$creature.traits",
        "$thing.slots",
        "['$word', '$word']",
    ],
    nested: &[
        "[$text, $text]",
        "[$int, $text, $place]",
        "$creature.tags.place",
        "pick('$language.creature', count: $count, where: {place: $place})",
        "pick('$language.thing', $count, not: $thing)",
        "pick('reaction', 2)",
        "$sequence|slice(1)",
        "($bool ? $sequence : [])",
        "$calls",
    ],
    rare: &[
        "drops('loot')",
        "pick('invented', 2)",
        "pick('guest', 2, fresh: true)",
    ],
};

/// Mappings to whole numbers.
pub const MAPPING: Patterns = Patterns {
    leaves: &["{forest: 2, hills: $digit, coast: 0}"],
    nested: &[
        "{wits: $int, marsh: $int}",
        "{($place): $int, 'far away': $digit}",
        "{($int): 1, (1 + 1): $digit}",
    ],
    rare: &[],
};

/// The holes that are filled from a fixed set.
pub fn choices(hole: &str) -> Option<&'static [&'static str]> {
    Some(match hole {
        "digit" => &["1", "2", "2", "3", "4", "5", "7", "10"],
        "count" => &["2", "3", "between(1, 3)", "roll('d4')", "($int % 2 + 2)"],
        "noun" => &["$creature", "$creature", "$thing"],
        "comparison" => &["==", "!=", "<", ">", "<=", ">="],
        "case" => &["upper", "lower", "title", "capitalize", "upper_first"],
        "side" => &["left", "right", "both"],
        "rounding" => &["common", "ceil", "floor"],
        "article" => &["definite", "indefinite", "partitive", "demonstrative"],
        "declension" => &["nominative", "accusative", "dative", "genitive"],
        "gender" => &["m", "f", "n"],
        "anyplace" => crate::words::PLACES,
        "size" => crate::words::SIZES,
        "dice" => crate::words::DICE,
        "odd" => crate::words::ODD_TEXTS,
        "name" => crate::words::NAMES,
        _ => return None,
    })
}
