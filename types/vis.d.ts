// What the page uses of vis-network, which pyvis bundles and the page loads as a plain script.

declare namespace vis {
  interface Options {
    nodes: { size: number };
    interaction: object;
  }

  interface Node extends Place {
    id: number;
    hidden?: boolean;
    size?: number;
  }

  interface Edge {
    id: string;
  }

  class DataSet<Item extends { id: number | string }> {
    get(id: Item["id"]): Item | null;
    get(options: { filter(item: Item): boolean }): Item[];
    getIds(): Item["id"][];
    update(items: Partial<Item>[]): void;
    remove(ids: Item["id"][]): void;
  }

  interface Events {
    click: { pointer: { DOM: Point } };
    zoom: unknown;
    dragEnd: { nodes: number[] };
    beforeDrawing: Brush;
    afterDrawing: Brush;
  }

  interface DrawnEdge {
    edgeType: { getPoint(share: number): Point };
    draw(ctx: Brush): void;
    drawArrows(ctx: Brush): void;
  }

  class Network {
    constructor(
      container: HTMLElement,
      data: { nodes: DataSet<Node>; edges: DataSet<Edge> },
      options: Options,
    );
    body: { nodes: Record<number, Point>; edges: Record<string, DrawnEdge> };
    renderer: { allowRedraw: boolean };
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => unknown): void;
    canvasToDOM(point: Point): Point;
    getScale(): number;
    moveTo(camera: { position: Point; scale: number }): void;
    setSize(width: string, height: string): void;
    redraw(): void;
  }
}
