<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '../../state/app.svelte';
  import { Delivery } from '../../state/delivery.svelte';
  import type { Settings } from '../../types';
  import Form from './Form.svelte';

  const { settings }: { settings: Settings } = $props();
  const { preferences } = getApp();
  /** A field that has not been touched follows the settings. */
  let typed = $state<{ endpoint?: string; headers?: string }>({});
  const endpoint = $derived((typed.endpoint ?? settings.otlp_endpoint).trim());
  const moved = $derived(endpoint !== settings.otlp_endpoint);
  const edited = $derived(moved || typed.headers !== undefined);
  const delivery = new Delivery();

  onMount(() => void delivery.refresh());

  async function save() {
    const changes = [{ otlp_endpoint: endpoint }, { otlp_headers: typed.headers ?? '' }];
    if (!(await preferences.change(...changes))) return delivery.refresh();
    typed = {};
    return delivery.test();
  }
</script>

<Form
  action={edited || !endpoint ? 'Save' : 'Send a test trace'}
  ready={edited || endpoint !== ''}
  outcome={settings.otlp_endpoint ? delivery.summary : 'Nothing is being sent.'}
  onsubmit={() => (edited ? save() : delivery.test())}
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
