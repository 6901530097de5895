<script lang="ts">
  import { unsaidCounts } from '../../lib/answer';
  import { number } from '../../lib/format';
  import type { Occurrences } from '../../types';
  import Disclosure from '../Disclosure.svelte';
  import Folded from './Folded.svelte';

  const { occurrences }: { occurrences: Occurrences } = $props();
  const stories = $derived(unsaidCounts(occurrences));
</script>

{#if stories.length > 0}
  <Disclosure summary="The count in each story">
    <Folded items={stories} first={15}>
      {#snippet children(shown: Occurrences['stories'])}
        <table class="figures" aria-label="Occurrences by story">
          <thead class="soft small">
            <tr><th scope="col">Story</th><th scope="col">Times</th></tr>
          </thead>
          <tbody>
            {#each shown as { story_id, title, count } (story_id)}
              <tr><th scope="row">{title}</th><td>{number(count)}</td></tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Folded>
  </Disclosure>
{/if}
