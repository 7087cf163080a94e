//! Sorting by way of indices, so that one copy of the sort serves every type.

use std::cmp::Ordering;

#[inline(never)]
pub fn sort_indices(indices: &mut [u32], compare: &dyn Fn(usize, usize) -> Ordering) {
    indices.sort_unstable_by(|&i, &j| compare(i as usize, j as usize));
}

/// Makes the swaps that bring the item at `order[place]` to each place.
pub fn permute(mut order: Vec<u32>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..order.len() {
        let mut place = first;
        loop {
            let from = std::mem::replace(&mut order[place], place as u32) as usize;
            if from == first || from == place {
                break;
            }
            swap(place, from);
            place = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorted_indices_sort_their_list() {
        let (mut list, mut order) = ([4, 0, 9, 3, 1, 7, 8], Vec::from_iter(0..7));
        sort_indices(&mut order, &|i, j| list[i].cmp(&list[j]));
        permute(order, &mut |i, j| list.swap(i, j));
        assert_eq!(list, [0, 1, 3, 4, 7, 8, 9]);
    }
}
