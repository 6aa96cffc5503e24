//! Curves as an SVG picture.

use std::fmt::Write;

use super::curves::{Curves, MOST_CURVES};
use crate::map::Escaped;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [&str; MOST_CURVES] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999933",
];
const LEFT: f64 = 64.0;
const RIGHT: f64 = 520.0;
const TOP: f64 = 48.0;
const BOTTOM: f64 = 340.0;
const MOST_LABELS: usize = 10;

/// The last input that varies runs across. Each combination of the others has its own curves.
pub fn draw(curves: &Curves, title: &str) -> String {
    let others = |case: &[String]| case[..case.len().saturating_sub(1)].join(", ");
    let run = curves
        .cases
        .iter()
        .take_while(|it| others(it) == others(&curves.cases[0]))
        .count();
    let lines = curves.columns.iter().flat_map(|(name, figures)| {
        figures
            .chunks(run)
            .zip(curves.cases.iter().step_by(run))
            .map(move |(figures, first)| match others(first) {
                rest if rest.is_empty() => (name.clone(), figures),
                rest => (format!("{name} ({rest})"), figures),
            })
    });
    let lines: Vec<_> = lines.take(MOST_CURVES).collect();
    let (scale, unit) = if curves.are_means {
        (1.0, "")
    } else {
        (100.0, "%")
    };
    let ticks = ticks(lines.iter().flat_map(|it| it.1).map(|it| it * scale));
    let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
    let y = |figure: f64| BOTTOM - (figure - low) / (high - low) * (BOTTOM - TOP);
    let x = |index: usize| LEFT + float(index) / float(run.max(2) - 1) * (RIGHT - LEFT);

    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 390" font-family="sans-serif" font-size="13" fill="#22252a">
<title>{}</title>
<rect width="720" height="390" fill="#fff"/>
"##,
        Escaped(title)
    );
    let heading = shortened(title, 76) + if curves.is_exact { "" } else { " (sampled)" };
    text(
        &mut svg,
        (LEFT, 26.0),
        r#"font-size="14" font-weight="bold""#,
        &heading,
    );
    for &tick in &ticks {
        _ = writeln!(
            svg,
            r##"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="#ddd"/>"##,
            y(tick)
        );
        text(
            &mut svg,
            (LEFT - 8.0, y(tick) + 4.0),
            r#"text-anchor="end""#,
            &format!("{tick}{unit}"),
        );
    }
    for index in (0..run).step_by(run.div_ceil(MOST_LABELS)) {
        let value = curves.cases[index].last().map_or("", String::as_str);
        text(
            &mut svg,
            (x(index), BOTTOM + 20.0),
            r#"text-anchor="middle""#,
            &shortened(value, 8),
        );
    }
    text(
        &mut svg,
        (LEFT.midpoint(RIGHT), BOTTOM + 40.0),
        r#"text-anchor="middle""#,
        curves.inputs.last().map_or("", String::as_str),
    );
    for (index, ((name, figures), colour)) in lines.iter().zip(COLOURS).enumerate() {
        let points = figures
            .iter()
            .enumerate()
            .map(|(at, figure)| format!("{:.1},{:.1}", x(at), y(figure * scale)));
        let (points, key) = (
            points.collect::<Vec<_>>().join(" "),
            TOP + 22.0 * float(index),
        );
        _ = writeln!(
            svg,
            r#"<g fill="none" stroke="{colour}" stroke-width="2.5"><polyline points="{points}"/><path d="M536 {key}h18"/></g>"#
        );
        text(&mut svg, (560.0, key + 4.0), "", &shortened(name, 22));
    }
    svg + "</svg>\n"
}

fn text(svg: &mut String, (x, y): (f64, f64), attributes: &str, text: &str) {
    _ = writeln!(
        svg,
        r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#,
        Escaped(text)
    );
}

fn shortened(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// At least two round numbers, evenly spaced, around 0 and all the figures.
fn ticks(figures: impl Iterator<Item = f64>) -> Vec<f64> {
    let (low, high) = figures.fold((0.0_f64, 0.0_f64), |(low, high), it| {
        (low.min(it), high.max(it))
    });
    let rough = (high - low).clamp(1e-6, 1e300) / 5.0;
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .find(|it| it * power >= rough * 0.999)
        .unwrap_or(10.0)
        * power;
    let all = (0..12).map(|index| ((low / step).floor() + f64::from(index)) * step);
    // Going through the digits drops what rounding adds to a tenth.
    let all = all.map(|it| format!("{it:.6e}").parse().unwrap_or(it));
    all.enumerate()
        .take_while(|&(index, it)| index < 2 || it - step < high * 0.999_999)
        .map(|it| it.1)
        .collect()
}

#[expect(clippy::cast_precision_loss, reason = "there are at most 10,000 cases")]
const fn float(count: usize) -> f64 {
    count as f64
}
