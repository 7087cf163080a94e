//! Things that are known by ids that count up, kept in that order.

use crate::error::{Result, Rule};

/// Removing leaves a gap, and gaps are closed in bulk.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "parking", derive(serde::Serialize, serde::Deserialize))]
pub struct IdList<T> {
    items: Vec<(u32, Option<T>)>,
    pub next_id: u32,
    len: usize,
}

impl<T> Default for IdList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), next_id: 0, len: 0 }
    }
}

impl<T> IdList<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, item: T) -> Result<u32> {
        let id = self.next_id;
        if id == u32::MAX {
            return Err(Rule::IdLimit.broken_by("world", f64::from(id)));
        }
        if self.items.len() > 2 * self.len {
            self.items.retain(|(_, item)| item.is_some());
        }
        self.items.push((id, Some(item)));
        (self.next_id, self.len) = (id + 1, self.len + 1);
        Ok(id)
    }

    fn place(&self, id: u32) -> Option<usize> {
        self.items.binary_search_by_key(&id, |&(id, _)| id).ok()
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.items[self.place(id)?].1.as_ref()
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        let place = self.place(id)?;
        self.items[place].1.as_mut()
    }

    pub fn remove(&mut self, id: u32) -> Option<T> {
        let place = self.place(id)?;
        self.items[place].1.take().inspect(|_| self.len -= 1)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(|(_, item)| item.as_mut().is_some_and(&mut keep));
        self.len = self.items.len();
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.items.iter().filter_map(|(id, item)| Some((*id, item.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        self.items.iter_mut().filter_map(|(id, item)| Some((*id, item.as_mut()?)))
    }

    /// Ids run on.
    pub fn clear(&mut self) {
        *self = Self { next_id: self.next_id, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_close_and_ids_last() {
        let mut list = IdList::default();
        for round in 0..100 {
            assert_eq!(list.push(round), Ok(round));
            assert_eq!(list.remove(round.wrapping_sub(2)).is_some(), round >= 2);
        }
        assert_eq!(Vec::from_iter(list.iter()), [(98, &98), (99, &99)]);
        assert!(list.items.len() <= 6 && list.get(97).is_none());
    }
}
