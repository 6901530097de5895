<script lang="ts">
  import { describeScore } from '../../lib/genres';
  import type { Classifier } from '../../types';

  const { current, proposed }: { current: Classifier; proposed?: Classifier } = $props();
  const kinds = [
    { kind: 'yours', label: 'Right on your examples' },
    { kind: 'built_in', label: 'Right on the built-in examples' },
  ] as const;
  const judged = $derived(
    kinds.filter(({ kind }) => current[kind].total || proposed?.[kind].total),
  );
</script>

{#if judged.length > 0}
  <dl>
    {#each judged as { kind, label } (kind)}
      {const score = $derived((proposed ?? current)[kind])}
      <div>
        <dt class="soft small">{label}</dt>
        <dd>
          {#if score.total > 0}
            <b>{describeScore(score)}</b>
          {:else}
            <span class="soft">No longer measured</span>
          {/if}
          {#if proposed && current[kind].total > 0}
            <span class="soft small">in use: {describeScore(current[kind])}</span>
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
  <p class="soft small">Cross-validated: each example is judged as if it had never been seen.</p>
{:else}
  <p class="soft small">There are too few examples to measure its accuracy.</p>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 40px;
    margin-top: 10px;
  }

  dd {
    display: flex;
    align-items: baseline;
    gap: 10px;
    line-height: 1.9rem;
  }

  b {
    font: 500 1.2rem/1.9rem var(--serif);
  }
</style>
