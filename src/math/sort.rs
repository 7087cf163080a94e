/// Heapsort. The standard library's sorts are quicker, but add kilobytes to the wasm for each
/// type they sort, and no hot path needs one.
pub fn sort_by<T>(items: &mut [T], before: fn(&T, &T) -> bool) {
    let len = items.len();
    // Counting down, the first rounds build the heap and the rest empty it.
    for round in (0..len + len / 2).rev() {
        let (mut parent, end) = if round >= len { (round - len, len) } else { (0, round) };
        if round < len {
            items.swap(0, round);
        }
        while 2 * parent + 1 < end {
            let mut child = 2 * parent + 1;
            child += usize::from(child + 1 < end && before(&items[child], &items[child + 1]));
            if !before(&items[parent], &items[child]) {
                break;
            }
            items.swap(parent, child);
            parent = child;
        }
    }
}
