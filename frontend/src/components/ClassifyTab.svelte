<script lang="ts">
  import { storyKinds } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import Icon from './Icon.svelte';
  import Notice from './Notice.svelte';
  import PasteBox from './PasteBox.svelte';
  import ResultRow from './ResultRow.svelte';
  import ResultsBar from './ResultsBar.svelte';

  const app = getApp();
  const { verdicts } = app;
  const empty = $derived(verdicts.results.length === 0 && !verdicts.running);
</script>

{#if empty}
  <section aria-labelledby="drop-title">
    <span class="sign"><Icon name="genres" size={30} /></span>
    <h2 id="drop-title">What kind of story is it?</h2>
    <p class="soft">
      Drop one story or a hundred, or a whole folder: {storyKinds}.<br />
      Nothing is stored unless you add it to your library.
    </p>
    <button class="button primary" title="Choose files (Ctrl+O)" onclick={() => app.chooseFiles()}>
      Choose files
    </button>
  </section>
{/if}
<PasteBox compact={!empty} />
{#if verdicts.problem}
  <Notice message={verdicts.problem.message}>
    {#if verdicts.problem.code === 'model_missing'}
      <button class="button" onclick={() => app.downloadModels()}>Download the models</button>
    {/if}
  </Notice>
{/if}
{#if !empty}
  <div>
    <ResultsBar />
    <ul aria-label="Results">
      {#each verdicts.results as result (result)}<ResultRow {result} />{/each}
    </ul>
  </div>
{/if}

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    justify-items: center;
    gap: 4px;
    max-height: 22rem;
    padding: 18px 22px;
    border: 1.5px dashed var(--edge);
    border-radius: 12px;
    text-align: center;
  }

  .sign {
    color: var(--accent);
  }

  h2 {
    font-size: 1.15rem;
  }

  section button {
    margin-top: 12px;
  }
</style>
