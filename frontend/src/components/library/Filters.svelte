<script lang="ts">
  import { capitalise, number } from '../../lib/format';
  import { lengths, type Filter } from '../../lib/listing';
  import { states } from '../../lib/reading';
  import { getApp } from '../../state/app.svelte';
  import Picker from '../Picker.svelte';

  const { browser, library } = getApp();
  const counted = (names: typeof library.genres, show: (name: string) => string) =>
    names
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ name, count }) => ({
        value: name,
        text: `${show(name)} (${number(count)})`,
        short: show(name),
      }));
  const sizes = Object.entries(lengths).map(([value, { name, note }]) => ({
    value,
    text: `${name} (${note})`,
    short: name,
  }));
  const stages = $derived(
    states.map((value) => {
      const { length } = library.stories.filter(({ state }) => state === value);
      return { value, text: `${capitalise(value)} (${number(length)})`, short: capitalise(value) };
    }),
  );
  const filters = $derived([
    { part: 'genre', any: 'All genres', options: counted(library.genres, capitalise) },
    { part: 'length', any: 'Any length', options: sizes },
    { part: 'label', any: 'All labels', options: counted(library.labels, String) },
    { part: 'state', any: 'Read or not', options: stages },
  ] satisfies { part: keyof Filter; any: string; options: unknown }[]);
</script>

<div>
  {#each filters.filter(({ options }) => options.length > 0) as { part, any, options } (part)}
    <Picker
      label="Filter by {part}"
      options={[{ value: '', text: any }, ...options]}
      quiet={!browser.filter[part]}
      bind:value={() => browser.filter[part], (value: string) => browser.narrow({ [part]: value })}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    min-width: 0;
    margin-inline: -8px -4px;
  }
</style>
