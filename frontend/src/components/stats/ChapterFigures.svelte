<script lang="ts">
  import { number } from '../../lib/format';
  import { percent, soFar } from '../../lib/stats';
  import type { ChapterStats } from '../../types';

  const { chapters }: { chapters: ChapterStats[] } = $props();
</script>

<table class="figures" aria-label="Figures by chapter">
  <thead class="soft small">
    <tr>
      {#each ['Chapter', 'Words', 'Sentence', 'Dialogue'] as name (name)}
        <th scope="col">{name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each chapters as chapter (chapter.chapter)}
      <tr>
        <th scope="row">{chapter.title}</th>
        <td>{number(chapter.words)}{soFar(chapter)}</td>
        <td>{chapter.sentence_length.toFixed(1)}</td>
        <td>{percent(chapter.dialogue)}</td>
      </tr>
    {/each}
  </tbody>
</table>
