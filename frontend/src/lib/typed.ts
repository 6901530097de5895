// The back end refuses more characters than these.
export const longestName = 300;
export const longestLabel = 60;
export const longestCharacterName = 100;
export const longestNote = 2000;

/** How many characters too long a name is, once it is tidied as the back end does. */
export function excess(typed: string, longest: number): number {
  const tidy = typed.replace(/[\p{White_Space}\p{Cc}]+/gu, ' ').replace(/^ | $/g, '');
  return Math.max(Array.from(tidy).length - longest, 0);
}
