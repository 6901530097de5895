<script lang="ts">
  import { getApp, type GenresTab } from '../../state/app.svelte';
  import SetupCard from '../setup/SetupCard.svelte';
  import ClassifyTab from './ClassifyTab.svelte';
  import TeachTab from './TeachTab.svelte';
  import TrainDialog from './TrainDialog.svelte';

  const app = getApp();
  const { models, teacher } = app;
  const tabs: { tab: GenresTab; label: string }[] = [
    { tab: 'classify', label: 'Classify' },
    { tab: 'teach', label: 'Teach' },
  ];
</script>

<div class="view fading">
  <div class="column">
    <header>
      <h1>Genres</h1>
      <nav aria-label="Genres">
        {#each tabs as { tab, label } (tab)}
          <button aria-current={app.genresTab === tab} onclick={() => app.showGenres(tab)}>
            {label}
            {#if tab === 'teach' && teacher.teaching?.proposed}
              <span class="dot"></span><span class="unseen">(a proposal is waiting)</span>
            {/if}
          </button>
        {/each}
      </nav>
    </header>
    {#if !models.canClassify}
      <SetupCard
        heading="Get ready to find genres"
        lead="Genres need only the small models. The last one is for Chat, and you can cancel it."
      />
    {:else if app.genresTab === 'classify'}
      <ClassifyTab />
    {:else if teacher.teaching}
      <TeachTab teaching={teacher.teaching} />
    {/if}
  </div>
</div>

{#if teacher.offered && models.canClassify}<TrainDialog files={teacher.offered} />{/if}

<style>
  .column {
    display: flex;
    flex-direction: column;
    gap: 14px;
    min-height: calc(100% - var(--fade));
    padding-top: var(--above-title);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 36px;
  }

  h1 {
    align-self: start;
  }

  nav {
    display: flex;
    padding: 3px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 88px;
    min-height: 30px;
    border-radius: var(--radius);
    color: var(--soft);
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-current='true'] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--accent);
  }

  .dot {
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
