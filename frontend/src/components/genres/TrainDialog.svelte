<script lang="ts">
  import { count, fileName } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';

  const { files }: { files: string[] } = $props();
  const { teacher } = getApp();
  let keep = $state(false);
  const source = $derived(
    files.length > 1 ? count(files.length, 'file') : files.map(fileName).join(),
  );
  const choices = [
    {
      value: false,
      name: 'Replace the present genres',
      note: 'Only the genres in your examples remain.',
    },
    {
      value: true,
      name: 'Keep the present genres',
      note: 'Your examples and their genres join them.',
    },
  ];
</script>

<Dialog
  heading="Train from {source}?"
  lead="Each example needs a “genre” and a “text”. Training takes some minutes, in the background, and nothing changes until you apply it."
  action="Train"
  onconfirm={() => teacher.train(files, keep)}
  onclose={() => (teacher.offered = undefined)}
>
  <div role="radiogroup" aria-label="The present genres">
    {#each choices as { value, name, note } (name)}
      <label>
        <input type="radio" name="keep" {value} bind:group={keep} />
        {name}
        <span class="soft small">{note}</span>
      </label>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 8px;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 10px;
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
  }

  span {
    grid-column: 2;
  }
</style>
