<script lang="ts">
  import { count, moment } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Teaching } from '../../types';

  interface Props {
    versions: Teaching['versions'];
    onuse: (version: number) => unknown;
  }

  const { versions, onuse }: Props = $props();
  const { teacher } = getApp();
</script>

<section aria-labelledby="versions-title">
  <h2 id="versions-title">{count(versions.length, 'version')}</h2>
  <ul aria-label="Versions of the classifier">
    {#each [...versions].reverse() as { version, summary, applied_at, in_use } (version)}
      <li aria-current={in_use}>
        <span class="number soft">{version}</span>
        <span class="summary one-line" title={summary}>{summary}</span>
        {#if applied_at}<span class="soft small">{moment(applied_at)}</span>{/if}
        <span class="end">
          {#if in_use}
            In use
          {:else}
            <button
              class="button quiet"
              aria-label="Use version {version}"
              disabled={teacher.busy}
              onclick={() => onuse(version)}
            >
              Use
            </button>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    margin-block: 8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 36px;
    border-top: 1px solid var(--line);
  }

  li[aria-current='true'] {
    color: var(--accent);
  }

  .number {
    min-width: 2ch;
    font-variant-numeric: tabular-nums;
  }

  .summary {
    flex: 1;
    font: 0.95rem/1.5 var(--serif);
  }

  .end {
    width: 4rem;
    text-align: center;
  }
</style>
