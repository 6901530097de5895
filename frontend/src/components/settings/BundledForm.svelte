<script lang="ts">
  import type { Machine, Settings } from '../../types';
  import PathField from '../PathField.svelte';
  import Form from './Form.svelte';

  interface Props {
    settings: Settings;
    machine: Machine;
    store: string;
    onsave: (changes: Partial<Settings>[]) => Promise<boolean>;
  }

  const { settings, machine, store, onsave }: Props = $props();
  let typed = $state<string>();
  const binary = $derived(typed ?? settings.qdrant_binary);

  /** The field then shows the path as it was saved, with any ~ spelt out. */
  async function save() {
    if (await onsave([{ qdrant_binary: binary.trim() }, { store }])) typed = undefined;
  }
</script>

<Form
  action="Save"
  ready={binary.trim() !== settings.qdrant_binary || (binary !== '' && store !== settings.store)}
  onsubmit={save}
>
  <PathField
    label="Qdrant program"
    kinds={['file']}
    placeholder={machine.has_qdrant ? 'The one that came with Storyshelf' : 'Its full path'}
    bind:value={() => binary, (path: string) => (typed = path)}
  />
</Form>
