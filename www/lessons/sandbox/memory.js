// No engine lets a worker limit its own memory, and one that runs out takes the frame or the tab with it.
// So this counts what one call puts into collections, which is how a loop without end fills memory.

/** In words. An item takes a few of its own, and as many again as its length. */
const [ROOM, ITEM] = [20_000_000, 8];
let left = ROOM;

export const refill = () => void (left = ROOM);

/** @param {number} words */
function spend(words) {
  if ((left -= words) >= 0) return;
  refill();
  throw Object.assign(new Error(), { name: "MemoryError" });
}

/** @param {any} item */
const sizeOf = (item) => ITEM + (Number(item?.length ?? item?.byteLength) || 0);

export function limitMemory() {
  /** @type {[any, string, (collection: any, last: unknown) => number][]} */
  const methods = [
    [Array, "push", (_, item) => sizeOf(item)],
    [Array, "unshift", (_, item) => sizeOf(item)],
    [Array, "fill", (list) => list.length],
    [Set, "add", (_, item) => sizeOf(item)],
    [Map, "set", (_, item) => sizeOf(item)],
  ];
  for (const [{ prototype }, name, cost] of methods) {
    const method = prototype[name];
    prototype[name] = function (/** @type {unknown[]} */ ...args) {
      spend(cost(this, args[args.length - 1]));
      return method.apply(this, args);
    };
  }
}
