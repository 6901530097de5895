<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import Action from '../Action.svelte';
  import Icon from '../Icon.svelte';
  import Picker from '../Picker.svelte';

  const { story }: { story: string } = $props();
  const { scope } = getApp().chat;
  const limit = $derived(scope.limitOf(story));

  /** The last chapter is no limit, but one that an edit has outrun must still be seen. */
  function groupOf(titles: string[]) {
    const length = Math.max(titles.length - 1, limit ?? 0);
    const options = Array.from({ length }, (_, i) => ({
      value: String(i + 1),
      text: titles[i] ?? `Chapter ${i + 1}`,
      short: `No spoilers past chapter ${i + 1}`,
    }));
    return { heading: 'No spoilers past', options };
  }
</script>

{#await scope.chapterTitles() then titles}
  {#if titles.length > 1 || limit}
    <div class={{ set: limit }}>
      <Icon name="unseen" />
      <Picker
        label="No spoilers past"
        options={[{ value: '', text: 'Answer from every chapter', short: 'Avoid spoilers' }]}
        groups={[groupOf(titles)]}
        quiet={!limit}
        bind:value={
          () => String(limit ?? ''),
          (value: string) => scope.limit(story, Number(value) || undefined)
        }
      />
      {#if limit}
        <Action
          icon="close"
          label="Allow spoilers"
          words="never"
          onclick={() => scope.limit(story, undefined)}
        />
      {/if}
    </div>
  {/if}
{/await}

<style>
  div {
    display: flex;
    align-items: center;
    min-width: 0;
    padding-left: 8px;
    border-radius: var(--radius);
    color: var(--soft);
  }

  .set {
    background: var(--tint);
    color: var(--accent);
  }
</style>
