<script lang="ts">
  import { labelOf } from '../../lib/models';
  import { getApp } from '../../state/app.svelte';
  import Disclosure from '../Disclosure.svelte';
  import PathField from '../PathField.svelte';
  import TaskStatus from '../TaskStatus.svelte';
  import Form from './Form.svelte';
  import Row from './Row.svelte';
  import Switch from './Switch.svelte';

  const { catalogue } = getApp();
  const blank = {
    path: '',
    name: '',
    precision: 'int8',
    query_prefix: '',
    passage_prefix: '',
    pooling: '',
  };
  let own = $state(blank);
  let outcome = $state('');

  async function add() {
    outcome = '';
    // A prefix's last space matters, so those are not trimmed.
    const added = await catalogue.add({ ...own, path: own.path.trim(), name: own.name.trim() });
    if (added.length === 0) return;
    outcome = `Added ${new Intl.ListFormat('en-GB').format(added.map(labelOf))}.`;
    own = { ...blank };
  }
</script>

<Form
  action="Add"
  ready={own.path.trim() !== '' && !catalogue.adding.running}
  {outcome}
  onsubmit={add}
>
  <p class="soft">
    A GGUF file, a folder of safetensors (a Llama, Qwen2 or SmolLM3 chat model, or a BERT embedder),
    or a copy of another Storyshelf’s model folder. Storyshelf keeps a copy of its own.
  </p>
  <PathField label="File or folder" kinds={['file', 'folder']} bind:value={own.path} />
  <label class="labelled">
    Name
    <input class="field" placeholder="That of the file or folder" bind:value={own.name} />
  </label>
  <Disclosure summary="For a folder of safetensors">
    <Row name="Precision" note="What a chat model is converted to.">
      <Switch
        label="Convert to"
        value={own.precision}
        options={['f16', 'int8', 'int4'].map((value) => ({ value, text: value.toUpperCase() }))}
        onchange={(precision: string) => (own.precision = precision)}
      />
    </Row>
    <Row name="Pooling" note="For an embedder. Automatic follows its own files.">
      <Switch
        label="Pooling"
        value={own.pooling}
        options={[
          { value: '', text: 'Automatic' },
          { value: 'mean', text: 'Mean' },
          { value: 'cls', text: 'CLS' },
        ]}
        onchange={(pooling: string) => (own.pooling = pooling)}
      />
    </Row>
    <Row name="Prefixes" note="If an embedder’s files give none. Spaces count.">
      <input
        class="field"
        aria-label="Query prefix"
        placeholder="For questions"
        bind:value={own.query_prefix}
      />
      <input
        class="field"
        aria-label="Passage prefix"
        placeholder="For passages"
        bind:value={own.passage_prefix}
      />
    </Row>
  </Disclosure>
  <TaskStatus task={catalogue.adding} doing="Adding the model" />
</Form>

<style>
  [aria-label$='prefix'] {
    width: 8rem;
  }
</style>
