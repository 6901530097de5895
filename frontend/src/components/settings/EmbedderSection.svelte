<script lang="ts">
  import { factsOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import Section from './Section.svelte';
  import SwitchStatus from './SwitchStatus.svelte';
  import Tiles from './Tiles.svelte';

  const { embedder } = getApp().catalogue;
</script>

<Section
  heading="Embedder"
  lead="It finds passages by their meaning. After a change the index is rebuilt in the background, and search by words serves until then."
>
  <Tiles
    label="Embedder"
    value={embedder.picked?.id}
    options={embedder.choices.map((model) => ({
      value: model.id,
      text: model.name,
      notes: [factsOf(model, 0).join(' · ')],
    }))}
    columns={2}
    onchange={(id: string) => embedder.pick(id)}
  />
  <SwitchStatus modelSwitch={embedder} />
</Section>
