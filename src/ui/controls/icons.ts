// Phosphor icons. Each is a module of its own, so a screen loads only those that it shows. Where the filled weight
// would put a plain stroke in a box, the bold weight stands in.

export { default as arrowsLeftRightIcon } from '@phosphor-icons/core/bold/arrows-left-right-bold.svg?raw';
export { default as caretLeftIcon } from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
export { default as caretRightIcon } from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
export { default as checkIcon } from '@phosphor-icons/core/bold/check-bold.svg?raw';
export { default as listIcon } from '@phosphor-icons/core/bold/list-bold.svg?raw';
export { default as plusIcon } from '@phosphor-icons/core/bold/plus-bold.svg?raw';
export { default as questionMarkIcon } from '@phosphor-icons/core/bold/question-mark-bold.svg?raw';
export { default as xIcon } from '@phosphor-icons/core/bold/x-bold.svg?raw';
export { default as anchorIcon } from '@phosphor-icons/core/fill/anchor-fill.svg?raw';
export { default as bombIcon } from '@phosphor-icons/core/fill/bomb-fill.svg?raw';
export { default as bookOpenIcon } from '@phosphor-icons/core/fill/book-open-fill.svg?raw';
export { default as cactusIcon } from '@phosphor-icons/core/fill/cactus-fill.svg?raw';
export { default as diceFiveIcon } from '@phosphor-icons/core/fill/dice-five-fill.svg?raw';
export { default as downloadSimpleIcon } from '@phosphor-icons/core/fill/download-simple-fill.svg?raw';
export { default as dropIcon } from '@phosphor-icons/core/fill/drop-fill.svg?raw';
export { default as eyeSlashIcon } from '@phosphor-icons/core/fill/eye-slash-fill.svg?raw';
export { default as fireIcon } from '@phosphor-icons/core/fill/fire-fill.svg?raw';
export { default as flagIcon } from '@phosphor-icons/core/fill/flag-fill.svg?raw';
export { default as gearIcon } from '@phosphor-icons/core/fill/gear-fill.svg?raw';
export { default as heartIcon } from '@phosphor-icons/core/fill/heart-fill.svg?raw';
export { default as houseIcon } from '@phosphor-icons/core/fill/house-fill.svg?raw';
export { default as leafIcon } from '@phosphor-icons/core/fill/leaf-fill.svg?raw';
export { default as lightningIcon } from '@phosphor-icons/core/fill/lightning-fill.svg?raw';
export { default as mountainsIcon } from '@phosphor-icons/core/fill/mountains-fill.svg?raw';
export { default as plantIcon } from '@phosphor-icons/core/fill/plant-fill.svg?raw';
export { default as playIcon } from '@phosphor-icons/core/fill/play-fill.svg?raw';
export { default as shieldChevronIcon } from '@phosphor-icons/core/fill/shield-chevron-fill.svg?raw';
export { default as shieldIcon } from '@phosphor-icons/core/fill/shield-fill.svg?raw';
export { default as skullIcon } from '@phosphor-icons/core/fill/skull-fill.svg?raw';
export { default as sparkleIcon } from '@phosphor-icons/core/fill/sparkle-fill.svg?raw';
export { default as starIcon } from '@phosphor-icons/core/fill/star-fill.svg?raw';
export { default as swordIcon } from '@phosphor-icons/core/fill/sword-fill.svg?raw';
export { default as trophyIcon } from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
export { default as uploadSimpleIcon } from '@phosphor-icons/core/fill/upload-simple-fill.svg?raw';
export { default as usersIcon } from '@phosphor-icons/core/fill/users-fill.svg?raw';
