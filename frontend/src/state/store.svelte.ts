import * as api from '../api';
import type { StoreStatus } from '../types';

/** The vector store that is serving. */
export class Store {
  status = $state.raw<StoreStatus>();
  readonly refresh = api.watchStore((status) => (this.status = status));
}
