<script lang="ts">
  import { capitalise } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Checklist from '../Checklist.svelte';
  import Dialog from '../Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { library, teacher } = getApp();
  const genre = $derived(teacher.newGenre);
  const options = $derived(
    library.stories.map(({ id, title, genres }) => ({
      value: id,
      text: title,
      note: capitalise(genres[0] ?? ''),
    })),
  );
</script>

<Dialog
  heading="Add a genre"
  lead="Once you apply it, the stories that you choose are tagged with it, as your own tags."
  action="Learn it"
  ready={genre.name.trim() !== '' && genre.description.trim() !== ''}
  onconfirm={() => teacher.addGenre()}
  {onclose}
  --dialog-width="31rem"
  --list-height="clamp(105px, 100vh - 465px, 255px)"
>
  <label class="labelled">
    Name <input class="field" placeholder="Sea story" bind:value={genre.name} />
  </label>
  <label class="labelled">
    Description, in one line
    <input
      class="field"
      placeholder="Sailors, ships and storms, far from any harbour"
      bind:value={genre.description}
    />
  </label>
  {#if options.length > 0}
    <Checklist
      legend="A few stories that belong to it"
      find="Find a story"
      {options}
      bind:chosen={
        () => genre.stories.filter((id) => library.find(id)),
        (ids: string[]) => (genre.stories = ids)
      }
    />
  {:else}
    <p class="soft">A genre is learned better with a few stories, and your library has none yet.</p>
  {/if}
</Dialog>
