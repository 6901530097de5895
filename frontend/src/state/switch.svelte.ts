import * as api from '../api';
import { explain } from '../lib/problem';
import type { ModelChoice, Problem } from '../types';
import type { Models } from './models.svelte';

/** The choice of a chat model, or of an embedder. */
export class ModelSwitch {
  /** The last model that did not load, and why. */
  failure = $state.raw<{ id: string; problem: Problem }>();
  /** The latest choice, for as long as it or an earlier one is loading. */
  #wanted = $state.raw<ModelChoice>();
  readonly #models: Models;
  readonly #role: 'chat' | 'embedder';

  readonly choices = $derived.by(() => this.#models.all.filter(({ role }) => role === this.#role));
  readonly current = $derived(this.choices.find(({ current }) => current));
  /** What the switches show. It may be waiting for a download, a confirmation or its turn. */
  readonly picked = $derived(this.choices.find(({ id }) => id === this.#pickedId) ?? this.current);
  readonly loading = $derived(this.choices.find(({ id }) => id === this.#wanted?.id));

  constructor(models: Models, role: 'chat' | 'embedder') {
    this.#models = models;
    this.#role = role;
  }

  /** The first run's download goes by the same pick. */
  get #pickedId() {
    return this.#models.picks[this.#role];
  }

  set #pickedId(id: string | undefined) {
    this.#models.picks[this.#role] = id;
  }

  pick(id: string) {
    this.failure = undefined;
    this.#pickedId = id;
    const model = this.picked;
    if (!model?.installed) return;
    if (model.current && !this.#wanted) this.#pickedId = undefined;
    else if (model.current || !model.warning) void this.#load({ id, force: model.current });
  }

  /** Loads the picked model despite its warning. */
  insist() {
    if (this.picked) void this.#load({ id: this.picked.id, force: true });
  }

  /** Picks again the model that did not load. */
  retry() {
    if (this.failure) this.pick(this.failure.id);
  }

  /** Has a model take over once it is downloaded, unless another is picked first. */
  reserve(id: string) {
    this.failure = undefined;
    this.#pickedId = id;
  }

  arrived(id: string) {
    if (this.#pickedId === id) this.pick(id);
  }

  /** Turns the switches back from a model that is not going to load. */
  abandon(id: string) {
    if (this.#pickedId === id) this.#pickedId = this.#wanted?.id;
  }

  /** Calls can overtake each other, so one goes at a time, and then only the latest choice. */
  async #load(choice: ModelChoice) {
    const busy = this.#wanted !== undefined;
    this.#wanted = choice;
    if (busy) return;
    let sent: ModelChoice;
    let problem: Problem | undefined;
    do {
      sent = this.#wanted;
      problem = await api
        .useModel(sent)
        .finally(() => this.#models.refresh())
        .then(() => undefined, explain);
    } while (sent !== this.#wanted);
    this.#wanted = undefined;
    if (problem && problem.code !== 'canceled') this.failure = { id: sent.id, problem };
    this.abandon(sent.id);
  }
}
