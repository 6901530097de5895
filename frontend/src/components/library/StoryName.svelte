<script lang="ts">
  import { count, day } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Story } from '../../types';
  import Icon from '../Icon.svelte';

  const { story, open }: { story: Story; open: boolean } = $props();
  const { browser } = getApp();
  const byDate = $derived(browser.order === 'newest' || browser.order === 'oldest');
  const facts = $derived(
    [
      story.author,
      count(story.words, 'word'),
      story.row_id && `id ${story.row_id}`,
      byDate && `added ${day(story.added_at)}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<span class={['title one-line', { open }]}>{story.title}</span>
<span class="soft small one-line">
  {facts}
  {#each story.labels as label (label)}
    <span class="label">
      <Icon name="label" size={12} /><span class="unseen">labelled</span>
      {label}
    </span>
  {/each}
</span>

<style>
  .title {
    font: 500 1.08rem/1.4 var(--serif);
  }

  .open {
    color: var(--accent);
  }

  .label {
    margin-left: 8px;
    color: var(--accent);
  }

  .label :global(svg) {
    vertical-align: -1.5px;
  }
</style>
