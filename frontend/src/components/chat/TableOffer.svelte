<script lang="ts">
  import { describeEstimate, describeQuoting } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat, models } = getApp();
  const written = $derived(turn.estimates?.written);
  // What no passage answers, such as a summary, has no work in it; and what needs no chat model is no quicker.
  const quick = $derived.by(() => {
    if (!turn.estimates || !models.canQuote) return undefined;
    const { written, quoted } = turn.estimates;
    return quoted.seconds > 0 && quoted.seconds < written.seconds ? quoted : undefined;
  });
  const onlyQuotes = $derived(models.quotesOnly && quick !== undefined);

  /** Enter goes ahead, unless the user has moved on to another question. */
  function takeFocus(button: HTMLElement) {
    const field = document.activeElement;
    if (turn.estimate && !turn.answer && field instanceof HTMLTextAreaElement && !field.value)
      button.focus();
  }
</script>

<div class="offer">
  {#if !onlyQuotes}
    <div class="way">
      <span class="sign"><Icon name="table" size={20} /></span>
      <div class="words">
        <p>{written ? describeEstimate(written) : 'Working out how long it will take…'}</p>
        <p class="soft small">Each gets a row of a table. You can stop, and resume later.</p>
      </div>
      {@render start('Ask each story', false, true)}
    </div>
  {/if}
  {#if quick}
    <div class="way">
      <span class="sign"><Icon name="quote" size={20} /></span>
      <div class="words">
        <p>{describeQuoting(quick)}</p>
        <p class="soft small">Each row is a story’s likeliest passage, with no chat model.</p>
      </div>
      {@render start('Quote each story', true, onlyQuotes)}
    </div>
  {/if}
</div>

{#snippet start(label: string, quote: boolean, first: boolean)}
  <div class="buttons">
    {#if first && !turn.answer}
      <button class="button" onclick={() => chat.edit(turn)}>Edit the question</button>
    {/if}
    <button
      class={['button', { primary: first }]}
      disabled={!!chat.running}
      onclick={() => chat.conversation.tabulate(turn, quote)}
      {@attach first && takeFocus}
    >
      {label}
    </button>
  </div>
{/snippet}

<style>
  .offer {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .way {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 12px;
    padding: 12px 14px;
  }

  .way + .way {
    border-top: 1px solid var(--line);
  }

  .sign {
    display: flex;
    color: var(--accent);
  }

  .words {
    flex: 1 1 14rem;
  }

  .buttons {
    display: flex;
    gap: 8px;
    margin-left: auto;
  }
</style>
