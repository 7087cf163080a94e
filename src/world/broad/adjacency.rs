//! A list of neighbours for each body. The lists are linked, so that they can grow.

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    body: u32,
    next: u32,
}

#[derive(Default)]
pub struct Adjacency {
    first: Vec<u32>,
    /// One for each body of a pair.
    links: Vec<[Link; 2]>,
}

impl Adjacency {
    pub fn rebuild(&mut self, bodies: usize, pairs: &[[u32; 2]]) {
        self.first.clear();
        self.first.resize(bodies, NONE);
        self.links.clear();
        self.add(pairs);
    }

    pub fn add(&mut self, pairs: &[[u32; 2]]) {
        let (first_new, first) = (self.links.len(), self.first.as_mut_slice());
        self.links.extend(pairs.iter().zip(first_new as u32..).map(|(&[i, j], pair)| {
            let [after_i, after_j] = [first[i as usize], first[j as usize]];
            (first[i as usize], first[j as usize]) = (2 * pair, 2 * pair + 1);
            [Link { body: j, next: after_i }, Link { body: i, next: after_j }]
        }));
    }

    #[inline(always)]
    pub fn of(&self, body: usize) -> impl Iterator<Item = usize> {
        let mut at = self.first[body];
        std::iter::from_fn(move || {
            let link = self.links.as_flattened().get(at as usize)?;
            at = link.next;
            Some(link.body as usize)
        })
    }

    /// Visits the first `depth` neighbours of all the bodies in step, and uses up their list.
    /// In place of a neighbour that is not there it visits some other body, to save a branch.
    #[inline(always)]
    pub fn skim(&self, bodies: &mut [u32], depth: usize, mut visit: impl FnMut(usize)) {
        let links = self.links.as_flattened();
        let Some(last) = links.len().checked_sub(1) else { return };
        bodies.iter_mut().for_each(|body| *body = self.first[*body as usize]);
        for _ in 0..depth {
            for at in bodies.iter_mut() {
                let link = links[last.min(*at as usize)];
                visit(link.body as usize);
                *at = link.next;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pair_is_listed_from_both_ends_and_a_rebuild_forgets_it() {
        let mut adjacency = Adjacency::default();
        adjacency.rebuild(9, &[[0, 8]]);
        adjacency.rebuild(4, &[[0, 1], [1, 2]]);
        adjacency.add(&[[3, 1]]);
        let lists: Vec<Vec<_>> = (0..4).map(|body| adjacency.of(body).collect()).collect();
        assert_eq!(lists, [vec![1], vec![3, 2, 0], vec![1], vec![1]]);
    }
}
