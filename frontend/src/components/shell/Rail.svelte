<script lang="ts">
  import { keysOf } from '../../lib/keys';
  import { getApp, type View } from '../../state/app.svelte';
  import Icon from '../Icon.svelte';

  const app = getApp();
  const current = $derived(app.view === 'story' ? 'library' : app.view);
  const views: { view: Exclude<View, 'story'>; label: string }[] = [
    { view: 'library', label: 'Library' },
    { view: 'chat', label: 'Chat' },
    { view: 'genres', label: 'Genres' },
    { view: 'settings', label: 'Settings' },
  ];
</script>

<nav aria-label="Views">
  {#each views as { view, label }, i (view)}
    <button
      class="small"
      title="{label} ({keysOf(`Ctrl+${i + 1}`)})"
      aria-current={current === view ? 'page' : undefined}
      onclick={() => (app.view = view)}
    >
      <Icon name={view} size={22} />
      {label}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    width: 5rem;
    padding: 16px 8px;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 10px 0 8px;
    border-radius: var(--radius);
    color: var(--soft);
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-current] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--accent);
  }
</style>
