//! Sorting by way of indices, so that the sort of `u64` serves every type.

/// Sorts by the first of `keys`, those that tie by the next, and at last by index.
#[inline(never)]
pub fn sort_indices(indices: &mut [u32], keys: &[&dyn Fn(usize) -> u32]) {
    let ([key, later_keys @ ..], 2..) = (keys, indices.len()) else { return };
    let keyed = |&index: &u32| u64::from(key(index as usize)) << 32 | u64::from(index);
    let mut sorted = Vec::from_iter(indices.iter().map(keyed));
    sorted.sort_unstable();
    indices.iter_mut().zip(&sorted).for_each(|(index, &keyed)| *index = keyed as u32);
    let mut first = 0;
    for tied in sorted.chunk_by(|a, b| a >> 32 == b >> 32) {
        sort_indices(&mut indices[first..first + tied.len()], later_keys);
        first += tied.len();
    }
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
        let (mut list, mut order) = ([41, 0, 9, 43, 40, 7, 18], Vec::from_iter(0..7));
        sort_indices(&mut order, &[&|i| list[i] / 10, &|i| list[i] % 10]);
        permute(order, &mut |i, j| list.swap(i, j));
        assert_eq!(list, [0, 7, 9, 18, 40, 41, 43]);
    }
}
