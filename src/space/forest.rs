//! An index of shapes that come, go and move, by Bentley and Saxe's logarithmic method.
//!
//! A shape that changes is hidden in its tree and waits. The next query builds a new tree of those
//! that wait, and of any trees that are not much larger. So shapes that keep still gather in large
//! trees which are left alone, and no order of changes can unbalance anything. When most shapes move at
//! once, the trees are refitted instead.

use super::Filter;
use super::bounds::Bounds;
use super::tree::{Floor, Search, Tree};

/// Where a slot's shape is.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Nowhere,
    Waiting,
    At { tree: u8, place: u32 },
}

#[derive(Clone, Default)]
pub struct Forest {
    /// The largest first, each with the number of its shapes that are not hidden.
    trees: Vec<(Tree, usize)>,
    waiting: Vec<u32>,
    homes: Vec<Home>,
    has_moved: bool,
}

impl Forest {
    /// After this, noting a change to any of the first `slots` allocates nothing.
    pub fn reserve(&mut self, slots: usize) {
        self.waiting.reserve(slots.saturating_sub(self.waiting.len()));
        self.homes.resize(slots.max(self.homes.len()), Home::Nowhere);
    }

    /// Notes that a slot has been filled, changed or emptied.
    pub fn note(&mut self, slot: usize) {
        match std::mem::replace(&mut self.homes[slot], Home::Waiting) {
            Home::Waiting => return,
            Home::Nowhere => {}
            Home::At { tree, place } => {
                let (tree, shown) = &mut self.trees[usize::from(tree)];
                tree.hide(place as usize);
                *shown -= 1;
            }
        }
        self.waiting.push(slot as u32);
    }

    /// As [`note`](Self::note), for one of many that have only moved.
    pub fn note_move(&mut self, slot: usize, bounds: Bounds) {
        match self.homes[slot] {
            Home::At { tree, place }
                if self.trees[usize::from(tree)].0.stretch(place as usize, bounds) =>
            {
                self.has_moved = true;
            }
            _ => self.note(slot),
        }
    }

    /// Starts again with the first `len` slots, which are all that are filled.
    pub fn note_all(&mut self, len: usize) {
        self.trees.clear();
        self.waiting.clear();
        self.waiting.extend(0..len as u32);
        self.homes[..len].fill(Home::Waiting);
        self.homes[len..].fill(Home::Nowhere);
    }

    pub fn is_behind(&self) -> bool {
        self.has_moved || !self.waiting.is_empty()
    }

    /// Catches up with the changes. The slots from `len` on are empty.
    pub fn refresh(&mut self, len: usize, describe: &dyn Fn(usize) -> (Bounds, Filter)) {
        if std::mem::take(&mut self.has_moved)
            && !self.trees.iter_mut().all(|(tree, _)| tree.refit())
        {
            self.note_all(len);
        }
        if !self.is_behind() {
            return;
        }
        let is_sparse = |(tree, shown): &(Tree, usize)| 2 * shown < tree.slots().len();
        let dense = self.trees.iter().position(is_sparse).unwrap_or(usize::MAX);
        let count = self.trees.len();
        for number in (0..count).rev() {
            let (tree, shown) = &self.trees[number];
            if number < dense && *shown > 2 * self.waiting.len() {
                break;
            }
            for (place, slot) in tree.slots().enumerate().filter(|_| *shown > 0) {
                if self.homes[slot] == (Home::At { tree: number as u8, place: place as u32 }) {
                    self.waiting.push(slot as u32);
                }
            }
            self.trees.pop();
        }
        self.waiting.retain(|&slot| {
            self.homes[slot as usize] = Home::Nowhere;
            (slot as usize) < len
        });
        if !self.waiting.is_empty() {
            let tree = Tree::new(self.waiting.drain(..).map(|slot| {
                let (bounds, filter) = describe(slot as usize);
                (slot, bounds, filter)
            }));
            for (slot, place) in tree.slots().zip(0..) {
                self.homes[slot] = Home::At { tree: self.trees.len() as u8, place };
            }
            let shown = tree.slots().len();
            self.trees.push((tree, shown));
        }
    }

    pub fn search<F: Floor>(&self, mut search: Search<F>) {
        self.trees.iter().for_each(|(tree, _)| tree.search(&mut search));
    }

    /// See [`Tree::join`].
    pub fn pairs(&self, visit: &mut dyn FnMut(usize, usize) -> bool) -> bool {
        self.trees.iter().enumerate().all(|(number, (tree, _))| {
            self.trees[number..].iter().all(|(other, _)| tree.join(other, visit))
        })
    }
}
