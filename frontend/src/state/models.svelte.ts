import * as api from '../api';
import { begunInstead, labelOf } from '../lib/models';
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
  /** By role, the model picked in Settings or for the first run, which may not be in use yet. */
  readonly picks = $state<{ chat?: string; embedder?: string }>({});
  /** The chat screen's offer of the reader model is put off until the next start. */
  readerPutOff = $state(false);
  #download = $state.raw<AbortController>();
  /** The model at which the download met its problem. */
  #failedId = $state<string>();
  /** The chat model of the download in hand, which a later pick does not change. */
  #fetching = $state<string>();

  readonly downloading = $derived(this.#download !== undefined);
  readonly ready = $derived(this.readiness?.ready ?? false);
  /** Genres need no chat model. */
  readonly canClassify = $derived(this.readiness?.encoders.every((m) => m.installed) ?? false);
  readonly canQuote = $derived(this.canClassify && !this.missing('reader'));
  readonly canGuide = $derived(this.ready && !this.missing('checker'));
  /** Only the chat model is still to come, so questions are answered with quotations. */
  readonly quotesOnly = $derived(this.canQuote && !this.ready);
  readonly needAttention = $derived(!this.ready || this.downloading || this.problem !== undefined);

  /** The optional models, when they are all that is missing, as after an upgrade. */
  readonly offered = $derived(
    this.needAttention ? [] : (this.readiness?.optional ?? []).filter((m) => !m.installed),
  );

  /** The chat model to set up, if it is not the current one. */
  readonly #instead = $derived.by(() => {
    if (!this.readiness) return undefined;
    const { chat } = this.readiness;
    const picked = this.find(this.#fetching ?? this.picks.chat);
    return chat.installed || picked?.id === chat.id || picked?.added ? undefined : picked;
  });

  /** What the machine has, while the chat model on offer is the one recommended for that. */
  readonly recommendedFor = $derived(
    this.#instead ? undefined : this.readiness?.recommendation?.for,
  );

  /** In the order that they are installed. */
  readonly needed: Model[] = $derived.by(() => {
    if (!this.readiness) return [];
    const { encoders, optional, chat } = this.readiness;
    return [...encoders, ...optional, this.#instead ?? chat];
  });

  /** The model to offer, once the hub has refused the chat model and nothing else. */
  readonly fallback = $derived.by(() => {
    if (this.problem?.code !== 'refused' || !this.readiness) return undefined;
    const { encoders, fallback } = this.readiness;
    const chat = this.#instead ?? this.readiness.chat;
    const refused = !chat.installed && encoders.every((m) => m.installed);
    return refused && chat.id !== fallback.id ? fallback : undefined;
  });

  readonly refresh = latest(
    () => Promise.all([api.readiness(), api.listModels()]),
    ([readiness, all]) => {
      if (readiness.ready && !this.ready) this.problem = undefined; // they came another way
      if (!this.readiness) this.picks.chat = begunInstead(readiness.chat, all)?.id;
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

  /** The optional model of a role, unless it is installed. */
  missing(role: 'reader' | 'checker') {
    return this.readiness?.optional.find((model) => model.role === role && !model.installed);
  }

  /** Why the download of all the models ended at this one. */
  problemWith({ id, installed }: Model) {
    return id === this.#failedId && !installed ? this.problem : undefined;
  }

  forgetProblemWith(id: string) {
    if (id === this.#failedId) this.problem = undefined;
  }

  isSettingUp(model: Model) {
    return this.downloading && !model.installed && this.needed.some(({ id }) => id === model.id);
  }

  async download() {
    if (this.#download) return;
    this.#download = new AbortController();
    this.problem = undefined;
    const [model, picked, wasReady] = [this.#instead?.id, this.picks.chat, this.ready];
    this.#fetching = model ?? this.readiness?.chat.id;
    const watch = { signal: this.#download.signal, onJob: (id: number) => (this.jobId = id) };
    const [, problem] = await outcomeOf(api.setup(model ?? '', watch));
    await this.refresh();
    this.stopped = problem?.code === 'canceled';
    // Optional models that did not come have offers of their own.
    const onlyOptional =
      this.ready && !wasReady && this.readiness?.optional.some((m) => !m.installed);
    this.problem = this.stopped || onlyOptional ? undefined : problem;
    this.#failedId = this.#firstMissing()?.id;
    if (this.ready && !wasReady && this.picks.chat === picked) this.picks.chat = undefined;
    this.#download = this.jobId = this.#fetching = undefined;
  }

  /** The download goes on past an optional model, so one of those is blamed last. */
  #firstMissing() {
    const missing = this.needed.filter(({ installed }) => !installed);
    const optional = this.readiness?.optional ?? [];
    return missing.find((model) => !optional.includes(model)) ?? missing[0];
  }

  async downloadFallback() {
    const [first, fallback] = [this.picks.chat, this.fallback?.id];
    this.picks.chat = fallback;
    await this.download();
    if (this.problem && this.picks.chat === fallback) this.picks.chat = first; // on offer again
  }

  cancel() {
    this.#download?.abort();
  }
}
