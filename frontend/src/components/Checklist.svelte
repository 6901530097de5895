<script lang="ts">
  import { count, number } from '../lib/format';
  import { matches } from '../lib/listing';

  interface Props {
    legend: string;
    /** Names the search box, which a long list has. */
    find: string;
    options: { value: string; text: string; note?: string }[];
    chosen: string[];
    /** Options that hold for only some of the things being edited, until they are clicked. */
    mixed?: string[];
    columns?: number;
  }

  let {
    legend,
    find,
    options,
    chosen = $bindable(),
    mixed = $bindable([]),
    columns = 1,
  }: Props = $props();
  /** Nobody scrolls through more, and thousands would be slow to draw. */
  const most = 100;
  let search = $state('');
  const long = $derived(options.length > 7 * columns);
  const shown = $derived(
    options.filter(({ text, note = '' }) => matches(`${text} ${note}`, search)),
  );

  // bind:group would forget the choices that a search hides.
  function toggle(value: string) {
    mixed = mixed.filter((other) => other !== value);
    chosen = chosen.includes(value)
      ? chosen.filter((other) => other !== value)
      : [...chosen, value];
  }

  const holdEnter = (event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault();
</script>

<fieldset>
  <legend>
    {legend}
    {#if chosen.length > 0}<span class="soft">
        · {number(chosen.length)} chosen
      </span>{/if}
  </legend>
  {#if long}
    <input
      class="field"
      aria-label={find}
      placeholder={find}
      bind:value={search}
      onkeydown={holdEnter}
    />
  {/if}
  <div class={{ long }} style:grid-template-columns="repeat({columns}, minmax(0, 1fr))">
    {#each shown.slice(0, most) as { value, text, note } (value)}
      <label title={text}>
        <input
          type="checkbox"
          checked={chosen.includes(value)}
          indeterminate={mixed.includes(value)}
          onchange={() => toggle(value)}
        />
        <span class="one-line">{text}</span>
        {#if note}<span class="note soft small one-line">{note}</span>{/if}
      </label>
    {:else}
      <p class="soft">Nothing matches.</p>
    {/each}
    {#if shown.length > most}
      <p class="soft">Type to find one of the {count(shown.length - most, 'other')}.</p>
    {/if}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  /* Unless it floats, WebKit leaves room for it twice. */
  legend {
    float: left;
    width: 100%;
    padding: 0 0 4px;
  }

  div {
    display: grid;
    clear: both;
    align-content: start;
    max-height: var(--list-height, 38vh);
    margin-inline: -6px;
    overflow-y: auto;
  }

  /* The dialog keeps its size during a search. */
  .long {
    height: var(--list-height, 38vh);
    margin-top: 6px;
  }

  label,
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 30px;
    padding-inline: 6px;
    border-radius: 6px;
  }

  label:hover {
    background: var(--tint);
    cursor: pointer;
  }

  .note {
    flex: none;
    max-width: 45%;
  }
</style>
