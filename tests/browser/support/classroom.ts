/** Pupils on plain sockets, and the workbook that their teacher brings. */
import { strToU8, zipSync } from "fflate";
import type { BrainTrainAction, BrainTrainSeatView, BrainTrainView } from "../../../web/src/generated/protocol";
import { Client } from "../../system/support/client";

const SHEET_ML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const SHEET_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml";

function relation(type: string, target: string): string {
  const one = `<Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${PACKAGE}/relationships">${one}</Relationships>`;
}

/** An .xlsx of one sheet. */
export function workbookOf(rows: string[][]): Buffer {
  const cell = (text: string, column: number, row: number) =>
    `<c r="${"ABCDEF"[column]}${row}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  const lines = rows.map(
    (cells, at) => `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join("")}</row>`,
  );
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${SHEET_TYPES}.sheet.main+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SHEET_TYPES}.worksheet+xml"/></Types>`,
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns="${SHEET_ML}" xmlns:r="${RELATIONS}">
      <sheets><sheet name="Terms" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${SHEET_ML}"><sheetData>${lines.join("")}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

export class Pupil {
  private constructor(
    readonly client: Client,
    readonly name: string,
  ) {}

  static async join(server: string, code: string, name: string): Promise<Pupil> {
    const client = await Client.open(server, code);
    await client.join(name);
    return new Pupil(client, name);
  }

  get view(): BrainTrainView {
    return this.client.state.view as BrainTrainView;
  }

  get seat(): number {
    return Number(Object.keys(this.client.state.seats)[0]);
  }

  get own(): BrainTrainSeatView {
    return this.client.state.seats[this.seat] as BrainTrainSeatView;
  }

  /** Waits until the move is on offer, makes it, and resolves to the code of its refusal, if any. */
  async attempt(action: BrainTrainAction): Promise<string | undefined> {
    await this.client.until(() => this.own?.can.includes(action.type));
    const { prompt } = this.client.state;
    return (await this.client.send({ type: "act", seat: this.seat, prompt, action }))?.code;
  }

  async act(action: BrainTrainAction): Promise<void> {
    const refusal = await this.attempt(action);
    if (refusal) throw new Error(`${this.name} may not ${JSON.stringify(action)}: ${refusal}`);
  }

  /** With a word that the referee can only doubt, of whichever length the station asks for. */
  async associate(): Promise<string> {
    await this.client.until(() => this.own.can.includes("associate"));
    const cell = this.own.cells.findIndex(({ status, gears }) => status === "available" && gears === 0);
    for (const tail of ["amolinaly", "amo"]) {
      const word = this.own.cells[cell].letter + tail;
      if (!(await this.attempt({ type: "associate", cell, word, anyway: true }))) return word;
    }
    throw new Error(`${this.name} has no association for ${this.own.card}`);
  }
}
