<script lang="ts">
  import { count, duration } from '../../lib/format';
  import type { Answer } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import Icon from '../Icon.svelte';

  interface Props {
    answer: Answer;
    summary: string;
    oncopy: () => Promise<void>;
  }

  const { answer, summary, oncopy }: Props = $props();
  const stages = ['understand', 'embed', 'retrieve', 'select', 'generate'] as const;
  let copied = $state(false);

  async function copy() {
    await oncopy();
    copied = true;
  }
</script>

<footer>
  <Disclosure {summary}>
    <dl class="small">
      {#each stages as stage (stage)}
        <div>
          <dt class="soft">{stage}</dt>
          <dd>{duration(answer.ms[stage])}</dd>
        </div>
      {/each}
    </dl>
    {#if answer.output_tokens > 0}
      <p class="soft small">
        First word after {duration(answer.ms.first_token)}. Read
        {count(answer.prompt_tokens - answer.cached_tokens, 'new token')} and wrote
        {answer.output_tokens}.
      </p>
    {/if}
  </Disclosure>
  <button
    class="button quiet small"
    title="Copy the answer (Ctrl+Shift+C copies the latest)"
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
    margin-top: -10px;
  }

  button {
    position: absolute;
    top: -3px;
    right: 0;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 20px;
    margin: 0 0 6px 14px;
  }

  dt {
    text-transform: capitalize;
  }

  p {
    margin-left: 14px;
  }
</style>
