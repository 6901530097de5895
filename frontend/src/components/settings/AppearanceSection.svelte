<script lang="ts">
  import { capitalise } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Settings } from '../../types';
  import Row from './Row.svelte';
  import Section from './Section.svelte';
  import Switch from './Switch.svelte';

  const { settings }: { settings: Settings } = $props();
  const { preferences } = getApp();
  const rows = [
    { key: 'theme', name: 'Theme', values: ['system', 'light', 'dark'] },
    { key: 'text_size', name: 'Text size', values: ['small', 'medium', 'large', 'larger'] },
  ] as const;
</script>

<Section heading="Appearance">
  <div>
    {#each rows as { key, name, values } (key)}
      <Row {name}>
        <Switch
          label={name}
          value={settings[key]}
          options={values.map((value) => ({ value, text: capitalise(value) }))}
          onchange={(value: string) => preferences.change({ [key]: value })}
        />
      </Row>
    {/each}
  </div>
</Section>
