<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import AnswerNotes from './AnswerNotes.svelte';
  import Folded from './Folded.svelte';
  import TableBar from './TableBar.svelte';
  import TableRow from './TableRow.svelte';
  import TurnProblem from './TurnProblem.svelte';

  const { turn }: { turn: Turn } = $props();
  const { jobs } = getApp();
  const inHand = $derived(
    turn.running && !jobs.isPaused(turn)
      ? turn.rows.find((row) => !row.answer && !row.error)
      : undefined,
  );
</script>

<TableBar {turn} />
{#if turn.problem}<TurnProblem {turn} problem={turn.problem} />{/if}
{#if turn.answer}<AnswerNotes answer={turn.answer} />{/if}
<Folded items={turn.rows} first={12}>
  {#snippet children(shown)}
    <table aria-label="{turn.question.quote ? 'Quotations' : 'Answers'} by story">
      <thead class="soft small">
        <tr>
          <th scope="col">Story</th><th scope="col">
            {turn.question.quote ? 'Likeliest passage, not a verdict' : 'Answer'}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each shown as row (row.story_id)}<TableRow {row} inHand={row === inHand} />{/each}
      </tbody>
    </table>
  {/snippet}
</Folded>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    padding: 0 0 4px;
    font-weight: normal;
    text-align: left;
  }

  th:first-child {
    width: 30%;
  }
</style>
