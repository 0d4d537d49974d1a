import type { Table } from '../../runtime/types.ts'

/** A space's name is also that of its file in runtime/spaces/, and of its twin in c/spaces/. */
export type SpaceName = NonNullable<Table['space']> | 'cantor'

export function spaceNameOf(table: Table): SpaceName {
  return table.space ?? 'cantor'
}

export function forEachSpace<Made>(make: (space: SpaceName) => Made): Record<SpaceName, Made> {
  return {
    cantor: make('cantor'),
    group: make('group'),
    sliding: make('sliding'),
    arrangement: make('arrangement'),
  }
}
