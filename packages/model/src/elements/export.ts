import type { ModuleExport } from '../modules.js';
import { NodeElement, type Place } from './element.js';
import type { FileModel } from './file.js';

/** A name that a module offers to others. */
export class ExportModel extends NodeElement {
  constructor(
    file: FileModel,
    readonly entry: ModuleExport,
  ) {
    super(file, entry.node);
  }

  get entityKind(): string {
    return 'Export';
  }

  get entityName(): string {
    return `${this.file.path}:${this.entry.name}`;
  }

  override get place(): Place {
    return this.file.nodeAt(this.node)?.place ?? super.place;
  }
}

export function exportsIn(file: FileModel): ExportModel[] {
  return file.module?.exports.map((entry) => new ExportModel(file, entry)) ?? [];
}
