<script lang="ts">
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Notice from '../Notice.svelte';

  const { reader } = getApp();
  const { book, lost, mentions, problem, request } = $derived(reader);
  const gone = $derived(problem?.code === 'unknown');
  const quoted = $derived(gone ? request?.passage : lost);

  const warning = $derived.by(() => {
    if (gone) return 'This story is no longer on your shelf.';
    if (problem) return problem.message;
    if (mentions.lost > 0)
      return `This story has changed, and ${count(mentions.lost, 'mention')} can no longer be found. Ask for its characters again.`;
    if (!lost) return undefined;
    return book?.story.text.includes(lost.text)
      ? 'This story has changed, and it is no longer certain where these words belong.'
      : 'This story has changed, and these words are no longer in it.';
  });
</script>

{#if warning}
  <div>
    <Notice message={warning}>
      {#if quoted}<blockquote>{quoted.text}</blockquote>{/if}
    </Notice>
  </div>
{/if}

<style>
  div {
    padding: 16px var(--gutter) 0;
  }

  blockquote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
    overflow: hidden;
    font: italic 0.93rem/1.5 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
