import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Stands in front of the real server and passes its build off as a numbered release, in which
 * every file has a name and a content of that release alone. Only the present release is served.
 */
export async function startReleases(upstream) {
  const host = { release: 1, withheld: /^$/, reachable: true, hasHttpCache: false };
  const server = createServer(async (request, response) => {
    const own = `/assets/r${host.release}-`;
    const isGone = request.url.startsWith("/assets/") && !request.url.startsWith(own);
    if (!host.reachable || host.withheld.test(request.url)) return request.destroy();
    if (isGone) return response.writeHead(404).end();

    const real = await fetch(upstream + request.url.replace(own, "/assets/"));
    const type = real.headers.get("content-type");
    const body = /wasm|png|octet-stream/.test(type)
      ? Buffer.from(await real.arrayBuffer())
      : (await real.text())
          .replaceAll(/\/assets\/(?=\w)/g, own)
          .replace('const BUILD = "', `$&r${host.release}-`)
          .replace("<html", `$& data-release="${host.release}"`);
    // With no HTTP cache, only the service worker can have kept anything.
    const caching = host.hasHttpCache ? real.headers.get("cache-control") : "no-store";
    response.writeHead(real.status, { "content-type": type, "cache-control": caching }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  });
}
