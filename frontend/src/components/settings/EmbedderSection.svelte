<script lang="ts">
  import { stories } from '../../lib/format';
  import { factsOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import Dialog from '../Dialog.svelte';
  import Section from './Section.svelte';
  import SwitchStatus from './SwitchStatus.svelte';
  import Tiles from './Tiles.svelte';

  const { catalogue, library, models } = getApp();
  const { embedder } = catalogue;
  let confirming = $state<string>();

  function pick(id: string) {
    if (id !== embedder.current?.id && library.stories.length > 0) confirming = id;
    else embedder.pick(id);
  }
</script>

<Section
  heading="Embedder"
  lead="It finds passages by their meaning. After a change the index is rebuilt in the background, and search by words serves until then."
>
  <Tiles
    label="Embedder"
    value={confirming ?? embedder.picked?.id}
    options={embedder.choices.map((model) => ({
      value: model.id,
      text: model.name,
      notes: [factsOf(model, 0).join(' · ')],
    }))}
    columns={2}
    onchange={pick}
  />
  <SwitchStatus modelSwitch={embedder} />
</Section>

{#if confirming}
  <Dialog
    heading="Change to {models.labelOf(confirming)}?"
    lead="The index of {stories(
      library.stories.length,
    )} is deleted and made again, and so it is if you change back."
    action="Change"
    onconfirm={() => confirming && embedder.pick(confirming)}
    onclose={() => (confirming = undefined)}
  />
{/if}
