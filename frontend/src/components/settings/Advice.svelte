<script lang="ts">
  import { duration } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Advice } from '../../types';

  const { advice }: { advice: Advice } = $props();
  const { catalogue, models } = getApp();
  const { timed, speed, waits, recommended } = $derived(advice);

  function choose() {
    catalogue.chat.pick(recommended);
    // What follows, such as a download, is offered beside the chat models.
    document
      .querySelector<HTMLElement>('[aria-label="Size"] input')
      ?.closest('section')
      ?.scrollIntoView();
  }
</script>

<div class="advice">
  <p>
    <strong>{models.labelOf(recommended)}</strong> suits this computer.
    {#if catalogue.chat.picked?.id !== recommended}
      <button class="button" onclick={choose}>Choose it</button>
    {/if}
  </p>
  <dl class="small" aria-label="Time for an answer">
    {#each waits as { model, seconds } (model)}
      <dt class={{ soft: model !== recommended }}>{models.labelOf(model)}</dt>
      <dd class={{ soft: model !== recommended }}>about {duration(1000 * seconds)} an answer</dd>
    {/each}
  </dl>
  <p class="soft small">
    {models.labelOf(timed)} read {Math.round(speed.read)} tokens a second, and wrote
    {Math.round(speed.write)}. The others are estimated from their size.
  </p>
</div>

<style>
  .advice {
    display: flex;
    flex-direction: column;
    gap: 8px;
    margin-block: 4px 10px;
    padding: 14px 18px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--raised);
  }

  button {
    margin-left: 8px;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 20px;
    font-variant-numeric: tabular-nums;
  }
</style>
