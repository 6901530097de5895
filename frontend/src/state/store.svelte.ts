import * as api from '../api';
import type { StoreNews } from '../types';

/** The vector store that is serving, and any copying to it. */
export class Store {
  #news = $state.raw<StoreNews>();

  readonly status = $derived(this.#news?.status);
  readonly progress = $derived(this.#news?.progress);
  readonly refresh = api.watchStore((news) => (this.#news = news));
}
