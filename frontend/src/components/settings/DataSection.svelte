<script lang="ts">
  import { describeStep, fraction } from '../../lib/progress';
  import { getApp } from '../../state/app.svelte';
  import type { Machine, Settings } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Meter from '../Meter.svelte';
  import Notice from '../Notice.svelte';
  import PathField from '../PathField.svelte';
  import Row from './Row.svelte';
  import Section from './Section.svelte';

  const { settings, machine }: { settings: Settings; machine: Machine } = $props();
  const app = getApp();
  const { exports, moving } = app;
  let asking = $state<'elsewhere' | 'back'>();
  let folder = $state('');
  const consequence =
    'Any answer, download or training is stopped, and Storyshelf can do nothing else until the move is over.';
</script>

<Section heading="Where your data lives">
  <div>
    <Row name="Library" note={machine.data_folder}>
      {#if settings.data_folder}
        <button class="button quiet" onclick={() => (asking = 'back')}>Move back…</button>
      {/if}
      <button class="button" onclick={() => (asking = 'elsewhere')}>Move…</button>
    </Row>
    <Row name="Model folder" note={machine.model_folder} />
    <Row name="Settings file" note={machine.settings_file} />
    <Row
      name="A copy to keep"
      note="Your stories, tags, chats and genres in one ZIP file. Drop it here to take it back."
    >
      <button class="button" disabled={exports.task.running} onclick={() => exports.library()}>
        Back up the library…
      </button>
    </Row>
  </div>
  {#if moving.problem}<Notice message={moving.problem.message} />{/if}
</Section>

{#if asking === 'elsewhere'}
  <Dialog
    heading="Move the library and the models"
    lead={consequence}
    action="Move"
    ready={folder.trim() !== ''}
    onconfirm={() => app.moveData(folder.trim())}
    onclose={() => (asking = undefined)}
    --dialog-width="31rem"
  >
    <PathField label="New folder" kinds={['folder']} bind:value={folder} />
  </Dialog>
{:else if asking === 'back'}
  <Dialog
    heading="Move back to the usual place?"
    lead={consequence}
    action="Move"
    onconfirm={() => app.moveData('')}
    onclose={() => (asking = undefined)}
  />
{:else if moving.running}
  <Dialog
    heading="Moving your data"
    lead="If you cancel, it all stays where it was."
    onclose={() => moving.stop()}
  >
    <Meter label="Moving your data" value={fraction(app.moved)} --width="100%" />
    <p class="soft small">
      {app.moved ? describeStep(app.moved) : 'Stopping other work'}
    </p>
  </Dialog>
{/if}
