import * as api from '../api';
import { explain } from '../lib/problem';
import type { TraceDelivery } from '../types';

/** Whether traces reach the collector. */
export class Delivery {
  /** Empty until the back end has said. */
  summary = $state('');
  #asked = 0;

  refresh() {
    this.summary = '';
    return this.#follow(api.traceDelivery());
  }

  test() {
    this.summary = 'Sending a test trace…';
    return this.#follow(api.sendTestTrace());
  }

  /** A silent collector's reply can come after that of the one that replaced it. */
  async #follow(reply: Promise<TraceDelivery>) {
    const turn = ++this.#asked;
    const summary = await reply.then(describe, (thrown: unknown) => explain(thrown).message);
    if (turn === this.#asked) this.summary = summary;
  }
}

function describe({ arrived, problem }: TraceDelivery) {
  if (problem) return `Traces are not arriving. ${problem}`;
  return arrived ? 'The last trace arrived.' : 'No trace has been sent since Storyshelf opened.';
}
