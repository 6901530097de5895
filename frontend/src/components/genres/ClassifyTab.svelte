<script lang="ts">
  import { count, storyKinds } from '../../lib/format';
  import { keysOf } from '../../lib/keys';
  import { getApp } from '../../state/app.svelte';
  import DropZone from '../DropZone.svelte';
  import Notice from '../Notice.svelte';
  import Report from '../Report.svelte';
  import PasteBox from './PasteBox.svelte';
  import ResultRow from './ResultRow.svelte';
  import ResultsBar from './ResultsBar.svelte';

  const app = getApp();
  const { verdicts } = app;
  const empty = $derived(verdicts.results.length === 0 && !verdicts.running);
</script>

{#if verdicts.cleared.length > 0}
  <Report
    message="Cleared {count(verdicts.cleared.length, 'result')}."
    ondismiss={() => (verdicts.cleared = [])}
  >
    {#snippet actions()}
      <button class="button" onclick={() => verdicts.unclear()}>Undo</button>
    {/snippet}
  </Report>
{/if}
{#if empty}
  <DropZone
    heading="What kind of story is it?"
    lead="Drop one story or a whole folder. Nothing is stored unless you add it to your library."
    kinds="{storyKinds}."
  >
    <button
      class="button primary"
      title="Choose files ({keysOf('Ctrl+O')})"
      onclick={() => app.chooseFiles()}
    >
      Choose files
    </button>
  </DropZone>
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
