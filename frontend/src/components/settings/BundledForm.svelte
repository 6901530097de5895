<script lang="ts">
  import type { Machine, Settings } from '../../types';
  import PathField from '../PathField.svelte';
  import Form from './Form.svelte';

  interface Props {
    settings: Settings;
    machine: Machine;
    store: string;
    onsave: (changes: Partial<Settings>[]) => unknown;
  }

  const { settings, machine, store, onsave }: Props = $props();
  let typed = $state<string>();
  const binary = $derived(typed ?? settings.qdrant_binary);
</script>

<Form
  action="Save"
  ready={binary.trim() !== settings.qdrant_binary || (binary !== '' && store !== settings.store)}
  onsubmit={() => onsave([{ qdrant_binary: binary.trim() }, { store }])}
>
  <PathField
    label="Qdrant program"
    kinds={['file']}
    placeholder={machine.has_qdrant ? 'The one that came with Storyshelf' : 'Its full path'}
    bind:value={() => binary, (path: string) => (typed = path)}
  />
</Form>
