import { expect, test } from 'vitest';
import type { Model } from '../types';
import { factsOf, labelOf, sizesAt } from './models';

const model = (id: string, more: Partial<Model> = {}): Model => ({
  id,
  name: 'Fox',
  role: 'chat',
  purpose: '',
  licence: 'MIT',
  precision: id.split(':')[1],
  added: false,
  installed: false,
  current: false,
  download_bytes: 1.9e9,
  partial_bytes: 0,
  disk_bytes: 0,
  ...more,
});

test('a change of size keeps the precision, unless that size lacks it', () => {
  const models = ['a:int8', 'a:int4', 'own:f16', 'b:int8', 'b:int4'].map((id) => model(id));
  const idsAt = (precision: string) => sizesAt(models, precision).map(({ id }) => id);
  expect(idsAt('int4')).toEqual(['a:int4', 'own:f16', 'b:int4']);
  expect(idsAt('f16')).toEqual(['a:int8', 'own:f16', 'b:int8']);
});

test('an added model is told from its other precisions', () => {
  expect(labelOf(model('fox:int4', { added: true }))).toBe('Fox INT4');
  expect(labelOf(model('fox', { added: true }))).toBe('Fox');
});

test('the facts of a model leave out what is not known', () => {
  expect(factsOf(model('a:int8', { memory_bytes: 2.8e9 }), 0)).toEqual([
    '1.9 GB download',
    'Memory: 2.8 GB',
    'MIT',
  ]);
  const measured = { installed: true, disk_bytes: 386e6, speed: { read: 143.6, write: 7.04 } };
  expect(factsOf(model('a:int8', { memory_bytes: 1.4e9, ...measured }), 8e9)).toEqual([
    'Installed, 386 MB',
    'Memory: 1.4 GB of 8.0 GB',
    'Reads 144, writes 7.0 tokens/s',
    'MIT',
  ]);
});
