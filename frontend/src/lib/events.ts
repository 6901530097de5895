/** Each event holds a whole value, so one that was overtaken can be dropped. */
export interface Numbered<T> {
  seq: number;
  value: T;
}

export function newestOnly<T>(onValue: (value: T) => void): (event: Numbered<T>) => void {
  let newest = -1;
  return ({ seq, value }) => {
    if (seq <= newest) return;
    newest = seq;
    onValue(value);
  };
}
