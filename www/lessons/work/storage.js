// Records in localStorage. What cannot be written there lasts as long as the page.

export const VERSION = 1;
const PREFIX = "collision-lab:";

/** The page's script and the lessons' share these. `waiting` is in the order of writing.
 * @type {{ waiting: Map<string, object>, listeners: Set<() => void> }}
 */
const { waiting, listeners } = (Object(globalThis)[Symbol.for("collision-lab.storage")] ??= {
  waiting: new Map(),
  listeners: new Set(),
});

/** Gives `undefined` if storage is blocked or full, or a record is damaged. @template T @param {() => T} use */
function trying(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const stored = (key) => trying(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? ""));
/** What a later release has written is left for it. @param {string} key */
const isNewer = (key) => stored(key)?.version > VERSION;

/** @param {string} key @returns {any} */
export function read(key) {
  const record = waiting.get(key) ?? stored(key);
  return record?.version === VERSION ? record : undefined;
}

/** In order, and none past one that fails. So code is never overwritten until its copy has been kept. */
function flush() {
  for (const [key, record] of waiting) {
    if (isNewer(key)) continue;
    if (!trying(() => (localStorage.setItem(PREFIX + key, JSON.stringify(record)), true))) return;
    waiting.delete(key);
  }
}

/** It tells nobody: see `announce`. @param {string} key @param {object} record */
export function write(key, record) {
  waiting.delete(key);
  waiting.set(key, { ...record, version: VERSION });
  flush();
}

/** @param {string} key */
export function remove(key) {
  waiting.delete(key);
  if (!isNewer(key)) trying(() => localStorage.removeItem(PREFIX + key));
}

/** Those that start so, without that start. @param {string} start */
export function keysUnder(start) {
  const keys = [
    ...[...waiting.keys()].map((key) => PREFIX + key),
    ...(trying(() => Object.keys(localStorage)) ?? []),
  ];
  return [...new Set(keys)]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length))
    .sort();
}

/** Whether all that has been written will outlast the page. */
export const isAllKept = () => waiting.size === 0;

export function announce() {
  for (const listener of [...listeners]) listener();
}

/** Tells of changes here and in other tabs. @param {() => void} listener @param {AbortSignal} [signal] */
export function watchWork(listener, signal) {
  listeners.add(listener);
  // A page that comes back from the browser's history has missed what happened meanwhile.
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener, { signal });
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** Tells which record another tab has changed, and whether it is gone. A `key` of "" stands for all.
 * @param {(key: string, isRemoved: boolean) => void} listener
 */
export const watchOtherTabs = (listener) =>
  globalThis.addEventListener?.("storage", ({ key, newValue }) => {
    if (key === null || key.startsWith(PREFIX))
      listener(key?.slice(PREFIX.length) ?? "", newValue === null);
  });
