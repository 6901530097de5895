<script lang="ts">
  import { count, describeStep, fraction } from '../lib/format';
  import { getApp } from '../state/app.svelte';
  import type { Turn } from '../state/turn.svelte';
  import AnswerFacts from './AnswerFacts.svelte';
  import Disclosure from './Disclosure.svelte';
  import Meter from './Meter.svelte';
  import Quotations from './Quotations.svelte';
  import TurnProblem from './TurnProblem.svelte';

  const { turn }: { turn: Turn } = $props();
  const app = getApp();
  const { answer, draft, evidence } = $derived(turn);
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

<article aria-busy={turn.running}>
  <header>
    <p class="soft small one-line">{turn.scopeName}</p>
    <h2>{turn.question.text}</h2>
  </header>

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

  {#if evidence.length > 0}<Quotations passages={evidence} kind="citation" />{/if}
  {#if passages.length > 0}
    <Disclosure
      summary={notFound ? 'Closest passages' : `${count(passages.length, 'passage')} found`}
      open={evidence.length === 0 && !turn.problem}
    >
      <Quotations {passages} kind="passage" />
    </Disclosure>
  {/if}
  {#if answer}<AnswerFacts {answer} oncopy={() => turn.copy()} />{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding-block: 26px 20px;
    overflow-wrap: anywhere;
  }

  article:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
    margin-top: 3px;
    overflow: hidden;
    font-size: 1.25rem;
    line-height: 1.35;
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
