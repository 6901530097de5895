<script lang="ts">
  import { cautionsOf, evidenceOf } from '../../lib/answer';
  import { getApp } from '../../state/app.svelte';
  import type { Row } from '../../types';
  import Quotation from './Quotation.svelte';
  import Sentences from './Sentences.svelte';
  import { stayInView } from './showing';

  const { row, inHand }: { row: Row; inHand: boolean } = $props();
  const { reader } = getApp();
  const { answer, story_id: id, title } = $derived(row);
  const citation = $derived(answer && evidenceOf(answer)[0]);
  const passage = $derived(citation ?? row.passage);
  const cited = $derived(answer?.quoted ? 'pick' : 'citation');
</script>

<tr>
  <th scope="row">
    <button
      title="Read the story"
      onclick={(event) => stayInView(event, reader.open({ id, title }))}
    >
      {title}
    </button>
  </th>
  <td>
    <div class={{ unasked: !answer }}>
      {#if row.error}
        <p class="caution waiting">{row.error}</p>
      {:else if !answer}
        <p class="waiting soft">{inHand ? 'Reading…' : 'Not asked yet'}</p>
      {:else if answer.kind === 'not_found'}
        <p class="waiting soft" title={answer.answer}>Not found in this story</p>
      {:else if !answer.quoted}
        <p class="answer"><Sentences {answer} /></p>
        {#each cautionsOf(answer) as caution, i (i)}<p class="caution small">{caution}</p>{/each}
      {/if}
      {#if passage}<Quotation
          {passage}
          kind={citation ? cited : 'passage'}
          quote={citation && answer?.quote}
        />{/if}
    </div>
  </td>
</tr>

<style>
  th,
  td {
    padding: 10px 0;
    border-top: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  button {
    margin-right: 14px;
    font: 600 0.93rem/1.55 var(--serif);
    text-align: left;
  }

  button:hover {
    color: var(--accent);
  }

  div {
    --quote-lines: 2;
    --quote-padding: 4px 12px;
    --quote-size: 0.9rem;
    display: grid;
    gap: 6px;
  }

  /* With room for its passage, so that the table does not jump as they are found. */
  .unasked {
    align-content: start;
    min-height: 5.1rem;
  }

  .answer {
    font: 0.97rem/1.5 var(--serif);
    white-space: pre-wrap;
  }

  .waiting {
    line-height: calc(0.97rem * 1.5);
  }

  .caution {
    color: var(--accent);
  }
</style>
