<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import type { Question } from '../../types';

  interface Props {
    turn: Turn;
    how: Pick<Question, 'look_harder' | 'quote' | 'to_place'>;
    label: string;
    hint?: string;
  }

  /** Asks for a better answer in the place of this one. */
  const { turn, how, label, hint }: Props = $props();
  const { chat } = getApp();
</script>

<div>
  <button
    class="button"
    disabled={!!chat.running}
    onclick={() => chat.conversation.improve(turn, how)}
  >
    {label}
  </button>
  {#if hint}<span class="soft small">{hint}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }

  button {
    min-height: 30px;
    border-radius: 15px;
    color: var(--accent);
  }
</style>
