<script lang="ts">
  import { capitalise } from '../lib/genres';
  import { getApp } from '../state/app.svelte';
  import Icon from './Icon.svelte';
  import Picker from './Picker.svelte';

  const { library } = getApp();
  const options = $derived([
    { value: '', text: 'All genres' },
    ...library.genres
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ name, count }) => ({ value: name, text: `${capitalise(name)} (${count})` })),
  ]);
</script>

<div>
  <Picker label="Filter by genre" bind:value={library.filter} {options} />
  <p class="soft small">Dashed tags are predicted; click one to correct it.</p>
  <button class="button quiet small" onclick={() => library.exportTags()}>
    <Icon name="drop" size={14} /> Export tags
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0 0 -8px -8px;
  }

  p {
    flex: none;
  }

  button {
    margin-left: auto;
  }

  @container (width < 700px) {
    p {
      display: none;
    }
  }
</style>
