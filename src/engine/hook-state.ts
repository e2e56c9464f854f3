export type HookState = 'IDLE' | 'CAST' | 'HOOKED' | 'RETRIEVING_EMPTY';
