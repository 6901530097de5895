import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A stand-in for the model hub. It refuses everything until a test says otherwise. */
export class Hub {
  readonly requests: { path: string; range?: string }[] = [];
  respond: (response: ServerResponse, path: string) => void = refuse;

  readonly #server = createServer(({ url = '', headers }, response) => {
    this.requests.push({ path: url, range: headers.range });
    this.respond(response, url);
  });

  get port() {
    return (this.#server.address() as AddressInfo).port;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }
}

export function refuse(response: ServerResponse) {
  response.writeHead(403).end();
}

/** Sends the start of a file and then nothing more. */
export function stallAfter(bytes: number) {
  return (response: ServerResponse) => response.writeHead(200).write(Buffer.alloc(bytes));
}
