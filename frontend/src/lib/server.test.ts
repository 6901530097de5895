import { expect, test } from 'vitest';
import type { Settings } from '../types';
import { changesFor, hostOf, isThisMachine } from './server';

const isLocal = (url: string) => isThisMachine(hostOf(url) ?? '');
const saved = {
  store: 'server',
  qdrant_url: 'https://old.example',
  qdrant_api_key: '(hidden)',
} as Settings;

test.each(['http://localhost:6334', 'HTTPS://LocalHost/', 'http://127.8.0.1', 'http://[::1]:6334'])(
  '%s is this machine',
  (url) => expect(isLocal(url)).toBe(true),
);

test.each(['localhost.example', '127.0.0.1.example', '127.0.0.256', '0x7f.1', '192.0.2.1'])(
  '%s is another machine',
  (host) => {
    expect(hostOf(`http://${host}:6334`)).toBe(host);
    expect(isThisMachine(host)).toBe(false);
  },
);

test.each(['', 'localhost:6334', 'http://', 'http://localhost@a.example', 'http://localhost/a'])(
  '“%s” is no address',
  (url) => expect(hostOf(url)).toBeUndefined(),
);

test('another host never gets the saved key, nor the old host the new one', () => {
  const server = { url: 'https://new.example', caFile: '' };
  expect(changesFor(saved, server)).toEqual([
    { store: 'built-in' },
    { qdrant_api_key: '' },
    { qdrant_url: server.url },
    { qdrant_ca_file: '' },
    { store: 'server' },
  ]);
  expect(changesFor(saved, { ...server, apiKey: 'new' }).slice(0, 2)).toEqual([
    { store: 'built-in' },
    { qdrant_api_key: 'new' },
  ]);
});

test('the same server keeps its key and its vectors', () => {
  expect(changesFor(saved, { url: saved.qdrant_url, caFile: '/ca.pem' })).toEqual([
    { qdrant_url: saved.qdrant_url },
    { qdrant_ca_file: '/ca.pem' },
    { store: 'server' },
  ]);
});
