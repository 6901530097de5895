<script lang="ts">
  import { capitalise, count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Listed } from '../../types';
  import Icon from '../Icon.svelte';

  interface Props {
    story: Listed;
    /** Says what a click does. */
    hint: string;
    disabled?: boolean;
    onclick: (event: Event) => unknown;
  }

  const { story, hint, disabled, onclick }: Props = $props();
  const { library } = getApp();
  const genres = $derived(library.find(story.id)?.genres.map(capitalise).join(', '));
  const facts = $derived([
    story.author,
    count(story.words, 'word'),
    genres ?? 'No longer on your shelf',
  ]);
</script>

<button title={hint} {disabled} {onclick}>
  <span class="title">
    <span class="one-line">{story.title}</span><Icon name="right" size={14} />
  </span>
  <span class="soft small one-line">{facts.filter(Boolean).join(' · ')}</span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    min-width: 0;
    border-radius: 4px;
    scroll-margin-block: 20px;
    text-align: left;
  }

  button:enabled:hover {
    color: var(--accent);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 2px;
    font: 600 0.97rem/1.45 var(--serif);
  }
</style>
