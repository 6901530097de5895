<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Settings } from '../../types';
  import Picker from '../Picker.svelte';
  import Row from './Row.svelte';

  interface Props {
    settings: Settings;
    key: 'context_size' | 'threads' | 'unload_after' | 'read_ahead_mb';
    name: string;
    note: string;
    usual: readonly number[];
    describe: (n: number) => string;
  }

  const { settings, key, name, note, usual, describe }: Props = $props();
  const { preferences } = getApp();
  const set = $derived(settings[key]);
  /** A command may have set a number that is not among the usual ones. */
  const numbers = $derived(usual.includes(set) ? usual : [...usual, set].sort((a, b) => a - b));
</script>

<Row {name} {note}>
  <Picker
    label={name}
    options={numbers.map((n) => ({ value: String(n), text: describe(n) }))}
    bind:value={
      () => String(set), (value: string) => void preferences.change({ [key]: Number(value) })
    }
  />
</Row>
