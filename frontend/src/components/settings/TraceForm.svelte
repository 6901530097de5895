<script lang="ts">
  import { getApp } from '../../state/app.svelte';
  import type { Settings } from '../../types';
  import Form from './Form.svelte';

  const { settings }: { settings: Settings } = $props();
  const { preferences } = getApp();
  /** A field that has not been touched follows the settings. */
  let typed = $state<{ endpoint?: string; headers?: string }>({});
  const endpoint = $derived((typed.endpoint ?? settings.otlp_endpoint).trim());
  const moved = $derived(endpoint !== settings.otlp_endpoint);

  async function save() {
    const changes = [{ otlp_endpoint: endpoint }, { otlp_headers: typed.headers ?? '' }];
    if (await preferences.change(...changes)) typed = {};
  }
</script>

<Form
  action="Save"
  ready={moved || typed.headers !== undefined}
  outcome={settings.otlp_endpoint ? 'Traces are being sent.' : 'Nothing is being sent.'}
  onsubmit={save}
>
  <p class="soft small">
    Each answer’s timings and token counts can go to Jaeger, LangSmith or any OpenTelemetry
    collector. Your questions and stories never do.
  </p>
  <label class="labelled">
    OTLP endpoint
    <input
      class="field"
      spellcheck="false"
      placeholder="http://localhost:4318"
      bind:value={() => typed.endpoint ?? endpoint, (text: string) => (typed.endpoint = text)}
    />
  </label>
  <label class="labelled">
    Headers
    <input
      class="field"
      type="password"
      autocomplete="off"
      placeholder={settings.otlp_headers && !moved ? 'Saved, and not shown' : 'x-api-key=…'}
      bind:value={() => typed.headers ?? '', (text: string) => (typed.headers = text)}
    />
  </label>
</Form>
