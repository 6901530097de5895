<script lang="ts">
  import { lacksChatModel } from '../../lib/answer';
  import { duration } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Turn } from '../../state/turn.svelte';
  import Notice from '../Notice.svelte';
  import Prose from '../Prose.svelte';
  import AnswerFacts from './AnswerFacts.svelte';
  import AnswerNotes from './AnswerNotes.svelte';
  import Evidence from './Evidence.svelte';
  import GuideOffer from './GuideOffer.svelte';
  import Improve from './Improve.svelte';
  import OtherReading from './OtherReading.svelte';
  import Sentences from './Sentences.svelte';
  import TurnProblem from './TurnProblem.svelte';
  import TurnStep from './TurnStep.svelte';

  /** Answers that are compared have their model and time above them, where they line up. */
  const { turn, compared }: { turn: Turn; compared: boolean } = $props();
  const { library, models } = getApp();
  const { answer, evidence } = $derived(turn);
  const byline = $derived.by(() => {
    const model = answer?.model ?? turn.question.model;
    const when = answer?.cached ? 'written earlier' : answer && duration(answer.ms.total);
    return [model ? models.labelOf(model) : 'No chat model needed', when]
      .filter(Boolean)
      .join(' · ');
  });
  const unguided = $derived(
    answer?.can_guide ? library.find(answer.scope.stories?.[0]) : undefined,
  );
  // A lone sentence stands right above its support, and needs no number to find it.
  const numbering = $derived((answer?.sentences?.length ?? 0) > 1 ? evidence : []);
</script>

{#snippet goFurther()}
  {#if answer?.can_look_harder}
    <Improve
      {turn}
      how={{ look_harder: true }}
      label="Look harder"
      hint="Reads much more of the text, which takes longer."
    />
  {:else if answer?.kind === 'not_found' && turn.question.look_harder}
    <p class="soft small">Looking harder did not find it either.</p>
  {/if}
  {#if answer?.can_pass_place}
    <Improve {turn} how={{ to_place: false }} label="Answer from the whole story" />
  {/if}
{/snippet}

<div class="reply">
  {#if compared}<h3 class="small">{byline}</h3>{/if}
  {#if answer?.quoted}
    <p class="lead soft">A quotation, not a verdict: the story may say otherwise elsewhere.</p>
    <AnswerNotes {answer} />
  {:else if answer?.from_guide && answer.sentences}
    <div class="answer">
      <Prose parts={answer.outline ?? [{ sentences: answer.sentences }]} --prose-size="1em" />
    </div>
    <AnswerNotes {answer} />
  {:else if answer}
    <p class={['answer', { soft: answer.kind === 'not_found', help: answer.kind === 'help' }]}>
      <Sentences {answer} {numbering} />
    </p>
    <AnswerNotes {answer} />
  {:else if turn.text}
    <p class={['answer', { writing: turn.running }]}>{turn.text}</p>
  {:else if turn.running}
    <TurnStep {turn} />
  {/if}
  <OtherReading {turn} />
  {#if turn.problem && answer}
    <Notice message={turn.problem.message} />
  {:else if turn.problem}
    <TurnProblem {turn} problem={turn.problem} />
  {/if}
  {#if answer?.kind === 'not_found'}{@render goFurther()}{/if}

  {#if unguided && models.ready}<GuideOffer id={unguided.id} />{/if}

  {#if !answer?.from_guide}<Evidence {turn} {numbering} />{/if}
  {#if answer?.kind !== 'not_found'}{@render goFurther()}{/if}
  {#if answer && models.ready && lacksChatModel(turn.question, answer)}
    <Improve {turn} how={{ quote: false }} label="Ask the chat model" />
  {/if}
  {#if answer && answer.kind !== 'help'}
    <AnswerFacts
      {answer}
      summary={compared ? 'Timings' : `${byline} · Timings`}
      oncopy={() => turn.copy()}
    />
  {/if}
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
    font: 1.1rem/1.6 var(--serif);
    white-space: pre-wrap;
  }

  div.answer {
    white-space: normal;
  }

  /* As tall as the step that it follows, and the answer that may follow it. */
  .lead {
    line-height: calc(1.1rem * 1.6);
  }

  .help {
    font-size: 1rem;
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
</style>
