use super::*;
use crate::finding::Code;

fn tree(source: &str) -> Block {
    let (tree, faults) = parsed(source, OnError::Stop);
    assert!(faults.is_empty(), "{faults:?}");
    tree.unwrap()
}

/// Each fault's code, and the words that it underlines.
fn faults(source: &str) -> Vec<(Code, &str)> {
    let (_, faults) = parsed(source, OnError::Stop);
    let places = faults.iter().map(Fault::code_and_extent);
    places
        .map(|(code, extent)| (code, &source[extent.range()]))
        .collect()
}

/// The expression with a parenthesis around every node.
fn grouped(expression: &str) -> String {
    match &tree(&format!("{{{{ {expression} }}}}"))[0].kind {
        NodeKind::Print(value) => show(value),
        other => panic!("{other:?}"),
    }
}

fn show(expr: &Expr) -> String {
    let all = |items: &[Expr], glue| items.iter().map(show).collect::<Vec<_>>().join(glue);
    let inside = match &expr.kind {
        ExprKind::Literal(Literal::Text(text)) => return format!("'{text}'"),
        ExprKind::Literal(Literal::Int(whole)) => return whole.to_string(),
        ExprKind::Literal(other) => return format!("{other:?}"),
        ExprKind::Variable(name) => return name.clone(),
        ExprKind::Call(call) => return show_call(call),
        ExprKind::Sequence(items) => return format!("[{}]", all(items, ", ")),
        ExprKind::Mapping(pairs) => {
            let pairs = pairs
                .iter()
                .map(|(key, value)| format!("{}: {}", show(key), show(value)));
            pairs.collect::<Vec<_>>().join(", ")
        }
        ExprKind::Unary { operator, operand } => {
            format!("{} {}", operator.signature().name, show(operand))
        }
        ExprKind::Binary { head, links } => links.iter().fold(show(head), |left, link| {
            format!(
                "{left} {} {}",
                link.operator.signature().name,
                show(&link.operand)
            )
        }),
        ExprKind::Power(items) => all(items, " ** "),
        ExprKind::Arrow { body, .. } => format!("=> {}", show(body)),
        ExprKind::Concat(items) => all(items, " ~ "),
        ExprKind::And(items) => all(items, " and "),
        ExprKind::Or(items) => all(items, " or "),
        ExprKind::Coalesce(items) => all(items, " ?? "),
        ExprKind::Conditional { arms, otherwise } => {
            arms.iter().rfold(show(otherwise), |rest, arm| {
                let value = arm.value.as_ref().map(show).unwrap_or_default();
                format!("{} ?{value}: {rest}", show(&arm.condition))
            })
        }
        ExprKind::Postfix { head, steps } => {
            steps
                .iter()
                .fold(show(head), |left, step| match &step.kind {
                    StepKind::Field(name) => format!("{left}.{name}"),
                    StepKind::Index(key) => format!("{left}[{}]", show(key)),
                    StepKind::Filter(call) => format!("{left}|{}", show_call(call)),
                    StepKind::Test { call, negated } => {
                        format!(
                            "{left} is{} {}",
                            if *negated { " not" } else { "" },
                            show_call(call)
                        )
                    }
                    StepKind::Invalid(_) => unreachable!(),
                })
        }
    };
    format!("({inside})")
}

fn show_call(call: &Call) -> String {
    let arguments = call
        .arguments
        .iter()
        .map(|a| format!("{}={}", a.position, show(&a.value)));
    format!(
        "{}({})",
        call.builtin.signature().name,
        arguments.collect::<Vec<_>>().join(" ")
    )
}

