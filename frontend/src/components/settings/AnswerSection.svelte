<script lang="ts">
  import { count } from '../../lib/format';
  import { getApp } from '../../state/app.svelte';
  import type { Machine, Settings } from '../../types';
  import NumberRow from './NumberRow.svelte';
  import Row from './Row.svelte';
  import Section from './Section.svelte';
  import Switch from './Switch.svelte';

  const { settings, machine }: { settings: Settings; machine: Machine } = $props();
  const { preferences } = getApp();
  const numbers = $derived([
    {
      key: 'context_size',
      name: 'Context size',
      note: 'The most that the model can read at once. More takes more memory.',
      usual: [2048, 4096, 8192, 16384, 32768],
      describe: (n: number) => count(n, 'token'),
    },
    {
      key: 'threads',
      name: 'Threads',
      note: 'Fewer leave more of the processor to other programs.',
      usual: Array.from({ length: machine.max_threads + 1 }, (_, n) => n),
      describe: (n: number) => (n ? String(n) : `Automatic (${machine.auto_threads})`),
    },
    {
      key: 'unload_after',
      name: 'Unload when idle',
      note: 'Frees the chat model’s memory. The next question waits for it to load.',
      usual: [0, 5, 15, 30, 60],
      describe: (n: number) => (n ? `After ${count(n, 'minute')}` : 'Never'),
    },
  ] as const);
</script>

<Section heading="Answers">
  <div>
    <Row name="Evidence" note="Thorough reads more passages, so it misses less and takes longer.">
      <Switch
        label="Evidence"
        value={settings.evidence}
        options={[
          { value: 'quick', text: 'Quick' },
          { value: 'thorough', text: 'Thorough' },
        ]}
        onchange={(evidence: string) => preferences.change({ evidence })}
      />
    </Row>
    {#each numbers as number (number.key)}<NumberRow {settings} {...number} />{/each}
    <Row name="Test new models" note="A chat model must first answer a simple question rightly.">
      <Switch
        label="Test new models"
        value={settings.model_check}
        options={[
          { value: 'on', text: 'On' },
          { value: 'off', text: 'Off' },
        ]}
        onchange={(model_check: string) => preferences.change({ model_check })}
      />
    </Row>
  </div>
</Section>
