import type { Settings } from '../types';

/** A Qdrant server as the user typed it. With no `apiKey`, the saved one is left alone. */
export interface Server {
  url: string;
  apiKey?: string;
  caFile: string;
}

// Not `new URL`, which reads hosts such as 0x7f.1 as loopback where the back end would look them up.
const address = /^https?:\/\/(\[[\da-f:.]+\]|[^\s/\\:?#@[\]]+)(?::\d+)?\/*$/i;
const loopback = /^(localhost|\[::1\]|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})$/;

/** Undefined when the text is not a server's address. */
export function hostOf(url: string): string | undefined {
  return address.exec(url)?.[1]?.toLowerCase();
}

export const isThisMachine = (host: string) => loopback.test(host);

export const isEncrypted = (url: string) => /^https:/i.test(url);

/** A key is for the host that it was saved with. */
export function keepsKey(saved: Settings, url: string): boolean {
  if (!saved.qdrant_api_key) return false;
  return !saved.qdrant_url || hostOf(saved.qdrant_url) === hostOf(url);
}

/**
 * The changes that move the search to a server, in order. Each takes effect at once, so the
 * server is chosen last, and an old one is left first: neither may see the other's key.
 */
export function changesFor(saved: Settings, server: Server): Partial<Settings>[] {
  const leaving = saved.store === 'server' && saved.qdrant_url !== server.url;
  const key = server.apiKey ?? (keepsKey(saved, server.url) ? undefined : '');
  return [
    ...(leaving ? [{ store: 'built-in' }] : []),
    ...(key === undefined ? [] : [{ qdrant_api_key: key }]),
    { qdrant_url: server.url },
    { qdrant_ca_file: server.caFile },
    { store: 'server' },
  ];
}
