use crate::render;

#[test]
#[ignore = "needs ../shared"]
fn conformance_with_twig() {
    let rows = generator_tests::conformance_data("twig.jsonl");
    assert!(rows.lines().count() > 300);
    let mut misses = Vec::new();
    for row in rows.lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let template = row["template"].as_str().unwrap();
        let (expected, actual) = (row["output"].as_str(), render(template));
        if actual.as_deref().ok() != expected {
            misses.push(format!(
                "{template}\n  expected {expected:?}\n  got {actual:?}"
            ));
        }
    }
    assert!(
        misses.is_empty(),
        "{} misses:\n{}",
        misses.len(),
        misses.join("\n")
    );
}
