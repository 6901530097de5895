<script lang="ts">
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Machine, Settings } from '../../types';
  import Meter from '../Meter.svelte';
  import Notice from '../Notice.svelte';
  import BundledForm from './BundledForm.svelte';
  import Section from './Section.svelte';
  import ServerForm from './ServerForm.svelte';
  import StatusLine from './StatusLine.svelte';
  import Tiles from './Tiles.svelte';

  const { settings, machine }: { settings: Settings; machine: Machine } = $props();
  const { jobs, preferences, store } = getApp();
  const { status } = $derived(store);
  const progress = $derived(jobs.find('sync')?.progress);
  /** A store whose form has yet to be sent. */
  let draft = $state<string>();
  const picked = $derived(draft ?? settings.store);
  const options = $derived([
    {
      value: 'auto',
      text: 'Automatic',
      notes: ['Bundled Qdrant if there is one, or else built-in.'],
    },
    { value: 'built-in', text: 'Built-in', notes: ['Exact search, with nothing else to run.'] },
    {
      value: 'bundled',
      text: 'Bundled Qdrant',
      notes: [
        machine.has_qdrant
          ? 'Storyshelf starts and stops it, on this computer.'
          : 'There is no Qdrant program here; name one.',
      ],
    },
    { value: 'server', text: 'Qdrant server', notes: ['One that is running, here or elsewhere.'] },
  ]);

  function pick(kind: string) {
    const needsForm = kind === 'server' || (kind === 'bundled' && !machine.has_qdrant);
    draft = needsForm ? kind : undefined;
    if (!needsForm) void preferences.change({ store: kind });
  }

  async function save(changes: Partial<Settings>[]) {
    draft = picked; // a refusal leaves the form there, to be corrected
    const saved = await preferences.change(...changes);
    if (saved && draft === settings.store) draft = undefined;
    return saved;
  }
</script>

<Section
  heading="Search store"
  lead="It holds the vectors of your passages. A change copies them over, with nothing to index again."
>
  <Tiles label="Search store" value={picked} {options} columns={2} onchange={pick} />
  {#if picked === 'server'}
    <ServerForm {settings} onsave={save} />
  {:else if picked === 'bundled' || (picked === 'auto' && settings.qdrant_binary)}
    <BundledForm {settings} {machine} store={picked} onsave={save} />
  {/if}
  {#if status?.warning}<Notice message={status.warning} />{/if}
  {#if status?.notice}<Notice message={status.notice} />{/if}
  {#if status}<StatusLine text="Searching with {status.name}." well={!status.notice} />{/if}
  {#if progress}
    <div class="soft small">
      <Meter label="Copying to Qdrant" value={fraction(progress)} --width="8rem" />
      {describeStep(progress)}
    </div>
  {/if}
</Section>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
