//! Which shapes of a space overlap each other.

use super::{ShapeId, Space};
use crate::error::{MAX_PAIRS, Result, Rule};
use crate::query::overlaps;

/// How the [pairs](Space::pairs) of a space have changed. Each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PairChanges {
    /// The pairs that are new.
    pub began: Vec<[ShapeId; 2]>,
    /// Those that have parted, or have lost a shape.
    pub ended: Vec<[ShapeId; 2]>,
}

impl Space {
    /// In order, each pair `[i, j]`, `i < j`, that [`overlaps`] accepts and whose layers are in each
    /// other's masks.
    pub fn pairs(&self) -> Result<Vec<[ShapeId; 2]>> {
        let mut pairs = Vec::new();
        let is_whole = self.forest().pairs(&mut |a, b| {
            let (a, b) = (&self.entries[a], &self.entries[b]);
            if overlaps(a.shape(), b.shape()) {
                pairs.push(u64::from(a.id.min(b.id)) << 32 | u64::from(a.id.max(b.id)));
            }
            pairs.len() <= MAX_PAIRS
        });
        if !is_whole {
            return Err(Rule::PairLimit.broken_by("space", None));
        }
        pairs.sort_unstable();
        Ok(pairs.iter().map(|&pair| [(pair >> 32) as ShapeId, pair as ShapeId]).collect())
    }

    /// The pairs that differ since this was last called. At first, every pair has begun.
    pub fn changes(&mut self) -> Result<PairChanges> {
        let (now, before) = (self.pairs()?, &self.known_pairs);
        let changes =
            PairChanges { began: missing_from(before, &now), ended: missing_from(&now, before) };
        self.known_pairs = now;
        Ok(changes)
    }
}

/// Both lists are in order.
fn missing_from(list: &[[ShapeId; 2]], pairs: &[[ShapeId; 2]]) -> Vec<[ShapeId; 2]> {
    let mut rest = list.iter().peekable();
    let is_missing = |pair: &&[ShapeId; 2]| {
        while rest.next_if(|other| other < pair).is_some() {}
        rest.peek() != Some(pair)
    };
    pairs.iter().filter(is_missing).copied().collect()
}
