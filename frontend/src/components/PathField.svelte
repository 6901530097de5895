<script lang="ts">
  import { choosePath, type PathKind } from '../state/paths';

  interface Props {
    label: string;
    value: string;
    /** There is a button for each, as no system picker takes both. */
    kinds: PathKind[];
    placeholder?: string;
  }

  let { label, value = $bindable(), kinds, placeholder }: Props = $props();
  const id = $props.id();

  async function choose(kind: PathKind) {
    value = (await choosePath(kind, label)) || value;
  }
</script>

<div class="labelled">
  <label for={id}>{label}</label>
  <div class="path">
    <input {id} class="field" spellcheck="false" {placeholder} bind:value />
    {#each kinds as kind (kind)}
      <button type="button" class="button" onclick={() => choose(kind)}>Choose a {kind}…</button>
    {/each}
  </div>
</div>

<style>
  .path {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  input {
    flex: 1 1 10rem;
    width: 0;
  }
</style>
