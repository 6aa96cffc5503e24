//! Which changes to a catalog's findings a later release may make.

use serde_json::Value;

use crate::Outcome;

/// No finding is lost and no error is new. Strictly, nothing changes at all.
pub fn compare(released: &[Value], today: &[Value], is_strict: bool) -> Outcome {
    let is_same = |a: &Value, b: &Value| {
        let keys = ["code", "severity", "line"];
        a == b || (!is_strict && keys.iter().all(|key| a[key] == b[key]))
    };
    let (mut lost, mut new) = (Vec::new(), today.to_vec());
    for finding in released {
        match new.iter().position(|other| is_same(finding, other)) {
            Some(index) => drop(new.remove(index)),
            None => lost.push(finding),
        }
    }
    new.retain(|finding| is_strict || finding["severity"] != "warning");
    let lost = lost.iter().map(|finding| format!("\n  lost: {finding}"));
    let new = new.iter().map(|finding| format!("\n  new:  {finding}"));
    let changes: String = lost.chain(new).collect();
    if !changes.is_empty() {
        return Err(format!("the findings differ{changes}").into());
    }
    if is_strict && released != today {
        return Err("the findings come in another order".into());
    }
    Ok(())
}
