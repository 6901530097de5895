<script lang="ts">
  import { count, fileName, moment } from '../../lib/format';
  import type { History } from '../../state/history.svelte';
  import type { Version } from '../../types';

  const { history }: { history: History } = $props();
  const origins: Record<string, string | undefined> = { replace: 'new draft', restore: 'restored' };
  const notes = ({ current, origin }: Version) => [current && 'current', origins[origin]];
  const line = (parts: unknown[]) => parts.filter(Boolean).join(' · ');
</script>

<ul aria-label="Versions">
  {#each history.versions as each (each.version)}
    <li>
      <button
        type="button"
        title={each.path}
        aria-pressed={each === history.chosen}
        onclick={() => history.choose(each.version)}
      >
        <span class="one-line">{line([`Version ${each.version}`, ...notes(each)])}</span>
        <span class="soft small one-line">{moment(each.saved_at)}</span>
        <span class="soft small one-line">
          {line([count(each.words, 'word'), fileName(each.path)])}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    overflow-y: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: 6px 10px;
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;
  }

  button:hover,
  [aria-pressed='true'] {
    background: var(--tint);
  }

  [aria-pressed='true'] > :first-child {
    color: var(--accent);
    font-weight: 600;
  }
</style>