#[test]
fn operators_group_as_in_twig() {
    for (source, expected) in [
        ("1 + 2 * 3 - 4", "(1 + (2 * 3) - 4)"),
        ("1 + 2 ~ 3", "(1 + (2 ~ 3))"),
        ("not a == b", "((not a) == b)"),
        ("not 3 % 3 ~ a", "((not (3 % 3)) ~ a)"),
        ("-2 ** 2 * 3", "((- (2 ** 2)) * 3)"),
        ("-7 // 2", "((- 7) // 2)"),
        ("-5|abs", "(- (5|abs()))"),
        ("a ?? b ?? 1 + 2", "((a ?? b ?? 1) + 2)"),
        ("1 + 3 is not even", "(1 + (3 is not even()))"),
        ("a or b and c not in d", "(a or (b and (c not in d)))"),
        ("a ? b : c ?: d ? e", "(a ?b: c ?: d ?e: '')"),
        ("a ? b ? 1 : 2 : 3", "(a ?(b ?1: 2): 3)"),
        ("a if b else c if d else e", "(b ?a: d ?c: e)"),
        (
            "n is divisible by 3 and m",
            "((n is divisible by(0=3)) and m)",
        ),
    ] {
        assert_eq!(grouped(source), expected, "{source}");
    }
}

