import { placeOf } from '../../lib/answer';
import type { Reader } from '../../state/reader.svelte';
import type { Passage } from '../../types';

export function isShown(passage: Passage, { request }: Reader): boolean {
  const shown = request?.passage ?? request?.chapter;
  return shown !== undefined && placeOf(shown) === placeOf(passage);
}

/** Opening the reader narrows the chat, which could push what was clicked out of sight. */
export async function stayInView({ currentTarget }: Event, opening: Promise<void>) {
  await opening;
  if (currentTarget instanceof Element) currentTarget.scrollIntoView({ block: 'nearest' });
}
