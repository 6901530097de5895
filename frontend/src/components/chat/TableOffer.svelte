<script lang="ts">
  import { describeEstimate } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Icon from '../Icon.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat } = getApp();

  /** Enter goes ahead, unless the user has moved on to another question. */
  function takeFocus(button: HTMLElement) {
    const field = document.activeElement;
    if (turn.estimate && !turn.answer && field instanceof HTMLTextAreaElement && !field.value)
      button.focus();
  }
</script>

<div class="offer">
  <span class="sign"><Icon name="table" size={20} /></span>
  <div class="words">
    <p>{turn.estimate ? describeEstimate(turn.estimate) : 'Working out how long it will take…'}</p>
    <p class="soft small">Each gets a row of a table. You can stop, and resume later.</p>
  </div>
  <div class="buttons">
    {#if !turn.answer}
      <button class="button" onclick={() => chat.edit(turn)}>Edit the question</button>
    {/if}
    <button
      class="button primary"
      disabled={!!chat.running}
      onclick={() => chat.conversation.tabulate(turn)}
      {@attach takeFocus}
    >
      Ask each story
    </button>
  </div>
</div>

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 12px;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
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
