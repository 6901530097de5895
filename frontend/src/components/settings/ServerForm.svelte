<script lang="ts">
  import { changesFor, hostOf, isEncrypted, isThisMachine, keepsKey } from '../../lib/server';
  import type { Settings } from '../../types';
  import Dialog from '../Dialog.svelte';
  import Notice from '../Notice.svelte';
  import PathField from '../PathField.svelte';
  import Form from './Form.svelte';

  interface Props {
    settings: Settings;
    onsave: (changes: Partial<Settings>[]) => Promise<boolean>;
  }

  const { settings, onsave }: Props = $props();
  /** A field that has not been touched follows the settings. */
  let typed = $state<{ url?: string; apiKey?: string; caFile?: string }>({});
  let malformed = $state(false);
  let confirming = $state(false);
  const url = $derived((typed.url ?? settings.qdrant_url).trim());
  const caFile = $derived(typed.caFile ?? settings.qdrant_ca_file);
  const host = $derived(hostOf(url));
  const keyKept = $derived(typed.apiKey !== '' && keepsKey(settings, url));
  const keyHint = $derived.by(() => {
    if (keyKept) return 'Saved, and not shown';
    return settings.qdrant_api_key
      ? 'The saved one is removed when you connect'
      : 'If the server asks for one';
  });

  function submit() {
    malformed = !host;
    if (!host) return;
    if (isThisMachine(host)) void connect();
    else confirming = true;
  }

  async function connect() {
    const server = { url, apiKey: typed.apiKey, caFile: caFile.trim() };
    if (await onsave(changesFor(settings, server))) typed = {};
  }
</script>

<Form action="Connect" ready={url !== ''} onsubmit={submit}>
  <label class="labelled">
    Address
    <input
      class="field"
      spellcheck="false"
      placeholder="http://localhost:6334"
      bind:value={() => typed.url ?? url, (text: string) => (typed.url = text)}
    />
  </label>
  {#if malformed && !host}
    <Notice message="The address must look like http://localhost:6334, with no path or password." />
  {/if}
  <div class="key">
    <label class="labelled">
      API key
      <input
        class="field"
        type="password"
        autocomplete="off"
        placeholder={keyHint}
        bind:value={() => typed.apiKey ?? '', (text: string) => (typed.apiKey = text || undefined)}
      />
    </label>
    {#if keyKept}
      <button type="button" class="button" onclick={() => (typed.apiKey = '')}>Remove</button>
    {/if}
  </div>
  <PathField
    label="CA file"
    kinds={['file']}
    placeholder="For https with a certificate of your own"
    bind:value={() => caFile, (path: string) => (typed.caFile = path)}
  />
</Form>

{#if confirming}
  <Dialog
    heading="{host} is not this machine"
    lead="It will be sent your stories’ genres, and vectors of their passages and of your questions, from which much of the text can be guessed. Nothing has been sent yet."
    action="Send them there"
    onconfirm={connect}
    onclose={() => (confirming = false)}
  >
    {#if !isEncrypted(url)}
      <Notice message="Without https, anyone on the way can read them, and the API key." />
    {/if}
  </Dialog>
{/if}

<style>
  .key {
    display: flex;
    align-items: end;
    gap: 8px;
  }

  .key label {
    flex: 1;
  }
</style>
