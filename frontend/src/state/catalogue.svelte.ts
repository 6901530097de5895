import { SvelteMap } from 'svelte/reactivity';
import * as api from '../api';
import { explain } from '../lib/problem';
import type { Model, OwnModel, Problem } from '../types';
import type { Models } from './models.svelte';
import { ModelSwitch } from './switch.svelte';
import { Task } from './task.svelte';

/** Getting, choosing and deleting single models. The work goes on whichever screen is shown. */
export class Catalogue {
  readonly chat: ModelSwitch;
  readonly embedder: ModelSwitch;
  readonly adding = new Task();
  /** Why a model could not be deleted. */
  problem = $state.raw<Problem>();
  /** By model, from its start until it ends well or is cancelled. */
  readonly downloads = new SvelteMap<string, Task>();
  readonly #models: Models;

  constructor(models: Models) {
    this.#models = models;
    this.chat = new ModelSwitch(models, 'chat');
    this.embedder = new ModelSwitch(models, 'embedder');
  }

  get switches() {
    return [this.chat, this.embedder];
  }

  /** Why a model's download failed, whether it came alone or with the others. */
  problemWith(model: Model) {
    const task = this.downloads.get(model.id);
    return task?.running ? undefined : (task?.problem ?? this.#models.problemWith(model));
  }

  /** Whether a model's download is running, paused, stopped or has failed. */
  isUnfinished(model: Model) {
    const task = this.downloads.get(model.id);
    if (task?.running || this.problemWith(model)) return true;
    if (model.installed || this.#models.isSettingUp(model)) return false;
    return task !== undefined || model.partial_bytes > 0;
  }

  /** Starts or resumes a download. It also mends an installed model. Reports whether it came. */
  async download({ id }: Model) {
    this.#models.forgetProblemWith(id);
    const task = this.downloads.get(id) ?? new Task();
    this.downloads.set(id, task);
    const done = await task.run((watch) =>
      api.pullModel(id, watch).finally(() => this.#models.refresh()),
    );
    if (!done) return false;
    this.downloads.delete(id);
    for (const modelSwitch of this.switches) modelSwitch.arrived(id);
    return true;
  }

  /** Stops a download, and throws away what has arrived. */
  async cancel(model: Model) {
    this.#models.forgetProblemWith(model.id);
    for (const modelSwitch of this.switches) modelSwitch.abandon(model.id);
    await this.downloads.get(model.id)?.stop();
    if (!this.#models.find(model.id)?.installed) await this.remove(model);
    this.downloads.delete(model.id);
  }

  async remove({ id }: Model) {
    this.problem = await api
      .removeModel(id)
      .finally(() => this.#models.refresh())
      .then(() => undefined, explain);
  }

  /** Returns the models that were added, which is none if it failed or was stopped. */
  async add(own: OwnModel) {
    let added: Model[] = [];
    await this.adding.run(async (watch) => {
      added = await api.addModel(own, watch).finally(() => this.#models.refresh());
    });
    return added;
  }
}
