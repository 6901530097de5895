<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import type { Story } from '../types';
  import Icon from './Icon.svelte';
  import Picker from './Picker.svelte';

  interface Props {
    story: Story;
    /** The chapter that is open, whose heading is no secret. */
    reached?: number;
    /** For a row of a list: only an icon until a limit is set, and no chapters fetched until it is wanted. */
    compact?: boolean;
    tabindex?: number;
  }

  const { story, reached = 0, compact = false, tabindex }: Props = $props();
  const { spoilers } = getApp();
  const limit = $derived(story.spoiler_limit ?? 0);
  const text = $derived(`${story.id} ${story.words}`);
  let approached = $state(false);
  let titles = $state.raw<string[]>([]);

  $effect(() => {
    const [id = ''] = text.split(' ');
    if (approached || !compact) void spoilers.chapterTitles(id).then((found) => (titles = found));
  });

  // The last chapter is no limit, but one that is set there must still be seen.
  const chapters = $derived(
    Array.from(
      { length: Math.max(titles.length - 1, story.spoiler_follows ? 0 : limit) },
      (_, i) => {
        const told = !limit || i < Math.max(limit, reached);
        return {
          value: String(i + 1),
          text: (told && titles[i]) || `Chapter ${i + 1}`,
          short: `${compact ? 'To' : 'No spoilers past'} chapter ${i + 1}`,
        };
      },
    ),
  );
  const choose = (value: string) =>
    void spoilers.limit(story.id, value === 'follow' ? value : Number(value));
  const approach = () => (approached = true);
</script>

<span
  role="presentation"
  class={{ set: limit }}
  title="How far answers and searches may go"
  onpointerenter={approach}
  onfocusin={approach}
>
  <Picker
    label="Spoiler limit of {story.title}"
    options={[
      { value: '0', text: 'No spoiler limit', short: compact ? '' : 'Avoid spoilers' },
      {
        value: 'follow',
        text: 'Follow my reading place',
        short: compact ? 'To my place' : 'No spoilers past my reading place',
      },
    ]}
    groups={[{ heading: 'No spoilers past', options: chapters }]}
    quiet={!limit}
    {tabindex}
    bind:value={() => (story.spoiler_follows ? 'follow' : String(limit)), choose}
  >
    <Icon name="unseen" />
  </Picker>
</span>

<style>
  span {
    display: flex;
    min-width: 0;
    border-radius: 6px;
  }

  .set {
    background: var(--tint);
  }
</style>
