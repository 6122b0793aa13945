import { useNavigate, useSearchParams } from '@solidjs/router';
import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js';
import type { Hero } from '../../ecs/raid/figures.ts';
import { readVillage } from '../../ecs/raid/read-village.ts';
import type { Village } from '../../ecs/raid/village.ts';
import type { Refusal } from '../../ecs/result.ts';
import { type Pair, perSeat } from '../../ecs/seat.ts';
import { startFeud } from '../../series/raid/series.ts';
import { type Contestant, storeNewMatch } from '../../storage/matches.ts';
import { loadVillages, type SavedVillage, type Secret } from '../../storage/villages.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { Curtain } from '../match/curtain.tsx';
import { createLobbySeats } from '../match/lobby-seats.ts';
import { idOf, SeatPicker } from '../match/seat-picker.tsx';
import { matchPath, person, seatNames } from '../match/seats.ts';
import { BackStep } from '../navigation/back.ts';
import { playerWithId } from '../state/overview.ts';
import { openVillage } from './editor/open-village.ts';
import { VillageEditor } from './editor/village-editor.tsx';
import { hero } from './hero-choice.tsx';
import { nextRaid } from './raiding.ts';
import { VillageList } from './village-list.tsx';

const GUESTS: Record<string, Secret> = { first: 'guest-1', second: 'guest-2' };

interface Entry {
  hero: Hero;
  village: Village;
}

interface BuildingTurnProps {
  builder: Contestant;
  name: string;
  /** Set where both are Guests, who share a list of villages and must not see each other's. */
  guest: Secret | undefined;
  onDone: (entry: Entry, id: string) => void;
}

function SecretEditor(
  props: Pick<BuildingTurnProps, 'onDone'> & { saved: SavedVillage; onBack: () => void },
): JSX.Element {
  const { village, change } = openVillage(props.saved);
  const [refusal, setRefusal] = createSignal<Refusal>();
  const finish = async (): Promise<void> => {
    const checked = readVillage(village());
    await change(village());
    if (checked.ok) props.onDone({ hero: hero(), village: checked.value }, props.saved.id);
    else setRefusal(checked);
  };
  return (
    <VillageEditor village={village()} onChange={change} onBack={props.onBack} report={refusal()}>
      <button type="button" class="button main" onClick={finish}>
        Ready for the raid
      </button>
    </VillageEditor>
  );
}

/** One person chooses a hero and a village, and works on it in secret. It is stored as they go, like any other. */
function BuildingTurn(props: BuildingTurnProps): JSX.Element {
  const owner = idOf(props.builder);
  const [isCurtained, setCurtained] = createSignal(true);
  const [villages, { refetch }] = createResource(async () =>
    (await loadVillages()).filter(
      (saved) => saved.owner === owner && (!props.guest || [undefined, 'friend', props.guest].includes(saved.secretOf)),
    ),
  );
  const [open, setOpen] = createSignal<SavedVillage>();
  const close = (): void => {
    setOpen();
    refetch();
  };
  return (
    <Show
      when={!isCurtained()}
      fallback={<Curtain name={props.name} task="build your village" onLift={() => setCurtained(false)} />}
    >
      <BackStep onBack={() => setCurtained(true)} />
      <Show
        when={open()}
        fallback={
          <Screen title={`${props.name}, choose a village`}>
            <VillageList
              villages={villages() ?? []}
              owner={owner}
              builder={props.name}
              guest={props.guest}
              onChange={refetch}
              onOpen={setOpen}
            />
          </Screen>
        }
      >
        {(saved) => <SecretEditor saved={saved()} onDone={props.onDone} onBack={close} />}
      </Show>
    </Show>
  );
}

/** Raid a friend's set-up. Its progress is kept in the address, so a reload or Back resumes behind the right curtain. */
export default function FeudScreen(): JSX.Element {
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams<{ seats: string; village: string; hero: string }>();
  const seated = (): Pair<Contestant> => perSeat((seat) => person(playerWithId(search.seats?.split('.')[seat])));
  const [seats, setSeats] = createLobbySeats('feud', 'friend');
  if (search.seats) setSeats(seated());
  const turn = createMemo(() => search.seats && (search.village ? 'second' : 'first'));
  const begin = oneAtATime(async (second: Entry): Promise<void> => {
    const first = readVillage((await loadVillages()).find(({ id }) => id === search.village)?.village);
    const heroes: Pair<Hero> = [search.hero === 'queen' ? 'queen' : 'king', second.hero];
    const raid = first.ok && nextRaid(startFeud(heroes, [first.value, second.village]), seats());
    if (raid) navigate(matchPath(await storeNewMatch(raid)), { replace: true });
    else setSearch({ village: undefined }, { replace: true });
  });
  return (
    <Show
      when={turn()}
      keyed
      fallback={
        <Screen title="Raid a friend" parent="/raid">
          <div class="sheet">
            <div class="panel stack">
              <p>
                Each of you builds a village in secret, and then raids the other’s. More stars wins, then more
                destruction, then less time.
              </p>
              <SeatPicker seats={seats()} onChange={setSeats} />
            </div>
          </div>
          <div class="row fill confirm">
            <button type="button" class="button main" onClick={() => setSearch({ seats: seats().map(idOf).join('.') })}>
              Build villages
            </button>
          </div>
        </Screen>
      }
    >
      {(whose) => (
        <BuildingTurn
          builder={seats()[whose === 'first' ? 0 : 1]}
          name={seatNames(seats())[whose === 'first' ? 0 : 1]}
          guest={seats().every(({ kind }) => kind === 'guest') ? GUESTS[whose] : undefined}
          onDone={(entry, id) => (whose === 'first' ? setSearch({ village: id, hero: entry.hero }) : begin(entry))}
        />
      )}
    </Show>
  );
}
