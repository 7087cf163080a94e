// A lesson's game. It asks the learner's function, and goes by what that says.

import { HEIGHT, TICK, WIDTH } from "../../demos/scene.js";
import { rect } from "../../demos/shapes/make.js";
import { isRight, meaningOf, rightAnswer } from "../checker/answers.js";
import { roundsOf } from "../checker/rounds.js";

/**
 * @import { Viewer } from "../../demos/scene.js"
 * @import { LearnersCode, LessonGame } from "../../lesson-definition.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Staged } from "./pictures.js"
 */

/** @param {Lesson} lesson @param {LessonGame} game @param {Viewer} viewer @returns {Staged} */
export function gameScene(lesson, game, viewer) {
  const { definition, keys } = lesson;
  const fresh = () => ({
    round: game.start(),
    time: 0,
    owed: 0,
    isBusy: false,
    isStalled: false,
    isFair: true,
    ending: "",
  });
  let play = fresh();
  /** @type {LearnersCode | undefined} */
  let code;

  /** An answer takes a moment, and time that passes meanwhile is made up in the next tick.
   * @param {number} seconds
   */
  async function advance(seconds) {
    const played = play;
    played.owed = Math.min(played.owed + seconds, 3 * TICK);
    if (played.isBusy || played.ending) return;
    const span = played.owed;
    Object.assign(played, { isBusy: true, owed: 0, time: played.time + span });
    /** @param {unknown[][]} calls */
    async function ask(calls) {
      const answers = (await code?.call(calls))?.map((answer) =>
        meaningOf(roundsOf(lesson).form, answer),
      );
      played.isStalled = !answers;
      played.isFair &&= (answers ?? []).every((got, i) => {
        const expected = rightAnswer(definition, structuredClone(calls[i]));
        return expected === undefined || isRight(definition, calls[i], expected, got);
      });
      return answers;
    }
    let ending = (await played.round.tick(ask, span)) ?? "";
    // A careful player can win without ever asking a question that the code gets wrong.
    if (ending === "won" && !played.isFair) ending = "void";
    else if (ending === "won" && (await code?.check())?.failures.length !== 0) ending = "unproven";
    Object.assign(played, { ending, isBusy: false });
    if (ending || !viewer.playing) viewer.refresh();
  }

  const score = () => play.round.score?.() ?? 0;
  const goal = () => viewer.say(`${keys.goal}`, { count: score() });
  const reset = () => void (play = fresh());
  return {
    label: goal,
    use: (next) => ((code = next), reset()),
    get mover() {
      return play.round.mover;
    },
    motion: {
      advance: (seconds) => void advance(seconds),
      step: () => advance(3 * TICK),
      time: () => play.time,
    },
    reset,
    numbers: () => ({
      outcome: play.ending,
      score: score(),
      aim: play.round.mover.position(),
      ball: play.round.ball?.(),
    }),
    caption() {
      const { ending, isStalled } = play;
      const isOwn = ["won", "void", "unproven"].includes(ending);
      if (ending)
        return viewer.say(isOwn ? `lesson.game.${ending}` : (keys.endings.get(ending) ?? ending));
      if (isStalled) return viewer.say("lesson.game.stalled");
      return viewer.playing ? goal() : `${viewer.say("lesson.game.paused")} ${goal()}`;
    },
    draw(pen) {
      if (play.ending === "won") pen.shape(rect(0, 0, WIDTH, HEIGHT), pen.colors.down, 0.12);
      play.round.draw(pen);
    },
  };
}
