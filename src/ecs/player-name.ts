import * as v from 'valibot';
import { type Schema, text } from './schema.ts';

export const MAX_NAME_LENGTH = 20;

export const nameSchema: Schema<string> = v.pipe(
  v.string(),
  v.transform((name) =>
    name
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ),
  text(MAX_NAME_LENGTH),
  v.regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, 'must not be blank'),
);
