<script lang="ts">
  import { byStory } from '../../lib/answer';
  import type { Passage } from '../../types';
  import Quotations from './Quotations.svelte';

  interface Props {
    passages: Passage[];
    kind: 'citation' | 'passage';
    numbering?: Passage[];
  }

  const { passages, kind, numbering }: Props = $props();
</script>

<div class="stories">
  {#each byStory(passages) as group (group[0].story_id)}
    <div role="group" aria-label={group[0].title}>
      <p class="one-line">{group[0].title}</p>
      <Quotations passages={group} {kind} {numbering} untitled first={2} />
    </div>
  {/each}
</div>

<style>
  .stories {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 14px 20px;
  }

  p {
    margin-bottom: 6px;
    font: 600 0.93rem/1.4 var(--serif);
  }
</style>
