import * as api from '../api';
import { labelOf } from '../lib/models';
import { latest } from '../lib/pace';
import { outcomeOf } from '../lib/problem';
import type { Model, Problem, Readiness } from '../types';

/** Every model, and the download of those that answers need. */
export class Models {
  all = $state.raw<Model[]>([]);
  readiness = $state.raw<Readiness>();
  jobId = $state<number>();
  problem = $state.raw<Problem>();
  /** A download was cancelled, and the next one goes on from there. */
  stopped = $state(false);
  /** The user has taken the larger model, and its licence, in place of the recommended one. */
  useLarger = $state(false);
  /** The chat screen's offer of the reader model is put off until the next start. */
  readerPutOff = $state(false);
  #download = $state.raw<AbortController>();
  #useFallback = $state(false);

  readonly downloading = $derived(this.#download !== undefined);
  readonly ready = $derived(this.readiness?.ready ?? false);
  /** Genres need no chat model. */
  readonly canClassify = $derived(this.readiness?.encoders.every((m) => m.installed) ?? false);
  readonly canQuote = $derived(this.canClassify && (this.readiness?.reader.installed ?? false));
  /** Only the chat model is still to come, so questions are answered with quotations. */
  readonly quotesOnly = $derived(this.canQuote && !this.ready);
  readonly needAttention = $derived(!this.ready || this.downloading || this.problem !== undefined);

  /** The reader model, when it is all that is missing, as after an upgrade. */
  readonly missingReader = $derived.by(() => {
    const reader = this.readiness?.reader;
    return this.needAttention || reader?.installed ? undefined : reader;
  });

  /** The chat model to set up, if it is not the current one. */
  readonly #instead = $derived.by(() => {
    if (this.#useFallback) return this.readiness?.fallback;
    return this.useLarger ? this.readiness?.recommendation?.larger : undefined;
  });

  /** What the machine has, while the chat model on offer is the one recommended for that. */
  readonly recommendedFor = $derived(
    this.#instead ? undefined : this.readiness?.recommendation?.for,
  );

  /** In the order that they are installed. */
  readonly needed: Model[] = $derived.by(() => {
    if (!this.readiness) return [];
    const { encoders, reader, chat } = this.readiness;
    return [...encoders, reader, this.#instead ?? chat];
  });

  /** The model to offer, once the hub has refused the chat model and nothing else. */
  readonly fallback = $derived.by(() => {
    if (this.problem?.code !== 'refused' || !this.readiness || this.#useFallback) return undefined;
    const { encoders, chat, fallback } = this.readiness;
    const refused = !chat.installed && encoders.every((m) => m.installed);
    return refused && chat.id !== fallback.id ? fallback : undefined;
  });

  readonly refresh = latest(
    () => Promise.all([api.readiness(), api.listModels()]),
    ([readiness, all]) => {
      if (readiness.ready && !this.ready) this.problem = undefined; // they came another way
      [this.readiness, this.all] = [readiness, all];
    },
  );

  find(id: string | undefined) {
    return this.all.find((model) => model.id === id);
  }

  /** A model that has since been deleted goes by its id. */
  labelOf(id: string) {
    const model = this.find(id);
    return model ? labelOf(model) : id;
  }

  isSettingUp(model: Model) {
    return this.downloading && !model.installed && this.needed.some(({ id }) => id === model.id);
  }

  async download() {
    if (this.#download) return;
    this.#download = new AbortController();
    this.problem = undefined;
    const [model, wasReady] = [this.#instead?.id, this.ready];
    const watch = { signal: this.#download.signal, onJob: (id: number) => (this.jobId = id) };
    const [, problem] = await outcomeOf(api.setup(model ?? '', watch));
    await this.refresh();
    this.stopped = problem?.code === 'canceled';
    // A reader model that did not come has an offer of its own.
    const onlyReader = this.ready && !wasReady && !this.readiness?.reader.installed;
    this.problem = this.stopped || onlyReader ? undefined : problem;
    if (this.problem) this.#useFallback = false; // the first choice is on offer again
    this.#download = this.jobId = undefined;
  }

  downloadFallback() {
    this.#useFallback = true;
    return this.download();
  }

  cancel() {
    this.#download?.abort();
  }
}
