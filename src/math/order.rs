//! Sorting by way of indices, so that one copy of the sort serves every type.

use std::cmp::Ordering;

#[inline(never)]
pub fn sort_indices(indices: &mut [u32], compare: &dyn Fn(usize, usize) -> Ordering) {
    indices.sort_unstable_by(|&i, &j| compare(i as usize, j as usize));
}

/// The indices below `len`, sorted. Going back from the last, those that are in order are only merged
/// with the rest.
#[inline(never)]
pub fn order_of_nearly_sorted(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<u32> {
    // The rest fill it from the front, and those in order from the back.
    let (mut parts, mut split, mut next) = (vec![0; len], 0, len);
    for index in (0..len).rev() {
        if next == len || compare(index, parts[next] as usize).is_lt() {
            next -= 1;
            parts[next] = index as u32;
        } else {
            parts[split] = index as u32;
            split += 1;
        }
    }
    sort_indices(&mut parts[..split], compare);
    let (mut order, mut rest) = (vec![0; len], 0);
    for index in &mut order {
        let takes_rest = rest < split
            && (next == len || compare(parts[rest] as usize, parts[next] as usize).is_lt());
        let from = if takes_rest { &mut rest } else { &mut next };
        *index = parts[*from];
        *from += 1;
    }
    order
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

    #[test]
    fn any_list_is_sorted_however_far_from_sorted_it_is() {
        for list in [&[][..], &[5, 1, 2, 9, 3, 4, 6], &[3, 2, 1], &[1, 2, 2, 3, 0]] {
            let order = order_of_nearly_sorted(list.len(), &|i, j| list[i].cmp(&list[j]));
            let mut sorted: Vec<u8> = list.to_vec();
            sorted.sort();
            assert_eq!(Vec::from_iter(order.iter().map(|&index| list[index as usize])), sorted);
        }
    }
}
