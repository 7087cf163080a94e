//! A bounding volume hierarchy that is built top down, and refitted while its shapes keep their neighbours.
//!
//! Shapes are grouped by where both ends of their box's diagonal lie, as in Agarwal and others'
//! box-trees, so giants and long walls part from small shapes near the root. A group of slanted
//! shapes has an oriented box too.

use super::bounds::{Bounds, around_all};
use super::{Filter, Layers};
use crate::math::{Aabb, OrientedBox, SweptBox, Vec2, max};

/// The most shapes under one node.
const LEAF: usize = 6;
/// A tree is built again once its groups have spread by this factor.
const MOST_SPREAD: f64 = 1.25;
const UPRIGHT: u32 = u32::MAX;

/// A shape, or a group of nodes.
#[derive(Clone, Copy)]
struct Node {
    aabb: Aabb<2>,
    /// Its place in [`Tree::slants`], or [`UPRIGHT`].
    slant: u32,
    /// Every bit that anything in it has.
    filter: Filter,
    /// Its first child, or the shape's slot.
    first: u32,
    /// 0 for a shape.
    children: u32,
}

#[derive(Clone, Default)]
pub struct Tree {
    /// The shapes come first, and the root last.
    nodes: Vec<Node>,
    slants: Vec<OrientedBox>,
    shapes: usize,
    /// Its [`girth`](Self::girth) when it was built.
    first_girth: f64,
}

/// A floor on what any shape within some bounds can score.
pub trait Floor {
    fn upright(&self, aabb: &Aabb<2>) -> f64;
    fn oriented(&self, own: &OrientedBox, other: &OrientedBox) -> f64;
}

/// Scores by distance.
pub struct Gap(pub Aabb<2>);

impl Floor for Gap {
    #[inline(always)]
    fn upright(&self, aabb: &Aabb<2>) -> f64 {
        self.0.gap(aabb)
    }

    fn oriented(&self, own: &OrientedBox, other: &OrientedBox) -> f64 {
        own.gap(other) - own.doubt(other)
    }
}

/// Scores by the time of meeting.
pub struct Time(pub SweptBox, pub Vec2);

impl Floor for Time {
    #[inline(always)]
    fn upright(&self, aabb: &Aabb<2>) -> f64 {
        self.0.meeting_time(aabb)
    }

    fn oriented(&self, own: &OrientedBox, other: &OrientedBox) -> f64 {
        own.meeting_time(self.1, other)
    }
}

/// A search for the shapes that score no more than `limit`.
pub struct Search<'a, F> {
    pub bounds: &'a Bounds,
    pub floor: F,
    pub mask: Layers,
    pub limit: f64,
    /// Takes a slot, and gives the new limit.
    pub visit: &'a mut dyn FnMut(usize) -> f64,
}

impl Tree {
    /// Over at least one shape.
    pub fn new(shapes: impl ExactSizeIterator<Item = (u32, Bounds, Filter)>) -> Self {
        let mut tree = Self { shapes: shapes.len(), ..Self::default() };
        tree.nodes.reserve(2 * shapes.len());
        for (first, Bounds { mut aabb, slant }, filter) in shapes {
            // Until the shape is in its place, `aabb` holds the diagonal that it lies along.
            if slant.is_some_and(|slant| slant.axis.x() * slant.axis.y() < 0.0) {
                std::mem::swap(&mut aabb.min[1], &mut aabb.max[1]);
            }
            let slant = tree.keep(slant);
            tree.nodes.push(Node { aabb, slant, filter, first, children: 0 });
        }
        let root = tree.build(0, tree.shapes);
        tree.nodes.push(root);
        tree.first_girth = tree.girth();
        tree
    }

    /// The widths and heights of all its groups, which is about what a search costs.
    fn girth(&self) -> f64 {
        self.nodes[self.shapes..]
            .iter()
            .map(|node| node.aabb.size().x() + node.aabb.size().y())
            .sum()
    }

    /// Gives a shape new bounds, unless oriented boxes are involved. The tree must then be refitted.
    pub fn stretch(&mut self, place: usize, bounds: Bounds) -> bool {
        let is_upright = self.slants.is_empty() && bounds.slant.is_none();
        if is_upright {
            self.nodes[place].aabb = bounds.aabb;
        }
        is_upright
    }

    /// Fits each group to its shapes again, and says whether the groups are still worth keeping.
    pub fn refit(&mut self) -> bool {
        // A group comes after its children.
        for index in self.shapes..self.nodes.len() {
            let children = self.children(&self.nodes[index]).iter();
            self.nodes[index].aabb =
                children.fold(Aabb::EMPTY, |aabb, child| aabb.union(child.aabb));
        }
        self.girth() <= MOST_SPREAD * self.first_girth
    }

    fn keep(&mut self, slant: Option<OrientedBox>) -> u32 {
        slant.map_or(UPRIGHT, |slant| {
            self.slants.push(slant);
            self.slants.len() as u32 - 1
        })
    }

    /// Each level halves an extent, so the range of the numbers bounds the depth.
    fn build(&mut self, start: usize, end: usize) -> Node {
        let shapes = &mut self.nodes[start..end];
        if shapes.len() <= LEAF {
            shapes
                .iter_mut()
                .for_each(|node| node.aabb = Aabb::around([node.aabb.min, node.aabb.max]));
            return self.group(start, end);
        }
        let middle = start + partition(shapes);
        let halves = [self.build(start, middle), self.build(middle, end)];
        self.nodes.extend(halves);
        self.group(self.nodes.len() - 2, self.nodes.len())
    }

