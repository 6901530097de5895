<script lang="ts">
  import { getApp } from '../state/app.svelte';
  import type { NumberedChapter, Story } from '../types';
  import Icon from './Icon.svelte';
  import Picker from './Picker.svelte';

  interface Props {
    story: Story;
    /** The chapter that is open, whose heading is no secret. */
    reached?: number;
    /** For a row of a list: until a limit is set, only an icon, and no chapters fetched unless it is approached. */
    compact?: boolean;
    /** What it says while there is no limit. */
    unset?: string;
    tabindex?: number;
  }

  const {
    story,
    reached = 0,
    compact = false,
    unset = 'Avoid spoilers',
    tabindex,
  }: Props = $props();
  const { spoilers } = getApp();
  const limit = $derived(story.spoiler_limit ?? 0);
  const text = $derived(`${story.id} ${story.words} ${spoilers.changes}`);
  let approached = $state(false);
  const wanted = $derived(approached || !compact || (limit > 0 && !story.spoiler_follows));
  let listed = $state.raw<NumberedChapter[]>([]);

  $effect(() => {
    const [id = ''] = text.split(' ');
    if (wanted) void spoilers.chapters(id).then((found) => (listed = found));
  });

  // The last chapter is no limit, but one that is set there must still be seen.
  const chapters = $derived(
    Array.from(
      { length: Math.max(listed.length - 1, story.spoiler_follows ? 0 : limit) },
      (_, i) => {
        const told = !limit || i < Math.max(limit, reached);
        const number = listed[i]?.number ?? i + 1;
        const untitled = number ? `Chapter ${number}` : 'A chapter with no number';
        const heading = (told && listed[i]?.heading) || untitled;
        return {
          value: String(i + 1),
          text: heading,
          short: `${compact ? 'To' : 'No spoilers past'} ${heading}`,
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
  class={{ set: limit, compact }}
  title="How far answers and searches may go"
  onpointerenter={approach}
  onfocusin={approach}
>
  <Picker
    label="Spoiler limit of {story.title}"
    options={[
      { value: '0', text: 'No spoiler limit', short: compact ? '' : unset },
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

  .compact {
    max-width: 11rem;
  }

  .set {
    background: var(--tint);
  }
</style>
