<script lang="ts">
  import { offersStories } from '../../lib/answer';
  import { count } from '../../lib/format';
  import type { Turn } from '../../state/turn.svelte';
  import type { Passage } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import StoryStats from '../stats/StoryStats.svelte';
  import Cast from './Cast.svelte';
  import Chapters from './Chapters.svelte';
  import Counts from './Counts.svelte';
  import ListedStories from './ListedStories.svelte';
  import Quotations from './Quotations.svelte';
  import QuotationsByStory from './QuotationsByStory.svelte';
  import StoryOffers from './StoryOffers.svelte';

  /** What an answer lists or quotes, and the passages that were read for it. */
  const { turn, numbering }: { turn: Turn; numbering: Passage[] } = $props();
  const { answer, evidence, quote, route } = $derived(turn);
  // Citations take its place, so that a passage that misleads is not left under the answer.
  const pick = $derived(answer?.quoted || evidence.length === 0 ? quote : undefined);
  const passages = $derived(
    answer?.nearest ?? turn.draft.passages ?? (answer?.unsupported ? answer.citations : []),
  );
  const summary = $derived.by(() => {
    if (answer?.kind === 'not_found' || (turn.running && turn.question.look_harder && !quote))
      return 'Closest passages';
    if (route === 'summary') return count(passages.length, 'key passage');
    return `${count(passages.length, 'passage')} found`;
  });
  const oneStory = $derived(answer?.scope.stories?.length === 1);
</script>

{#if answer?.chapters}<Chapters chapters={answer.chapters} />{/if}
{#if answer?.stats}<StoryStats stats={answer.stats} />{/if}
{#if answer?.occurrences}<Counts occurrences={answer.occurrences} />{/if}
{#if answer?.stories && offersStories(answer)}
  <StoryOffers {turn} {answer} />
{:else if answer?.stories}
  <ListedStories stories={answer.stories} />
{:else if answer?.cast}
  <Cast cast={answer.cast} />
{:else if pick}
  <Quotations passages={[pick]} kind="pick" quote={pick} />
{:else if evidence.length > 0}
  {#if route === 'compare'}
    <QuotationsByStory passages={evidence} kind="citation" {numbering} />
  {:else if route === 'mentions'}
    <Quotations passages={evidence} kind="citation" untitled={oneStory} first={8} />
  {:else if evidence.length > 3}
    <Disclosure summary={count(evidence.length, 'supporting sentence')}>
      <Quotations passages={evidence} kind="citation" {quote} {numbering} first={evidence.length} />
    </Disclosure>
  {:else}
    <Quotations passages={evidence} kind="citation" {quote} {numbering} />
  {/if}
{/if}

{#if passages.length > 0}
  <Disclosure {summary} open={evidence.length === 0 && !pick && !turn.problem}>
    {#if route === 'compare'}
      <QuotationsByStory {passages} kind="passage" />
    {:else}
      <Quotations {passages} kind="passage" />
    {/if}
  </Disclosure>
{/if}
