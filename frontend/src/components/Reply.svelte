<script lang="ts">
  import { count, describeStep, duration, fraction } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import type { Turn } from '../state/turn.svelte';
  import AnswerFacts from './AnswerFacts.svelte';
  import Disclosure from './Disclosure.svelte';
  import Meter from './Meter.svelte';
  import Quotations from './Quotations.svelte';
  import TurnProblem from './TurnProblem.svelte';

  /** Answers that are compared have their model and time above them, where they line up. */
  const { turn, compared }: { turn: Turn; compared: boolean } = $props();
  const app = getApp();
  const { answer, draft, evidence } = $derived(turn);
  const byline = $derived.by(() => {
    const model = app.models.labelOf(answer?.model ?? turn.question.model ?? '');
    return [model, answer && duration(answer.ms.total)].filter(Boolean).join(' · ');
  });
  const notFound = $derived(answer?.kind === 'not_found');
  const passages = $derived(answer?.nearest ?? draft.passages ?? []);
  const step = $derived.by(() => {
    if (draft.progress) return describeStep(draft.progress);
    if (passages.length === 0) return 'Searching';
    return app.activity.progress?.step === 'load'
      ? 'Waiting for the model'
      : 'Reading the passages';
  });
</script>

<div class="reply">
  {#if compared}<h3 class="small">{byline}</h3>{/if}
  {#if turn.text}
    <p class={['answer', { soft: notFound, writing: turn.running }]}>{turn.text}</p>
  {:else if turn.running}
    <div class="step soft"><Meter label={step} value={fraction(draft.progress)} /> {step}</div>
  {/if}

  {#if turn.problem}<TurnProblem {turn} problem={turn.problem} />{/if}
  {#if answer?.truncated}
    <p class="soft">The answer reached its length limit; a narrower question may get all of it.</p>
  {/if}
  {#if answer?.unsupported && !notFound}
    <p class="caution">No sentence in the passages bears this out, so check it yourself.</p>
  {/if}
  {#if answer?.notice}<p class="soft small">{answer.notice}</p>{/if}

  {#if evidence.length > 0}<Quotations passages={evidence} kind="citation" />{/if}
  {#if passages.length > 0}
    <Disclosure
      summary={notFound ? 'Closest passages' : `${count(passages.length, 'passage')} found`}
      open={evidence.length === 0 && !turn.problem}
    >
      <Quotations {passages} kind="passage" />
    </Disclosure>
  {/if}
  {#if answer}<AnswerFacts
      {answer}
      summary={compared ? 'Timings' : byline}
      oncopy={() => turn.copy()}
    />{/if}
</div>

<style>
  .reply {
    display: flex;
    flex-direction: column;
    gap: 14px;
    min-width: 0;
  }

  h3 {
    margin-bottom: -6px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
    font-family: inherit;
  }

  .answer {
    font: 1.15rem/1.6 var(--serif);
    white-space: pre-wrap;
  }

  .writing::after {
    content: '';
    display: inline-block;
    width: 0.45em;
    height: 0.45em;
    margin-left: 0.3em;
    border-radius: 50%;
    background: var(--accent);
  }

  /* As tall as the first line of the answer that takes its place. */
  .step {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: calc(1.15rem * 1.6);
  }

  .caution {
    color: var(--accent);
  }
</style>
