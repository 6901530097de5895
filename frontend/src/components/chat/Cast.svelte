<script lang="ts">
  import type { Character } from '../../types';
  import CastMember from './CastMember.svelte';
  import Folded from './Folded.svelte';

  const { cast }: { cast: Character[] } = $props();
  const chaptered = $derived(cast.some(({ first }) => first.chapter > 1));
</script>

<Folded items={cast} first={5}>
  {#snippet children(shown)}
    <ul aria-label="Characters">
      {#each shown as character (character)}<CastMember {character} {chaptered} />{/each}
    </ul>
  {/snippet}
</Folded>
