//! Writes the keys that a stable list's entries score with.

use generator_core::__private::layout::{Stable, StableKey};
use sha2::{Digest, Sha256};

use super::Data;
use crate::document::List;

pub(super) fn write(list: &List, is_remembered: bool, data: &mut Data<'_>) -> u32 {
    let weights = || list.entries.iter().map(|entry| u128::from(entry.weight));
    let least = weights().filter(|&weight| weight > 0).min().unwrap_or(1);
    let keys = list
        .oldest_ids()
        .into_iter()
        .zip(weights())
        .map(|(id, weight)| {
            // With the list's name, since lists that are taken together may share an id.
            let hash: [u8; 32] = Sha256::digest(format!("{}\0{id}", list.header.name)).into();
            let reciprocal = (least * u128::from(u32::MAX)).checked_div(weight);
            StableKey {
                key: u64::from_be_bytes(hash.as_chunks().0[0]),
                reciprocal: reciprocal
                    .and_then(|it| it.try_into().ok())
                    .unwrap_or(u32::MAX),
            }
        });
    let keys = data.writer.table(&keys.collect::<Vec<_>>());
    data.writer.record(Stable {
        keys,
        is_remembered,
    })
}
