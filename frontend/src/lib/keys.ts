/** Spells keys as this system's menu does. On a Mac, Cmd+H hides the app. */
export function keysOf(keys: string, system = navigator.userAgent): string {
  if (!system.includes('Macintosh')) return keys;
  return keys.replace(/Ctrl\+H\b/, 'Ctrl+Y').replaceAll('Ctrl+', 'Cmd+');
}
