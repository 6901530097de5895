<script lang="ts">
  import { count } from '../../lib/format';
  import { describePresence } from '../../lib/people';
  import { getApp } from '../../state/app.svelte';
  import type { NumberedChapter, Person } from '../../types';
  import Action from '../Action.svelte';
  import Quotation from '../chat/Quotation.svelte';
  import Prose from '../Prose.svelte';
  import Corrections from './Corrections.svelte';
  import Presence from './Presence.svelte';

  const { person, people }: { person: Person; people: Person[] } = $props();
  const { home, reader, spoilers } = getApp();
  const { name, aliases = [], who, first, chapters, deeds, mentions } = $derived(person);
  const companions = $derived(
    person.with.flatMap(({ name, scenes }) => {
      const other = people.find((one) => one.name === name);
      return other ? { other, scenes } : [];
    }),
  );
  let heading = $state<HTMLElement>();
  let listed = $state.raw<NumberedChapter[]>([]);

  $effect(() => void spoilers.chapters(first.story_id).then((found) => (listed = found)));

  $effect(() => {
    if (!name) return;
    heading?.focus({ preventScroll: true });
    heading?.closest('[aria-label="Guide"]')?.scrollIntoView({ block: 'start' });
  });
</script>

<section aria-label={name}>
  <header>
    <div>
      <h3 tabindex="-1" bind:this={heading}>{name}</h3>
      {#if aliases.length > 0}<p class="soft">Also {aliases.join(', ')}</p>{/if}
    </div>
    <span class="small">
      <Action
        icon="left"
        label="All characters"
        keys="Esc"
        words="always"
        onclick={() => home.show('people')}
      />
    </span>
  </header>
  {#if who}<Prose parts={[{ sentences: [who] }]} />{/if}
  <div>
    <h4 class="soft small">First appearance</h4>
    <Quotation passage={first} kind="passage" source={first.heading} --quote-padding="4px 14px" />
  </div>
  <div>
    <h4 class="soft small">
      Named in {chapters.length > 1 ? describePresence(chapters, listed) : 'the story'}
    </h4>
    <div class="line">
      {#if chapters.length > 1}
        <Presence
          {listed}
          mentions={chapters}
          --width="min(24rem, 60%, {chapters.length * 31}px)"
          --height="36px"
          --gap="3px"
        />
      {/if}
      <button
        class="button quiet"
        title="Step through them in the story"
        onclick={() => reader.openMentions(person)}
      >
        {count(mentions.length, 'mention')}
      </button>
    </div>
  </div>
  {#if companions.length > 0}
    <div>
      <h4 class="soft small">Appears with</h4>
      <ul class="line">
        {#each companions as { other, scenes }, i (i)}
          <li>
            <button
              class="button quiet"
              title="Together in {count(scenes, 'scene')}"
              onclick={() => home.show('people', other)}
            >
              {other.name}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
  {#if deeds.length > 0}
    <div>
      <h4 class="soft small">
        What they have done{home.guarded ? ' so far' : ''}, from a model’s notes
      </h4>
      <Prose parts={[{ sentences: deeds }]} />
    </div>
  {/if}
  <Corrections {person} {people} ongone={() => heading?.focus({ preventScroll: true })} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: -6px;
  }

  header span {
    margin-right: -7px;
  }

  h3 {
    outline: none;
    font-size: 1.35rem;
  }

  h4 {
    margin-bottom: 4px;
    font-weight: 600;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    column-gap: 6px;
  }

  ul.line,
  .line > button:first-child {
    margin-left: -8px;
  }

  .button.quiet {
    color: var(--accent);
  }
</style>
