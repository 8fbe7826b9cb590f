/** What a host can ask everyone to draw. Logs name them, so one is added and never taken out. */
export const PROMPTS = [
  'holiday',
  'space',
  'pirate',
  'superhero',
  'birthday',
  'pyjamas',
  'royal',
  'rain',
  'sea',
  'popstar',
  'chef',
  'robot',
  'football',
  'wizard',
  'disguise',
  'baby',
  'old',
  'sweets',
  'grumpy',
  'monster',
] as const;

export type Prompt = (typeof PROMPTS)[number];

/** What makes one game's drawing different. */
export interface Twist {
  readonly prompt?: Prompt | undefined;
  /** There are no outlines to draw over. */
  readonly freehand?: true | undefined;
}

/** The twist in a game or its `started` event, and nothing else of it. */
export const twistOf = ({ prompt, freehand }: Twist): Twist => ({
  ...(prompt && { prompt }),
  ...(freehand && { freehand }),
});
