<script lang="ts">
  import { factsOf, familyOf, sizeLabelOf, sizesAt } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import type { Machine } from '../../types';
  import Row from './Row.svelte';
  import Section from './Section.svelte';
  import Switch from './Switch.svelte';
  import SwitchStatus from './SwitchStatus.svelte';
  import Tiles from './Tiles.svelte';

  const { machine }: { machine: Machine } = $props();
  const { chat } = getApp().catalogue;
  const { choices, picked } = $derived(chat);
  const family = $derived(picked && familyOf(picked));
  const sizes = $derived(sizesAt(choices, picked?.precision));
  const siblings = $derived(choices.filter((model) => familyOf(model) === family));
  const has = (wanted: string) => siblings.some(({ precision }) => precision === wanted);
  // Only a model of the user's own can be F16, or lack one of the others.
  const precisions = $derived(has('f16') ? ['f16', 'int8', 'int4'] : ['int8', 'int4']);

  function pickSize(family: string) {
    const model = sizes.find((model) => familyOf(model) === family);
    if (model) chat.pick(model.id);
  }
</script>

<Section heading="Chat model" lead="Larger models answer better, and take more time and memory.">
  <Tiles
    label="Size"
    value={family}
    options={sizes.map((model) => ({
      value: familyOf(model),
      text: sizeLabelOf(model),
      notes: factsOf(model, machine.memory_bytes),
    }))}
    columns={3}
    onchange={pickSize}
  />
  <div>
    <Row name="Precision" note="INT4 is smaller and writes faster; INT8 is more exact.">
      <Switch
        label="Precision"
        value={picked?.precision}
        options={precisions.map((value) => ({
          value,
          text: value.toUpperCase(),
          disabled: !has(value),
        }))}
        onchange={(precision: string) => family && chat.pick(`${family}:${precision}`)}
      />
    </Row>
    <SwitchStatus modelSwitch={chat} />
  </div>
</Section>
