// Moves the picture and the timeline to a frame: in one glide, or by a run through the operations.

const LONGEST_RUN = 1800;
const SLOWEST_OPERATION = 240;
const SHORTEST_GLIDE = 100;

export class Motion {
  constructor(player) {
    this.player = player;
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
    this.runTime = 0;
  }

  // A run only decorates: the player is already at `frame`, and the next key cuts it short.
  show(frame, glide, from) {
    const { film, parts } = this.player;
    this.stop();
    if (this.calm.matches) return this.draw(frame, 0);
    if (from === null) return this.draw(frame, glide);
    const way = [...film.stops.operation.filter((stop) => from < stop && stop < frame), frame];
    const speed = Math.max(1, Number(parts.speed.value));
    this.runTime = Math.min(LONGEST_RUN, SLOWEST_OPERATION * way.length) / speed;
    const each = this.runTime / way.length;
    const clock = (this.clock = parts.diagram.animate(null, this.runTime));
    let shown = null;
    const tick = () => {
      if (clock !== this.clock) return;
      const now = way[Math.min(way.length - 1, Math.floor(clock.currentTime / each))];
      if (now !== shown) this.draw((shown = now), each < SHORTEST_GLIDE ? 0 : each);
      if (now !== frame) requestAnimationFrame(tick);
    };
    clock.onfinish = tick; // a hidden tab draws no frames
    requestAnimationFrame(tick);
  }

  stop() {
    this.clock?.cancel();
    [this.clock, this.runTime] = [null, 0];
  }

  draw(frame, glide) {
    this.player.picture.show(frame, glide);
    this.player.timeline.show(frame);
  }
}
