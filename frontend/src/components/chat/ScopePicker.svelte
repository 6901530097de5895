<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Scope } from '../../types';
  import Action from '../Action.svelte';
  import Picker from '../Picker.svelte';

  const { onmore }: { onmore: () => void } = $props();
  const { chat, library } = getApp();
  /** A menu of more stories is slow to open and to read, so they are searched for instead. */
  const most = 30;

  const option = (scope: Scope) => ({
    text: chat.scope.nameOf(scope),
    value: JSON.stringify(scope),
  });
  const stories = $derived(library.stories.length > most ? [] : library.stories);
  const groups = $derived([
    { heading: 'A genre', options: library.genres.map(({ name }) => option({ genre: name })) },
    { heading: 'A label', options: library.labels.map(({ name }) => option({ label: name })) },
    { heading: 'A story', options: stories.map(({ id }) => option({ stories: [id] })) },
  ]);
  const chosen = $derived(option(chat.scope.current));
  const options = $derived.by(() => {
    const whole = { text: 'the whole shelf', value: '{}' };
    const listed = [whole, ...groups.flatMap((group) => group.options)];
    return listed.some(({ value }) => value === chosen.value) ? [whole] : [whole, chosen];
  });
</script>

<Picker
  label="Ask about"
  {options}
  {groups}
  bind:value={() => chosen.value, (value: string) => chat.scope.choose(JSON.parse(value) as Scope)}
/>
{#if library.stories.length > 1}
  <Action icon="search" label="Choose stories" words="never" onclick={onmore} />
{/if}
