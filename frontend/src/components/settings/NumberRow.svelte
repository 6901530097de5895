<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Settings } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Picker from '../Picker.svelte';
  import Row from './Row.svelte';

  interface Props {
    settings: Settings;
    key: 'context_size' | 'threads' | 'unload_after' | 'read_ahead_mb';
    name: string;
    note: string;
    usual: readonly number[];
    describe: (n: number) => string;
    /** What a lower number destroys, which must then be agreed to. */
    loss?: string;
  }

  const { settings, key, name, note, usual, describe, loss }: Props = $props();
  const { preferences } = getApp();
  const set = $derived(settings[key]);
  /** A command may have set a number that is not among the usual ones. */
  const numbers = $derived(usual.includes(set) ? usual : [...usual, set].sort((a, b) => a - b));
  let confirming = $state<number>();

  const save = (n: number) => void preferences.change({ [key]: n });

  function choose(value: string) {
    if (loss && Number(value) < set) confirming = Number(value);
    else save(Number(value));
  }
</script>

<Row {name} {note}>
  <Picker
    label={name}
    options={numbers.map((n) => ({ value: String(n), text: describe(n) }))}
    bind:value={() => String(confirming ?? set), choose}
  />
</Row>

{#if loss && confirming !== undefined}
  <Dialog
    heading="{name}: {describe(confirming)}?"
    lead={loss}
    action="Change"
    onconfirm={() => confirming !== undefined && save(confirming)}
    onclose={() => (confirming = undefined)}
  />
{/if}
