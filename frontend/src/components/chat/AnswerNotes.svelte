<script lang="ts">
  import { cautionsOf, notesOf } from '../../lib/answer';
  import type { Answer } from '../../types';
  import Icon from '../Icon.svelte';

  const { answer }: { answer: Answer } = $props();
  const cautions = $derived(cautionsOf(answer));
  const notes = $derived(notesOf(answer).join(' '));
</script>

{#if cautions.length > 0 || notes || answer.notice}
  <div class="small">
    {#each cautions as caution, i (i)}
      <p class="caution"><span><Icon name="alert" size={14} /></span>{caution}</p>
    {/each}
    {#if notes}<p class="soft">{notes}</p>{/if}
    {#if answer.notice}<p class="soft">{answer.notice}</p>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 4px;
    margin-top: -6px;
  }

  .caution {
    display: flex;
    gap: 6px;
    color: var(--accent);
  }

  span {
    display: flex;
    align-items: center;
    height: 1.5em;
  }
</style>
