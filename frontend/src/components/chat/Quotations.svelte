<script lang="ts">
  import { placeOf } from '../../lib/answer';
  import type { Line, Passage } from '../../types';
  import Folded from './Folded.svelte';
  import Quotation from './Quotation.svelte';

  const names = { citation: 'Citations', pick: 'Likeliest passage', passage: 'Passages' };

  interface Props {
    passages: Passage[];
    kind: keyof typeof names;
    quote?: Line;
    /** The list that the answer's sentences count their supports in. */
    numbering?: Passage[];
    /** The story is named above, or is the only one. */
    untitled?: boolean;
    /** How many are shown before the rest are asked for. */
    first?: number;
  }

  const { passages, kind, quote, numbering = [], untitled = false, first = 4 }: Props = $props();
  const chaptered = $derived(passages.some(({ chapter }) => chapter > 1));

  function sourceOf({ title, chapter }: Passage) {
    if (!chaptered) return untitled ? 'Show in the story' : title;
    return untitled ? `Chapter ${chapter}` : `${title}, chapter ${chapter}`;
  }
</script>

<Folded items={passages} {first}>
  {#snippet children(shown)}
    <ul aria-label={names[kind]}>
      {#each shown as passage (placeOf(passage))}
        <li>
          <Quotation
            {passage}
            {kind}
            {quote}
            source={sourceOf(passage)}
            number={numbering.indexOf(passage) + 1}
          />
        </li>
      {/each}
    </ul>
  {/snippet}
</Folded>

<style>
  ul {
    display: grid;
    gap: 8px;
  }
</style>
