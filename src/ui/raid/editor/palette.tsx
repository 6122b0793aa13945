import { For, type JSX, Show } from 'solid-js';
import type { BuildingRules } from '../../../ecs/raid/building-rules.ts';
import { STRUCTURE_KINDS } from '../../../ecs/raid/kinds.ts';
import { kindName } from '../../../ecs/raid/village.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { Icon } from '../../controls/icon.tsx';
import { eraserIcon, handIcon } from '../../controls/icons.ts';
import { capitalised } from '../../controls/words.ts';
import type { Tool } from './building.ts';
import { TOOL_ORDER, TOOLS } from './tools.ts';

export function Palette(props: { tool: Tool; rules: BuildingRules; onChoose: (tool: Tool) => void }): JSX.Element {
  return (
    <fieldset class="palette" aria-label="Tools">
      <For each={TOOL_ORDER}>
        {(tool) => (
          <button
            type="button"
            class="button pad"
            aria-label={capitalised(kindName(tool))}
            aria-pressed={props.tool === tool}
            tabindex={props.tool === tool ? 0 : -1}
            onClick={() => props.onChoose(tool)}
          >
            <Show
              when={STRUCTURE_KINDS.find((kind) => kind === tool)}
              fallback={<Icon svg={tool === 'erase' ? eraserIcon : handIcon} />}
            >
              {(kind) => (
                <>
                  <img src={raidSprite(kind())} alt="" />
                  <span class="count">{props.rules.structures[kind()].cost || ''}</span>
                </>
              )}
            </Show>
            <kbd>{TOOLS[tool].key}</kbd>
          </button>
        )}
      </For>
    </fieldset>
  );
}
