<script lang="ts">
  import { duration } from '../../lib/format';
  import { keysOf } from '../../lib/keys';
  import { describeTokens } from '../../lib/trace';
  import type { Answer } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import Icon from '../Icon.svelte';
  import Waterfall from './Waterfall.svelte';

  interface Props {
    answer: Answer;
    summary: string;
    oncopy: () => Promise<void>;
  }

  const { answer, summary, oncopy }: Props = $props();
  let copied = $state(false);

  async function copy() {
    await oncopy();
    copied = true;
  }
</script>

<footer>
  <Disclosure {summary}>
    <div class="why">
      <Waterfall stages={answer.trace?.stages ?? []} total={answer.ms.total} />
      {#if answer.ms.first_token > 0}
        <p class="soft small">
          First word after {duration(answer.ms.first_token)}. {describeTokens(answer)}
        </p>
      {/if}
      {#if answer.trace?.prompt}
        <Disclosure summary="The exact prompt">
          <textarea
            class="field small"
            aria-label="The exact prompt"
            readonly
            rows="12"
            value={answer.trace.prompt}></textarea>
        </Disclosure>
      {/if}
    </div>
  </Disclosure>
  <button
    class="button quiet small"
    title="Copy the answer ({keysOf('Ctrl+Shift+C')} copies the latest)"
    onclick={copy}
    onblur={() => (copied = false)}
    onpointerleave={() => (copied = false)}
  >
    <Icon name={copied ? 'check' : 'copy'} size={14} />
    {copied ? 'Copied' : 'Copy'}
  </button>
</footer>

<style>
  footer {
    position: relative;
    margin-top: -4px;
  }

  :global(details) + footer {
    margin-top: -10px;
  }

  button {
    position: absolute;
    top: -3px;
    right: 0;
  }

  footer :global(> details > summary) {
    margin-right: 5rem;
  }

  .why {
    display: flex;
    flex-direction: column;
    gap: 8px;
    margin: 0 0 8px 14px;
  }

  textarea {
    width: 100%;
    padding: 8px 10px;
    font-family: ui-monospace, monospace;
    resize: vertical;
  }
</style>
