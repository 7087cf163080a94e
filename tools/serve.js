import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PORTS_TO_TRY = 20;

/** Serves a folder to this machine only, on the first free port from `port` on.
 * @param {string} folder
 * @param {number} port 0 for any
 * @param {Record<string, string>} [headers]
 */
export async function serve(folder, port, headers = {}) {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) =>
      Object.entries(headers).forEach(([name, value]) => response.setHeader(name, value)),
  });
  for (let tried = 0; ; tried++) {
    const server = createServer(files).listen(
      tried < PORTS_TO_TRY ? port && port + tried : 0,
      "127.0.0.1",
    );
    try {
      await once(server, "listening");
    } catch (error) {
      // Windows reserves ranges of ports, and refuses them with EACCES.
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (tried < PORTS_TO_TRY && (code === "EADDRINUSE" || code === "EACCES")) continue;
      throw error;
    }
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    return { server, url: `http://127.0.0.1:${address.port}/` };
  }
}
