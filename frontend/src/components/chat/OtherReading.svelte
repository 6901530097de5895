<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';

  const { turn }: { turn: Turn } = $props();
  const { chat } = getApp();
</script>

{#if turn.other}
  <p class="soft small">
    Not what you meant?
    <button disabled={!!chat.running} onclick={() => chat.conversation.askOtherWay(turn)}>
      {turn.other.label}
    </button>
  </p>
{/if}

<style>
  p {
    margin-top: -8px;
  }

  button {
    min-height: 24px;
    text-align: left;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  button:enabled {
    color: var(--accent);
  }
</style>
