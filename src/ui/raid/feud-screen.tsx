import { useNavigate } from '@solidjs/router';
import { createResource, createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import type { Hero } from '../../ecs/raid/figures.ts';
import { readVillage, type Village } from '../../ecs/raid/village.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';
import { type Contestant, storeNewMatch } from '../../storage/matches.ts';
import { loadVillages, type SavedVillage, storeVillage } from '../../storage/villages.ts';
import { Screen } from '../controls/screen.tsx';
import { Curtain } from '../match/curtain.tsx';
import { idOf, SeatPicker, usualSeats } from '../match/seat-picker.tsx';
import { matchPath, seatNames } from '../match/seats.ts';
import { hero } from './hero-choice.tsx';
import { nextRaid } from './raiding.ts';
import { VillageEditor } from './village-editor.tsx';
import { VillageList } from './village-list.tsx';

interface Entry {
  hero: Hero;
  village: Village;
}

interface BuildingTurnProps {
  builder: Contestant;
  name: string;
  /** The other player's village, which two Guests would otherwise both find in their list. */
  barred: string | undefined;
  onDone: (entry: Entry, id: string) => void;
  onBack: () => void;
}

/** One person chooses a hero and a village, and works on it in secret. It is stored as they go, like any other. */
function BuildingTurn(props: BuildingTurnProps): JSX.Element {
  const owner = idOf(props.builder);
  const [isCurtained, setCurtained] = createSignal(true);
  const [villages, { refetch }] = createResource(async () =>
    (await loadVillages()).filter((saved) => saved.owner === owner && saved.id !== props.barred),
  );
  const [open, setOpen] = createSignal<SavedVillage>();
  const close = (): void => {
    setOpen();
    refetch();
  };
  return (
    <Switch
      fallback={
        <Screen title={`${props.name}, choose a village`} onBack={props.onBack}>
          <VillageList
            villages={villages() ?? []}
            owner={owner}
            builder={props.name}
            onAdded={refetch}
            onOpen={setOpen}
          />
        </Screen>
      }
    >
      <Match when={isCurtained()}>
        <Curtain name={props.name} task="build your village" onLift={() => setCurtained(false)} />
      </Match>
      <Match when={open()}>
        {(saved) => (
          <VillageEditor
            village={saved().village}
            onChange={(village) => storeVillage(setOpen({ ...saved(), village }))}
            onBack={close}
          >
            {(report) => (
              <button
                type="button"
                class="button main"
                onClick={() => {
                  const checked = readVillage(saved().village);
                  if (checked.ok) props.onDone({ hero: hero(), village: checked.value }, saved().id);
                  else report(checked);
                }}
              >
                Ready for the raid
              </button>
            )}
          </VillageEditor>
        )}
      </Match>
    </Switch>
  );
}

export default function FeudScreen(): JSX.Element {
  const navigate = useNavigate();
  const [seats, setSeats] = createSignal<Pair<Contestant>>(usualSeats('friend'));
  const [turn, setTurn] = createSignal<{ seat: Seat; first?: Entry; barred?: string }>();
  const begin = async (first: Entry, second: Entry): Promise<void> => {
    const raid = nextRaid(
      {
        format: 1,
        kind: 'feud',
        heroes: [first.hero, second.hero],
        villages: [first.village, second.village],
        results: [],
      },
      seats(),
    );
    if (raid) navigate(matchPath(await storeNewMatch(raid)), { replace: true });
  };
  return (
    <Show
      when={turn()}
      keyed
      fallback={
        <Screen title="Raid a friend" onBack={() => navigate('/raid', { replace: true })}>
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
            <button type="button" class="button main" onClick={() => setTurn({ seat: 0 })}>
              Build villages
            </button>
          </div>
        </Screen>
      }
    >
      {({ seat, first, barred }) => (
        <BuildingTurn
          builder={seats()[seat]}
          name={seatNames(seats())[seat]}
          barred={barred}
          onDone={(entry, id) => (first ? begin(first, entry) : setTurn({ seat: 1, first: entry, barred: id }))}
          onBack={() => setTurn()}
        />
      )}
    </Show>
  );
}
