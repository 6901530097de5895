import type { Model } from '../types';
import { size } from './format';

/** A chat model's id without its precision. */
export const familyOf = (model: Model) => model.id.replace(/:.*/, '');

/** The catalogue's names hold the precision, and the user's own do not. */
export function labelOf({ name, added, precision }: Model): string {
  return added && precision ? `${name} ${precision.toUpperCase()}` : name;
}

export function sizeLabelOf({ name, series, size }: Model): string {
  return series && size ? `${series} ${size}` : name;
}

/** One model of each family, in order: at the given precision wherever there is one. */
export function sizesAt(models: Model[], precision: string | undefined): Model[] {
  const families = new Map<string, Model>();
  for (const model of models) {
    const family = familyOf(model);
    if (!families.has(family) || model.precision === precision) families.set(family, model);
  }
  return [...families.values()];
}

/** The chat model whose download was begun in place of the current one's, in an earlier run. */
export function begunInstead(current: Model, all: Model[]): Model | undefined {
  if (current.installed || current.partial_bytes > 0) return undefined;
  return all.find(
    ({ role, installed, partial_bytes }) => role === 'chat' && !installed && partial_bytes > 0,
  );
}

/** What to weigh before choosing a model, a line for each. `memory` is 0 when it is not known. */
export function factsOf(model: Model, memory: number): string[] {
  const { memory_bytes: need, speed } = model;
  return [
    describeSupply(model),
    need && `Memory: ${size(need)}${memory ? ` of ${size(memory)}` : ''}`,
    speed && `Reads ${rate(speed.read)}, writes ${rate(speed.write)} tokens/s`,
    model.added ? 'Added by you' : model.licence,
  ].filter((fact) => typeof fact === 'string');
}

function describeSupply({ installed, added, disk_bytes, download_bytes }: Model): string {
  if (installed) return `Installed, ${size(disk_bytes)}`;
  return added ? 'Its files are missing' : `${size(download_bytes)} download`;
}

const rate = (perSecond: number) => perSecond.toFixed(perSecond < 9.95 ? 1 : 0);
