import * as api from '../api';

export type PathKind = 'file' | 'folder';

/** Shows the system's picker, and gives '' if it is dismissed. */
export function choosePath(kind: PathKind, title: string): Promise<string> {
  return kind === 'file' ? api.chooseFile(title) : api.chooseFolder(title);
}