    fn group(&mut self, start: usize, end: usize) -> Node {
        let children = &self.nodes[start..end];
        let (mut aabb, mut filter, mut last_slant) = (Aabb::EMPTY, Filter::NONE, 0);
        for child in children {
            aabb = aabb.union(child.aabb);
            filter.layer |= child.filter.layer;
            filter.mask |= child.filter.mask;
            last_slant = last_slant.max(child.slant);
        }
        let slants = children.iter().map(|child| self.slants[child.slant as usize]);
        let slant = if last_slant == UPRIGHT { None } else { around_all(slants) };
        Node {
            aabb,
            slant: self.keep(slant),
            filter,
            first: start as u32,
            children: (end - start) as u32,
        }
    }

    /// The slot of each shape, in the order by which [`hide`](Self::hide) knows them.
    pub fn slots(&self) -> impl ExactSizeIterator<Item = usize> {
        self.nodes[..self.shapes].iter().map(|node| node.first as usize)
    }

    pub fn hide(&mut self, place: usize) {
        self.nodes[place].filter = Filter::NONE;
    }

    fn root(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    /// None for a shape, whose `first` is a slot.
    #[inline(always)]
    fn children(&self, node: &Node) -> &[Node] {
        let first = node.first as usize;
        self.nodes.get(first..first + node.children as usize).unwrap_or_default()
    }

    fn oriented(&self, node: &Node) -> OrientedBox {
        self.slants.get(node.slant as usize).copied().unwrap_or_else(|| node.aabb.into())
    }

    pub fn search<F: Floor>(&self, search: &mut Search<F>) {
        self.enter(self.root(), search.floor.upright(&self.root().aabb), search);
    }

    #[inline(always)]
    fn enter<F: Floor>(&self, node: &Node, floor: f64, search: &mut Search<F>) {
        if floor <= search.limit && node.filter.layer & search.mask != 0 {
            self.descend(node, search);
        }
    }

    fn descend<F: Floor>(&self, node: &Node, search: &mut Search<F>) {
        let Bounds { aabb, slant } = search.bounds;
        if node.slant != UPRIGHT || slant.is_some() {
            let own = slant.unwrap_or_else(|| (*aabb).into());
            if search.floor.oriented(&own, &self.oriented(node)) > search.limit {
                return;
            }
        }
        match self.children(node) {
            [] => search.limit = (search.visit)(node.first as usize),
            // The more promising comes first, so that the limit tightens early.
            [left, right] => {
                let scored = [left, right].map(|child| (child, search.floor.upright(&child.aabb)));
                let first = usize::from(scored[1].1 < scored[0].1);
                self.enter(scored[first].0, scored[first].1, search);
                self.enter(scored[1 - first].0, scored[1 - first].1, search);
            }
            shapes => {
                for shape in shapes {
                    self.enter(shape, search.floor.upright(&shape.aabb), search);
                }
            }
        }
    }

    /// Visits the slots of every two shapes, one from each tree, whose bounds touch and whose filters
    /// agree. A tree with itself gives each pair once. It stops when `visit` says false, and says so.
    pub fn join(&self, other: &Self, visit: &mut dyn FnMut(usize, usize) -> bool) -> bool {
        let mut join = Join { trees: [self, other], visit };
        if std::ptr::eq(self, other) {
            join.within(self.root())
        } else {
            join.between(self.root(), other.root())
        }
    }
}

struct Join<'a> {
    trees: [&'a Tree; 2],
    visit: &'a mut dyn FnMut(usize, usize) -> bool,
}

impl Join<'_> {
    fn within(&mut self, node: &Node) -> bool {
        let children = self.trees[0].children(node);
        !node.filter.agrees_with(node.filter)
            || children.iter().enumerate().all(|(index, child)| {
                (child.children == 0 || self.within(child))
                    && children[..index].iter().all(|other| self.between(other, child))
            })
    }

    #[inline(always)]
    fn between(&mut self, a: &Node, b: &Node) -> bool {
        !a.aabb.touches(&b.aabb) || self.descend(a, b)
    }

    fn descend(&mut self, a: &Node, b: &Node) -> bool {
        let [first, second] = self.trees;
        let are_apart = || {
            let (a, b) = (first.oriented(a), second.oriented(b));
            a.gap(&b) > a.doubt(&b)
        };
        if !a.filter.agrees_with(b.filter) || (a.slant & b.slant != UPRIGHT && are_apart()) {
            return true;
        }
        let size = |node: &Node| if node.children == 0 { -1.0 } else { node.aabb.size().span() };
        if a.children + b.children == 0 {
            (self.visit)(a.first as usize, b.first as usize)
        } else if size(a) > size(b) {
            first.children(a).iter().all(|a| self.between(a, b))
        } else {
            second.children(b).iter().all(|b| self.between(a, b))
        }
    }
}

/// Cuts the widest of the four coordinates in the middle, and counts the shapes below the cut.
fn partition(shapes: &mut [Node]) -> usize {
    let mut extents = [Aabb::EMPTY; 2];
    for node in shapes.iter() {
        extents = [extents[0].including(node.aabb.min), extents[1].including(node.aabb.max)];
    }
    let width = |i: usize| extents[i / 2].size()[i % 2];
    let widest = (1..4).fold(0, |widest, i| if width(i) > width(widest) { i } else { widest });
    if width(widest) == 0.0 {
        return shapes.len() / 2;
    }
    let (end, axis) = (widest / 2, widest % 2);
    let (low, high) = (extents[end].min[axis], extents[end].max[axis]);
    let cut = max(0.5 * (low + high), low.next_up());
    let mut below = 0;
    // Every shape is swapped, since a branch here could not be predicted.
    for index in 0..shapes.len() {
        let aabb = &shapes[index].aabb;
        let is_below = [&aabb.min, &aabb.max][end][axis] < cut;
        shapes.swap(index, below);
        below += usize::from(is_below);
    }
    below
}
