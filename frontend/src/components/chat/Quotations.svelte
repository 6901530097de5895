<script lang="ts">
  import { placeOf } from '../../lib/answer';
  import { chapterNamer, titleAndChapter } from '../../lib/chapters';
  import { capitalise } from '../../lib/format';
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
  const chapterOf = $derived(chapterNamer(passages));

  function sourceOf(passage: Passage) {
    const chapter = chapterOf(passage);
    if (!untitled) return titleAndChapter(passage.title, chapter);
    return passage.heading ?? (capitalise(chapter) || 'Show in the story');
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
