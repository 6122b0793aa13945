import { newVillage } from './editor/isle-size.ts';
import './raid.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { readVillage, readVillageFile } from '../../ecs/raid/read-village.ts';
import { costOf, rulesOf, type Village } from '../../ecs/raid/village.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { addVillage, changeVillage, removeVillage, type SavedVillage, type Secret } from '../../storage/villages.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { plusIcon } from '../controls/icons.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Report } from '../controls/report.tsx';
import { HeroChoice } from './hero-choice.tsx';
import { SecretDialog } from './village-dialogs.tsx';

interface VillageListProps {
  villages: SavedVillage[];
  owner: string | null;
  /** Names a new village. */
  builder: string;
  /** Which of two Guests is looking. Whatever they open or build becomes their secret. */
  guest?: Secret;
  onChange: () => void;
  onOpen: (saved: SavedVillage) => void;
  /** Raids a village without opening it, which would show its traps. */
  onRaid?: (village: Village) => void;
}

export function VillageList(props: VillageListProps): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  const [sealed, setSealed] = createSignal<SavedVillage>();
  const isSecret = ({ secretOf }: SavedVillage): boolean => secretOf !== undefined && secretOf !== props.guest;
  const open = async (saved: SavedVillage): Promise<void> => {
    setSealed();
    props.onOpen(
      saved.secretOf === props.guest ? saved : (await changeVillage(saved, { secretOf: props.guest })).saved,
    );
  };
  const remove = async ({ id }: SavedVillage): Promise<void> => {
    await removeVillage(id);
    setSealed();
    props.onChange();
  };
  const create = oneAtATime(async (): Promise<void> => {
    const count = props.villages.length;
    const village = newVillage(`${props.builder}’s isle${count > 0 ? ` ${count + 1}` : ''}`);
    props.onOpen(await addVillage(village, props.owner, props.guest));
    props.onChange();
  });
  const raid = (village: Village): void => {
    const checked = readVillage(village);
    if (checked.ok) props.onRaid?.(checked.value);
    else setReport(checked);
  };
  const load = async (file: File): Promise<void> => {
    const village = await readVillageFile(file);
    if (village.ok) await addVillage(village.value, props.owner, 'friend');
    setReport(village.ok ? accept(`Imported ${village.value.name}.`) : village);
    props.onChange();
  };
  return (
    <div class="sheet">
      <div class="panel stack">
        <HeroChoice />
        <h2>Your villages</h2>
        <Show when={props.villages.length > 0} fallback={<p>Build one, or import a friend’s.</p>}>
          <ul class="villages">
            <For each={props.villages}>
              {(saved) => (
                <li>
                  <button
                    type="button"
                    class="button"
                    onClick={() => (isSecret(saved) ? setSealed(saved) : open(saved))}
                  >
                    <img src={raidSprite('town-hall')} alt="" />
                    <span>{saved.village.name}</span>
                    <small>
                      {isSecret(saved) ? 'Secret' : `${costOf(saved.village.structures, rulesOf(saved.village))} gold`}
                    </small>
                  </button>
                  <Show when={props.onRaid}>
                    <button
                      type="button"
                      class="button main"
                      aria-label={`Raid ${saved.village.name}`}
                      onClick={() => raid(saved.village)}
                    >
                      Raid
                    </button>
                  </Show>
                </li>
              )}
            </For>
          </ul>
        </Show>
        <div class="row fill">
          <FileButton onFile={load}>Import</FileButton>
          <button type="button" class="button main" onClick={create}>
            <Icon svg={plusIcon} />
            New village
          </button>
        </div>
        <Report of={report()} />
      </div>
      <Show when={sealed()} keyed>
        {(saved) => (
          <SecretDialog
            saved={saved}
            onOpen={() => open(saved)}
            onDelete={() => remove(saved)}
            onClose={() => setSealed()}
          />
        )}
      </Show>
    </div>
  );
}