#[test]
fn reads_literals_accesses_and_arguments() {
    for (source, expected) in [
        (
            "[1_000, 1.5e1, none, 9223372036854775808,]",
            "[1000, Float(15.0), Null, Float(9.223372036854776e18)]",
        ),
        (r##""a#{b ~ "#{c}"}\#{d}""##, "('a' ~ (b ~ c) ~ '#{d}')"),
        (r"'\x41\101\'\q\xc3\xa9'", "'AA'qé'"),
        ("{a: 1, (b): {c}}", "('a': 1, b: ('c': c))"),
        ("(a.0.1).b[:2][c]", "(a[0][1].b|slice(0=0 1=2)[c])"),
        ("pick('x', not: y, count=2)", "pick(0='x' 3=y 1=2)"),
        ("fore\u{302}t", "forêt"),
    ] {
        assert_eq!(grouped(source), expected, "{source}");
    }
}

#[test]
fn delimiters_take_their_whitespace() {
    for (source, expected) in [
        ("a \n{{- 1 -}}\n b", "ab"),
        ("a\n {{~ 1 ~}} \nb", "a\n\nb"),
        ("a{% set x = 1 %}\r\n\nb{# c #}\nd {#- e -#} f", "a\nbdf"),
        (
            "{% verbatim %}\n{{ a }} {%- endverbatim -%} b",
            "\n{{ a }}b",
        ),
    ] {
        let texts = tree(source).into_iter().filter_map(|node| match node.kind {
            NodeKind::Text(text) => Some(text),
            _ => None,
        });
        assert_eq!(texts.collect::<String>(), expected, "{source}");
    }
}

#[test]
fn a_fault_underlines_its_cause() {
    for (source, code, words) in [
        ("{{ (2 + 3 }}", Code::TemplateSyntax, "("),
        ("{{ 'orc'", Code::TemplateSyntax, "{{"),
        ("{{ 'l'eau' }}", Code::TemplateSyntax, "'"),
        ("{{ 2d6 }}", Code::TemplateSyntax, "d6"),
        ("{{ \"a#{b\" }}", Code::TemplateSyntax, "\""),
        ("{{ pick({{ a }}) }}", Code::TemplateSyntax, "{{"),
        ("{{ '\\xff' }}", Code::TemplateSyntax, "'\\xff'"),
        ("{{\u{a0}a }}", Code::TemplateSyntax, "\u{a0}"),
        ("{% if a %}b", Code::TemplateSyntax, "if"),
        ("{% for x in y %}{% endif %}", Code::TemplateSyntax, "endif"),
        (
            "{% for x in y if x %}{% endfor %}",
            Code::TemplateSyntax,
            "if",
        ),
        ("{% set a, b = 1 %}", Code::TemplateSyntax, "a, b = 1"),
        ("{% set true = 1 %}", Code::TemplateSyntax, "true"),
        ("{{ pick(‘a’) }}", Code::CurlyQuotes, "‘"),
        ("{{ pick('a’) }}", Code::CurlyQuotes, "’"),
        ("{% include 'a' %}", Code::UnknownTemplateTag, "include"),
        (
            "{% for i in 1..3 %}{% endfor %}",
            Code::UnknownOperator,
            "..",
        ),
        ("{{ a b-and c }}", Code::UnknownOperator, "b-and"),
        ("{{ pick() }}", Code::WrongArguments, "pick"),
        ("{{ pick('a', list: 'b') }}", Code::WrongArguments, "list"),
        (
            "{{ a|round(precision: 1, 'floor') }}",
            Code::WrongArguments,
            "'floor'",
        ),
        ("{{ a|upper(1) }}", Code::WrongArguments, "1"),
    ] {
        assert_eq!(faults(source), [(code, words)], "{source}");
    }
}

#[test]
fn unknown_names_do_not_stop_the_parser() {
    assert_eq!(
        faults("{{ summon()|shout is lucky }}"),
        [
            (Code::UnknownFunction, "summon"),
            (Code::UnknownFilter, "shout"),
            (Code::UnknownTest, "lucky")
        ]
    );
}

#[test]
fn nesting_is_limited() {
    let every_level = "a or a and a == a + a ~ a * a ** a ?? a|slice(";
    for (before, open, middle, close, after) in [
        ("{{ ", "(", "1", ")", " }}"),
        ("{{ ", "[", "1", "]", " }}"),
        ("{{ ", "- ", "1", "", " }}"),
        ("{{ ", "\"#{", "1", "}\"", " }}"),
        ("{{ ", "a ? ", "1", " : 2", " }}"),
        ("{{ ", every_level, "1", ")", " }}"),
        ("", "{% if a %}", "", "{% endif %}", ""),
    ] {
        let nested = |depth| {
            [
                before,
                &open.repeat(depth),
                middle,
                &close.repeat(depth),
                after,
            ]
            .concat()
        };
        tree(&nested(64));
        assert_eq!(faults(&nested(65))[0].0, Code::TooDeep, "{open}");
        assert_eq!(faults(&nested(5_000))[0].0, Code::TooDeep, "{open}");
    }
}

#[test]
fn a_flat_chain_is_not_nesting() {
    for link in [
        " ~ a", " + a * a", " ** a", " ?? a", " ?: a", " ? a : a", " or a", "|trim", ".a",
        " is odd",
    ] {
        tree(&format!("{{{{ a{} }}}}", link.repeat(20_000)));
    }
    tree(&format!(
        "{{% if a %}}{}{{% endif %}}",
        "{% elseif a %}".repeat(20_000)
    ));
}

#[test]
fn the_size_of_a_template_is_limited() {
    assert_eq!(
        faults(&format!("{{{{ {} }}}}", ".|".repeat(1_250_001))),
        [(Code::BadSize, "{{")]
    );
}

fn parsed(source: &str, on_error: OnError) -> (Option<Block>, Vec<Fault>) {
    let tokens = lexer::tokens(source, Dialect::Template, on_error);
    parse_tokens(source, tokens, 64, on_error, &Spellings::default())
}

#[test]
fn recovery_gives_every_part_of_a_template_a_tree_and_changes_no_sound_one() {
    let source = "{% for k, v in {a: [1, 2.5]} %}{{ \"é#{pick('b', not: v)|join(', ')}\" }}{% else %}{# c #}\
        {% set x, y = 1, n => n is not odd %}{% if x.y[0] ? 1 : 2 %}{% apply upper %}z{% endapply %}{% endif %}{% endfor %}";
    let sound = parsed(source, OnError::Stop).0;
    assert!(sound.is_some());
    assert_eq!(parsed(source, OnError::Recover).0, sound);
    let cuts = || source.char_indices().map(|(at, _)| at);
    for (start, end) in cuts().flat_map(|start| cuts().map(move |end| (start, end))) {
        if let Some(part) = source.get(start..end) {
            assert!(parsed(part, OnError::Recover).0.is_some(), "{part}");
        }
    }
}
