import * as api from '../api';
import type { Advice } from '../types';
import type { Models } from './models.svelte';
import { Task } from './task.svelte';

/** The one-minute benchmark. It goes on whichever screen is shown. */
export class Trial {
  readonly task = new Task();
  advice = $state.raw<Advice>();
  readonly #models: Models;

  constructor(models: Models) {
    this.#models = models;
  }

  run() {
    this.advice = undefined;
    return this.task.run(async (watch) => {
      this.advice = await api.advise(watch).finally(() => this.#models.refresh());
    });
  }
}
