<script lang="ts">
  import { chapterNamer } from '../../lib/chapters';
  import type { Character } from '../../types';
  import CastMember from './CastMember.svelte';
  import Folded from './Folded.svelte';

  const { cast }: { cast: Character[] } = $props();
  const chapterOf = $derived(chapterNamer(cast.map(({ first }) => first)));
</script>

<Folded items={cast} first={5}>
  {#snippet children(shown: Character[])}
    <ul aria-label="Characters">
      {#each shown as character (character)}<CastMember
          {character}
          chapter={chapterOf(character.first)}
        />{/each}
    </ul>
  {/snippet}
</Folded>
