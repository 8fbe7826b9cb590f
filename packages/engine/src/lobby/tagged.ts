/** One member of a union that is told apart by `type`. */
export type Of<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
