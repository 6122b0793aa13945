import { useLocation, useNavigate } from '@solidjs/router';
import { createSignal, For, type JSX, onMount, Show } from 'solid-js';
import { RULE_SETS } from '../../ecs/arena/setup.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { perSeat, SEATS } from '../../ecs/seat.ts';
import { type TypeChart, typesOf } from '../../ecs/type-chart.ts';
import type { ArenaDraft, DraftMonster } from '../../storage/arena-draft.ts';
import { Choice } from '../controls/choice.tsx';
import { download } from '../controls/download.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Icon } from '../controls/icon.tsx';
import { downloadSimpleIcon, playIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { capitalised } from '../controls/words.ts';
import { GuideButton } from '../match/guide.tsx';
import { ShareButton } from '../sharing/share-button.tsx';
import { arenaGuide, RULE_WORDS } from './arena-guide.tsx';
import { ExamplesDialog, RecruitDialog } from './dialogs.tsx';
import type { JobRunner } from './jobs.tsx';
import { TeamEditor } from './team-editor.tsx';

interface EditorProps {
  draft: ArenaDraft;
  jobs: JobRunner;
  /** The battle that Undo brings back. */
  replaced: ArenaDraft | undefined;
  onChange: (draft: ArenaDraft) => void;
  onReplace: (draft: ArenaDraft) => void;
  /** Resolves to a refusal if the battle cannot be fought. */
  onFight: () => Promise<Result<string> | undefined>;
}

export function Editor(props: EditorProps): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  const [isBrowsing, setBrowsing] = createSignal(false);
  const [recruiter, setRecruiter] = createSignal<(monster: DraftMonster) => void>();

  const change = (changed: Partial<ArenaDraft>): void => {
    setReport();
    props.onChange({ ...props.draft, ...changed });
  };
  const replace = (draft: ArenaDraft): void => {
    props.onReplace(draft);
    setBrowsing(false);
    setReport(accept(`Loaded ${draft.teams[0].name} vs ${draft.teams[1].name}.`));
  };
  const open = async (file: File): Promise<void> => {
    const opened = await props.jobs.run('open', file);
    if (opened.ok) replace(opened.value);
    else setReport(opened);
  };
  const save = async (): Promise<void> => {
    const file = await props.jobs.run('save', props.draft);
    if (file.ok) download('battle.json', file.value);
    else setReport(file);
  };
  const asFile = async (): Promise<Result<unknown>> => {
    const file = await props.jobs.run('save', props.draft);
    return file.ok ? accept(JSON.parse(await file.value.text())) : file;
  };
  // A battle that came by a link is loaded once: a reload must not overwrite later edits.
  const sent = useLocation<{ battle: ArenaDraft }>().state?.battle;
  const navigate = useNavigate();
  onMount(() => {
    if (!sent) return;
    replace(sent);
    navigate('/arena', { replace: true, state: {} });
  });
  const recruit = (monster: DraftMonster, chart: TypeChart): void => {
    // A type from the player's own roster brings its match-ups with it.
    if (monster.type && !typesOf(props.draft.chart).includes(monster.type)) {
      const rows = typesOf(chart).map((type) => [type, { ...chart[type], ...props.draft.chart[type] }]);
      change({ chart: { ...props.draft.chart, ...Object.fromEntries(rows) } });
    }
    recruiter()?.(monster);
    setRecruiter();
  };

  return (
    <Screen
      title="Arena"
      tools={
        <>
          <ShareButton noun="battle" contents={asFile} />
          <GuideButton guide={arenaGuide(props.draft.chart)} />
        </>
      }
    >
      <div class="sheet">
        <div class="columns arena-editor">
          <section class="panel arena-tools" aria-label="Battle">
            <div>
              <Choice
                legend="Rules"
                options={RULE_SETS.map((rules) => [rules, capitalised(rules)] as const)}
                value={props.draft.rules}
                onChange={(rules) => change({ rules })}
              />
              <p class="hint">{RULE_WORDS[props.draft.rules]}</p>
            </div>
            <div class="row fill">
              <button type="button" class="button" onClick={() => setBrowsing(true)}>
                Examples
              </button>
              <FileButton onFile={open}>Open</FileButton>
              <button type="button" class="button" onClick={save}>
                <Icon svg={downloadSimpleIcon} />
                Save
              </button>
            </div>
          </section>
          <For each={SEATS}>
            {(seat) => (
              <TeamEditor
                seat={seat}
                team={props.draft.teams[seat]}
                types={typesOf(props.draft.chart)}
                onChange={(team) =>
                  change({ teams: perSeat((each) => (each === seat ? team : props.draft.teams[each])) })
                }
                recruit={(add) => setRecruiter(() => add)}
              />
            )}
          </For>
        </div>
      </div>
      <Report of={report()} />
      <div class="row fill confirm">
        <Show when={props.replaced}>
          {(before) => (
            <button type="button" class="button" onClick={() => change(before())}>
              Undo
            </button>
          )}
        </Show>
        <button type="button" class="button main" onClick={async () => setReport(await props.onFight())}>
          <Icon svg={playIcon} />
          Fight
        </button>
      </div>
      <Show when={isBrowsing()}>
        <ExamplesDialog onChoose={replace} onClose={() => setBrowsing(false)} />
      </Show>
      <Show when={recruiter()}>
        <RecruitDialog onChoose={recruit} onClose={() => setRecruiter()} />
      </Show>
    </Screen>
  );
}
