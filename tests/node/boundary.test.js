// What www/api relies on the wasm for, with messages that the API itself never sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Handle, HandleTable } from "../../www/api/handles.js";
import { accepted } from "../../www/api/instance.js";
import { Need } from "../../www/api/need.js";
import queries from "../../www/pkg/queries.js";
import worlds from "../../www/pkg/worlds.js";
import { defaultBody, writeBody } from "../../www/pkg/wire.js";
import { drafted } from "../../www/api/draft.js";

const message = (...numbers) => ({ numbers: Float64Array.from(numbers), length: numbers.length });
const newTable = () => new HandleTable(worlds, "World", (calls) => calls.world_move_in());
const newHandle = () => new Handle((calls) => calls.world_new(0));

test("an unknown tag or a short message is refused, whatever the buffer held before", () => {
  const { instance } = new Need(queries);
  const box = (...numbers) => accepted(instance.post(message(...numbers)).bounding_box());
  assert.equal(box(1, 0, 0, 5), 4);
  assert.throws(() => box(1, 0, 0), { name: "RangeError", message: /ends too soon/ });
  assert.throws(() => box(99, 0, 1, 0, 0), { name: "RangeError", message: /unknown tag/ });
  const configure = (instance, address) =>
    accepted(instance.post(message(9, 0, 0, 0, 0, 0, 1)).world_configure(address));
  assert.throws(() => newTable().use(newHandle(), configure), /unknown tag/);
});

test("a panic is logged with its message and place, and spoils no world", (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const [table, world, damaged] = [newTable(), newHandle(), newHandle()];
  table.use(world, ({ calls }, address) => calls.step(address, 2));
  damaged.parts = [Float64Array.of(0)];
  assert.throws(() => table.use(damaged, () => {}), /failed by a fault of its own/);
  assert.match(
    logged.mock.calls[0].arguments[0],
    /panicked at src.bindings.resident.rs.*\n.*damaged parts/,
  );
  assert.equal(
    table.use(world, ({ calls }, address) => calls.world_time(address)),
    2,
  );
});

for (const [count, bodies] of [
  [257, 1],
  [30_000, 1],
  [40, 20_000],
]) {
  test(`${count} worlds of ${bodies} that take turns stay in wasm memory`, () => {
    const [table, handles] = [newTable(), Array.from({ length: count }, newHandle)];
    for (const handle of handles) {
      table.use(handle, (instance, address) => {
        for (let i = 0; i < bodies; i++) {
          const body = { ...defaultBody(2), position: [3 * i, 0] };
          instance.post(drafted(writeBody, body)).world_add(address);
        }
      });
    }
    const movedOut = Array.from({ length: 5 }, () => {
      for (const handle of handles)
        table.use(handle, ({ calls }, address) => calls.step(address, 1));
      return handles.filter(({ address }) => address === 0).length;
    });
    assert.deepEqual(movedOut.slice(2), [0, 0, 0]);
  });
}
