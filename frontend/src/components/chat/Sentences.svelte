<script lang="ts">
  import type { Answer, Passage } from '../../types';
  import Sentence from './Sentence.svelte';

  /** With a `numbering`, each sentence is followed by its support's number in that list. */
  const { answer, numbering = [] }: { answer: Answer; numbering?: Passage[] } = $props();
</script>

{#each answer.sentences ?? [] as claim (claim)}
  <Sentence {claim} {numbering} />
{:else}
  {answer.answer.trim()}
{/each}{answer.truncated ? '…' : ''}
